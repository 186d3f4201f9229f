import { createHead, type Head } from '../../../src/opinions/head.js';
import { addScaled, dot, logistic } from '../../../src/opinions/linear.js';
import { LEAST_WEIGHT, addMeaning, MeaningWriter, sharesOf, TOTAL_WEIGHT } from '../../../src/opinions/meaning.js';
import * as shape from '../../../src/opinions/shape.js';
import { candidateSpans, OVERHANG } from '../../../src/opinions/spans.js';
import { createTagger } from '../../../src/opinions/tagger.js';
import { BOUNDARY } from '../../../src/opinions/word-index.js';
import type { TokenRange } from '../../../src/text/passage.js';
import type { Random } from '../polarity/example.js';
import type { DenseWeights } from '../polarity/optimizer.js';
import { Backward } from './backward.js';
import type { Example, Label } from './examples.js';
import { mapLayers } from './layers.js';
import type { NameLearner } from './name-learner.js';
import type { Subject } from './subject.js';
import { type TopicLoss } from './topic-loss.js';
import { WordLearner } from './word-learner.js';

const { TAGS } = shape;
/** The weight of each loss, beside that of a token's being in an opinion. */
const PARTS_WEIGHT = 0.5;
const END_WEIGHT = 0.3;
const IN_TARGET_WEIGHT = 0.3;
const REAL_WEIGHT = 0.7;
const SIGN_WEIGHT = 2;
const TARGET_WEIGHT = 0.5;
/** An opinion that starts within this many words of another's end must be told from it. */
const CLOSE = 2;
/** With more candidates than this, a text's side says too little of each. */
const MOST_OF_ONE_SIDE = 2;

function overlap(first: TokenRange, second: TokenRange): number {
  return Math.min(first.to, second.to) - Math.max(first.from, second.from);
}

function holds(range: TokenRange | undefined, position: number): boolean {
  return range !== undefined && position >= range.from && position < range.to;
}

/** The network as one language sees it, with all that trains it. */
export class Learner {
  readonly words: WordLearner;
  private readonly head: Head;
  private readonly vector = new Float64Array(shape.SPACE);
  private readonly meanings = new MeaningWriter();
  private readonly backward: Backward;

  constructor(
    private readonly subject: Subject,
    layers: shape.Layers<DenseWeights>,
    private readonly names: NameLearner,
    random: Random,
  ) {
    const values = mapLayers(layers, (layer) => layer.values);
    this.head = createHead(values, createTagger(values, subject.polarity.network, subject.plainVectors.length));
    this.words = new WordLearner(subject, layers, this.head.tagger, random);
    this.backward = new Backward(this.head, layers, this.words);
  }

  /** Gathers an example's gradients. */
  learn(example: Example, loss: TopicLoss): void {
    const { head, backward } = this;
    const { tagger } = head;
    const { words } = example;
    tagger.polarity.words.set(words);
    for (const word of words) this.words.at(word);
    const stops = [...words.keys()].filter((position) => words[position] === BOUNDARY);
    const sentences = stops.slice(1).map((last, at) => [stops[at], last]);
    const candidates: TokenRange[] = [];
    for (const [first, last] of sentences) {
      tagger.read(first, last);
      candidates.push(...candidateSpans(tagger, first, last));
    }

    if (example.side === undefined) this.learnLabels(example, candidates, loss);
    else if (candidates.length <= MOST_OF_ONE_SIDE) this.learnSide(candidates, example.side);
    for (const [first, last] of sentences) backward.read(first, last);
  }

  private learnSide(candidates: readonly TokenRange[], side: number): void {
    const { head, backward } = this;
    for (const span of candidates) {
      head.judge(span.from, span.to);
      const weight = (SIGN_WEIGHT * logistic(head.output[shape.REAL])) / candidates.length;
      backward.output[shape.SIGN] = weight * (logistic(head.output[shape.SIGN]) - side);
      backward.judge(span);
    }
  }

  /** The head learns from the tagger's own candidates, and from the labels that those miss. */
  private learnLabels(example: Example, candidates: readonly TokenRange[], loss: TopicLoss): void {
    const { head, backward } = this;
    const { labels } = example;
    this.learnTags(example);
    const missed = new Set(labels);
    for (const span of candidates) {
      const [label] = labels
        .filter((one) => overlap(one, span) > 0)
        .sort((a, b) => overlap(b, span) - overlap(a, span));
      head.judge(span.from, span.to);
      backward.output[shape.REAL] = REAL_WEIGHT * (logistic(head.output[shape.REAL]) - (label ? 1 : 0));
      if (label) this.learnOpinion(example, span, label, loss);
      missed.delete(label);
      backward.judge(span);
    }
    for (const label of missed) {
      head.judge(label.from, label.to);
      this.learnOpinion(example, label, label, loss);
      backward.judge(label);
    }
  }

