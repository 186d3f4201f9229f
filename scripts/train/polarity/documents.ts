import { modelSpelling } from '../../../src/opinions/word-index.js';
import { normalizeWord } from '../../../src/text/characters.js';
import { isKeptAside } from '../../eval/aspect-stars.js';
import type { Data } from '../../support/data.js';
import type { Target } from './example.js';
import type { Document } from './texts.js';

/** The chance that a review is favourable, for 1 to 5 stars. Three mostly come with complaints. */
const VERDICT_BY_STARS = [0, 0.08, 0.35, 0.78, 1];

export function verdictOf(stars: number): number {
  return VERDICT_BY_STARS[Math.max(1, Math.round(stars)) - 1];
}

export function targetOf(from: number, to: number, label: string): Target {
  return label === 'neutral' ? { from, to, opinion: 0 } : { from, to, positive: +(label === 'positive'), opinion: 1 };
}

export function ratedTexts(data: Data, corpus: string): Document[] {
  return data
    .reviews(corpus)
    .filter((review) => corpus !== 'hotels' || !isKeptAside(review))
    .map(({ text, rating }) => ({ text, verdict: rating ? verdictOf(rating) : undefined }));
}

export function ratedTitles(data: Data, corpus: string): Document[] {
  return data
    .reviews(corpus)
    .flatMap(({ title, rating }) => (title && rating ? [{ text: title, verdict: verdictOf(rating) }] : []));
}

/** A lexicon's words as the model spells them, each with the mean of its values. */
export function readWordValues(
  data: Data,
  name: string,
  valueOf: (row: Record<string, string>) => number,
): Map<string, number> {
  const values = new Map<string, number[]>();
  for (const row of data.table(`lexicons/${name}.tsv`)) {
    const word = modelSpelling(normalizeWord(row.term));
    if (/^[a-z-]+$/.test(word)) values.set(word, [...(values.get(word) ?? []), valueOf(row)]);
  }
  const means = [...values].map(([word, all]) => [word, all.reduce((sum, value) => sum + value) / all.length] as const);
  return new Map(means.filter(([, value]) => value !== 0));
}
