import { VECTOR } from './polarity/shape.js';

/** The sizes of the opinion network. Trained weights depend on all of them, and units come in fours. */
export const MEANING = 96;
export const OWN = 16;
/** A word comes in as the strongest directions of its pretrained vector, its polarity vector, and values of its own. */
export const MEANING_INPUT = 56;
export const INPUT = MEANING_INPUT + VECTOR + OWN;
export const WORD_HIDDEN = 56;
export const UNITS = 16;
export const HEAD_HIDDEN = 12;
export const NAME_HIDDEN = 80;
/** An opinion's vector is the weighted meaning of its words, followed by these values for its form and side. */
export const CONTEXT = 4;
export const SPACE = MEANING + CONTEXT;

/** A word's row: for each unit the gates, in [-1, 1], and inputs of both directions, and then its own input. */
export const FORWARD_GATE = 0;
export const BACKWARD_GATE = UNITS;
export const FORWARD_INPUT = 2 * UNITS;
export const BACKWARD_INPUT = 3 * UNITS;
export const OWN_INPUT = 4 * UNITS;
/** Then the share of attention that passes the word leftwards and rightwards, and how much it tells of a topic. */
export const REACH = 5 * UNITS;
export const SALIENCE = REACH + 2;
/** Last, what it costs a target to lie beyond the word, leftwards and rightwards. */
export const TARGET_COST = REACH + 3;
export const WORD_ROW = REACH + 5;

/** A token's logits: it is in an opinion, it is in a target, it parts two opinions, it is one's first, or last. */
export const INSIDE = 0;
export const IN_TARGET = 1;
export const PARTS = 2;
export const FIRST = 3;
export const LAST = 4;
export const TAGS = 5;

/** The head reads an opinion's mean units, and then these. */
export const PEAK = UNITS;
export const LENGTH = UNITS + 1;
export const TONE = UNITS + 2;
export const HEAD_INPUT = UNITS + 3;

/** The head's logits: it is an opinion, and it is positive. */
export const REAL = 0;
export const SIGN = 1;
/** Those of its target lying before, among or after its words. */
export const TARGET_PLACE = 2;
/** The score that a name must beat. */
export const FLOOR = 5;
/** How much the target counts in the meaning. */
export const TARGET_SAY = 6;
export const HEAD_CONTEXT = 7;
export const HEAD_OUTPUT = HEAD_CONTEXT + CONTEXT;

/** A word of a name gives a vector, and then the logit of its weight in the name. */
export const NAME_OUTPUT = SPACE + 1;

/** Each layer's outputs and inputs. It is stored as a matrix followed by biases. */
export const LAYERS = {
  wordHidden: [WORD_HIDDEN, INPUT],
  row: [WORD_ROW, WORD_HIDDEN],
  meaning: [MEANING, WORD_HIDDEN],
  /** How much of a word's tone each unit takes in, forwards and then backwards. */
  toneEffect: [2 * UNITS, 0],
  tags: [TAGS, UNITS],
  headHidden: [HEAD_HIDDEN, HEAD_INPUT],
  head: [HEAD_OUTPUT, HEAD_HIDDEN],
  nameHidden: [NAME_HIDDEN, MEANING],
  name: [NAME_OUTPUT, NAME_HIDDEN],
} as const;

export type Layers<Layer = Float64Array> = Readonly<Record<keyof typeof LAYERS, Layer>>;
