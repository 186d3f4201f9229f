import natural from 'natural';
import { english } from '../../../src/languages/english/index.js';
import { type AspectRow, spansOf } from '../../eval/spans.js';
import type { Data } from '../../support/data.js';
import { ratedTexts, ratedTitles, readWordValues, targetOf, verdictOf } from './documents.js';
import { FACES } from './faces.js';
import { fieldReviews, markedSpans, markedVerdicts } from './marked.js';
import { type Corpus, corpus, type Recipe } from './recipe.js';
import { inventedSentences } from './templates.js';
import type { Document } from './texts.js';
import { turnedSentences } from './turns.js';

/** CEBaB labels categories, not spans: these words stand for them. */
const CATEGORY_WORDS: Readonly<Record<string, RegExp>> = {
  food: /\b(?:food|dishes|entrees?|steaks?|desserts?|appetizers?|pasta|cuisine)\b/gi,
  service: /\b(?:service|servers?|waiters?|waitress|(?:wait ?)?staff|hostess)\b/gi,
  ambiance: /\b(?:ambi[ae]nce|atmosphere|decor|setting|views?)\b/gi,
  noise: /\b(?:noise(?: level)?|music)\b/gi,
};

const FRAMES = ['english-frames', 'english-words'];

interface CebabRow {
  text: string;
  crowdRating?: number;
  categories?: { category: string; polarity: string }[];
}

interface OpinionRow extends AspectRow {
  implicit?: { polarity: string; opinion?: string }[];
  aspects: (AspectRow['aspects'][number] & { opinion?: string })[];
}

function rowsOf<Row>(data: Data, folder: string, names: readonly string[]): Row[] {
  return names.flatMap((name) => data.jsonLines<Row>(`${folder}/${name}.jsonl.gz`));
}

function labelledSpans(data: Data, names: readonly string[]): Document[] {
  return rowsOf<AspectRow>(data, 'aspects/train', names).map((row) => ({
    text: row.text,
    spans: spansOf(row).map(({ start, end, label }) => targetOf(start, end, label)),
  }));
}

/** Settles a span whose offset was guessed: on the use of its term in the sentence of its opinion, if there is one. */
function placed(text: string, aspect: OpinionRow['aspects'][number]): OpinionRow['aspects'][number] {
  const { ambiguous, opinion, term } = aspect;
  const at = ambiguous && opinion ? text.toLowerCase().indexOf(opinion.toLowerCase()) : -1;
  if (at < 0) return aspect;
  const uses = [text.lastIndexOf(term, at), text.indexOf(term, at)].filter(
    (start) => start >= 0 && !/[.!?]/.test(text.slice(Math.min(start, at), Math.max(start, at))),
  );
  const start = uses.sort((first, second) => Math.abs(first - at) - Math.abs(second - at)).at(0);
  return start === undefined ? aspect : { ...aspect, start, end: start + term.length, ambiguous: false };
}

/** The sentences whose opinions all lie on one side, though they name no aspect. */
function implicitOpinions(data: Data, names: readonly string[]): Document[] {
  return rowsOf<OpinionRow>(data, 'aspects/train', names).flatMap(({ text, aspects, implicit = [] }) =>
    text.split(/(?<=[.!?]) /).flatMap((sentence) => {
      const isHere = ({ opinion }: { opinion?: string }): boolean => !!opinion && sentence.includes(opinion);
      const [side, ...others] = new Set([...implicit, ...aspects].filter(isHere).map(({ polarity }) => polarity));
      const isClear = implicit.some(isHere) && others.length === 0 && side !== 'neutral';
      return isClear ? [{ text: sentence, verdict: +(side === 'positive') }] : [];
    }),
  );
}

/**
 * In these sets "neutral" marks a lukewarm opinion. Every other opinion that has a place in the text is marked
 * by a span with no label, which keeps its sentence from passing for one with no opinion.
 */
