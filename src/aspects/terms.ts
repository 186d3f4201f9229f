import { EXCLUDED, IDIOM, type TermSpan } from '../opinions/assign.js';
import { nounLemma } from '../text/lemmas.js';
import { type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { CallColumn, WordCache } from '../text/word-columns.js';
import { plain, wordsOf } from './keys.js';
import type { Aspect } from './options.js';
import { accentedSingular, type IndexEntry, indexTerms, letterBit } from './term-index.js';

/** Bits for a word: it may open a term if the next token is joined to it, and it may whatever follows. */
const OPENS_IF_JOINED = 1;
const OPENS = 2;

type Phrase = readonly [words: readonly string[], aspect: number];

function phrasesOf(reader: Reader, aspects: readonly Aspect[], exclude: readonly string[]): Phrase[] {
  const { language } = reader;
  const spell = (term: string, aspect: number): Phrase[] => {
    if (!/[^\p{L}\s-]/u.test(term)) return [[wordsOf(term), aspect]];
    // The tokeniser respells some symbols, such as the end of "C++".
    const passage = reader.split(term);
    const words = reader.spellings(passage, passage.from, passage.to);
    return [wordsOf(term), words].map((spelling) => [spelling, aspect]);
  };
  const terms = aspects.flatMap(({ terms }, aspect) => terms.flatMap((term) => spell(term, aspect)));
  const words = new Set(terms.flatMap(([words]) => words.map((word) => nounLemma(language, word))));
  const idioms = (language.grammar?.idioms ?? []).filter((idiom) =>
    idiom.split(/[ ']/).some((word) => words.has(word)),
  );
  return [
    ...terms,
    ...exclude.flatMap((term) => spell(term, EXCLUDED)),
    ...idioms.flatMap((idiom) => spell(idiom, IDIOM)),
  ];
}

/**
 * Makes the function that finds the aspects' terms in a passage, in reading order, whatever their case, number or
 * hyphens, and with their accents or without. The longest term wins.
 */
export function createTermFinder(
  reader: Reader,
  aspects: readonly Aspect[],
  exclude: readonly string[],
): (passage: Passage) => TermSpan[] {
  const { language, vocabulary } = reader;
  const index = indexTerms(language, phrasesOf(reader, aspects, exclude));
  const plainForms = new WordCache(vocabulary, plain, (spelling) => {
    const [form, singular] = [plain(spelling), plain(nounLemma(language, spelling))];
    return form === singular ? [form] : [form, singular];
  });
  const formsOf = (word: number): string[] => {
    const lemma = vocabulary.givenLemma(word);
    return lemma ? [...plainForms.of(word), plain(lemma)] : plainForms.of(word);
  };
  const entriesAfter = (letters: string, word: number): IndexEntry<number>[] => {
    const entries = [];
    for (const form of formsOf(word)) {
      const entry = form === '' ? undefined : index.get(letters + form);
      if (entry) entries.push(entry);
    }
    return entries;
  };
  const firstLetters = new CallColumn(vocabulary, (word) =>
    formsOf(word).reduce((bits, form) => bits | letterBit(form), 0),
  );
  /** Above a word's two bits lies its place in `firstSteps`. */
  const firstSteps: IndexEntry<number>[][] = [];
  const openers = new CallColumn(vocabulary, (word) => {
    const entries = entriesAfter('', word);
    if (entries.length === 0) return 0;
    const opens = entries.some(({ terms, endsWord, mayEndWord }) => terms.length > 0 || endsWord || mayEndWord);
    return ((firstSteps.push(entries) - 1) << 2) | (opens ? OPENS : OPENS_IF_JOINED);
  });

  /** The longest term that begins at `from`, given what the tokens up to and with `token` spell. */
  const longest = (
    passage: Passage,
    from: number,
    token: number,
    entries: readonly IndexEntry<number>[],
  ): TermSpan | undefined => {
    const { words, starts, ends, flags } = passage.tokens;
    let best: TermSpan | undefined;
    for (const entry of entries) {
      for (const { accented, value } of entry.terms) {
        const written = accented && token === from && accentedSingular(language, vocabulary.spelling(words[token]));
        if (!written || written === accented) best ??= { aspect: value, from, to: token + 1 };
      }
      let next = token + 1;
      if (entry.nextLetters === 0 || next === passage.to) continue;
      const isJoined = starts[next] === ends[token];
      if (!isJoined && (flags[next] & SENTENCE_START || !(entry.endsWord || entry.mayEndWord))) continue;
      const mark = vocabulary.spelling(words[next]);
      if (mark === '-' ? isJoined : mark === '/' && entry.endsWord) next++;
      if (next === passage.to || (entry.nextLetters & firstLetters.at(words[next])) === 0) continue;
      const longer = longest(passage, from, next, entriesAfter(entry.letters, words[next]));
      if (longer && longer.to > (best?.to ?? 0)) best = longer;
    }
    return best;
  };

  return (passage) => {
    const { words, tags, starts, ends } = passage.tokens;
    const spans: TermSpan[] = [];
    for (let from = passage.from, { to } = passage; from < to; from++) {
      const opener = openers.at(words[from]);
      if ((opener & OPENS) === 0 && (from + 1 === to || starts[from + 1] !== ends[from] || opener === 0)) continue;
      const span = longest(passage, from, from, firstSteps[opener >> 2]);
      if (span === undefined) continue;
      if (span.aspect < 0 || !aspects[span.aspect].nounsOnly || tags[from] === Tag.NOUN) spans.push(span);
      from = span.to - 1;
    }
    return spans;
  };
}
