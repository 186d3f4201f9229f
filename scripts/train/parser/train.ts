import { hashString } from '../../../src/core/hash.js';
import type { Language } from '../../../src/languages/language.js';
import * as features from '../../../src/shifters/parser/features.js';
import type { ParserWeights } from '../../../src/shifters/parser/parser.js';
import { LEFT, NONE, ParseState, RIGHT, SHIFT } from '../../../src/shifters/parser/state.js';
import { MAX_SENTENCE_TOKENS } from '../../../src/text/passage.js';
import { Reader } from '../../../src/text/reader.js';
import { seededRandom } from '../../support/random.js';
import { encodeBytes } from '../../support/weights.js';
import { shuffled } from '../../support/shuffle.js';
import type { TreebankWord } from '../../support/treebank.js';
import { AveragedWeights, quantize } from './averaged-weights.js';
import { moveCosts } from './oracle.js';

const MOVES = [SHIFT, LEFT, RIGHT];
const MOVE_EPOCHS = 15;
const RELATION_EPOCHS = 5;
/** The right answer must win by this much, which makes the weights less brittle. */
const MOVE_MARGIN = 30;
const RELATION_MARGIN = 4;
const MOVE_STEP = 1.5;
const RELATION_STEP = 0.5;
const FEATURE_DROPOUT = 0.1;
/** How often training follows its own mistake, to learn what to do after one. */
const EXPLORATION = 0.9;
/** Rarer relations are called `dep`. */
const MIN_RELATION_SHARE = 0.002;

interface Example {
  /** Puts the sentence, with predicted tags, into the state. */
  readonly load: (state: ParseState) => void;
  readonly heads: Int32Array;
  readonly words: readonly TreebankWord[];
}

function examplesOf(language: Language, treebank: readonly TreebankWord[][]): Example[] {
  const reader = new Reader(language);
  const sentences = treebank.filter(({ length }) => length <= MAX_SENTENCE_TOKENS);
  const passages = sentences.map((words) => reader.readWords(words.map(({ form }) => ({ form }))));
  const hashes = Int32Array.from(reader.vocabulary.spellings(), hashString);
  return passages.map(({ tokens, from, to }, index) => ({
    load: (state) => state.load(hashes, tokens.words, tokens.tags, from, to),
    heads: Int32Array.of(NONE, ...sentences[index].map(({ head }) => head + 1)),
    words: sentences[index],
  }));
}

function trainMoves(examples: readonly Example[], random: () => number): Int8Array {
  const weights = new AveragedWeights(features.MOVE_ROWS * MOVES.length);
  const state = new ParseState();
  const rows = new Int32Array(features.MOVE_FEATURES);
  const costs = [0, 0, 0];
  const scores = [0, 0, 0];
  const bestOf = (moves: readonly number[]): number =>
    moves.reduce((best, move) => (scores[move] > scores[best] ? move : best));

  const learn = (heads: Int32Array, explores: boolean): number => {
    features.moveFeatures(rows, state);
    moveCosts(costs, state, heads);
    scores.fill(0);
    let kept = 0;
    for (const row of rows) {
      if (random() < FEATURE_DROPOUT) continue;
      rows[kept++] = row;
      for (let move = 0; move < MOVES.length; move++) scores[move] += weights.current[row * MOVES.length + move];
    }
    weights.tick();
    const lowestCost = Math.min(...costs);
    const right = bestOf(MOVES.filter((move) => costs[move] === lowestCost));
    const wrongMoves = MOVES.filter((move) => costs[move] > lowestCost && costs[move] < Infinity);
    if (wrongMoves.length === 0) return right;
    const wrong = bestOf(wrongMoves);
    for (let feature = 0; feature < kept && scores[right] - scores[wrong] < MOVE_MARGIN; feature++) {
      weights.add(rows[feature] * MOVES.length + right, 1);
      weights.add(rows[feature] * MOVES.length + wrong, -1);
    }
    return explores && scores[wrong] > scores[right] && random() < EXPLORATION ? wrong : right;
  };

  for (let epoch = 0; epoch < MOVE_EPOCHS; epoch++) {
    for (const { load, heads } of shuffled(examples, random)) {
      load(state);
      while (!state.isDone) state.apply(state.forcedMove < 0 ? learn(heads, epoch > 0) : state.forcedMove);
    }
  }
  return Int8Array.from({ length: 2 * features.MOVE_ROWS }, (_, index) => {
    const row = (index >> 1) * MOVES.length;
    return quantize(weights.average(row + (index % 2 ? RIGHT : LEFT)) - weights.average(row + SHIFT), MOVE_STEP);
  });
}

function commonRelations(words: readonly TreebankWord[]): string[] {
  const counts = new Map<string, number>();
  for (const { relation } of words) counts.set(relation, (counts.get(relation) ?? 0) + 1);
  const common = [...counts].filter(([name, count]) => name !== 'root' && count >= MIN_RELATION_SHARE * words.length);
  return [...new Set(['dep', ...common.map(([name]) => name).sort()])];
}

/** Builds the gold tree, or the nearest one that the moves can make. */
function followOracle(state: ParseState, heads: Int32Array): void {
  const costs = [0, 0, 0];
  while (!state.isDone) {
    if (state.forcedMove < 0) moveCosts(costs, state, heads);
    state.apply(state.forcedMove < 0 ? costs.lastIndexOf(Math.min(...costs)) : state.forcedMove);
  }
}

function trainRelations(examples: readonly Example[], relations: readonly string[], random: () => number): Int8Array {
  const state = new ParseState();
  const arcs = examples.flatMap(({ load, heads, words }) => {
    load(state);
    followOracle(state, heads);
    return words.flatMap(({ head, relation }, index) => {
      if (head < 0 || state.heads[index + 1] !== head + 1) return [];
      const rows = new Int32Array(features.RELATION_FEATURES);
      features.relationFeatures(rows, state, index + 1);
      return [{ rows, gold: Math.max(0, relations.indexOf(relation)) }];
    });
  });

  const weights = new AveragedWeights(features.RELATION_ROWS + relations.length);
  for (let epoch = 0; epoch < RELATION_EPOCHS; epoch++) {
    for (const { rows, gold } of shuffled(arcs, random)) {
      let best = gold;
      let bestScore = -Infinity;
      for (let relation = 0; relation < relations.length; relation++) {
        let score = relation === gold ? -RELATION_MARGIN : 0;
        for (let feature = 0; feature < rows.length; feature++) score += weights.current[rows[feature] + relation];
        if (score > bestScore) [best, bestScore] = [relation, score];
      }
      weights.tick();
      for (const row of best === gold ? [] : rows) {
        weights.add(row + gold, 1);
        weights.add(row + best, -1);
      }
    }
  }
  return Int8Array.from(weights.current, (_, index) => quantize(weights.average(index), RELATION_STEP));
}

/** Trains two averaged perceptrons, one for the moves and one for the names of relations, on predicted tags. */
export function trainParser(language: Language, treebank: readonly TreebankWord[][]): ParserWeights {
  const random = seededRandom(1);
  const examples = examplesOf(language, treebank);
  const relations = commonRelations(treebank.flat());
  return {
    relations: relations.join(' '),
    moveWeights: encodeBytes(trainMoves(examples, random)),
    relationWeights: encodeBytes(trainRelations(examples, relations, random)),
  };
}
