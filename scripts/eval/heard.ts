import { sideOf } from '../../src/core/polarity.js';
import type { Language } from '../../src/languages/language.js';
import { mentionFinder } from '../../src/opinions/find-mentions.js';
import { encodeAspect } from '../../src/opinions/names.js';
import { Reader } from '../../src/text/reader.js';

/** A row of the files in `opinions/eval`. A label is `positive`, `negative` or `mixed`. */
export interface LabelledReview {
  readonly title?: string;
  readonly text: string;
  readonly labels?: Readonly<Record<string, string>>;
}

/** What the product hears in each review: the polarity of each aspect on which it has an opinion. */
export function hear(
  reviews: readonly LabelledReview[],
  names: readonly string[],
  language: Language,
): Map<string, number>[] {
  const reader = new Reader(language);
  const aspects = names.map((name) => encodeAspect(reader, { name }));
  const findMentions = mentionFinder(reader, aspects);
  return reviews.map(({ title = '', text }) => {
    const mentions = [title, text].flatMap((field) => findMentions(reader.tokenize(field)));
    return new Map(
      mentions.map(({ aspect }) => {
        const values = mentions.filter((other) => other.aspect === aspect).map(({ polarity }) => polarity);
        const weight = values.reduce((sum, value) => sum + Math.abs(value), 0);
        return [names[aspect], values.reduce((sum, value) => sum + value * Math.abs(value), 0) / weight];
      }),
    );
  });
}

/** Scores the opinions that have a side against the reviews' labels. A `mixed` label accepts either side. */
export function scoreHeard(
  reviews: readonly LabelledReview[],
  heard: readonly ReadonlyMap<string, number>[],
): { f1: number; precision: number } {
  let [right, found, wanted] = [0, 0, 0];
  reviews.forEach(({ labels }, number) => {
    if (!labels) return;
    wanted += Object.keys(labels).length;
    for (const [aspect, polarity] of heard[number]) {
      const side = sideOf(polarity);
      if (side === 'neutral') continue;
      found++;
      if (labels[aspect] === side || labels[aspect] === 'mixed') right++;
    }
  });
  return { f1: (2 * right) / (found + wanted), precision: right / found };
}
