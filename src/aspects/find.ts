import { flatMap } from '../core/arrays.js';
import { sideOf } from '../core/polarity.js';
import { firstEndingAfter, overlaps } from '../core/ranges.js';
import { LIKELY, opinionAssigner, type OpinionMention } from '../opinions/assign.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { opinionModel } from '../opinions/model.js';
import { type EncodedAspect, encodeAspect } from '../opinions/names.js';
import { MAX_SENTENCE_TOKENS, type TokenRange } from '../text/passage.js';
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
  return {
    doc,
    field: doc.fields[place],
    passage: doc.passages[place],
    aspect: name,
    from,
    to,
    opinion,
    polarity,
    relevance,
    isImplied,
  };
}

/** The aspects' terms alone. */
export const byTerms: FinderMaker = (reader, aspects, exclude) => {
  const findTerms = createTermFinder(reader, aspects, exclude);
  const unread = { opinion: undefined, polarity: undefined, relevance: 1, isImplied: false };
  return (doc) =>
    flatMap(doc.passages, (passage, place) =>
      findTerms(passage)
        .filter(({ aspect }) => aspect >= 0)
        .map((term) => mentionIn(doc, place, aspects[term.aspect], term, unread)),
    );
};

/** A name with no vector takes no opinion by its meaning. */
function encode(reader: Reader, aspect: LocalAspect): EncodedAspect {
  const encoded = aspect.encoded ?? encodeAspect(reader, aspect);
  const isImplied = aspect.implied !== false && !encoded.isBystander;
  return isImplied ? encoded : { ...encoded, plain: new Float64Array(encoded.plain.length) };
}

/** Whether an excluded phrase or an idiom hides a mention. If not, its aspect's terms there are marked as claimed. */
function isHidden(
  { aspect, from, to, isImplied }: OpinionMention,
  terms: readonly TermSpan[],
  claimed: boolean[],
): boolean {
  const first = firstEndingAfter(terms, from);
  for (let at = first; at < terms.length && terms[at].from < to; at++) {
    if (isImplied ? terms[at].aspect === EXCLUDED : terms[at].aspect < 0) return true;
  }
  for (let at = first; at < terms.length && terms[at].from < to; at++) claimed[at] ||= terms[at].aspect === aspect;
  return false;
}

/** The first likely opinion whose words or target hold a term, or else whether any opinion lies near it. */
function opinionOn(term: TokenRange, opinions: readonly Opinion[]): Opinion | boolean {
  const near = { from: term.from - REACH, to: term.to + REACH };
  let isNear = false;
  // A target lies in its opinion's sentence.
  for (let at = firstEndingAfter(opinions, near.from - MAX_SENTENCE_TOKENS); at < opinions.length; at++) {
    const opinion = opinions[at];
    if (opinion.from > near.to + MAX_SENTENCE_TOKENS) break;
    if (!overlaps(near, opinion) && !overlaps(near, opinion.target)) continue;
    if (opinion.confidence >= LIKELY && (overlaps(term, opinion) || overlaps(term, opinion.target))) return opinion;
    isNear = true;
  }
  return isNear;
}

function isGuess({ isImplied, opinion, from }: MentionSpan): boolean {
  return isImplied && from !== opinion?.from;
}

/** What a review says of an aspect by name stands over a guess from another noun: "nice colleagues" for managers. */
function withoutWeakerGuesses(mentions: MentionSpan[]): MentionSpan[] {
  if (!mentions.some(isGuess)) return mentions;
  const named = new Set<string>();
  for (const { isImplied, polarity = 0, field, aspect } of mentions) {
    if (!isImplied && (sideOf(polarity) !== 'neutral' || field === 'pros' || field === 'cons')) named.add(aspect);
  }
  return mentions.filter((mention) => !(isGuess(mention) && named.has(mention.aspect)));
}

/** The opinions that are about the aspects, by their words or their meaning, and the terms that no opinion is about. */
export const byMeaning: FinderMaker = (reader, aspects, exclude) => {
  const findTerms = createTermFinder(reader, aspects, exclude);
  const scoreSpan = opinionModel(reader.language).polarity.bind(reader.vocabulary);
  const encoded = aspects.map((aspect) => encode(reader, aspect));
  const assign = opinionAssigner(reader, encoded);

  const ofOpinion = (doc: OpinionDoc, place: number, assigned: OpinionMention): MentionSpan => {
    const { aspect, from, to, opinion, isImplied, confidence } = assigned;
    const relevance = confidence / opinion.confidence;
    // An implied opinion is only as sure as its match. A named one is read by both networks, which err apart.
    const polarity = isImplied
      ? relevance * opinion.polarity
      : (opinion.polarity + (scoreSpan(doc.passages[place], from, to) ?? opinion.polarity)) / 2;
    return mentionIn(doc, place, aspects[aspect], assigned, { opinion, polarity, relevance, isImplied });
  };

  const ofTerm = (doc: OpinionDoc, place: number, term: TermSpan): MentionSpan => {
    const found = !encoded[term.aspect].isBystander && opinionOn(term, doc.opinions[place]);
    const opinion = typeof found === 'object' ? found : undefined;
    const reading = (found === true && scoreSpan(doc.passages[place], term.from, term.to)) || 0;
    const polarity = opinion?.polarity ?? (Math.abs(reading) >= SURE ? reading : 0);
    const relevance = opinion ? 1 : BYSTANDER_RELEVANCE;
    return mentionIn(doc, place, aspects[term.aspect], term, { opinion, polarity, relevance, isImplied: false });
  };

  return (doc) => {
    const mentions: MentionSpan[] = [];
    doc.passages.forEach((passage, place) => {
      const terms = findTerms(passage);
      const claimed = terms.map(({ aspect }) => aspect < 0);
      const assigned = assign(passage, doc.opinions[place]).filter((mention) => !isHidden(mention, terms, claimed));
      // In reading order, so that the mentions of a sentence share its reading.
      for (let next = 0, term = 0; next < assigned.length || term < terms.length;) {
        if (term === terms.length || (next < assigned.length && assigned[next].from <= terms[term].from)) {
          mentions.push(ofOpinion(doc, place, assigned[next++]));
        } else if (!claimed[term++]) mentions.push(ofTerm(doc, place, terms[term - 1]));
      }
    });
    return withoutWeakerGuesses(mentions);
  };
};
