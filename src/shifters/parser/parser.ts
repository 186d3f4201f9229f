import { hashString } from '../../core/hash.js';
import { decodeBytes, decodeOnce } from '../../core/weights.js';
import type { TokenColumns } from '../../text/passage.js';
import type { Vocabulary } from '../../text/vocabulary.js';
import { columnOf, WordRows } from '../../text/word-columns.js';
import { MOVE_FEATURES, moveFeatures, RELATION_FEATURES, relationFeatures } from './features.js';
import { LEFT, NONE, ParseState, RIGHT, SHIFT } from './state.js';

/** A trained parser, as stored. Weights are one byte each, in base64. */
export interface ParserWeights {
  /** The names of the relations, separated by spaces. */
  readonly relations: string;
  readonly moveWeights: string;
  readonly relationWeights: string;
}

/** The dependency tree of a sentence, whose words count from 1. */
export interface Tree {
  /** Each word's head, or 0 for the root. */
  readonly heads: ArrayLike<number>;
  /** The Universal Dependencies relation of a word to its head. */
  relationOf(dependent: number): string;
}

const decodeParser = /* @__PURE__ */ decodeOnce((stored: ParserWeights) => ({
  relations: stored.relations.split(' '),
  moveWeights: decodeBytes(stored.moveWeights),
  relationWeights: decodeBytes(stored.relationWeights),
}));

const WORD_HASHES = /* @__PURE__ */ columnOf(hashString);

/** A greedy transition-based perceptron. It is the tree of its latest sentence, and names a relation when asked. */
export class Parser implements Tree {
  private readonly state = new ParseState();
  readonly heads = this.state.heads;
  private readonly model: ReturnType<typeof decodeParser>;
  private readonly hashes: WordRows;
  private readonly moveRows = new Int32Array(MOVE_FEATURES);
  private readonly relationRows = new Int32Array(RELATION_FEATURES);

  constructor(stored: ParserWeights, vocabulary: Vocabulary) {
    this.model = decodeParser(stored);
    this.hashes = new WordRows(vocabulary, WORD_HASHES);
  }

  /** Parses one tagged sentence of at most `MAX_SENTENCE_TOKENS` tokens. */
  parse({ words, tags }: TokenColumns, from: number, to: number): Tree {
    const { state } = this;
    state.load(this.hashes.all(), words, tags, from, to);
    while (!state.isDone) {
      const { forcedMove } = state;
      state.apply(forcedMove < 0 ? this.bestMove() : forcedMove);
    }
    return this;
  }

  relationOf(dependent: number): string {
    if (this.heads[dependent] === NONE) return 'root';
    const { relations, relationWeights } = this.model;
    const rows = this.relationRows;
    relationFeatures(rows, this.state, dependent);
    let best = 0;
    let bestScore = -0x10000;
    for (let relation = 0; relation < relations.length; relation++) {
      let score = 0;
      for (let feature = 0; feature < RELATION_FEATURES; feature++) score += relationWeights[rows[feature] + relation];
      if (score > bestScore) {
        bestScore = score;
        best = relation;
      }
    }
    return relations[best];
  }

  private bestMove(): number {
    const { moveWeights } = this.model;
    const rows = this.moveRows;
    moveFeatures(rows, this.state);
    let left = 0;
    let right = 0;
    for (let feature = 0; feature < MOVE_FEATURES; feature++) {
      left += moveWeights[2 * rows[feature]];
      right += moveWeights[2 * rows[feature] + 1];
    }
    if (right > 0 && right > left && this.state.allowsRight) return RIGHT;
    return left > 0 ? LEFT : SHIFT;
  }
}
