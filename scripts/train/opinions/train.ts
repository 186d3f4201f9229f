import { seededRandom } from '../../../src/core/random.js';
import type { Layers } from '../../../src/opinions/shape.js';
import { rowOf, wordIndexOf } from '../../../src/opinions/word-index.js';
import type { NameVector } from '../../../src/opinions/words.js';
import { shuffled } from '../../support/shuffle.js';
import type { Random } from '../polarity/example.js';
import { careless } from './augment.js';
import { findBystanders } from './bystanders.js';
import type { Example, Field } from './examples.js';
import { createLayers, mapLayers } from './layers.js';
import { Learner } from './learner.js';
import { NameLearner } from './name-learner.js';
import { rivalPicker } from './rivals.js';
import type { Subject } from './subject.js';
import { TopicLoss } from './topic-loss.js';

/** A batch holds a few groups, each of one field's examples. */
const GROUP_WORDS = 900;
const GROUPS = 4;
const RATE = 0.005;
const DECAY = 0.1;
const WARM_UP = 100;

/** What training gives: the layers, each language's words' own values, and the name of general praise and blame. */
export interface Trained {
  readonly layers: Layers;
  readonly own: readonly Float32Array[];
  readonly overall: NameVector;
  /** The vectors of the words that are no topic. */
  readonly bystanders: ReadonlySet<Float64Array>;
}

interface Group {
  readonly field: Field;
  readonly examples: Example[];
}

function groupsOf(field: Field, random: Random): Group[] {
  const groups: Group[] = [];
  let room = 0;
  for (const example of shuffled(field.examples, random)) {
    if (room <= 0) {
      groups.push({ field, examples: [] });
      room = GROUP_WORDS;
    }
    groups[groups.length - 1].examples.push(example);
    room -= example.words.length;
  }
  return groups;
}

/** One pass over all examples, as batches in one language each. */
function batchesOf(subjects: readonly Subject[], random: Random): { subject: number; groups: Group[] }[] {
  const batches = subjects.flatMap(({ fields, invented }, subject) => {
    const groups = shuffled(
      [...fields, invented].flatMap((field) => groupsOf(field, random)),
      random,
    );
    const count = Math.ceil(groups.length / GROUPS);
    return Array.from({ length: count }, (_, at) => ({
      subject,
      groups: groups.slice(at * GROUPS, (at + 1) * GROUPS),
    }));
  });
  return shuffled(batches, random);
}

/** Trains one network on all languages, at a pace that falls to nothing. English must come first. */
export function train(subjects: readonly Subject[], { passes, seed }: { passes: number; seed: number }): Trained {
  const random = seededRandom(seed);
  const layers = createLayers(random);
  const names = new NameLearner(layers);
  const bystanders = findBystanders(subjects[0]);
  const rivals = rivalPicker(subjects, bystanders, names, random);
  const learners = subjects.map((subject) => new Learner(subject, layers, names, random));
  const commas = subjects.map(({ language }) => rowOf(wordIndexOf(language.polarity).index, ','));
  const batches = Array.from({ length: passes }, () => batchesOf(subjects, random)).flat();
  const refreshes = [0, Math.floor(0.1 * batches.length)];

  batches.forEach(({ subject, groups }, step) => {
    if (refreshes.includes(step)) names.refreshMatches();
    const pace = Math.min((step + 1) / WARM_UP, 1, 1.5 * (1 - step / batches.length));
    for (const { field, examples } of groups) {
      const loss = new TopicLoss(rivals.draw(subject, field), random);
      for (const example of examples) learners[subject].learn(careless(example, commas[subject], random), loss);
    }
    learners[subject].words.step(pace);
    names.step();
    for (const layer of Object.values(layers)) layer.step(RATE * pace, DECAY);
  });
  return {
    layers: mapLayers(layers, ({ values }) => values),
    own: learners.map(({ words }) => words.own.values),
    overall: names.encode(rivals.overall),
    bystanders: new Set(bystanders),
  };
}
