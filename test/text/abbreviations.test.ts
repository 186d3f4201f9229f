import { expect, it } from 'vitest';
import { english } from '../../src/languages/english/index.js';
import { SENTENCE_START } from '../../src/text/passage.js';
import { Reader } from '../../src/text/reader.js';

it.each([
  ['Dr. Lee has a Ph.D. in biol. and teaches well.', 1],
  ['The front desk mgr. was rude.', 1],
  ['It has maps, notes, etc., and is free.', 1],
  ['It has maps, notes, etc. The price is fair.', 2],
  ['The cord is 6 ft. The plug is loose.', 2],
  ['We met Dr. J. Ellis and A. R. Moss there.', 1],
  ['I got an A. The course was easy.', 2],
  ['great hotel. rude staff.', 2],
])('counts the sentences of "%s"', (text, count) => {
  const { tokens, from, to } = new Reader(english).tokenize(text);
  expect(tokens.flags.subarray(from, to).filter((flags) => flags & SENTENCE_START)).toHaveLength(count);
});