  private learnTags({ words, labels }: Example): void {
    const { logit } = this.head.tagger;
    const { tags } = this.backward;
    for (let position = 1; position < words.length; position++) {
      if (words[position] === BOUNDARY) continue;
      const label = labels.find((one) => holds(one, position));
      const isTarget = labels.some(({ target }) => holds(target, position));
      // A word of a short opinion counts for more than one of a long opinion.
      const weight = label ? 0.5 + 1 / (label.to - label.from) : 1;
      const addError = (tag: number, isSo: boolean, tagWeight: number): void => {
        tags[position * TAGS + tag] = tagWeight * (logistic(logit(position, tag)) - +isSo);
      };
      addError(shape.INSIDE, label !== undefined, weight);
      addError(shape.IN_TARGET, isTarget, IN_TARGET_WEIGHT);
      const near = labels.filter(({ from, to }) => position >= from - OVERHANG && position < to + OVERHANG);
      if (near.length === 0) continue;
      addError(shape.FIRST, position === label?.from, END_WEIGHT);
      addError(shape.LAST, position + 1 === label?.to, END_WEIGHT);
      if (!label) continue;
      const follows = position === label.from && labels.some(({ to }) => to <= position && to >= position - CLOSE);
      addError(shape.PARTS, follows, PARTS_WEIGHT);
    }
  }

  private learnOpinion(example: Example, span: TokenRange, label: Label, loss: TopicLoss): void {
    const { head, backward } = this;
    head.attend(span.from, span.to, example.words.length - 1);
    backward.output[shape.SIGN] = SIGN_WEIGHT * (logistic(head.output[shape.SIGN]) - label.positive);
    this.learnTarget(example, span, label);
    if (label.topic !== undefined) this.learnTopic(example, label.topic, loss);
    backward.attend(span);
  }

  /** Any word of the marked target is right. One in another sentence or out of the window counts as none. */
  private learnTarget({ words }: Example, span: TokenRange, { target }: Label): void {
    const { start, end, targetChances } = this.head;
    const from = Math.max(start, words.lastIndexOf(BOUNDARY, span.from), target?.from ?? end);
    const to = Math.min(end, words.indexOf(BOUNDARY, span.from), target?.to ?? start);
    const floor = 1e-6;
    let total = 0;
    for (let position = from; position < to; position++) total += targetChances[position] + floor;
    for (let position = start; position < end; position++) {
      const wanted = position >= from && position < to ? (targetChances[position] + floor) / total : 0;
      this.backward.targetLogits[position] = TARGET_WEIGHT * (targetChances[position] - wanted);
    }
  }

  private learnTopic({ firstParts }: Example, topic: string, loss: TopicLoss): void {
    const { head, backward } = this;
    const offset = this.meanings.add(head, firstParts);
    const meaning = { values: this.meanings.values, offset };
    const totalWeight = meaning.values[offset + TOTAL_WEIGHT];
    const shares = sharesOf(meaning);
    const vector = addMeaning(this.vector.fill(0), meaning, (word) => this.words.withMeaning(word).meaning);
    const { ids, errors, vectorGradient } = loss;
    const matches = shares.map(({ word }) => this.names.matchesOf(this.subject.plainVectors[word], ids));
    loss.learn(meaning, vector, matches, topic);
    backward.output[shape.FLOOR] = errors[ids.length];
    backward.output.set(vectorGradient.subarray(shape.MEANING), shape.HEAD_CONTEXT);

    let dilution = 0;
    const shareGradients = shares.map(({ word, share }, at) => {
      const met = this.words.at(word);
      addScaled(met.meaningGradient, share, vectorGradient);
      let gradient = dot(met.meaning, vectorGradient);
      for (let rival = 0; rival < ids.length; rival++) gradient += errors[rival] * matches[at][ids[rival]];
      dilution += share * gradient;
      return gradient;
    });
    for (let position = head.start, at = 0; position < head.end; position++) {
      if (head.weights[position] < LEAST_WEIGHT * head.greatestWeight) continue;
      const gradient = shareGradients[at++] + (firstParts[position] ? shareGradients[at++] : 0);
      backward.weights[position] = (gradient - dilution) / totalWeight;
    }
  }
}
