import { Reader } from '../../../src/text/reader.js';
import { seededRandom } from '../../support/random.js';
import type { Data } from '../../support/data.js';
import { testTexts } from '../../support/marked-reviews.js';
import { PRETRAINED, readPretrained } from '../../support/pretrained.js';
import { guessNouns } from './guess-nouns.js';
import type { Corpus, Recipe } from './recipe.js';
import { encodeTexts, type Text } from './texts.js';
import { gatherFacts, type WordFacts } from './word-facts.js';
import { chooseWords, countUses, vectorFinder, type WordList } from './word-list.js';

const SEED = 1;

export type EncodedCorpus = Omit<Corpus, 'documents'> & { readonly texts: readonly Text[] };

/** All that training reads of one language. */
export interface Material {
  readonly list: WordList;
  readonly facts: WordFacts;
  readonly lexicons: readonly ReadonlyMap<string, number>[];
  readonly corpora: readonly EncodedCorpus[];
}

export function prepare(recipe: Recipe, data: Data): Material {
  const { language, suggestsNoun } = recipe;
  const reader = new Reader(language);
  const barred = testTexts(data, language.code);
  const sets = recipe.corpora(data).map(({ documents, ...corpus }) => ({
    ...corpus,
    documents: corpus.kind === 'reviews' ? documents.filter(({ text }) => !barred.has(text)) : documents,
  }));
  const passages = sets.map(({ documents }) => documents.map(({ text }) => reader.read(text)));
  if (suggestsNoun) guessNouns(passages.flat(), reader.vocabulary, suggestsNoun);
  const lexicons = recipe.lexicons(data);
  const listed = new Set(lexicons.flatMap((lexicon) => [...lexicon.keys()]));
  const pretrained = readPretrained(data, language.code);
  const uses = countUses(reader.vocabulary, passages);
  const list = chooseWords(uses, pretrained, listed, recipe.aliases, recipe.vocabularySize);
  const corpora = sets.map(({ documents, ...corpus }, number) => ({
    ...corpus,
    texts: encodeTexts(documents, passages[number], reader.vocabulary, list.index),
  }));
  const real = corpora.flatMap(({ kind, texts }) => (kind === 'invented' ? [] : texts));
  const vectorOf = vectorFinder(pretrained, list.index);
  const meanings = list.words.map((_, row) => vectorOf(row) ?? new Float64Array(PRETRAINED));
  const facts = { ...gatherFacts(list.words, real, lexicons, recipe.stem, seededRandom(SEED)), meanings };
  return { list, lexicons, corpora, facts };
}
