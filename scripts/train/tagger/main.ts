import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import type { Language, TaggerWeights } from '../../../src/languages/language.js';
import type { Passage } from '../../../src/text/passage.js';
import { Reader } from '../../../src/text/reader.js';
import { Tag } from '../../../src/text/tags.js';
import { seededRandom } from '../../support/random.js';
import { openData } from '../../support/data.js';
import { shuffled } from '../../support/shuffle.js';
import { readTreebank, TREEBANKS, type TreebankWord } from '../../support/treebank.js';
import { encodeBytes, encodeWordTable, writeWeights } from '../../support/weights.js';
import { trainPerceptron } from './perceptron.js';
import { countUses, wordClasses } from './word-classes.js';
import { accentedWords, nounLemmas, otherLemmas } from './word-lists.js';

const REVIEWS_PER_CORPUS = 12_000;
/** The share of training sentences that are also learned without their determiners, as in "Battery died". */
const CLIPPED_SHARE = 0.3;
const UNTRAINED: TaggerWeights = { words: {}, weights: '', nounLemmas: '', otherLemmas: '', accented: '' };

function clipped(sentence: readonly TreebankWord[]): TreebankWord[] {
  const [first = sentence[0], ...rest] = sentence.filter(({ tag }) => tag !== Tag.DET);
  return [{ ...first, form: first.form[0].toUpperCase() + first.form.slice(1) }, ...rest];
}

function splitAll(language: Language, accented: string, texts: readonly string[]): [Reader, Passage[]] {
  const reader = new Reader({ ...language, tagger: { ...UNTRAINED, accented } });
  return [reader, texts.map((text) => reader.split(text))];
}

function trainTagger(language: Language, treebank: TreebankWord[][], texts: readonly string[]): TaggerWeights {
  const treebankWords = treebank.flat();
  const accented = language === french ? accentedWords(treebankWords, countUses(...splitAll(language, '', texts))) : '';
  const [reader, reviews] = splitAll(language, accented, texts);
  const uses = countUses(reader, reviews);

  const whole = treebank.map((sentence) => reader.readWords(sentence));
  const toClip = shuffled(treebank, seededRandom(1)).slice(0, CLIPPED_SHARE * treebank.length);
  const sentences = [...whole, ...toClip.map((sentence) => reader.readWords(clipped(sentence)))];
  const classes = wordClasses(reader, whole, reviews);
  return {
    words: encodeWordTable(classes),
    weights: encodeBytes(trainPerceptron(sentences, reader.vocabulary, classes)),
    nounLemmas: nounLemmas(language, treebankWords, uses),
    otherLemmas: otherLemmas(treebankWords, uses),
    accented,
  };
}

const data = openData('training the taggers', process.argv[2]);
const sample = (corpora: readonly string[]): string[] =>
  corpora.flatMap((corpus) => {
    const reviews = shuffled(data.reviews(corpus), seededRandom(1)).slice(0, REVIEWS_PER_CORPUS);
    return reviews.map(({ text }) => text);
  });

const englishTreebank = TREEBANKS.english.train.flatMap((name) => readTreebank(data, name));
const englishTexts = sample(['hotels', 'restaurants', 'clothing', 'devices', 'apps', 'coursera-unrated']);
writeWeights('english', 'tagger', trainTagger(english, englishTreebank, englishTexts));

// The tokeniser keeps "du" whole, while treebanks and their users' own parses have "de le": learn both.
const frenchTreebank = TREEBANKS.french.train.flatMap((name) =>
  [true, false].flatMap((asWritten) => readTreebank(data, name, asWritten)),
);
const frenchTexts = sample(['fr-restaurants', 'fr-insurance', 'fr-shops']);
writeWeights('french', 'tagger', trainTagger(french, frenchTreebank, frenchTexts));
