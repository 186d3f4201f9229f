import { BOUNDARY } from '../../../src/opinions/word-index.js';
import { Tag } from '../../../src/text/tags.js';
import { type Example, pick, type Random, type Source, type Stretch, type Target } from './example.js';
import type { Corpus } from './recipe.js';
import { nounsOf, sentencesOf, stretchesOf, type Text } from './texts.js';

const LONGEST_REVIEW = 220;
const VOTES_A_SENTENCE = 2;
/** The chance of an opinion on an unmarked noun, in a sentence with no mark and beside one: labellers miss some. */
const MISSED = { opinions: [0.1, 0.25], marked: [0.03, 0.12] } as const;
const UNMARKED_SHARE = 0.4;

export function isLabelled({ positive, opinion }: Target): boolean {
  return positive !== undefined || opinion !== undefined;
}

/** A review's sentences, each with a few of its nouns, or with another word if it has none. */
function asVotes(text: Text, random: Random): Example {
  const stretches: Stretch[] = [];
  for (let first = 0, last; first < text.words.length - 1; first = last) {
    last = text.words.indexOf(BOUNDARY, first + 1);
    const targets = nounsOf(text, first, last);
    while (targets.length > VOTES_A_SENTENCE) targets.splice(Math.floor(random() * targets.length), 1);
    if (targets.length === 0) {
      const pronoun = text.tags.subarray(first, last).lastIndexOf(Tag.PRON);
      const from = pronoun > 0 ? pronoun : 1 + Math.floor(random() * (last - first - 1));
      targets.push({ from, to: from + 1 });
    }
    stretches.push({ words: text.words.subarray(first, last + 1), targets });
  }
  return { stretches, verdict: text.verdict };
}

/** Draws the rarer verdicts more often than they occur, and short reviews more often than long ones. */
export function reviewPicker(texts: readonly Text[]): (random: Random) => Text {
  const usable = texts.filter(({ words }) => words.length > 2);
  const isGood = ({ verdict = 0 }: Text): boolean => verdict > 0.5;
  const [good, bad] = [usable.filter(isGood), usable.filter((text) => !isGood(text))];
  const badShare = Math.sqrt(bad.length) / (Math.sqrt(bad.length) + Math.sqrt(good.length));
  return (random) => {
    const side = random() < badShare ? bad : good;
    let text = pick(side, random);
    while (random() > (LONGEST_REVIEW / text.words.length) ** 2) text = pick(side, random);
    return text;
  };
}

function anyOf(stretches: readonly Stretch[]): Source['draw'] {
  const usable = stretches.filter(({ targets }) => targets.length > 0);
  return (random) => ({ stretches: [pick(usable, random)] });
}

/** The labelled mentions, and some of the nouns that were not marked. */
function opinions(texts: readonly Text[], pronouns: ReadonlySet<number>, missed: readonly number[]): Source['draw'] {
  const prepared = texts.map((text) => {
    const unmarked: Target[] = [];
    let first = 0;
    for (const sentence of sentencesOf(text)) {
      const last = first + sentence.words.length - 1;
      const marks = text.targets.filter(({ from, to }) => from < last && to > first);
      for (const noun of nounsOf(sentence)) {
        const [from, to] = [first + noun.from, first + noun.to];
        const over = marks.filter((mark) => mark.from < to && mark.to > from);
        if (over.length === 0) unmarked.push({ from, to, opinion: missed[+(marks.length > 0)] });
        else if (over.every(({ inside }) => inside)) unmarked.push({ from, to, ...over[0].inside });
      }
      first = last;
    }
    return { text, labelled: text.targets.filter(isLabelled), unmarked };
  });
  return (random) => {
    const { text, labelled, unmarked } = pick(prepared, random);
    const whole = { ...text, targets: [...labelled, ...unmarked.filter(() => random() < UNMARKED_SHARE)] };
    const stretches = stretchesOf(whole, pronouns);
    return { stretches: stretches.filter(({ targets }) => targets.length > 0) };
  };
}

export function sourceOf(
  { name, kind }: Pick<Corpus, 'name' | 'kind'>,
  texts: readonly Text[],
  pronouns: ReadonlySet<number>,
): Source {
  if (kind === 'reviews' || kind === 'verdicts') {
    const pickReview = reviewPicker(texts);
    return { name, isSkewed: true, draw: (random) => asVotes(pickReview(random), random) };
  }
  if (kind === 'opinions' || kind === 'marked') {
    return { name, isSkewed: true, draw: opinions(texts, pronouns, MISSED[kind]) };
  }
  if (kind === 'neutral') {
    const withNouns = texts.map((text) => ({
      ...text,
      targets: nounsOf(text).map((noun) => ({ ...noun, opinion: 0 })),
    }));
    return { name, isSkewed: false, draw: anyOf(withNouns) };
  }
  // MAMS has all three sides in good number, and so sets the model's prior.
  return {
    name,
    isSkewed: kind === 'spans' && name !== 'mams',
    draw: anyOf(texts.flatMap((text) => stretchesOf(text, pronouns))),
  };
}
