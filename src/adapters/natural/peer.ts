import { ContradictionError, show } from '../../core/error.js';

// Each file is imported by its own path: natural's root loads database drivers, and reads .env.

/** The ISO 639-1 code of a language that natural has a lexicon for. */
export type NaturalLanguageCode = 'ca' | 'de' | 'en' | 'es' | 'eu' | 'fr' | 'gl' | 'it' | 'nl' | 'pt';

/** One of natural's families of lexicons. */
export type NaturalLexiconName = 'afinn' | 'pattern' | 'senticon';

interface Stemmer {
  stem(word: string): string;
}

/** What natural has for one language. */
interface Offer {
  readonly name: string;
  readonly lexicons: readonly NaturalLexiconName[];
  readonly stemmer?: () => Promise<{ default: Stemmer }>;
}

const OFFERS: Readonly<Record<NaturalLanguageCode, Offer>> = {
  ca: { name: 'Catalan', lexicons: ['senticon'] },
  de: {
    name: 'German',
    lexicons: ['pattern'],
    stemmer: () => import('natural/lib/natural/stemmers/porter_stemmer_de.js'),
  },
  en: { name: 'English', lexicons: ['afinn', 'pattern', 'senticon'] },
  es: {
    name: 'Spanish',
    lexicons: ['afinn', 'senticon'],
    stemmer: () => import('natural/lib/natural/stemmers/porter_stemmer_es.js'),
  },
  eu: { name: 'Basque', lexicons: ['senticon'] },
  fr: { name: 'French', lexicons: ['pattern'] },
  gl: { name: 'Galician', lexicons: ['senticon'] },
  it: {
    name: 'Italian',
    lexicons: ['pattern'],
    stemmer: () => import('natural/lib/natural/stemmers/porter_stemmer_it.js'),
  },
  nl: {
    name: 'Dutch',
    lexicons: ['pattern'],
    stemmer: () => import('natural/lib/natural/stemmers/porter_stemmer_nl.js'),
  },
  pt: {
    name: 'Portuguese',
    lexicons: ['afinn'],
    stemmer: () => import('natural/lib/natural/stemmers/porter_stemmer_pt.js'),
  },
};

export function offerFor(caller: string, code: NaturalLanguageCode): Offer {
  if (typeof code === 'string' && Object.hasOwn(OFFERS, code)) return OFFERS[code];
  const choices = Object.entries(OFFERS).map(([known, { name }]) => `'${known}' (${name})`);
  throw new ContradictionError(
    'invalid-input',
    `${caller} got ${show(code)} as its language. Pass one of ${choices.join(', ')}.`,
  );
}

/** The default export of one of natural's files. */
export async function fromPeer<Export>(load: () => Promise<{ default: Export }>): Promise<Export> {
  try {
    return (await load()).default;
  } catch (cause) {
    throw new ContradictionError(
      'missing-peer',
      'contradiction-intensity/natural could not load the package natural, version 8.2.6 or later, ' +
        'which needs Node 20.19 or later. Install it with: npm install natural',
      { cause },
    );
  }
}

/** One of natural's lexicons. Its own scorer is not used, since that inverts everything after a negator. */
export async function loadLexicon(language: string, lexicon: NaturalLexiconName): Promise<Map<string, number>> {
  const SentimentAnalyzer = await fromPeer(() => import('natural/lib/natural/sentiment/SentimentAnalyzer.js'));
  const { vocabulary } = new SentimentAnalyzer(language, undefined, lexicon);
  const entries = Object.entries(vocabulary).map(([word, polarity]) => [word, Number(polarity)] as const);
  // Symbols such as ⓨ and ℅ are listed among the emoji, and would be normalised into the words "y" and "c/o".
  const isWord = (word: string): boolean => !/^\p{L}$/u.test(word) && word.normalize('NFKC') === word.normalize();
  return new Map(entries.filter(([word, polarity]) => Number.isFinite(polarity) && isWord(word)));
}
