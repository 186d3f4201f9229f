import { InvalidArgumentError } from 'commander';
import type { AspectDefinition } from '../aspects/options.js';
import type { Rule } from '../core/options.js';
import { isShipped, SHIPPED_CODES, type ShippedCode } from '../languages/shipped.js';
import { READ_RULES } from '../node/files/read.js';
import type { RatingScale } from '../reviews/review.js';

function obeying(rule: Rule, value: string): string {
  if (!rule.accepts(value)) throw new InvalidArgumentError(`Pass ${rule.expected}.`);
  return value;
}

function split(list: string, separator: string): string[] {
  const items = list.split(separator).map((item) => item.trim());
  if (items.every((item) => item === '')) throw new InvalidArgumentError('Pass words with commas between them.');
  return items.filter(Boolean);
}

export function wordList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...split(value, ',')];
}

/** Reads `en,fr`. */
export function languageList(value: string, earlier: ShippedCode[] = []): ShippedCode[] {
  const codes = [...new Set(wordList(value.toLowerCase(), earlier))];
  if (codes.every(isShipped)) return codes;
  throw new InvalidArgumentError(`Pass one or more of ${SHIPPED_CODES.join(', ')}, with commas between them.`);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Reads `battery,price=cost|fee`. */
export function aspectList(value: string, earlier: AspectDefinition[] = []): AspectDefinition[] {
  const aspects = split(value, ',').map((item) => {
    const [name, ...terms] = split(item.replace('=', '|'), '|');
    return { name, terms };
  });
  return [...earlier, ...aspects];
}

/** Reads `1-10`, `1,10`, `1..10` or `-2:2`. */
export function scale(value: string): RatingScale {
  const ends = /^\[?(-?\d+(?:\.\d+)?)\s*(?:-|,|:|\.\.|to)\s*(-?\d+(?:\.\d+)?)\]?$/.exec(value.trim());
  const [worst, best] = [Number(ends?.[1]), Number(ends?.[2])];
  if (!(worst < best)) throw new InvalidArgumentError('Pass the worst and the best rating, such as 1-10.');
  return [worst, best];
}

export function count(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Pass a whole number, 1 or more.');
  return Number(value);
}

export function countOrAll(value: string): number {
  return value === 'all' ? Infinity : count(value);
}

export function delimiter(value: string): string {
  return obeying(READ_RULES.delimiter, ['tab', '\\t'].includes(value) ? '\t' : value);
}

export function encoding(value: string): string {
  return obeying(READ_RULES.encoding, value);
}
