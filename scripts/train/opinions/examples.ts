import { countEach } from '../../../src/core/counts.js';
import type { Language } from '../../../src/languages/language.js';
import { layOut } from '../../../src/opinions/layout.js';
import { MOST_TOKENS } from '../../../src/opinions/polarity/model.js';
import { BOUNDARY, ROW_BITS, wordIndexOf } from '../../../src/opinions/word-index.js';
import { type Passage, tokensWithin, type TokenRange } from '../../../src/text/passage.js';
import { Reader } from '../../../src/text/reader.js';
import type { Data } from '../../support/data.js';
import { type MarkedOpinion, type MarkedText, markedTexts } from '../../support/marked-reviews.js';
import type { Random } from '../polarity/example.js';
import { rewritten } from './rewrite.js';
import type { PolarityWeights } from '../../../src/languages/model-weights.js';

/** A marked opinion, by its positions in the network. */
export interface Label extends TokenRange {
  readonly target?: TokenRange;
  readonly topic?: string;
  /** The chance that it is positive. */
  readonly positive: number;
}

/** A title or a text as the network reads it, with all of its opinions. */
export interface Example {
  readonly words: Uint16Array;
  readonly firstParts: Uint16Array;
  readonly labels: readonly Label[];
  /** For a text whose opinions are not marked but all lie on one side: 1 if they are positive, and 0 if negative. */
  readonly side?: number;
}

/** The marked reviews of one field in one language. */
export interface Field {
  readonly name: string;
  readonly examples: readonly Example[];
  /** Gives the same opinions written in other ways, which differ each time. */
  readonly rewritten?: (random: Random) => Example[];
  /** How many opinions each topic has, commonest first. */
  readonly topics: ReadonlyMap<string, number>;
}

export type ModelledLanguage = Language & { readonly polarity: PolarityWeights };

/** Lays out the beginning of a passage with the scorer's own code. */
function exampleOf(whole: Passage, opinions: readonly MarkedOpinion[], entries: Int32Array): Example {
  const passage = { ...whole, to: Math.min(whole.to, whole.from + MOST_TOKENS) };
  const count = passage.to - passage.from;
  const all = new Uint16Array(2 * count + 1);
  const positions = new Int32Array(count);
  const words = all.slice(0, layOut(passage, passage.from, passage.to, entries, all, positions) + 1);
  const firstParts = new Uint16Array(words.length);
  for (let token = count - 1; token >= 0; token--) {
    firstParts[positions[token]] = entries[passage.tokens.words[passage.from + token]] >>> ROW_BITS;
  }
  /** A span's positions within the sentence in which it begins. */
  const place = ({ start, end }: { start: number; end: number }): TokenRange | undefined => {
    const tokens = tokensWithin(passage, start, end);
    if (tokens.from === tokens.to) return undefined;
    let from = positions[tokens.from - passage.from];
    if (words[from] === BOUNDARY) from++;
    const to = Math.min(positions[tokens.to - 1 - passage.from] + 1, words.indexOf(BOUNDARY, from));
    return from < to ? { from, to } : undefined;
  };
  const labels = opinions.flatMap((opinion) => {
    const { target, topic, polarity } = opinion;
    const range = place(opinion);
    return range ? [{ ...range, target: target && place(target), topic, positive: +(polarity === 'positive') }] : [];
  });
  return { words, firstParts, labels };
}

/** Gives a function that lays out a text of a language, with the opinions that are marked in it. */
export function exampleMaker(language: ModelledLanguage): (text: MarkedText) => Example {
  const reader = new Reader(language);
  const entries = wordIndexOf(language.polarity).entriesOf(reader.vocabulary);
  return ({ text, opinions }) => exampleOf(reader.split(text), opinions, entries.all());
}

/** A rewritten opinion has lost the words around it, which tell of its topic. */
function withoutTopics(example: Example): Example {
  return { ...example, labels: example.labels.map((label) => ({ ...label, topic: undefined })) };
}

export function readFields(data: Data, language: ModelledLanguage, names: readonly string[]): Field[] {
  const makeExample = exampleMaker(language);
  return names.map((name) => {
    const texts = markedTexts(data, name);
    const examplesOf = (some: MarkedText[]): Example[] => some.map(makeExample).filter(({ words }) => words.length > 2);
    const examples = examplesOf(texts);
    const uses = countEach(examples.flatMap(({ labels }) => labels.flatMap(({ topic }) => topic ?? [])));
    const topics = new Map([...uses].sort((first, second) => second[1] - first[1]));
    return { name, examples, rewritten: (random) => examplesOf(rewritten(texts, random)).map(withoutTopics), topics };
  });
}
