import type { MentionSpan } from '../aspects/mention-span.js';
import { sideOf } from '../core/polarity.js';
import type { Polarity } from '../sentiment/provider.js';
import { sentenceStart, WINDOW_WORDS } from '../text/passage.js';
import type { Reader } from '../text/reader.js';

/** What a reviewer files under pros or cons is on that side at odds of 19 to 1, which is a polarity of 0.9. */
const FILED = 0.9;
/** Only a reading of the built-in model that is surer than this outweighs it: a provider's 1 may be just a label. */
const SURE = 0.85;
const LONGEST_DISCLAIMER = 3;

const LETTER = /\p{L}/u;

/** Whether a field opens with a verdict in place of a list, and whether that is on nothing or on everything. */
function disclaimerOf(reader: Reader, { field, passage }: MentionSpan): 'nothing' | 'everything' | undefined {
  const { disclaimers = [], consDisclaimers = [], everything = [] } = reader.language.grammar ?? {};
  const spellings = reader.spellings(
    passage,
    passage.from,
    Math.min(passage.to, passage.from + 2 * LONGEST_DISCLAIMER),
  );
  const opening = `${spellings.filter((spelling) => LETTER.test(spelling)).join(' ')} `;
  const opensWith = (phrase: string): boolean => opening.startsWith(`${phrase} `);
  if (field === 'cons' && consDisclaimers.some(opensWith)) return 'nothing';
  if (!disclaimers.some(opensWith)) return undefined;
  return everything.some(opensWith) ? 'everything' : 'nothing';
}

/** Whether a word such as "except" comes shortly before the mention, with no punctuation between them. */
function isException(reader: Reader, { passage, from }: MentionSpan): boolean {
  const before = reader.spellings(passage, Math.max(sentenceStart(passage, from), from - WINDOW_WORDS), from);
  const lastMark = before.map((spelling) => LETTER.test(spelling)).lastIndexOf(false);
  const clause = ` ${before.slice(lastMark + 1).join(' ')} `;
  return (reader.language.grammar?.exceptions ?? []).some((phrase) => clause.includes(` ${phrase} `));
}

/** Whether a mention is an item of its field's list. What follows a disclaimer is mostly ordinary text. */
function isFiled(reader: Reader, mention: MentionSpan, polarity: Polarity): boolean {
  const disclaimer = disclaimerOf(reader, mention);
  if (disclaimer === undefined) return true;
  if (disclaimer === 'nothing') return isException(reader, mention);
  // "Everything was perfect. Staff, location" goes on to list what was.
  return mention.field === 'pros' && sideOf(polarity ?? 0) === 'neutral' && !isException(reader, mention);
}

/** Whether the field opens with "Everything except" and then the mention. Later on, those words are ordinary text. */
function isLeftOut(reader: Reader, { passage, from }: MentionSpan): boolean {
  if (from - passage.from > WINDOW_WORDS) return false;
  const before = reader.spellings(passage, passage.from, from);
  const opening = `${before.join(' ')} `;
  const isOneClause = before.every((spelling) => LETTER.test(spelling));
  return isOneClause && (reader.language.grammar?.allBut ?? []).some((phrase) => opening.startsWith(`${phrase} `));
}

/** A mention's polarity once its field has had its say: one in `pros` or `cons` takes that side. */
export function withFieldSide(reader: Reader, mention: MentionSpan, polarity: Polarity): Polarity {
  const { field } = mention;
  if (field !== 'pros' && field !== 'cons') return polarity;
  const side = field === 'pros' ? 1 : -1;
  if (!isFiled(reader, mention, polarity) || Math.abs(mention.polarity ?? 0) > SURE) return polarity;
  return (isLeftOut(reader, mention) ? -side : side) * FILED;
}
