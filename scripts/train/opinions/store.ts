import type { OpinionLayers, OpinionVocabulary, QuantizedWeights } from '../../../src/languages/model-weights.js';
import { OWN_STEP } from '../../../src/opinions/word-table.js';
import { encodeBytes } from '../../support/weights.js';
import { quantize, rounded } from '../polarity/store.js';
import { mapLayers } from './layers.js';
import { quantizeMeaning, type Subject } from './subject.js';
import { readTopicNames, recurringTopics } from './topics.js';
import type { Trained } from './train.js';

/** Chosen on held-out fields, whose names score less than those that training saw, the more so outside English. */
const FLOOR_OFFSETS = { english: -1, other: -1.5 };

/** Training's noise drowns an own value of one step, and zeros take less room. */
function withoutFaint(value: number): number {
  return Math.abs(Math.round(value / OWN_STEP)) > 1 ? value : 0;
}

function toBytes(values: Float64Array): QuantizedWeights {
  const step = Number((values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 126).toPrecision(4));
  return { step, bytes: encodeBytes(Int8Array.from(values, (value) => Math.round(value / step))) };
}

export function storeLayers({ layers, overall }: Trained, meaningSteps: readonly number[]): OpinionLayers {
  return {
    layers: mapLayers(layers, toBytes),
    meaningSteps,
    overall: { learned: rounded(overall.learned), plain: rounded(overall.plain) },
  };
}

/** Each subject's vocabulary. English, the first, has all recurring topics, and the others those that they have names for. */
export function storeVocabularies(
  { own, bystanders }: Trained,
  subjects: readonly Subject[],
  steps: readonly number[],
): OpinionVocabulary[] {
  const recurring = recurringTopics(subjects.flatMap(({ fields }) => fields));
  const translations = readTopicNames();
  return subjects.map(({ language, plainVectors }, number) => {
    const topics: Record<string, number> = {};
    for (const [topic, fields] of recurring) {
      const name = number === 0 ? topic : translations.get(language.code)?.get(topic);
      if (name !== undefined) topics[name] ??= fields;
    }
    const meanings = plainVectors.map((vector) => quantizeMeaning(vector, steps)).join('');
    return {
      meanings,
      own: quantize(own[number].map(withoutFaint), OWN_STEP),
      bystanders: [...plainVectors.keys()].filter((row) => bystanders.has(plainVectors[row])),
      floorOffset: FLOOR_OFFSETS[number === 0 ? 'english' : 'other'],
      topics,
    };
  });
}
