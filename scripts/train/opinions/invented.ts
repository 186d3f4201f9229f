import type { Data } from '../../support/data.js';
import { type MarkedOpinion, type MarkedText, testTexts } from '../../support/marked-reviews.js';
import { ratedTexts } from '../polarity/documents.js';
import { inventedSentences, type Invention } from '../polarity/templates.js';
import { turnedSentences } from '../polarity/turns.js';
import { type Example, exampleMaker, type Field, type ModelledLanguage } from './examples.js';
import { countTopics, OVERALL } from './topics.js';

const ENGLISH = ['english-frames', 'english-words'];
const FRENCH = ['french-frames', 'french-words'];
const SENTENCES = { marked: 10_800, clauses: 1500, french: 3000 };
/** General praise and blame is told from this many of the commonest topics. */
const RIVAL_TOPICS = 25;
const MISFIT =
  /^((?:(?:it|they|(?:this|the|these)(?: \w+)?) )?(?:does |do |also )?)runs? (?:\w+ ){0,2}(?:small|large|big)$/i;

/** An opinion's target is the last mention with a side. With none, it is about the whole. */
function asMarked({ text, spans, wordings }: Invention): MarkedText {
  const mention = spans.findLast(({ positive }) => positive !== undefined);
  const opinions = wordings.map(({ from, to, positive }): MarkedOpinion => ({
    start: from,
    end: to,
    polarity: positive ? 'positive' : 'negative',
    ...(mention ? { target: { start: mention.from, end: mention.to } } : { topic: OVERALL }),
  }));
  return { text, opinions };
}

/** Reviewers' sentences that only say that a garment runs small or large, which the labels always take as a complaint. */
function misfits(data: Data): MarkedText[] {
  const barred = testTexts(data, 'en');
  const reviews = ratedTexts(data, 'clothing').filter(({ text }) => !barred.has(text));
  const sentences = reviews.flatMap(({ text }) => text.split(/ *[.!?\n]+ */));
  return sentences.flatMap((text): MarkedText[] => {
    const start = MISFIT.exec(text)?.[1].length;
    return start === undefined ? [] : [{ text, opinions: [{ start, end: text.length, polarity: 'negative' }] }];
  });
}

/** Sentences for the constructions that the marked reviews hold too few of. Most are from templates. */
export function inventedField(data: Data, language: ModelledLanguage, fields: readonly Field[]): Field {
  const makeExample = exampleMaker(language);
  const withSide = (text: string, side?: number): Example => ({ ...makeExample({ text, opinions: [] }), side });
  const ofOneSide = ({ text, spans }: Invention): Example[] => {
    const [side, ...others] = new Set(spans.map(({ positive }) => positive));
    return others.length === 0 ? [withSide(text, side)] : [];
  };
  const examplesByCode: Partial<Record<string, () => Example[]>> = {
    en: () => [
      ...inventedSentences([...ENGLISH, 'english-marked'], SENTENCES.marked)
        .map(asMarked)
        .map(makeExample),
      ...inventedSentences(ENGLISH, SENTENCES.clauses, 'clause').flatMap(ofOneSide),
      ...misfits(data).map(makeExample),
      ...turnedSentences(data).map(({ text, verdict }) => withSide(text, verdict)),
    ],
    fr: () => inventedSentences(FRENCH, SENTENCES.french).flatMap(ofOneSide),
  };
  const topics = [...countTopics(fields)].sort((first, second) => second[1] - first[1]).slice(0, RIVAL_TOPICS);
  return { name: 'invented', examples: examplesByCode[language.code]?.() ?? [], topics: new Map(topics) };
}
