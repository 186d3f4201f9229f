/** The sizes of the network. Trained weights depend on all of them, and the loops take four channels at a time. */
export const VECTOR = 24;
export const CONTEXTS = 4;
export const CHANNELS = 12;
export const HIDDEN = 12;
export const PAIR_BITS = 17;

/** A word's row begins with its gates, in [-1, 1], the contexts' first. Each gate's input lies `GATES` further on. */
export const LEFT_GATES = CONTEXTS;
export const RIGHT_GATES = CONTEXTS + CHANNELS;
export const GATES = CONTEXTS + 2 * CHANNELS;
/** Then how each context changes the word's tone, and what the word adds to the hidden layer as a mention. */
export const TONE_IN_CONTEXT = 2 * GATES;
export const AS_MENTION = TONE_IN_CONTEXT + CONTEXTS;
export const ROW = AS_MENTION + HIDDEN;

/** The hidden layer reads both flows, and then the tone of the mention's own words. */
export const OWN_TONE = 2 * CHANNELS;
export const ARRIVING = OWN_TONE + 1;

/** A quantised weight is the character this far from `?`, which needs no decoding and no escape in JSON. */
export const ZERO_CHARACTER = 63;
export const LARGEST_STEP = 28;