function labelledOpinions(data: Data, names: readonly string[]): Document[] {
  return rowsOf<OpinionRow>(data, 'aspects/train', names).map((row) => {
    const labelled = spansOf({ ...row, aspects: row.aspects.map((aspect) => placed(row.text, aspect)) }).map(
      ({ start: from, end: to, label }) =>
        label === 'neutral' ? { from, to, positive: 0.5, opinion: 0.5 } : targetOf(from, to, label),
    );
    const marks = [...row.aspects, ...(row.implicit ?? [])].flatMap(({ opinion }) => {
      const from = opinion ? row.text.toLowerCase().indexOf(opinion.toLowerCase()) : -1;
      return opinion && from >= 0 ? [{ from, to: from + opinion.length }] : [{ from: 0, to: row.text.length }];
    });
    return { text: row.text, spans: [...labelled, ...marks] };
  });
}

function cebabSpans(rows: readonly CebabRow[]): Document[] {
  return rows.map(({ text, categories = [] }) => ({
    text,
    spans: categories
      .filter(({ polarity }) => polarity === 'positive' || polarity === 'negative')
      .flatMap(({ category, polarity }) => {
        const matches = [...text.matchAll(CATEGORY_WORDS[category])];
        return matches.slice(0, 2).map((match) => targetOf(match.index, match.index + match[0].length, polarity));
      }),
  }));
}

function cebabVerdicts(rows: readonly CebabRow[]): Document[] {
  return rows.flatMap(({ text, crowdRating }) => (crowdRating ? [{ text, verdict: verdictOf(crowdRating) }] : []));
}

function sentences(data: Data, names: readonly string[]): { polar: Document[]; neutral: Document[] } {
  const rows = rowsOf<{ text: string; label: string | number }>(data, 'sentences', names);
  const polar = rows.flatMap(({ text, label }) => {
    if (typeof label === 'number') return Math.abs(label) > 0.15 ? [{ text, verdict: +(label > 0) }] : [];
    return label === 'positive' || label === 'negative' ? [{ text, verdict: +(label === 'positive') }] : [];
  });
  return { polar, neutral: rows.filter(({ label }) => label === 'neutral').map(({ text }) => ({ text })) };
}

function corpora(data: Data): Corpus[] {
  const parts = (name: string, ...names: string[]): string[] => names.map((part) => `${name}.${part}`);
  const cebab = rowsOf<CebabRow>(data, 'aspects/train', parts('cebab', 'train', 'dev', 'test'));
  const dynasent = sentences(data, [...parts('dynasent-r1', 'dev', 'test'), ...parts('dynasent-r2', 'dev', 'test')]);
  const others = sentences(data, ['tackstrom-finegrained.all', 'vader-amazon.all', 'vader-tweets.all']);
  const titles = ['clothing', 'devices', 'apps'].flatMap((name) => ratedTitles(data, name));
  // The dev parts that are missing here are for choosing settings.
  const dmaste = parts('dmaste', 'train', 'test');
  const food = parts('roast-amazon-ff', 'train', 'dev', 'test');
  const hotels = parts('roast-hotels', 'train', 'test');
  const phones = parts('roast-phones', 'train', 'test');
  const courses = ['roast-coursera.train'];
  return [
    corpus('hotels', 'reviews', [14, 1.3, 10], ratedTexts(data, 'hotels').slice(0, 35_000)),
    corpus('restaurants', 'reviews', [8, 0.7, 10], ratedTexts(data, 'restaurants')),
    corpus('clothing', 'reviews', [5, 0.5, 5], ratedTexts(data, 'clothing')),
    corpus('devices', 'reviews', [5, 0.5, 14], ratedTexts(data, 'devices')),
    corpus('apps', 'reviews', [1, 0.1, 2], ratedTexts(data, 'apps')),
    corpus('coursera', 'reviews', [1.5, 0.15, 2], ratedTexts(data, 'coursera')),
    corpus('coursera-unrated', 'reviews', [0, 0, 10], ratedTexts(data, 'coursera-unrated')),
    corpus('fields', 'reviews', [16, 2, 30], fieldReviews(data, 'en')),
    corpus('titles', 'reviews', [6, 0.5, 4], titles),
    corpus('cebab-stars', 'reviews', [3, 0.3, 3], cebabVerdicts(cebab)),
    corpus('pros-cons', 'verdicts', [15, 10, 15], sentences(data, ['liu-pros-cons.all']).polar),
    corpus('dynasent', 'verdicts', [3, 4, 3], dynasent.polar),
    corpus('sentences', 'verdicts', [3, 3, 2], others.polar),
    corpus('implicit', 'verdicts', [3, 3, 0], implicitOpinions(data, [...dmaste, ...food, ...courses, ...phones])),
    corpus('marked-sentences', 'verdicts', [6, 6, 3], markedVerdicts(data, 'en')),
    corpus('dynasent-neutral', 'neutral', [0.5, 1.5, 1], dynasent.neutral),
    corpus('invented', 'invented', [40, 16, 0], inventedSentences(FRAMES, 200_000)),
    corpus('invented-turns', 'invented', [8, 3.5, 0], inventedSentences([...FRAMES, 'english-marked'], 30_000, 'turn')),
    corpus('turns', 'verdicts', [2, 2, 0], turnedSentences(data)),
    corpus('mams', 'spans', [3.3, 10, 4], labelledSpans(data, ['mams.train'])),
    corpus('cebab', 'spans', [1.7, 5, 0], cebabSpans(cebab)),
    corpus('tsa-md', 'spans', [0.4, 1.2, 0.5], labelledSpans(data, parts('tsa-md', 'train', 'dev'))),
    corpus('marked', 'marked', [6, 18, 3], markedSpans(data, 'en')),
    corpus('huliu', 'opinions', [1.7, 5, 8], labelledOpinions(data, ['huliu-5products.all', 'huliu-9products.all'])),
    corpus('dmaste', 'opinions', [1.7, 5, 5], labelledOpinions(data, dmaste)),
    corpus('roast-coursera', 'opinions', [0.7, 2, 1], labelledOpinions(data, courses)),
    corpus('roast-food', 'opinions', [0.5, 1.5, 1], labelledOpinions(data, food)),
    corpus('roast-hotels', 'opinions', [0.5, 1.5, 0.5], labelledOpinions(data, hotels)),
    corpus('roast-phones', 'opinions', [0.5, 1.5, 1], labelledOpinions(data, phones)),
  ];
}

