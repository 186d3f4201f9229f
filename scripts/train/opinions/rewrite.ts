import type { MarkedOpinion, MarkedText } from '../../support/marked-reviews.js';
import { pick, type Random } from '../polarity/example.js';

/** How many lists, and how many texts with an aside, are written for each marked opinion. */
const LISTS = 0.08;
const ASIDES = 0.04;
const MOST_ITEMS = 5;
const SEPARATORS = [', ', ', ', ', ', ', ', ', ', ' '];
const LONGEST_ITEM = 32;
/** What may stand between a target and its opinion, such as "was" or "is so". */
const LINK = /^ (?:[\p{L}'’]+ ){0,2}$/u;
const ASIDE = /, [^,.!?()\n]{10,60},| \([^()\n]{5,60}\)/g;

type Span = Pick<MarkedOpinion, 'start' | 'end'>;

function moved(opinion: MarkedOpinion, place: (offset: number) => number): MarkedOpinion {
  const move = ({ start, end }: Span): Span => ({ start: place(start), end: place(end - 1) + 1 });
  return { ...opinion, ...move(opinion), target: opinion.target && move(opinion.target) };
}

/** An opinion and its target with nothing between them, as in "pool freezing", if they are near and short. */
function itemOf(text: string, opinion: MarkedOpinion): MarkedText[] {
  const [first, second] = [opinion, opinion.target ?? opinion].sort((a, b) => a.start - b.start);
  const gap = text.slice(first.end, second.start);
  const cut = Math.max(0, gap.length - 1);
  const words = text.slice(first.start, first.end) + text.slice(first.end + cut, Math.max(first.end, second.end));
  if (words.length > LONGEST_ITEM || (gap !== '' && !LINK.test(gap))) return [];
  return [{ text: words, opinions: [moved(opinion, (at) => at - first.start - (at >= first.end ? cut : 0))] }];
}

function listOf(items: readonly MarkedText[], separator: string): MarkedText {
  let text = '';
  const opinions = items.flatMap((item) => {
    const start = text === '' ? 0 : text.length + separator.length;
    text += (text === '' ? '' : separator) + item.text;
    return item.opinions.map((opinion) => moved(opinion, (at) => at + start));
  });
  return { text, opinions };
}

/** Lists of opinions from different reviews, so that an item's side says nothing of its neighbour's. */
function lists(texts: readonly MarkedText[], count: number, random: Random): MarkedText[] {
  const items = texts.flatMap(({ text, opinions }) => opinions.flatMap((opinion) => itemOf(text, opinion)));
  const named = items.filter(({ opinions }) => opinions[0].target);
  const sides = ['positive', 'negative'].map((side) => named.filter(({ opinions }) => opinions[0].polarity === side));
  const pools = [...sides, ...sides, items].filter(({ length }) => length > 0);
  return Array.from({ length: count }, () => {
    const length = 2 + Math.floor(random() * (MOST_ITEMS - 1));
    const chosen = Array.from({ length }, () => pick(pick(pools, random), random));
    return listOf(chosen, pick(SEPARATORS, random));
  });
}

/** The sentence around an offset, with its opinions. */
function sentenceAt({ text, opinions }: MarkedText, offset: number): MarkedText {
  const from = text.slice(0, offset).search(/[^.!?\n]*$/);
  const to = offset + text.slice(offset).search(/[.!?\n]|$/);
  const isInside = ({ start, end }: Span): boolean => start >= from && end <= to;
  const own = opinions.filter(isInside).map(({ target, ...opinion }) => ({
    ...opinion,
    target: target && isInside(target) ? target : undefined,
  }));
  return { text: text.slice(from, to), opinions: own.map((opinion) => moved(opinion, (at) => at - from)) };
}

/** Sentences in which an aside from another review, with no opinion in it, parts a target from its opinion. */
function interrupted(texts: readonly MarkedText[], count: number, random: Random): MarkedText[] {
  const asides = texts.flatMap(({ text, opinions }) =>
    [...text.matchAll(ASIDE)].flatMap(({ 0: aside, index }) =>
      opinions.some(({ start, end }) => start < index + aside.length && end > index) ? [] : aside,
    ),
  );
  const places = texts.flatMap((marked) =>
    marked.opinions.flatMap(({ start }) => {
      const sentence = sentenceAt(marked, start);
      return sentence.opinions.flatMap(({ start, target }) => {
        const link = target ? sentence.text.slice(target.end, start) : '';
        return target && link.length > 1 && LINK.test(link) ? { ...sentence, offset: target.end } : [];
      });
    }),
  );
  if (asides.length === 0 || places.length === 0) return [];
  return Array.from({ length: count }, () => {
    const { text, opinions, offset } = pick(places, random);
    const aside = pick(asides, random);
    return {
      text: text.slice(0, offset) + aside + text.slice(offset),
      opinions: opinions.map((opinion) => moved(opinion, (at) => (at < offset ? at : at + aside.length))),
    };
  });
}

/** One field's marked opinions, written again in ways that reviews use too seldom to learn from. */
export function rewritten(texts: readonly MarkedText[], random: Random): MarkedText[] {
  const opinions = texts.reduce((sum, { opinions }) => sum + opinions.length, 0);
  return [...lists(texts, LISTS * opinions, random), ...interrupted(texts, ASIDES * opinions, random)];
}
