import natural from 'natural';
import { french } from '../../../src/languages/french/index.js';
import { modelSpelling } from '../../../src/opinions/word-index.js';
import type { Token } from '../../../src/text/analyzer.js';
import { Reader } from '../../../src/text/reader.js';
import type { Data } from '../../support/data.js';
import { ratedTexts, ratedTitles, readWordValues } from './documents.js';
import { FACES } from './faces.js';
import { fieldReviews, markedSpans, markedVerdicts } from './marked.js';
import { corpus, type Recipe } from './recipe.js';
import { inventedSentences } from './templates.js';
import type { Document } from './texts.js';

const OPINION_TAGS = ['ADJ', 'ADV', 'INTJ'];
const MIN_STATEMENT_TOKENS = 7;

function lexicons(data: Data): Map<string, number>[] {
  return [
    readWordValues(data, 'afinn-fr', ({ score }) => Number(score) / 5),
    readWordValues(data, 'pattern-fr', ({ polarity }) => Number(polarity)),
  ];
}

/** No French set marks neutral mentions. Sentences with a verb but no adjective, adverb or listed word stand in. */
function plainSentences(data: Data, corpora: readonly string[]): Document[] {
  const reader = new Reader(french);
  const listed = new Set(lexicons(data).flatMap((lexicon) => [...lexicon.keys()]));
  const isPlain = ({ word, tag }: Token): boolean =>
    !OPINION_TAGS.includes(tag) && !listed.has(modelSpelling(word)) && !/^(?:!|sans|aucune?|rien|ni)$/.test(word);
  const texts = corpora.flatMap((name) => data.reviews(name).flatMap(({ text }) => text.split(/(?<=[.!?])\s|\n/)));
  return texts.flatMap((text) => {
    const passage = reader.read(text);
    const tokens = Array.from({ length: passage.to - passage.from }, (_, at) =>
      reader.token(passage, passage.from + at),
    );
    const isStatement = tokens.length >= MIN_STATEMENT_TOKENS && tokens.some(({ tag }) => tag === 'VERB');
    return isStatement && tokens.every(isPlain) ? [{ text }] : [];
  });
}

export const frenchRecipe: Recipe = {
  language: french,
  corpora: (data) => [
    corpus('restaurants', 'reviews', [10, 6, 25], ratedTexts(data, 'fr-restaurants')),
    corpus('insurance', 'reviews', [4, 2, 10], ratedTexts(data, 'fr-insurance')),
    corpus('shops', 'reviews', [3, 2, 8], ratedTexts(data, 'fr-shops')),
    corpus('restaurant-titles', 'reviews', [8, 6, 12], ratedTitles(data, 'fr-restaurants')),
    corpus('shop-titles', 'reviews', [3, 2, 4], ratedTitles(data, 'fr-shops')),
    corpus('fields', 'reviews', [1, 0.5, 2], fieldReviews(data, 'fr')),
    corpus('marked-sentences', 'verdicts', [3, 4, 1], markedVerdicts(data, 'fr')),
    corpus('marked', 'marked', [2, 7, 1], markedSpans(data, 'fr')),
    corpus('plain', 'neutral', [1.5, 2, 0], plainSentences(data, ['fr-restaurants', 'fr-insurance', 'fr-shops'])),
    corpus('invented', 'invented', [25, 30, 0], inventedSentences(['french-frames', 'french-words'], 120_000)),
  ],
  lexicons,
  stem: (word) => natural.PorterStemmerFr.stem(word),
  aliases: { ...FACES, ne: 'n', de: 'd', que: 'qu', je: 'j', et: '&' },
  pronouns: 'il ils elle elles c',
  links: {
    agreeing: [',', 'et', ', et', '.', ';', '-', ''],
    opposing: [
      ', mais',
      'mais',
      ', mais',
      ', et',
      'et',
      ',',
      '.',
      '. mais',
      ', par contre',
      '. en revanche',
      ', cependant',
      '...',
      ',',
      '',
      '',
    ],
  },
  stitchedShares: [8, 16],
  lexicon: {
    probes: {
      adjective: ['le *service est _', 'un *produit très _', 'la *cuisine est _'],
      verb: ['je _ ce *produit', 'le *service _', 'le *repas est _'],
      noun: ['le *service est un _', 'un *produit avec beaucoup de _', 'la *cuisine est une _'],
    },
    notOpinions:
      'super trop peu plus assez tout fort juste petit petite grand grande amis jeune jeunes dernière dernières espère vrai sinistre sinistres accident glace glaces tombe tombé plein pleins final grandes aide pair différentes proche derniers presse recherches plaque plaques hall ass patiente patienté duré',
    moreOpinions: {
      '-0.5': 'problème problèmes souci soucis reproche regret regrets défaut défauts difficulté difficultés bémol',
      '0.5': 'intérêt respect charme confiance utile solide',
    },
  },
  vocabularySize: 14_500,
  share: 21,
  calibration: [1.2, -0.45, 1.1, 1.4],
};