export const englishRecipe: Recipe = {
  language: english,
  corpora,
  lexicons: (data) => [
    readWordValues(data, 'huliu-opinion', ({ polarity }) => (polarity === 'positive' ? 0.6 : -0.6)),
    readWordValues(data, 'vader', ({ score }) => Number(score) / 4),
    readWordValues(data, 'afinn-en', ({ score }) => Number(score) / 5),
    readWordValues(data, 'pattern-en', ({ polarity }) => Number(polarity)),
  ],
  stem: (word) => natural.PorterStemmer.stem(word),
  // Text that was cut into words before it reached us has "didn ' t".
  aliases: {
    ...FACES,
    "n't": 't',
    "'s": 's',
    "'m": 'm',
    "'ve": 've',
    "'ll": 'll',
    "'re": 're',
    do: 'don',
    does: 'doesn',
    did: 'didn',
    is: 'isn',
    are: 'aren',
    was: 'wasn',
    were: 'weren',
    has: 'hasn',
    have: 'haven',
    had: 'hadn',
    could: 'couldn',
    would: 'wouldn',
    should: 'shouldn',
    and: '&',
  },
  pronouns: 'it its they he she',
  links: {
    agreeing: [',', 'and', ', and', '.', ';', '-', ''],
    opposing: [
      ', but',
      'but',
      ', but',
      ', and',
      'and',
      ',',
      '.',
      '. but',
      ', although',
      ', however',
      '. however ,',
      'while',
      ', though',
      '...',
      ',',
      '',
      '',
    ],
  },
  stitchedShares: [5, 11],
  lexicon: {
    probes: {
      adjective: ['the *room was _', 'a very _ *course', 'the *screen is _'],
      verb: ['I _ the *room', 'the *screen _', 'the *course was _'],
      noun: ['the *room was a _', 'a *course with a lot of _', 'the *screen is _'],
    },
    notOpinions:
      'like well pretty enough right super top work works worked free definitely definite able ability abilities least ' +
      'past mean won heart plays ready true lower sub rose cutting hangs plot justice importantly scarcely champagne ' +
      'attractions creations light huge grand',
    moreOpinions: {
      '-0.5': 'problem problems issue issues trouble complaint complaints hassle pain errors difficulty stained worn',
      '0.5': 'cozy bargain charm',
    },
  },
  vocabularySize: 21_500,
  share: 62,
  calibration: [1.2, -0.5, 1.3, 0],
};
