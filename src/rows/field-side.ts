import type { MentionSpan } from '../aspects/mention-span.js';
import type { Polarity } from '../sentiment/provider.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';

/**
 * What a reviewer files under pros or cons is taken to be on that side at odds of 19 to 1, which is a polarity of
 * 0.9. Only a reading that is surer than that outweighs it.
 */
const FILED = 0.9;
const LONGEST_DISCLAIMER = 3;

/** Whether a field opens by saying that there is nothing to list, so that the rest of it is ordinary text. */
function isDisclaimed({ language, vocabulary }: Reader, { tokens, from, to }: Passage): boolean {
  const spellings = Array.from(tokens.words.subarray(from, Math.min(to, from + 2 * LONGEST_DISCLAIMER)), (word) =>
    vocabulary.spelling(word),
  );
  const opening = `${spellings.filter((spelling) => /\p{L}/u.test(spelling)).join(' ')} `;
  return language.grammar?.disclaimers?.some((phrase) => opening.startsWith(`${phrase} `)) ?? false;
}

/** A mention's polarity once its field has had its say: one in `pros` or `cons` takes that side. */
export function withFieldSide(reader: Reader, { field, passage }: MentionSpan, polarity: Polarity): Polarity {
  if ((field !== 'pros' && field !== 'cons') || isDisclaimed(reader, passage)) return polarity;
  const side = field === 'pros' ? 1 : -1;
  return polarity !== null && Math.abs(polarity) > FILED ? polarity : side * FILED;
}
