import { type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun, maskOf, Tag } from '../text/tags.js';
import { BREAKS_CLAUSE, COPULA, DEFINITE, POSSESSIVE, UNFAVORABLE } from './roles.js';

const { ADJ, ADP, ADV, AUX, CCONJ, DET, PUNCT, SCONJ, VERB } = Tag;

const OPENS_CLAUSE = /* @__PURE__ */ maskOf([PUNCT, CCONJ, SCONJ]);
const OPENS_PHRASE = /* @__PURE__ */ maskOf([PUNCT, CCONJ, DET, ADP, VERB]);
const ENDS_PHRASE = /* @__PURE__ */ maskOf([PUNCT, CCONJ, AUX]);
/** The most tokens that are searched for the start of a phrase, or for the verb of a clause. */
const REACH = 8;

function tagBefore({ tokens: { tags, flags }, from }: Passage, token: number): number {
  return token === from || flags[token] & SENTENCE_START ? PUNCT : tags[token - 1];
}

function tagAfter({ tokens: { tags, flags }, to }: Passage, token: number): number {
  return token + 1 === to || flags[token + 1] & SENTENCE_START ? PUNCT : tags[token + 1];
}

/** Whether an adjective waits for a noun, as in "very good pay" and not in "it looks good ironed". */
function isAttributive(passage: Passage, roles: Int32Array, adjective: number): boolean {
  let first = adjective;
  while (first > adjective - REACH && tagBefore(passage, first) === ADV) first--;
  const previous = tagBefore(passage, first);
  return previous === VERB ? !(roles[passage.tokens.words[first - 1]] & COPULA) : (OPENS_PHRASE & (1 << previous)) > 0;
}

/** Whether a word stands where only a noun can, whatever its tag: "Battery died", "Charging is slow", "good pay". */
export function standsAsNoun(passage: Passage, roles: Int32Array, token: number): boolean {
  const { words, tags } = passage.tokens;
  const previous = tagBefore(passage, token);
  const next = tagAfter(passage, token);
  if (tags[token] === ADJ) {
    return passage.tokens.flags[token] & SENTENCE_START
      ? next === VERB || next === AUX
      : previous === DET && next === AUX;
  }
  if (tags[token] !== VERB || roles[words[token]] & COPULA) return false;
  const isSubject = next !== PUNCT && (roles[words[token + 1]] & COPULA) !== 0;
  const isLast = isSubject || (ENDS_PHRASE & (1 << next)) !== 0;
  if (previous === DET) return isLast;
  if (previous === ADJ) return (isLast || next === ADP) && isAttributive(passage, roles, token - 1);
  return isSubject && (OPENS_CLAUSE & (1 << previous)) !== 0;
}

function hasVerbAfter(passage: Passage, roles: Int32Array, from: number): boolean {
  for (let token = from; token < from + REACH; token++) {
    const next = tagAfter(passage, token);
    if (next === PUNCT || next === SCONJ) return false;
    const role = roles[passage.tokens.words[token + 1]];
    if (next === VERB || next === AUX || role & COPULA) return true;
    if (next !== CCONJ && role & BREAKS_CLAUSE) return false;
  }
  return true;
}

/** Whether what is tagged as the plural that ends a compound is the verb of a clause: "the door rattles". */
export function standsAsVerb(passage: Passage, roles: Int32Array, token: number, reader: Reader): boolean {
  const { words } = passage.tokens;
  const next = tagAfter(passage, token);
  if (next === AUX || next === VERB || isNoun(next)) return false;
  let first = token - 1;
  while (first > token - REACH && isNoun(tagBefore(passage, first))) first--;
  const isDefinite = tagBefore(passage, first) !== PUNCT && (roles[words[first - 1]] & (DEFINITE | POSSESSIVE)) !== 0;
  if (!(OPENS_CLAUSE & (1 << tagBefore(passage, isDefinite ? first - 1 : first)))) return false;
  if (!(roles[words[token]] & UNFAVORABLE)) {
    // After "and" or a comma, a phrase with no verb may be the end of a list.
    const opensSentence = isDefinite && passage.tokens.flags[first - 1] & SENTENCE_START;
    if (!opensSentence || hasVerbAfter(passage, roles, token)) return false;
  }
  return reader.singular(words[token]) !== reader.vocabulary.spelling(words[token]);
}
