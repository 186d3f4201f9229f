import { flatMap } from '../core/arrays.js';
import { sideOf } from '../core/polarity.js';
import { firstEndingAfter, overlaps } from '../core/ranges.js';
import { opinionAssigner, type OpinionMention, type TermSpan } from '../opinions/assign.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { opinionModel } from '../opinions/model.js';
import { type EncodedAspect, NO_MEANING } from '../opinions/names.js';
import { MAX_SENTENCE_TOKENS, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { OpinionDoc } from './doc.js';
import type { LocalAspect } from './localize.js';
import type { MentionSpan } from './mention-span.js';
import type { Aspect } from './options.js';
import { createTermFinder } from './terms.js';
import { encodeWithNovelty } from './topics.js';

/**
 * A term that is part of no opinion has a side only if an opinion lies this near, and the polarity model is this sure
 * that the term is judged, as in "Great course". Chosen on fields of the training data.
 */
const REACH = 5;
const SURE = 0.6;
/** Such a term is at most as likely to be judged as the opinions that the model drops. */
const BYSTANDER_RELEVANCE = 0.35;

/** Finds the mentions of some aspects in each document in turn, field by field in reading order. */
export type Finder = (docs: readonly OpinionDoc[]) => MentionSpan[];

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
  const mentionsIn = (doc: OpinionDoc): MentionSpan[] =>
    flatMap(doc.passages, (passage, place) =>
      findTerms(passage)
        .filter(({ aspect }) => aspect >= 0)
        .map((term) => mentionIn(doc, place, aspects[term.aspect], term, unread)),
    );
  return (docs) => flatMap(docs, mentionsIn);
};

/** A name with no vector takes no opinion by its meaning. */
function encode(reader: Reader, aspect: LocalAspect): EncodedAspect {
  const encoded = aspect.encoded ?? encodeWithNovelty(reader, aspect);
  const isImplied = aspect.implied !== false && !encoded.isBystander;
  return isImplied ? encoded : { ...encoded, ...NO_MEANING };
}

/** The mentions that opinions give, and the terms that none of those covers, in reading order. */
function withOtherTerms(assigned: OpinionMention[], terms: readonly TermSpan[]): (OpinionMention | TermSpan)[] {
  if (terms.length === 0) return assigned;
  const isOther = terms.map(({ aspect }) => aspect >= 0);
  for (const { aspect, from, to } of assigned) {
    for (let at = firstEndingAfter(terms, from); at < terms.length && terms[at].from < to; at++)
      isOther[at] &&= terms[at].aspect !== aspect;
  }
  const others = terms.filter((_, at) => isOther[at]);
  return others.length === 0 ? assigned : [...assigned, ...others].sort((first, second) => first.from - second.from);
}

function isNearOpinion(term: TokenRange, opinions: readonly Opinion[]): boolean {
  const near = { from: term.from - REACH, to: term.to + REACH };
  // A target lies in its opinion's sentence.
  for (let at = firstEndingAfter(opinions, near.from - MAX_SENTENCE_TOKENS); at < opinions.length; at++) {
    if (opinions[at].from > near.to + MAX_SENTENCE_TOKENS) break;
    if (overlaps(near, opinions[at]) || overlaps(near, opinions[at].target)) return true;
  }
  return false;
}

function isGuess({ isImplied, opinion, from }: MentionSpan): boolean {
  return isImplied && from !== opinion?.from;
}

/** What a review says of an aspect by name stands over a guess from another noun: "nice colleagues" for managers. */
function withoutWeakerGuesses(mentions: MentionSpan[]): MentionSpan[] {
  if (!mentions.some(isGuess)) return mentions;
  const named: string[] = [];
  for (const { isImplied, polarity = 0, field, aspect } of mentions) {
    const hasSide = !isImplied && (sideOf(polarity) !== 'neutral' || field === 'pros' || field === 'cons');
    if (hasSide && !named.includes(aspect)) named.push(aspect);
  }
  return mentions.filter((mention) => !(isGuess(mention) && named.includes(mention.aspect)));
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
    const isNear = !encoded[term.aspect].isBystander && isNearOpinion(term, doc.opinions[place]);
    const reading = (isNear && scoreSpan(doc.passages[place], term.from, term.to)) || 0;
    const polarity = Math.abs(reading) >= SURE ? reading : 0;
    const read = { opinion: undefined, polarity, relevance: BYSTANDER_RELEVANCE, isImplied: false };
    return mentionIn(doc, place, aspects[term.aspect], term, read);
  };

  // One step at a time for all the documents, so that the step's tables stay in the processor's cache.
  return (docs) => {
    const terms = flatMap(docs, ({ passages }) => passages).map(findTerms);
    const spans: (OpinionMention | TermSpan)[][] = [];
    for (const { passages, opinions } of docs) {
      for (let place = 0; place < passages.length; place++) {
        const own = terms[spans.length];
        spans.push(withOtherTerms(assign(passages[place], opinions[place], own), own));
      }
    }
    let next = 0;
    return flatMap(docs, (doc) => {
      const mentions: MentionSpan[] = [];
      for (let place = 0; place < doc.passages.length; place++) {
        for (const span of spans[next++])
          mentions.push('opinion' in span ? ofOpinion(doc, place, span) : ofTerm(doc, place, span));
      }
      return withoutWeakerGuesses(mentions);
    });
  };
};
