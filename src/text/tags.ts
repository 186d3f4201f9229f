/** The Universal Dependencies parts of speech. A tag's id is its position. */
// prettier-ignore
export const TAGS = [
  'X', 'NOUN', 'PROPN', 'ADJ', 'VERB', 'ADV', 'AUX', 'ADP', 'DET',
  'PRON', 'CCONJ', 'SCONJ', 'PART', 'NUM', 'INTJ', 'PUNCT', 'SYM',
] as const;

/** A [Universal Dependencies part of speech](https://universaldependencies.org/u/pos/), such as `'NOUN'` or `'ADJ'`. */
export type PartOfSpeech = (typeof TAGS)[number];

/** Tag ids by name. */
export const Tag = /* @__PURE__ */ Object.fromEntries(TAGS.map((name, id) => [name, id])) as Readonly<
  Record<PartOfSpeech, number>
>;

export function maskOf(tags: Iterable<number>): number {
  let mask = 0;
  for (const tag of tags) mask |= 1 << tag;
  return mask;
}

export function isNoun(tag: number): boolean {
  return tag === Tag.NOUN || tag === Tag.PROPN;
}
