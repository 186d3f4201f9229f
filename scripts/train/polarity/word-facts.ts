import { Tag } from '../../../src/text/tags.js';
import type { Random } from './example.js';
import type { Text } from './texts.js';
import { wordVectors } from './word-vectors.js';

const DIMENSIONS = 48;
const TAGS_OF_NOTE = [Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.VERB, Tag.ADV];
const COMPANY_WINDOW = 4;
/** An average over a word's uses is shrunk as if by this many more of value 0. */
const PRIOR_USES = 15;

/** What is known of each word before the network is trained. */
export interface WordFacts {
  readonly facts: readonly Float64Array[];
  /** The row of the commonest word with the same stem. */
  readonly stems: Int32Array;
  /** Each word's pretrained vector, or zeros. */
  readonly meanings: readonly Float64Array[];
}

/** For each word, the shrunk mean over its uses of `valueAt`. */
export function meanOverUses(
  texts: readonly Text[],
  size: number,
  valueAt: (text: Text, position: number) => number,
  priorUses = PRIOR_USES,
): Float64Array {
  const sums = new Float64Array(size);
  const uses = new Float64Array(size);
  for (const text of texts) {
    for (let position = 0; position < text.words.length; position++) {
      sums[text.words[position]] += valueAt(text, position);
      uses[text.words[position]]++;
    }
  }
  return sums.map((sum, word) => sum / (uses[word] + priorUses));
}

/** The mean of a value over the words around a position. */
function company(values: Float64Array): (text: Text, position: number) => number {
  return ({ words }, position) => {
    let sum = -values[words[position]];
    const end = Math.min(words.length, position + COMPANY_WINDOW + 1);
    for (let other = Math.max(0, position - COMPANY_WINDOW); other < end; other++) sum += values[words[other]];
    return sum / (2 * COMPANY_WINDOW);
  };
}

function standardized(column: Float64Array): Float64Array {
  const spread = Math.sqrt(column.reduce((sum, value) => sum + value * value, 0) / column.length) || 1;
  return column.map((value) => value / spread);
}

export function gatherFacts(
  words: readonly string[],
  texts: readonly Text[],
  lexicons: readonly ReadonlyMap<string, number>[],
  stem: (word: string) => string,
  random: Random,
): Omit<WordFacts, 'meanings'> {
  const size = words.length;
  const rowsByStem = new Map<string, number>();
  const stems = Int32Array.from(words, (word, row) => {
    const key = /^[a-z]{4,}$/.test(word) ? stem(word) : `=${word}`;
    if (!rowsByStem.has(key)) rowsByStem.set(key, row);
    return rowsByStem.get(key) ?? row;
  });
  const overStem = (column: Float64Array): Float64Array => {
    const sums = new Float64Array(size);
    const counts = new Float64Array(size);
    column.forEach((value, row) => {
      sums[stems[row]] += value;
      if (value !== 0) counts[stems[row]]++;
    });
    return column.map((_, row) => sums[stems[row]] / (counts[stems[row]] || 1));
  };

  const listed = lexicons.map((lexicon) => Float64Array.from(words, (word) => lexicon.get(word) ?? 0));
  const polarity = Float64Array.from(words, (_, row) => Math.tanh(listed.reduce((sum, list) => sum + list[row], 0)));
  const centred = (column: Float64Array): Float64Array => column.map((value) => value && value - column[0] / 2);
  const stars = meanOverUses(texts, size, ({ lean }) => lean, 2 * PRIOR_USES);
  const tone = centred(meanOverUses(texts, size, company(polarity)));
  const than = words.indexOf('than');
  const comparing = meanOverUses(texts, size, ({ words }, position) => +(words[position + 1] === than), 3);
  const asAdjective = meanOverUses(texts, size, ({ tags }, position) => +(tags[position] === Tag.ADJ), 1);
  const columns = [
    ...[...listed, overStem(polarity), polarity.map(Math.abs)].map((column) => column.map((value) => 2 * value)),
    ...[stars, overStem(stars), tone, meanOverUses(texts, size, company(stars))].map(standardized),
    ...TAGS_OF_NOTE.map((tag) => meanOverUses(texts, size, ({ tags }, position) => +(tags[position] === tag), 1)),
    // English comparatives, which keep their side after "never", by their company and by their form.
    comparing.map((share) => 4 * Math.sqrt(share)),
    asAdjective.map((share, row) => (/^\w{3,}er$/.test(words[row]) ? 3 * share : 0)),
    meanOverUses(texts, size, () => 1, 100),
    meanOverUses(texts, size, () => 1, 10_000),
  ];
  const rows = texts.map((text) => text.words);
  const vectors = wordVectors(rows, size, DIMENSIONS, random);
  const facts = vectors.map((vector, row) => Float64Array.from([...columns.map((column) => column[row]), ...vector]));
  return { facts, stems };
}
