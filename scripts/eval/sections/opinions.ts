import { mean } from 'simple-statistics';
import { sideOf } from '../../../src/core/polarity.js';
import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import { german } from '../../../src/languages/german/index.js';
import { italian } from '../../../src/languages/italian/index.js';
import { portuguese } from '../../../src/languages/portuguese/index.js';
import { spanish } from '../../../src/languages/spanish/index.js';
import type { Data } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';
import { hear, type LabelledReview, scoreDiscovered, scoreHeard } from '../heard.js';

type Goal = readonly [target: number, limit: number];

const LANGUAGES = [english, french, spanish, german, italian, portuguese];

const GROUPS: readonly { name: string; files?: string; f1: Goal; precision?: Goal; discovered?: Goal }[] = [
  {
    name: 'known fields',
    files: 'en-apps en-clothing en-coursera en-devices en-hotels',
    discovered: [0.65, 0.6],
    f1: [0.66, 0.63],
    precision: [0.7, 0.71],
  },
  {
    name: 'new fields',
    files: 'en-headphones en-hospitals en-pacifiers en-pet-supplies',
    discovered: [0.58, 0.51],
    f1: [0.63, 0.6],
    precision: [0.7, 0.7],
  },
  { name: 'en-semeval16', f1: [0.66, 0.68] },
  { name: 'fr-shops', f1: [0.67, 0.655] },
  { name: 'fr-semeval16', f1: [0.6, 0.59] },
  { name: 'es-sights', f1: [0.5, 0.515] },
  { name: 'es-semeval16', f1: [0.66, 0.68] },
  { name: 'de-insurance', f1: [0.45, 0.365] },
  { name: 'it-products', f1: [0.5, 0.46] },
  { name: 'pt-products', f1: [0.55, 0.58] },
];

const BYSTANDERS = ['husband', 'week', 'morning', 'minute'];
const BYSTANDER_REVIEWS = 10_000;

function given(data: Data): Figure[] {
  const namesByFile = JSON.parse(data.text('opinions/eval/aspects.json')) as Record<string, object>;
  const scoreFile = (file: string): { f1: number; precision: number } => {
    const reviews = data.jsonLines<LabelledReview>(`opinions/eval/${file}.jsonl.gz`).filter(({ labels }) => labels);
    const language = LANGUAGES.find(({ code }) => file.startsWith(code)) ?? english;
    return scoreHeard(reviews, hear(reviews, { aspects: Object.keys(namesByFile[file]), language }));
  };
  return GROUPS.flatMap(({ name, files = name, ...goals }) => {
    const scores = files.split(' ').map((file) => ({ file, ...scoreFile(file) }));
    return (['f1', 'precision'] as const).map((measure) => ({
      name: `Given, ${name}: ${measure === 'f1' ? 'F1' : measure}`,
      value: mean(scores.map((score) => score[measure])),
      target: goals[measure]?.[0],
      limit: goals[measure]?.[1],
      peers: scores.length > 1 ? Object.fromEntries(scores.map((score) => [score.file, score[measure]])) : {},
      digits: 3,
    }));
  });
}

function discovered(data: Data): Figure[] {
  return GROUPS.flatMap(({ name, files = name, discovered: goal }) => {
    if (goal === undefined) return [];
    const scores = files.split(' ').map((file): [string, number] => {
      const reviews = data.jsonLines<LabelledReview>(`opinions/eval/${file}.jsonl.gz`);
      return [file, scoreDiscovered(reviews, hear(reviews, {}))];
    });
    const value = mean(scores.map(([, score]) => score));
    return {
      name: `Discovered, ${name}: F1`,
      value,
      target: goal[0],
      limit: goal[1],
      peers: Object.fromEntries(scores),
      digits: 3,
    };
  });
}

/** Opinions with a side on words that hotel reviews seldom judge, over the reviews that use each word. */
function bystanders(data: Data): Figure {
  const all = data.reviews('hotels');
  const reviews = all.filter((_, index) => index % Math.ceil(all.length / BYSTANDER_REVIEWS) === 0);
  const polarities = hear(reviews, { aspects: BYSTANDERS }).flatMap((heard) => [...heard.values()]);
  const patterns = BYSTANDERS.map((word) => new RegExp(`\\b${word}s?\\b`, 'i'));
  const uses = patterns.flatMap((pattern) => reviews.filter(({ text }) => pattern.test(text)));
  const value = polarities.filter((polarity) => sideOf(polarity) !== 'neutral').length / uses.length;
  return { name: 'Bystanders with a side', value, target: 0.15, limit: 0.02, lowerIsBetter: true, digits: 3 };
}

export const measure: Section = (data) => [...given(data), ...discovered(data), bystanders(data)];
