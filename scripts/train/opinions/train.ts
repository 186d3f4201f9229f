import type { Layers } from '../../../src/opinions/shape.js';
import type { NameVector } from '../../../src/opinions/words.js';
import { seededRandom } from '../../support/random.js';
import { shuffled } from '../../support/shuffle.js';
import type { Random } from '../polarity/example.js';
import { carelessTypist } from './augment.js';
import { WeightAverage } from './average.js';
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
const LAST_PACE = 0.3;
/** The result is the mean of the weights from this part of training on, taken this many steps apart. */
const AVERAGED_FROM = 0.55;
const STEPS_APART = 100;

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
  for (const example of shuffled([...field.examples, ...(field.rewritten?.(random) ?? [])], random)) {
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

/** Trains one network on all languages, at a falling pace. English must come first. */
export function train(subjects: readonly Subject[], { passes, seed }: { passes: number; seed: number }): Trained {
  const random = seededRandom(seed);
  const layers = createLayers(random);
  const names = new NameLearner(layers);
  const bystanders = findBystanders(subjects[0]);
  const rivals = rivalPicker(subjects, bystanders, names, random);
  const learners = subjects.map((subject) => new Learner(subject, layers, names, random));
  const typists = subjects.map(({ language }) => carelessTypist(language, random));
  const batches = Array.from({ length: passes }, () => batchesOf(subjects, random)).flat();
  const refreshes = [0, Math.floor(0.1 * batches.length)];
  const own = learners.map(({ words }) => words.own.values);
  const vectors = new Set(subjects.flatMap(({ plainVectors }) => plainVectors));
  const average = new WeightAverage([...Object.values(layers).map(({ values }) => values), ...own, ...vectors]);

  batches.forEach(({ subject, groups }, step) => {
    if (refreshes.includes(step)) names.refreshMatches();
    const pace = Math.min((step + 1) / WARM_UP, 1, Math.max(LAST_PACE, 1.5 * (1 - step / batches.length)));
    for (const { field, examples } of groups) {
      const loss = new TopicLoss(rivals.draw(subject, field), random);
      for (const example of examples) learners[subject].learn(typists[subject](example), loss);
    }
    learners[subject].words.step(pace);
    names.step();
    for (const layer of Object.values(layers)) layer.step(RATE * pace, DECAY);
    const left = batches.length - 1 - step;
    if (left % STEPS_APART === 0 && step + 1 >= AVERAGED_FROM * batches.length) average.add();
  });
  average.apply();
  return {
    layers: mapLayers(layers, ({ values }) => values),
    own,
    overall: names.encode(rivals.overall),
    bystanders: new Set(bystanders),
  };
}
