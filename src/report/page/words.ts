import type { Side } from '../../core/polarity.js';
import { counted } from '../../core/wording.js';
import { sided } from '../../dispersion/counts.js';
import type { Level, Period, TimelineStep } from '../../dispersion/types.js';
import type { TakenSide } from '../../explain/types.js';
import { UNNAMED } from '../wording.js';
import type { Dataset, Finding } from './data/model.js';

export const SIDE_WORDS: Record<Side, string> = { positive: 'for', neutral: 'neutral', negative: 'against' };

const DIVIDED: Record<Exclude<Level, 'none'>, string> = {
  'very-strong': 'sharply divided',
  strong: 'divided',
  low: 'somewhat divided',
  'very-low': 'slightly divided',
};

/** With fewer opinions than this for and against, the page warns that a verdict rests on little. */
const FEW_OPINIONS = 5;

export interface Verdict {
  /** Such as `sharply divided`; or `''` where the report says nothing. */
  readonly tag: string;
  readonly tone: 'divided' | TakenSide | 'plain';
  /** The start of a sentence that ends in the aspect. */
  readonly opening: string;
}

export function verdictOn({ dispute, agreed, opposites, change }: Finding): Verdict {
  const level = dispute?.level ?? 'none';
  if (agreed === 'positive') return { tag: 'agreed praise', tone: agreed, opening: 'Reviewers praise' };
  if (agreed === 'negative') return { tag: 'agreed complaint', tone: agreed, opening: 'Reviewers complain about' };
  if (level === 'none') return { tag: '', tone: 'plain', opening: 'What reviewers say about' };
  if (opposites)
    return { tag: 'opposite complaints', tone: 'divided', opening: 'Reviewers make opposite complaints about' };
  const opening = change ? 'Opinion has shifted on' : `Reviewers are ${DIVIDED[level]} on`;
  return { tag: DIVIDED[level], tone: 'divided', opening };
}

export function restsOnLittle({ counts }: Finding): boolean {
  return sided(counts) < FEW_OPINIONS;
}

/** Whether the reviews say what they are about. If not, there is one item, which the page does not name. */
export function namesItems({ items }: Dataset): boolean {
  return items.length > 1 || items.some(({ name }) => name !== UNNAMED);
}

export function sourceInWords({ totals: { reviews, resources } }: Dataset): string {
  return counted(reviews, 'review') + (resources > 1 ? ` of ${counted(resources, 'item')}` : '');
}

function monthInWords(day: string | number, month: 'short' | 'long'): string {
  return new Date(day).toLocaleDateString('en-US', { year: 'numeric', month, timeZone: 'UTC' });
}

export function shortDay(day: string | number): string {
  return `${new Date(day).getUTCDate()} ${monthInWords(day, 'short')}`;
}

/** Such as `March 2024`, `Q1 2024` or `2 Mar 2024 to 17 May 2024`. */
export function periodInWords({ label, start, end }: Period): string {
  if (label.includes('/')) return start === end ? shortDay(start) : `${shortDay(start)} to ${shortDay(end)}`;
  return /^\d+-\d\d$/.test(label) ? monthInWords(start, 'long') : label.replace(/^(\d+)-(Q\d)$/, '$2 $1');
}

/** Such as `Mar 2024`, `Q1 2024`, `2024` or `2020–2024`. */
export function stepInWords({ start, months }: Pick<TimelineStep, 'start' | 'months'>): string {
  const day = new Date(start);
  const year = day.getUTCFullYear();
  if (months === 3) return `Q${Math.floor(day.getUTCMonth() / 3) + 1} ${year}`;
  if (months < 12) return monthInWords(start, 'short');
  return months === 12 ? String(year) : `${year}–${year + Math.ceil(months / 12) - 1}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
