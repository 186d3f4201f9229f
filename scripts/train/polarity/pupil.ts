import { logistic } from '../../../src/opinions/linear.js';
import type { Network } from '../../../src/opinions/polarity/network.js';
import { BOUNDARY } from '../../../src/opinions/word-index.js';
import { Tag } from '../../../src/text/tags.js';
import type { Random, Source, Stretch, Target } from './example.js';
import { reviewPicker } from './sources.js';
import { nounsOf, stretchesOf, type Text } from './texts.js';

const MENTIONS_A_SENTENCE = 3;
/** What a review's verdict tells of one of its mentions, in log-odds: `STAR_EVIDENCE × (verdict - EVEN_VERDICT)`. */
const STAR_EVIDENCE = 1.5;
const EVEN_VERDICT = 0.45;
const SHARPNESS = 1.1;
const VERB_SHARE = 0.1;

function mentionsOf(sentence: Text, random: Random): Target[] {
  const end = sentence.words.indexOf(BOUNDARY, 1);
  const mentions = nounsOf(sentence, 0, end);
  const verb = sentence.tags.indexOf(Tag.VERB, Math.floor(random() * end));
  if (verb > 0 && verb < end && random() < VERB_SHARE) mentions.push({ from: verb, to: verb + 1 });
  while (mentions.length > MENTIONS_A_SENTENCE) mentions.splice(Math.floor(random() * mentions.length), 1);
  return mentions;
}

/** The teachers' mean logits for each mention. */
function consult(teachers: readonly Network[], { words, targets }: Stretch): [sign: number, opinion: number][] {
  const logits = targets.map((): [number, number] => [0, 0]);
  for (const teacher of teachers) {
    teacher.words.set(words);
    teacher.readWhole(0, words.length - 1);
    targets.forEach(({ from, to }, number) => {
      teacher.judge(from, to);
      logits[number][0] += teacher.logits[0] / teachers.length;
      logits[number][1] += teacher.logits[1] / teachers.length;
    });
  }
  return logits;
}

/** Draws most often the examples that the teachers get wrong, which are the ones that have something to teach. */
export function hardest(source: Source, teachers: readonly Network[]): Source {
  const errorsOf = (stretch: Stretch): number[] =>
    consult(teachers, stretch).flatMap(([sign, opinionLogit], number) => {
      const { positive, opinion = 1 } = stretch.targets[number];
      const signError = positive === undefined ? 0 : Math.abs(positive - logistic(sign));
      return [signError, Math.abs(opinion - logistic(opinionLogit)) / 2];
    });
  const draw: Source['draw'] = (random) => {
    const example = source.draw(random);
    return random() < Math.max(...example.stretches.flatMap(errorsOf)) ? example : draw(random);
  };
  return { ...source, draw };
}

/**
 * A review's sentences, with their nouns labelled by earlier models. The review's stars settle the signs that those
 * are unsure of, and so teach new wordings, without overruling a clear "the staff were kind" in a bad review.
 */
function labelReview(
  text: Text,
  teachers: readonly Network[],
  pronouns: ReadonlySet<number>,
  random: Random,
): Stretch[] {
  const evidence = text.verdict === undefined ? 0 : STAR_EVIDENCE * (text.verdict - EVEN_VERDICT);
  return stretchesOf(text, pronouns).flatMap((sentence) => {
    const { words } = sentence;
    const mentions = mentionsOf(sentence, random);
    if (mentions.length === 0) return [];
    const targets = consult(teachers, { words, targets: mentions }).map(([sign, opinion], number) => ({
      ...mentions[number],
      positive: logistic(SHARPNESS * (sign + evidence)),
      opinion: logistic(opinion),
    }));
    return [{ words, targets }];
  });
}

export function taught(
  name: string,
  texts: readonly Text[],
  teachers: readonly Network[],
  pronouns: ReadonlySet<number>,
): Source {
  const pickReview = reviewPicker(texts);
  return {
    name: `${name}, model-labelled`,
    isSkewed: false,
    draw: (random) => ({ stretches: labelReview(pickReview(random), teachers, pronouns, random) }),
  };
}
