import type { Data } from '../../support/data.js';
import { filesOf, type MarkedOpinion, type MarkedText, markedTexts } from '../../support/marked-reviews.js';
import { ratedTexts, ratedTitles } from './documents.js';
import type { Target } from './example.js';
import type { Document } from './texts.js';

/** The chance that a noun among an opinion's own words, as in "cured my headache", shares in that opinion. */
const INSIDE_OPINION = 0.75;

function allMarked(data: Data, code: string): MarkedText[] {
  return filesOf(data, 'opinions/train', code).flatMap((name) => markedTexts(data, name));
}

function shareInFavour(opinions: readonly MarkedOpinion[]): number {
  return opinions.filter(({ polarity }) => polarity === 'positive').length / opinions.length;
}

/** The targets of the marked opinions, each once, and the opinions' own words, which label the nouns among them. */
function withSpans(texts: readonly MarkedText[]): Document[] {
  return texts.map(({ text, opinions }) => {
    const spans = opinions.flatMap((opinion): Target[] => {
      const { start, end, target } = opinion;
      const words = { from: start, to: end, inside: { positive: shareInFavour([opinion]), opinion: INSIDE_OPINION } };
      const same = opinions.filter((other) => other.target?.start === target?.start);
      if (!target || same[0] !== opinion) return [words];
      return [words, { from: target.start, to: target.end, positive: shareInFavour(same), opinion: 1 }];
    });
    return { text, spans };
  });
}

export function markedSpans(data: Data, code: string): Document[] {
  return withSpans(allMarked(data, code));
}

/** The marked sentences whose opinions all lie on one side. */
export function markedVerdicts(data: Data, code: string): Document[] {
  return allMarked(data, code).flatMap(({ text, opinions }) =>
    [...text.matchAll(/[^.!?\n]+/g)].flatMap(({ 0: sentence, index }) => {
      const verdict = shareInFavour(opinions.filter(({ start }) => start >= index && start < index + sentence.length));
      return verdict === 0 || verdict === 1 ? [{ text: sentence, verdict }] : [];
    }),
  );
}

/** The texts and the titles of a language's small corpora. */
export function fieldReviews(data: Data, code: string): Document[] {
  return filesOf(data, 'reviews/fields', code).flatMap((name) => [
    ...ratedTexts(data, `fields/${name}`),
    ...ratedTitles(data, `fields/${name}`),
  ]);
}
