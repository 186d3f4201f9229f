import { ContradictionError, show } from '../core/error.js';
import { NEUTRAL_BELOW } from '../core/polarity.js';
import { isBlank } from '../core/strings.js';
import { DEFAULT_REASON_WORDS } from '../languages/default.js';
import type { ReasonWords } from '../languages/reasons.js';
import { wordFinder } from './reason-terms.js';
import { NOWHERE, type Reading, readReason } from './reason.js';
import { GENERAL_REASON, type OpinionRow, type Wording } from './row.js';

type OwnRow = Partial<Wording> & Pick<OpinionRow, 'aspect' | 'polarity'>;

function textIn(row: OwnRow, name: keyof Wording, index: number): string | null {
  const value: unknown = row[name];
  if (isBlank(value)) return null;
  if (typeof value === 'string') return value;
  throw new ContradictionError(
    'invalid-review',
    `Opinion ${index} has ${name} ${show(value)}. Pass a string, or null.`,
  );
}

/** A phrase's listed meaning. Its other words are the user's own choice, and are not cut down to one. */
function readPhrase(phrase: string, { aspect, polarity }: OwnRow, words: ReasonWords): Reading | undefined {
  if (Math.abs(polarity ?? 0) < NEUTRAL_BELOW) return undefined;
  const tokens = (phrase.replaceAll('’', "'").match(words.token) ?? []).map(wordFinder(words));
  const all = { from: 0, to: tokens.length };
  const reading = readReason({
    ...all,
    wordAt: (token) => tokens[token],
    context: all,
    target: NOWHERE,
    aspect,
    isComplaint: (polarity ?? 0) < 0,
    isSure: true,
    isListedOnly: true,
  });
  const saysMore = tokens.some(({ role, stems }) => role === 'content' && !aspect.includes(stems[0]));
  return reading?.reason === GENERAL_REASON && saysMore ? undefined : reading;
}

/** A user's phrase and reason. A reason stands in for a missing phrase, and a missing reason is read from the phrase. */
export function checkWording(row: OwnRow, index: number, words: ReasonWords = DEFAULT_REASON_WORDS): Wording {
  const phrase = textIn(row, 'phrase', index);
  const reason = textIn(row, 'reason', index);
  const opposite = textIn(row, 'opposite', index);
  if (reason !== null || phrase === null) return { phrase: phrase ?? reason, reason, opposite };
  const plain = phrase.toLowerCase().trim().replace(/\s+/g, ' ');
  const reading = readPhrase(plain, row, words);
  return { phrase, reason: reading?.reason ?? plain, opposite: opposite ?? reading?.opposite ?? null };
}
