import { ContradictionError } from '../core/error.js';
import { decodeOnce } from '../core/weights.js';
import { WordMap } from '../core/word-map.js';
import type { Language } from '../languages/language.js';
import { MARKERS } from '../languages/markers.js';
import type { Passage } from './passage.js';
import type { Reader } from './reader.js';
import type { Vocabulary } from './vocabulary.js';
import { ColumnMaker, WordRows } from './word-columns.js';

/** A word's evidence: one bit for each language that it marks, and these. */
const CODES = /* @__PURE__ */ Object.keys(MARKERS);
const UNLISTED = 1 << 27;
const STRONG = 1 << 28;
const OWN_SHIFT = 29;
const OWN = 1 << OWN_SHIFT;
const ANY_LANGUAGE = STRONG - 1;

/** Reviews are written in the reader's language, in another that is named by its code, or give no sign. */
const OWN_LANGUAGE = 'own';
const NO_SIGN = 'no-sign';
/** Too slight a sign to skip a review for, such as one accent, but telling when most of a corpus shows it. */
const LEANS_AWAY = 'leans-away';
/** A review that opens with this many of its language's common words, and no other's, is not read further. */
const ENOUGH_OWN_WORDS = 8;
const UNLISTED_LANGUAGE = 'unlisted';

const markerBitsOf = /* @__PURE__ */ decodeOnce((markers: typeof MARKERS) => {
  const bits = new WordMap();
  Object.values(markers).forEach(({ words, weak = '' }, position) => {
    bits.markAll(words.replace(/\s+/g, ' '), (1 << position) | STRONG);
    bits.markAll(weak, 1 << position);
  });
  return bits;
});

function evidenceOf(spelling: string, code: string): number {
  const ownBit = 1 << CODES.indexOf(code);
  const bits = markerBitsOf(MARKERS).get(spelling);
  if (bits !== undefined) {
    if ((bits & ownBit) === 0) return bits;
    return (bits & ANY_LANGUAGE) === ownBit && bits & STRONG ? OWN : 0;
  }
  if (!/[^ -~]/.test(spelling)) return 0;
  if (/(?:(?!\p{Script=Latin})\p{L}\p{M}*){2}/u.test(spelling)) return UNLISTED | STRONG;
  // Where the language has no accents of its own, they are a slight sign of another.
  return MARKERS[code].isUnaccented && /\p{L}/u.test(spelling) ? UNLISTED : 0;
}

function likeliestLanguage(evidence: readonly number[]): string {
  const votes = CODES.map((_, position) => evidence.filter((bits) => bits & (1 << position)).length);
  const most = Math.max(...votes);
  return most * 4 >= evidence.length ? CODES[votes.indexOf(most)] : UNLISTED_LANGUAGE;
}

/** Looks closely at a review whose foreign marks outnumber its own. */
function otherLanguage(
  passages: readonly Passage[],
  evidence: Int32Array,
  own: number,
  vocabulary: Vocabulary,
): string | undefined {
  const words = passages.flatMap(({ tokens, from, to }) => [...tokens.words.subarray(from, to)]);
  const marks = words.map((word) => evidence[word]).filter((bits) => bits & ANY_LANGUAGE);
  const strong = marks.filter((bits) => bits & STRONG).length;
  const ordinary = words.filter((word) => {
    const spelling = vocabulary.spelling(word);
    return (
      vocabulary.familiar.classes.has(spelling) && /^\p{L}{4}/u.test(spelling) && !markerBitsOf(MARKERS).has(spelling)
    );
  });
  const weight = strong + marks.length;
  const isEnough = strong > 0 ? weight >= 3 || words.length <= 3 : own === 0 && weight >= 5;
  return isEnough && weight > 4 * own + 2 * ordinary.length ? likeliestLanguage(marks) : undefined;
}

function verdictOn(passages: readonly Passage[], evidence: Int32Array, vocabulary: Vocabulary): string {
  let own = 0;
  let foreign = 0;
  for (const { tokens, from, to } of passages) {
    for (let token = from; token < to; token++) {
      const bits = evidence[tokens.words[token]];
      own += bits >>> OWN_SHIFT;
      foreign += bits & ANY_LANGUAGE ? 1 : 0;
      if (own === ENOUGH_OWN_WORDS && foreign === 0) return OWN_LANGUAGE;
    }
  }
  const other = foreign > 2 * own ? otherLanguage(passages, evidence, own, vocabulary) : undefined;
  if (other !== undefined) return other;
  if (own > 0) return OWN_LANGUAGE;
  return foreign > 0 ? LEANS_AWAY : NO_SIGN;
}

const evidenceMakerOf = /* @__PURE__ */ decodeOnce(
  ({ code }: Language) => new ColumnMaker((spelling) => evidenceOf(spelling, code)),
);

/**
 * Tells which language a review is in. It names another language only on positive evidence:
 * that language's common words, or another script, far outweighing the common words of the reader's own.
 */
export class LanguageScreen {
  private readonly evidence?: WordRows;

  constructor(private readonly reader: Reader) {
    const { language, vocabulary } = reader;
    if (CODES.includes(language.code)) this.evidence = new WordRows(vocabulary, evidenceMakerOf(language));
  }

  verdictOn(passages: readonly Passage[]): string {
    return this.evidence ? verdictOn(passages, this.evidence.all(), this.reader.vocabulary) : NO_SIGN;
  }
}

/** How many reviews the screen gave each verdict. */
export type LanguageVotes = Map<string, number>;

export function isForeign(verdict: string): boolean {
  return verdict !== OWN_LANGUAGE && verdict !== NO_SIGN && verdict !== LEANS_AWAY;
}

/** The code of the commonest other language, if most of the corpus is not in the reader's. */
export function prevailingOther(votes: LanguageVotes): string | undefined {
  const others = [...votes].filter(([verdict]) => isForeign(verdict));
  const foreign = others.reduce((sum, [, count]) => sum + count, votes.get(LEANS_AWAY) ?? 0);
  const own = votes.get(OWN_LANGUAGE) ?? 0;
  if (others.length === 0 || foreign <= own || 2 * foreign <= own + (votes.get(NO_SIGN) ?? 0)) return undefined;
  return others.sort(([a, first], [b, second]) => second - first || CODES.indexOf(b) - CODES.indexOf(a))[0][0];
}

/** Refuses a corpus that is mostly in another language than the one assumed for it. */
export function requireLanguage(votes: LanguageVotes, assumed: Language): void {
  const other = prevailingOther(votes);
  if (other === undefined) return;
  const name = other === UNLISTED_LANGUAGE ? 'another language' : MARKERS[other].name;
  const remedy =
    other === 'fr'
      ? "Pass { language: french }, with french from 'contradiction-intensity/french'"
      : "Pass the language option, such as naturalLanguage from 'contradiction-intensity/natural' gives";
  throw new ContradictionError(
    'wrong-language',
    `Most of these reviews are in ${name}, and the language option is not set, so they would be read as ` +
      `${assumed.name}. ${remedy}. To use only the ${assumed.name} reviews, pass { language: english }.`,
  );
}
