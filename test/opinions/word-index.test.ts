import { describe, expect, it } from 'vitest';
import { rowsOfEntry } from '../../src/opinions/names.js';
import { entryOf } from '../../src/opinions/word-index.js';
import { indexWords } from '../../src/text/word-list.js';

const WORDS = ". ' ~ ~ing and terrible great receive hotel kunde service freundlich pate pâté qualite l 00".split(' ');
const index = indexWords(WORDS.join(' '), { and: '&' });

describe('reading a word by a list', () => {
  it.each([
    ['an alias', '&', 'and'],
    ['an elided word', "l'", 'l'],
    ['a large number', '1,250', '00'],
    ['accents that tell nothing apart', 'qualité', 'qualite'],
    ['accents that do', 'pâté', 'pâté'],
    ['stretched letters', 'greaaat', 'great'],
    ['a plural', 'hotels', 'hotel'],
    ['a missing double', 'terible', 'terrible'],
    ['swapped letters', 'recieve', 'receive'],
    ['a wrong vowel', 'terrable', 'terrible'],
    ['an inflection', 'freundlichen', 'freundlich'],
    ['a compound', 'kundenservice', 'kunde service'],
    ['a known ending', 'zorbing', '~ing'],
    ['any other word', 'qzxv', '~'],
  ])('takes %s', (_, word, read) => {
    const rows = rowsOfEntry(entryOf(index, word));
    expect(rows.map((row) => WORDS[row]).join(' ')).toBe(read);
  });
});
