import { sideOf } from '../core/polarity.js';
import { overlapFinder } from '../core/ranges.js';
import { LIKELY, opinionAssigner } from '../opinions/find-mentions.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { opinionModel } from '../opinions/model.js';
import { type EncodedAspect, encodeAspect } from '../opinions/names.js';
import type { TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { OpinionDoc } from './doc.js';
import type { LocalAspect } from './localize.js';
import type { MentionSpan } from './mention-span.js';
import type { Aspect } from './options.js';
import { createTermFinder, EXCLUDED, type TermSpan } from './terms.js';

/**
 * A term that is part of no opinion has a side only if an opinion lies this near, and the polarity model is this sure
 * that the term is judged, as in "Great course". Chosen on fields of the training data.
 */
const REACH = 5;
const SURE = 0.6;
/** Such a term is at most as likely to be judged as the opinions that the model drops. */
const BYSTANDER_RELEVANCE = 0.35;

/** Finds a document's mentions of some aspects, field by field in reading order. */
export type Finder = (doc: OpinionDoc) => MentionSpan[];

/** Makes a finder. The excluded phrases never count. */
export type FinderMaker = (reader: Reader, aspects: readonly LocalAspect[], exclude: readonly string[]) => Finder;

function mentionIn(
  doc: OpinionDoc,
  place: number,
  { name }: Aspect,
  { from, to }: TokenRange,
  { opinion, polarity, relevance, isImplied }: Pick<MentionSpan, 'opinion' | 'polarity' | 'relevance' | 'isImplied'>,
): MentionSpan {
  const [field, passage] = [doc.fields[place], doc.passages[place]];
  return { doc, field, passage, aspect: name, from, to, opinion, polarity, relevance, isImplied };
}

/** The aspects' terms alone. */
export const byTerms: FinderMaker = (reader, aspects, exclude) => {
  const findTerms = createTermFinder(reader, aspects, exclude);
  const unread = { opinion: undefined, polarity: undefined, relevance: 1, isImplied: false };
  return (doc) =>
    doc.passages.flatMap((passage, place) =>
      findTerms(passage)
        .filter(({ aspect }) => aspect >= 0)
        .map((term) => mentionIn(doc, place, aspects[term.aspect], term, unread)),
    );
};

/** A name with no vector takes no opinion by its meaning. */
function encode(reader: Reader, aspect: LocalAspect): EncodedAspect {
  const encoded = aspect.encoded ?? encodeAspect(reader, aspect);
  return aspect.implied === false ? { ...encoded, plain: new Float64Array(encoded.plain.length) } : encoded;
}

/** Each opinion's words and its target, in reading order. */
function spansOf(opinions: readonly Opinion[]): (TokenRange & { opinion: Opinion })[] {
  const spans = opinions.map((opinion) => ({ from: opinion.from, to: opinion.to, opinion }));
  for (const opinion of opinions)
    if (opinion.target) spans.push({ from: opinion.target.from, to: opinion.target.to, opinion });
  return spans.sort((first, second) => first.from - second.from);
}

/** What a review says of an aspect by name stands over a guess from another noun: "nice colleagues" for managers. */
function withoutWeakerGuesses(mentions: MentionSpan[]): MentionSpan[] {
  const isGuess = ({ isImplied, opinion, from }: MentionSpan): boolean => isImplied && from !== opinion?.from;
  if (!mentions.some(isGuess)) return mentions;
  const isJudged = ({ isImplied, polarity = 0, field }: MentionSpan): boolean =>
    !isImplied && (sideOf(polarity) !== 'neutral' || field === 'pros' || field === 'cons');
  const named = new Set(mentions.filter(isJudged).map(({ aspect }) => aspect));
  return mentions.filter((mention) => !(isGuess(mention) && named.has(mention.aspect)));
}

/** The opinions that are about the aspects, by their words or their meaning, and the terms that no opinion is about. */
export const byMeaning: FinderMaker = (reader, aspects, exclude) => {
  const findTerms = createTermFinder(reader, aspects, exclude);
  const scoreSpan = opinionModel(reader.language).polarity.bind(reader.vocabulary);
  const assign = opinionAssigner(
    reader,
    aspects.map((aspect) => encode(reader, aspect)),
  );

  const findIn = (doc: OpinionDoc, place: number): MentionSpan[] => {
    const [passage, opinions] = [doc.passages[place], doc.opinions[place]];
    const terms = findTerms(passage);
    const termsAt = overlapFinder(terms);
    const claimed = new Set<TermSpan>();
    const mentions: MentionSpan[] = [];
    for (const assigned of assign(passage, opinions)) {
      const { aspect, from, to, opinion, isImplied, confidence } = assigned;
      const spelled = termsAt(assigned);
      if (spelled.some((term) => (isImplied ? term.aspect === EXCLUDED : term.aspect < 0))) continue;
      for (const term of spelled) if (term.aspect === aspect) claimed.add(term);
      const relevance = confidence / opinion.confidence;
      // An implied opinion is only as sure as its match. A named one is read by both networks, which err apart.
      const polarity = isImplied
        ? relevance * opinion.polarity
        : (opinion.polarity + (scoreSpan(passage, from, to) ?? opinion.polarity)) / 2;
      mentions.push(mentionIn(doc, place, aspects[aspect], assigned, { opinion, polarity, relevance, isImplied }));
    }

    const others = terms.filter((term) => term.aspect >= 0 && !claimed.has(term));
    const opinionsAt = overlapFinder(others.length > 0 ? spansOf(opinions) : []);
    for (const term of others) {
      const opinion = opinionsAt(term).find((span) => span.opinion.confidence >= LIKELY)?.opinion;
      const isNear = !opinion && opinionsAt({ from: term.from - REACH, to: term.to + REACH }).length > 0;
      const reading = (isNear && scoreSpan(passage, term.from, term.to)) || 0;
      const polarity = opinion?.polarity ?? (Math.abs(reading) >= SURE ? reading : 0);
      const relevance = opinion ? 1 : BYSTANDER_RELEVANCE;
      mentions.push(
        mentionIn(doc, place, aspects[term.aspect], term, { opinion, polarity, relevance, isImplied: false }),
      );
    }
    return mentions.sort((first, second) => first.from - second.from);
  };
  return (doc) => withoutWeakerGuesses(doc.passages.flatMap((_, place) => findIn(doc, place)));
};
