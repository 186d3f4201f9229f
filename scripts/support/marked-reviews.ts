import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Data } from './data.js';

export interface MarkedOpinion {
  readonly start: number;
  readonly end: number;
  readonly target?: { readonly start: number; readonly end: number };
  readonly topic?: string;
  readonly polarity: 'positive' | 'negative';
}

/** A row of the files in `opinions/train`, in which a language model marked every opinion. */
export interface MarkedReview {
  readonly title?: string;
  readonly text: string;
  readonly opinions: readonly (MarkedOpinion & { readonly field: 'title' | 'text'; readonly topic: string })[];
}

/** A text with all of its opinions. */
export interface MarkedText {
  readonly text: string;
  readonly opinions: readonly MarkedOpinion[];
}

/** The names of a language's files in a folder, such as `en-apps`. */
export function filesOf(data: Data, folder: string, code: string): string[] {
  const names = readdirSync(join(data.folder, folder)).map((file) => file.replace(/\.jsonl\.gz$/, ''));
  return names.filter((name) => name.startsWith(`${code}-`)).sort();
}

export function readMarked(data: Data, name: string): MarkedReview[] {
  return data.jsonLines(`opinions/train/${name}.jsonl.gz`);
}

/** Each title and text of a file of marked reviews. */
export function markedTexts(data: Data, name: string): MarkedText[] {
  return readMarked(data, name).flatMap((review) =>
    (['title', 'text'] as const).flatMap((field) => {
      const text = review[field];
      return text ? [{ text, opinions: review.opinions.filter((opinion) => opinion.field === field) }] : [];
    }),
  );
}

/** The texts of a language's labelled test reviews. Some are also in the rated corpora, and training leaves them out. */
export function testTexts(data: Data, code: string): Set<string> {
  const rows = filesOf(data, 'opinions/eval', code).flatMap((name) =>
    data.jsonLines<{ title?: string; text: string; labels?: object }>(`opinions/eval/${name}.jsonl.gz`),
  );
  return new Set(rows.flatMap(({ title = '', text, labels }) => (labels ? [title, text] : [])));
}
