import type { Network } from '../../../src/opinions/polarity/network.js';
import { VECTOR } from '../../../src/opinions/polarity/shape.js';
import { rowOf } from '../../../src/opinions/word-index.js';
import { seededRandom } from '../../support/random.js';
import { type Example, type Random, type Source, weightedPicker } from './example.js';
import { copyLayers, createLayers, type Layers, Learner } from './learner.js';
import type { Material } from './material.js';
import { labelledSentences, sourcesOf } from './mixture.js';
import { randomWeights } from './optimizer.js';
import type { Recipe } from './recipe.js';
import { asSpoken, UNSPOKEN } from './speech.js';
import { nounSwapper } from './swap.js';
import { fixedBase, learnedBase, relateWords, type WordBase, WordParts } from './word-parts.js';

const TEACHERS = 6;
/** How many words each model reads in all, and in a batch. A larger batch meets fewer new words for each one read. */
const FIRST_TEACHER = { words: 12e6, batchWords: 3000 };
const TEACHER = { words: 6.5e6, batchWords: 5000 };
const PUPIL = { words: 60e6, batchWords: 7000 };
const LATE_FROM = 0.7;

/** A language, ready to be learned. */
export interface Subject {
  readonly recipe: Recipe;
  readonly material: Material;
}

/** Draws a language's batches: mostly from reviews at first, and mostly from labelled mentions later. */
function batcher(
  { recipe, material }: Subject,
  teachers: readonly Network[],
  batchWords: number,
  random: Random,
): (isLate: boolean) => [Example, Source][] {
  const sources = sourcesOf(recipe, material, teachers, random);
  const phases = [0, 1].map((phase) => weightedPicker(sources.map(([source, shares]) => [source, shares[phase]])));
  const swap = nounSwapper(material.corpora.flatMap(labelledSentences));
  const unspoken = UNSPOKEN[recipe.language.code];
  const unspokenRow = unspoken === undefined ? undefined : rowOf(material.list.index, unspoken);
  return (isLate) => {
    const batch: [Example, Source][] = [];
    for (let read = 0; read < batchWords;) {
      const source = phases[+isLate](random);
      const example = asSpoken(source.draw(random), unspokenRow, random);
      batch.push([example.verdict === undefined ? swap(example, random) : example, source]);
      for (const { words } of example.stretches) read += words.length;
    }
    return batch;
  };
}

/** Where a run of training starts, and what it reads. */
interface Run {
  readonly layers: Layers;
  readonly bases: readonly WordBase[];
  readonly words: number;
  readonly batchWords: number;
  readonly seed: number;
  readonly teachers?: readonly (readonly Learner[])[];
}

/** Trains one network on all languages, a batch of one at a time, at a pace that falls to nothing. */
function train(
  subjects: readonly Subject[],
  { layers, bases, words, batchWords, seed, teachers = [] }: Run,
): Learner[] {
  const random = seededRandom(seed);
  const english = new WordParts(bases[0]);
  const parts = [english, ...bases.slice(1).map((base) => new WordParts(base, english))];
  const learners = parts.map((wordParts) => new Learner(layers, wordParts, random));
  const batchers = subjects.map((subject, number) => {
    const networks = teachers.map((teacher) => teacher[number].network);
    return batcher(subject, networks, batchWords, random);
  });
  const pickLanguage = weightedPicker(subjects.map(({ recipe }, number) => [number, recipe.share]));
  const steps = Math.round(words / batchWords);
  for (let step = 0; step < steps; step++) {
    const language = pickLanguage(random);
    const pace = Math.min((step + 1) / 100, 1, 2 * (1 - step / steps));
    learners[language].step(batchers[language](step >= LATE_FROM * steps), pace);
    if (step % 1000 === 999) console.log(`  ${step + 1} of ${steps} batches.`);
  }
  for (const learner of learners) learner.settle();
  return learners;
}

/**
 * Trains several models, each of which overfits in its own way, and then the one that is shipped, on their mean. The
 * first also learns the words' bases, and the others start from its layers. English must be the first subject.
 * Gives each language's view of the final model.
 */
export function trainWithTeachers(subjects: readonly Subject[]): Learner[] {
  const random = seededRandom(0);
  const known = relateWords(subjects.map(({ material }) => material.facts));
  const commonMapping = randomWeights(VECTOR * known[0].common[0].length, 0.04, random);
  const learned = known.map((words) => learnedBase(words, commonMapping, random));
  const layers = createLayers(random);
  console.log(`Training teacher 1 of ${TEACHERS}.`);
  const teachers = [train(subjects, { layers, bases: learned, ...FIRST_TEACHER, seed: 1 })];
  const bases = learned.map(fixedBase);
  while (teachers.length < TEACHERS) {
    const seed = teachers.length + 1;
    console.log(`Training teacher ${seed} of ${TEACHERS}.`);
    teachers.push(train(subjects, { layers: copyLayers(layers), bases, ...TEACHER, seed }));
  }
  console.log('Training the final model.');
  return train(subjects, { layers: copyLayers(layers), bases, ...PUPIL, seed: TEACHERS + 1, teachers });
}
