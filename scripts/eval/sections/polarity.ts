import { mean } from 'simple-statistics';
import { sideOf } from '../../../src/core/polarity.js';
import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import { italian } from '../../../src/languages/italian/index.js';
import type { Language } from '../../../src/languages/language.js';
import { portuguese } from '../../../src/languages/portuguese/index.js';
import { spanish } from '../../../src/languages/spanish/index.js';
import { aspectPolarity } from '../../../src/sentiment/aspect-polarity.js';
import { locateSpan, type Span, toMention } from '../../../src/sentiment/mention.js';
import { Reader } from '../../../src/text/reader.js';
import { Tag } from '../../../src/text/tags.js';
import type { Data } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';
import { bestFigure, PEERS } from '../polarity-peers.js';
import { balancedAccuracy, type LabelledSpan, readSpans, threeClassAccuracy } from '../spans.js';

type Goal = readonly [target: number, limit: number];

const SETS: readonly { name: string; language: Language; balanced: Goal; threeClass?: Goal }[] = [
  { name: 'semeval14-rest', language: english, balanced: [95, 94.0], threeClass: [84, 81.8] },
  { name: 'semeval14-laptop', language: english, balanced: [94, 93.2], threeClass: [77, 75.1] },
  { name: 'roast-coursera', language: english, balanced: [90.8, 91.1] },
  { name: 'mams', language: english, balanced: [88.1, 87.5] },
  { name: 'arts-rest', language: english, balanced: [87.3, 87.8] },
  { name: 'semeval16-fr-rest', language: french, balanced: [92, 92.4] },
  { name: 'es-opener-hotels', language: spanish, balanced: [85, 92.0] },
  { name: 'it-ate-absita', language: italian, balanced: [85, 87.3] },
  { name: 'pt-absapt24-hotels', language: portuguese, balanced: [85, 87.2] },
];

/** The lowest value of each band of sizes, and the least share of right signs that passes. */
const BANDS = [
  [0.2, 52],
  [0.5, 72],
  [0.8, 93.5],
] as const;
const CHECKLIST_LIMIT = 71;
const CHECKLIST_PEER_CASES = 300;

function accuracies(data: Data): { figures: Figure[]; answers: [LabelledSpan, number][] } {
  const answers: [LabelledSpan, number][] = [];
  const figures = SETS.flatMap(({ name, language, balanced, threeClass }) => {
    const spans = readSpans(data, `eval/${name}.test`);
    const values = spans.map((span) => aspectPolarity(span.text, span, { language }));
    if (threeClass) spans.forEach((span, index) => answers.push([span, values[index] ?? 0]));
    const reader = new Reader(language);
    const mentions = spans.map((span) => {
      const passage = reader.read(span.text);
      const { from, to } = locateSpan(passage, span);
      return toMention(reader, passage, from, to, span.term);
    });
    const figure = (title: string, metric: typeof balancedAccuracy, [target, limit]: Goal): Figure => {
      const peers = Object.entries(PEERS[language.code] ?? {}).map(
        ([peerName, peer]) => [peerName, bestFigure(peer, mentions, (scores) => metric(spans, scores))] as const,
      );
      const value = metric(spans, values);
      return { name: `${name}, ${title}`, value, target, limit, peers: Object.fromEntries(peers), digits: 1 };
    };
    return [
      figure('balanced accuracy', balancedAccuracy, balanced),
      ...(threeClass ? [figure('3-class accuracy', threeClassAccuracy, threeClass)] : []),
    ];
  });
  return { figures, answers };
}

/** Whether a larger value is more often right, on the two sets whose neutral mentions are labelled as they come. */
function calibration(answers: readonly [LabelledSpan, number][]): Figure[] {
  return BANDS.map(([lowest, limit], band) => {
    const highest = BANDS.at(band + 1)?.[0] ?? 1;
    const within = answers.filter(([, value]) => Math.abs(value) >= lowest && Math.abs(value) < highest);
    const share = (holds: (label: string, side: string) => boolean): number =>
      100 * mean(within.map(([{ label }, value]) => +holds(label, sideOf(value))));
    return {
      name: `semeval14, size ${lowest} to ${highest}: on the right side (%)`,
      value: share((label, side) => label === side),
      limit,
      peers: {
        'on the opposite side': share((label, side) => label !== side && label !== 'neutral'),
        'share of mentions': (100 * within.length) / answers.length,
      },
      digits: 1,
    };
  });
}

/** CheckList marks no aspect: its last noun stands for one, or failing that its first word. */
function lastNoun(reader: Reader, text: string): Span {
  const { tokens, from, to } = reader.read(text);
  const token = from + Math.max(0, tokens.tags.subarray(from, to).lastIndexOf(Tag.NOUN));
  return { start: tokens.starts[token], end: tokens.ends[token] };
}

function checkList(data: Data): Figure[] {
  const cases = data.jsonLines<{ text: string; label: string; test: string }>('sentences/checklist-mft.test.jsonl.gz');
  const reader = new Reader(english);
  const passRate = (some: typeof cases, score: (text: string) => number): number => {
    const passes = some.map(({ text, label }) => {
      const side = sideOf(score(text));
      return +(label === 'not_negative' ? side !== 'negative' : side === label);
    });
    return 100 * mean(passes);
  };
  const figures = [...new Set(cases.map(({ test }) => test))].map((capability) => {
    const own = cases.filter(({ test }) => test === capability);
    const sample = own.filter((_, index) => index % Math.ceil(own.length / CHECKLIST_PEER_CASES) === 0);
    return {
      name: `CheckList: ${capability.replace(/^simple negations: | \(should.*/g, '').slice(0, 50)}`,
      value: passRate(own, (text) => aspectPolarity(text, lastNoun(reader, text)) ?? 0),
      peers: Object.fromEntries(Object.entries(PEERS.en).map(([name, peer]) => [name, passRate(sample, peer)])),
      digits: 0,
    };
  });
  const peers = Object.keys(PEERS.en).map((name) => [name, mean(figures.map(({ peers }) => peers[name]))] as const);
  const value = mean(figures.map((figure) => figure.value));
  const overall = { name: 'CheckList, mean pass rate (%)', value, limit: CHECKLIST_LIMIT, digits: 1 };
  return [...figures, { ...overall, peers: Object.fromEntries(peers) }];
}

export const measure: Section = (data) => {
  const { figures, answers } = accuracies(data);
  return [...figures, ...calibration(answers), ...checkList(data)];
};
