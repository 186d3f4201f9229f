import type { Quote } from '../ranking/report.js';
import { displayText } from '../text/markup.js';
import { printable } from './printable.js';

/** A quote as people read it, in three parts so that the mention can be marked. */
export type Excerpt = [before: string, mention: string, after: string];

const MAY_NEED_CLEANING = /[^ -~]|[<[&]| {2}/;

/** The first `length` units or so, ending on a whole word where the text has words. */
function head(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  return `${text.slice(0, space >= length / 2 ? space : length).replace(/[\ud800-\udbff]$/, '')}…`;
}

function tail(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(text.length - length);
  const space = kept.indexOf(' ');
  return `…${kept.slice(space <= length / 2 ? space + 1 : 0).replace(/^[\udc00-\udfff]/, '')}`;
}

/** Drops a quote's markup, and cuts it to about `length` characters around the mention. */
export function excerptOf(
  { text, start, mention }: Pick<Quote, 'text' | 'start' | 'mention'>,
  length: number,
): Excerpt {
  const from = Math.max(0, mention.start - start);
  const to = Math.max(from, mention.end - start);
  const isClean = !MAY_NEED_CLEANING.test(text);
  const readable = (first: number, last?: number): string =>
    isClean ? text.slice(first, last) : printable(displayText(text.slice(first, last)));
  const before = readable(0, from).trimStart();
  const named = head(readable(from, to), length);
  const after = readable(to).trimEnd();
  const room = Math.max(0, length - named.length);
  const half = Math.floor(room / 2);
  return [tail(before, Math.max(half, room - after.length)), named, head(after, Math.max(half, room - before.length))];
}
