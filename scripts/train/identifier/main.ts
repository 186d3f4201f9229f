import { withoutAccents } from '../../../src/core/strings.js';
import { TRAINED_CODES, type TrainedCode } from '../../../src/languages/shipped.js';
import { normalizeWord } from '../../../src/text/characters.js';
import { languageIdentifier } from '../../../src/text/identify.js';
import {
  BUCKETS,
  chancesOf,
  CLASSES,
  featuresOf,
  featureValue,
  type IdentifierWeights,
} from '../../../src/text/word-languages.js';
import { seededRandom } from '../../support/random.js';
import { openData } from '../../support/data.js';
import { encodeBytes, writeWeights } from '../../support/weights.js';
import { reviewsIn, textsOf } from './corpora.js';

const DRAWS = 900_000;
const RATE = 0.04;
const STEP = 1 / 12;
/** Words are drawn by this power of their frequency, so that rarer ones are learned too. */
const FLATTENING = 0.65;
/** The share of a language's words that comes from its general word list, and the share typed with no accents. */
const GENERAL_SHARE = 0.4;
const UNACCENTED_SHARE = 0.15;
/** Invented words stand for the languages that there is no text in. */
const INVENTED_WORDS = 40_000;
const INVENTED_FREQUENCY = 1e-6;

const data = openData('training the language identifier', process.argv[2]);
const random = seededRandom(1);
const pick = <Item>(items: ArrayLike<Item>): Item => items[Math.floor(random() * items.length)];
const wordsOf = (text: string): string[] => (text.match(/[\p{L}\p{M}]+/gu) ?? []).map(normalizeWord);

const languages = TRAINED_CODES.map((code) => ({
  code,
  corpora: reviewsIn(data, code, 'train').map((reviews) => reviews.map(textsOf)),
  commonestFirst: data.jsonLines<{ word: string }>(`vectors/${code}.jsonl.gz`).map(({ word }) => word),
}));

/** Each word's frequency in each class. */
function frequencies(isIn: (code: TrainedCode, texts: string[]) => boolean): Map<string, number[]> {
  const table = new Map<string, number[]>();
  const add = (word: string, kind: number, frequency: number): void => {
    const row = table.get(word) ?? new Array<number>(CLASSES).fill(0);
    table.set(word, row);
    row[kind] += frequency;
  };
  languages.forEach(({ code, corpora, commonestFirst }, kind) => {
    const addTyped = (word: string, frequency: number): void => {
      const plain = withoutAccents(word);
      add(word, kind, plain === word ? frequency : (1 - UNACCENTED_SHARE) * frequency);
      if (plain !== word) add(plain, kind, UNACCENTED_SHARE * frequency);
    };
    for (const reviews of corpora) {
      const words = reviews.filter((texts) => isIn(code, texts)).flatMap((texts) => wordsOf(texts.join(' ')));
      for (const word of words) addTyped(word, (1 - GENERAL_SHARE) / corpora.length / words.length);
    }
    // Zipf's law.
    const total = Math.log(commonestFirst.length);
    commonestFirst.forEach((entry, rank) => {
      for (const word of wordsOf(entry)) addTyped(word, GENERAL_SHARE / (rank + 2) / total);
    });
  });
  const known = [...table.keys()];
  for (let count = 0; count < INVENTED_WORDS; count++) {
    const pieces = Array.from({ length: 2 + Math.floor(3 * random()) }, () => {
      const word = pick(known);
      const start = Math.floor(random() * (word.length - 1));
      return word.slice(start, start + 2);
    });
    add(pieces.join(''), CLASSES - 1, INVENTED_FREQUENCY);
  }
  return table;
}

/** Fits each word's share in each class, by stochastic gradient descent. */
function fit(table: Map<string, number[]>, draws: number): IdentifierWeights {
  const urn = [...table].flatMap(([word, row]) => {
    const total = row.reduce((sum, frequency) => sum + frequency);
    const example = { features: featuresOf(word), shares: row.map((frequency) => frequency / total) };
    return new Array<typeof example>(Math.floor((total / INVENTED_FREQUENCY) ** FLATTENING + random())).fill(example);
  });
  const weights = new Float32Array(BUCKETS * CLASSES);
  for (let draw = 0; draw < draws; draw++) {
    const { features, shares } = pick(urn);
    const chances = chancesOf(features, weights, 1);
    const rate = RATE * (1 - draw / draws);
    for (let place = 0; place < features.length; place++) {
      const size = rate * featureValue(place, features.length);
      for (let kind = 0; kind < CLASSES; kind++) {
        weights[features[place] * CLASSES + kind] += size * (shares[kind] - chances[kind]);
      }
    }
  }
  const bytes = Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
  return { step: STEP, bytes: encodeBytes(bytes) };
}

// The corpora hold reviews in other languages, which a first, rough model finds.
const rough = fit(
  frequencies(() => true),
  DRAWS / 4,
);
const identify = languageIdentifier(TRAINED_CODES, rough);
writeWeights(
  'networks',
  'identifier',
  fit(
    frequencies((code, texts) => identify(texts).code === code),
    DRAWS,
  ),
);
