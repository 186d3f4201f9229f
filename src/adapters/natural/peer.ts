import { ContradictionError } from '../../core/error.js';
import type { NaturalLexiconName } from '../../languages/natural-languages.js';

// Each file is imported by its own path: natural's root loads database drivers, and reads .env.

const STEMMER_FILES: Partial<Record<string, () => Promise<{ default: { stem(word: string): string } }>>> = {
  de: () => import('natural/lib/natural/stemmers/porter_stemmer_de.js'),
  es: () => import('natural/lib/natural/stemmers/porter_stemmer_es.js'),
  it: () => import('natural/lib/natural/stemmers/porter_stemmer_it.js'),
  nl: () => import('natural/lib/natural/stemmers/porter_stemmer_nl.js'),
  pt: () => import('natural/lib/natural/stemmers/porter_stemmer_pt.js'),
};

/** The default export of one of natural's files. */
async function fromPeer<Export>(load: () => Promise<{ default: Export }>): Promise<Export> {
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

/** natural's stemmer for a language code, if it has one. */
export async function loadStemmer(code: string): Promise<((word: string) => string) | undefined> {
  const stemmer = STEMMER_FILES[code] && (await fromPeer(STEMMER_FILES[code]));
  return stemmer && ((word) => stemmer.stem(word));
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
