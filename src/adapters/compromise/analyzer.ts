import nlp from 'compromise';
import { ContradictionError, show } from '../../core/error.js';
import { A_FUNCTION, checkOptions, isRecord, isWords, type Rules } from '../../core/options.js';
import { DEFAULT_LANGUAGE } from '../../languages/default.js';
import type { Analyzer, AnalyzerToken } from '../../text/analyzer.js';
import { MAX_WORD_LENGTH } from '../../text/characters.js';
import { displayText } from '../../text/markup.js';
import { type Passage, sentenceEnd, textOf } from '../../text/passage.js';
import { Reader } from '../../text/reader.js';
import { partOfSpeech } from './tags.js';

/** Options of {@link compromiseAnalyzer}. */
export interface CompromiseAnalyzerOptions {
  /**
   * Words and phrases with their compromise tags, such as `{ 'check in': 'Noun' }`. They overrule the tagger, and
   * compromise's own shared lexicon is not changed.
   */
  readonly lexicon?: Readonly<Record<string, string>>;
  /** Called with each tagged sentence, to change its tags with match patterns. It must leave the text as it is. */
  readonly retag?: (sentence: ReturnType<typeof nlp>) => void;
}

const RULES: Rules<CompromiseAnalyzerOptions> = {
  lexicon: {
    expected: "an object from words to compromise's tags, such as { kindle: 'Noun' }",
    accepts: (value) => isRecord(value) && isWords(Object.values(value)) && isWords(Object.keys(value)),
  },
  retag: A_FUNCTION,
};

type Document = ReturnType<typeof nlp>;
type Term = Document['docs'][number][number] & { root?: string };

/** Applies a lexicon to a tagged sentence. `nlp(text, lexicon)` would add it to every later call in the process. */
function lexiconTagger(lexicon: Readonly<Record<string, string>>): (document: Document) => void {
  const { tagSet } = (nlp.model() as { one: { tagSet: object } }).one;
  const wordsByTag = new Map<string, string[]>();
  for (const [word, given] of Object.entries(lexicon)) {
    const tag = given.replace(/^#/, '');
    if (!Object.hasOwn(tagSet, tag)) {
      throw new ContradictionError(
        'invalid-option',
        `The lexicon of compromiseAnalyzer gives ${show(word)} the unknown tag ${show(given)}. ` +
          "Use one of compromise's, such as Noun or Adjective, or first add yours with nlp.addTags.",
      );
    }
    // A trie keeps accents and curly apostrophes, but is matched against terms that have lost them.
    const phrase = nlp
      .tokenize(word)
      .docs.flat()
      .flatMap(({ normal }) => normal || [])
      .join(' ');
    if (wordsByTag.get(tag)?.push(phrase) === undefined) wordsByTag.set(tag, [phrase]);
  }
  const tries = Array.from(wordsByTag, ([tag, words]) => ({ tag, trie: nlp.buildTrie(words) }));
  return (document) => {
    for (const { tag, trie } of tries) document.lookup(trie).unTag('*').tag(tag);
  };
}

/** A mark that parts two words. compromise cuts at spaces, and takes "clean,but" or "rude...and" for one noun. */
const SEPARATOR = /^(?!['’@.$#-]$)[^\p{L}\p{N}]+$/u;

/** A sentence without markup, and where each of its tokens begins in it. */
function spelledOut(passage: Passage, from: number, to: number): { text: string; offsets: number[] } {
  const { starts, ends } = passage.tokens;
  const offsets: number[] = [];
  let text = '';
  let previous = '';
  for (let token = from; token < to; token++) {
    const spelling = displayText(textOf(passage, token, token + 1)).slice(0, MAX_WORD_LENGTH);
    const isParted = SEPARATOR.test(previous) || (SEPARATOR.test(spelling) && /^\p{S}/u.test(spelling));
    if (token > from && (starts[token] > ends[token - 1] || isParted)) text += ' ';
    offsets.push(text.length);
    text += previous = spelling;
  }
  return { text, offsets };
}

/** The terms that spell each stretch of a sentence: one, or for "weren't" one with the text and one with none. */
function placedTerms(document: Document, text: string): { start: number; end: number; terms: Term[] }[] {
  const places: ReturnType<typeof placedTerms> = [];
  for (const term of document.docs.flat()) {
    const previous = places.at(-1);
    const start = text.indexOf(term.text, previous?.end);
    if (term.text === '') previous?.terms.push(term);
    else if (start >= 0) places.push({ start, end: start + term.text.length, terms: [term] });
  }
  return places;
}

/**
 * An analyser, for the `analyzer` option, that tags English with compromise. It honours what you have added to
 * compromise with `nlp.addWords` or `nlp.plugin`. Words and sentences are cut as they are without it, so that
 * contractions, punctuation and HTML mean the same to the polarity model.
 *
 * @example
 * contradictionIntensity(reviews, { analyzer: compromiseAnalyzer({ lexicon: { kindle: 'Noun' } }) });
 */
export function compromiseAnalyzer(options: CompromiseAnalyzerOptions = {}): Analyzer {
  checkOptions('compromiseAnalyzer', options, RULES);
  const applyLexicon = lexiconTagger(options.lexicon ?? {});

  const tagSentence = (reader: Reader, passage: Passage, from: number, to: number): AnalyzerToken[] => {
    const { text, offsets } = spelledOut(passage, from, to);
    const document = nlp(text);
    applyLexicon(document);
    options.retag?.(document);
    document.compute('root');
    const places = placedTerms(document, text);
    let place = 0;
    let piece = 0;
    return offsets.map((offset, index) => {
      const { word, start, end } = reader.token(passage, from + index);
      for (; places[place]?.end <= offset; place++) piece = 0;
      if (!/[\p{L}\p{N}]/u.test(word)) return { word, start, end, tag: /^\p{P}+$/u.test(word) ? 'PUNCT' : 'SYM' };
      if (place === places.length) return { word, start, end, tag: 'X' };
      const { terms } = places[place];
      const isSuffix = piece >= terms.length && word.startsWith("'");
      const { tags = new Set<string>(), root, normal } = terms[Math.min(piece++, terms.length - 1)];
      const lemma = tags.has('Plural') && normal === word ? root : undefined;
      return { word, lemma, start, end, tag: isSuffix ? 'PART' : partOfSpeech(tags, normal) };
    });
  };

  const analyze = (text: string): AnalyzerToken[][] => {
    const reader = new Reader(DEFAULT_LANGUAGE);
    const passage = reader.split(text);
    const sentences: AnalyzerToken[][] = [];
    for (let from = passage.from; from < passage.to; from = sentenceEnd(passage, from)) {
      sentences.push(tagSentence(reader, passage, from, sentenceEnd(passage, from)));
    }
    return sentences;
  };
  return { name: 'compromise', analyze };
}
