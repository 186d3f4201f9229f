import { readFileSync } from 'node:fs';
import { listSpelling, modelSpelling, wordIndexOf } from '../../../src/opinions/word-index.js';
import type { ModelledLanguage } from './examples.js';

/** Endings of number, gender and case. A shorter stem with another ending is too often another word. */
const ENDINGS = ['s', 'es', 'e', 'a', 'o', 'i', 'as', 'os', 'n', 'en', 'er', 'em'];
const SHORTEST_STEM = 4;

function inflections(word: string): string[] {
  const stem = word.replace(/[aeo]$/, '');
  return stem.length < SHORTEST_STEM ? [`${word}s`] : ENDINGS.map((ending) => stem + ending);
}

function listedRow({ polarity }: ModelledLanguage, word: string): number | undefined {
  const { index } = wordIndexOf(polarity);
  return index.get(listSpelling(word)) ?? index.get(modelSpelling(word));
}

/** For the row of each word of a language that the glossary has, in any inflection, the row of its English word. */
export function englishRows(language: ModelledLanguage, english: ModelledLanguage): Map<number, number> {
  const source = readFileSync(new URL('glossary.txt', import.meta.url), 'utf8');
  const [codes, ...lines] = source
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('|'));
  const pairs = lines.flatMap((cells) =>
    cells[codes.indexOf(language.code)].split(' ').map((word) => [word, cells[0]]),
  );
  const inflected = pairs.flatMap(([word, translation]) => inflections(word).map((form) => [form, translation]));
  const rows = new Map<number, number>();
  for (const [word, translation] of [...inflected, ...pairs]) {
    const [row, englishRow] = [listedRow(language, word), listedRow(english, translation)];
    if (row !== undefined && englishRow !== undefined) rows.set(row, englishRow);
  }
  return rows;
}
