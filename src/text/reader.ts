import type { Language } from '../languages/language.js';
import type { Analyzer, Token } from './analyzer.js';
import { checkedSentences } from './check-analyzer.js';
import { familiarWordsOf } from './familiar.js';
import { lemmaOf, nounLemma } from './lemmas.js';
import { stripMarkup } from './markup.js';
import { createColumns, MAX_SENTENCE_TOKENS, type Passage, SENTENCE_START } from './passage.js';
import { createTagger } from './tagger.js';
import { Tag, TAGS } from './tags.js';
import { caseFlag, TokenCache } from './token-cache.js';
import { tokenize } from './tokenizer.js';
import { Vocabulary } from './vocabulary.js';
import { WordCache } from './word-columns.js';

const FIRST_BLOCK_TOKENS = 256;
const LARGEST_BLOCK_TOKENS = 65_536;

/** A word of a sentence that is already cut into words. */
export interface GivenWord {
  readonly form: string;
  /** A tag id. The tagger fills in a sentence that has none. */
  readonly tag?: number;
}

/** Analyses the texts of one call, with one vocabulary. Passages share blocks of memory, which are freed with them. */
export class Reader {
  readonly vocabulary: Vocabulary;
  private readonly singulars: WordCache<string>;
  private readonly cache: TokenCache;
  private tagger?: (passage: Passage) => void;
  private block = createColumns(FIRST_BLOCK_TOKENS);
  private used = 0;

  constructor(
    readonly language: Language,
    readonly analyzer?: Analyzer,
  ) {
    this.vocabulary = new Vocabulary(familiarWordsOf(language));
    this.singulars = new WordCache(this.vocabulary, nounLemma, (spelling) => nounLemma(language, spelling));
    this.cache = new TokenCache(language, this.vocabulary);
  }

  /** Tokens, sentences and tags. In a language with no tagger, every tag is `X`. */
  read(text: string): Passage {
    return this.analyzer ? this.readWith(this.analyzer, text) : this.tagged(this.split(text));
  }

  /** Tokens and sentences, for a stage that needs no tags. */
  tokenize(text: string): Passage {
    return this.analyzer ? this.readWith(this.analyzer, text) : this.split(text);
  }

  /** Tokens and sentences from the built-in tokeniser, even where there is an analyser. */
  split(text: string): Passage {
    const stripped = stripMarkup(text);
    const from = this.reserve(text.length);
    const tokens = this.block;
    const to = (this.used = tokenize(stripped?.plain ?? text, this.cache, tokens, from));
    for (let token = from; stripped && token < to; token++) {
      tokens.starts[token] = stripped.offsets[tokens.starts[token]];
      tokens.ends[token] = stripped.offsets[tokens.ends[token]];
    }
    return { text, tokens, from, to };
  }

  /** One sentence from its words, as treebanks give them. Its text is the words with spaces between. */
  readWords(sentence: readonly GivenWord[]): Passage {
    const from = this.reserve(sentence.length);
    let start = 0;
    for (const { form, tag = Tag.X } of sentence) {
      const word = this.vocabulary.intern(this.cache.spell(form));
      this.append(word, start, start + form.length, tag, caseFlag(form) | (start === 0 ? SENTENCE_START : 0));
      start += form.length + 1;
    }
    const passage = { text: sentence.map(({ form }) => form).join(' '), tokens: this.block, from, to: this.used };
    return sentence.every(({ tag }) => tag === undefined) ? this.tagged(passage) : passage;
  }

  /** Fills in a passage's tags, if the language has a tagger. */
  tagged(passage: Passage): Passage {
    const { tagger } = this.language;
    if (tagger) (this.tagger ??= createTagger(tagger, this.vocabulary))(passage);
    return passage;
  }

  /** The singular of a word, or the lemma that the analyser gave it. */
  singular(word: number): string {
    return this.vocabulary.givenLemma(word) ?? this.singulars.of(word);
  }

  /** The normal spellings of the tokens from `from` up to `to`. */
  spellings({ tokens: { words } }: Passage, from: number, to: number): string[] {
    const spellings: string[] = [];
    for (let token = from; token < to; token++) spellings.push(this.vocabulary.spelling(words[token]));
    return spellings;
  }

  /** One token of a passage, as users see it. */
  token({ tokens: { words, tags, starts, ends } }: Passage, index: number): Token {
    const word = this.vocabulary.spelling(words[index]);
    const lemma = this.vocabulary.givenLemma(words[index]) ?? lemmaOf(this.language, word, tags[index]);
    return { word, lemma, tag: TAGS[tags[index]], start: starts[index], end: ends[index] };
  }

  private readWith(analyzer: Analyzer, text: string): Passage {
    const sentences = checkedSentences(analyzer, text);
    const from = this.reserve(sentences.reduce((sum, sentence) => sum + sentence.length, 0));
    for (const sentence of sentences) {
      sentence.forEach(({ start, end, tag, word, lemma }, index) => {
        const raw = text.slice(start, end);
        const id = this.vocabulary.intern(this.cache.spell(word ?? raw), lemma?.toLowerCase());
        const flags = caseFlag(raw) | (index % MAX_SENTENCE_TOKENS === 0 ? SENTENCE_START : 0);
        this.append(id, start, end, Tag[tag], flags);
      });
    }
    return { text, tokens: this.block, from, to: this.used };
  }

  private append(word: number, start: number, end: number, tag: number, flags: number): void {
    const { block } = this;
    const token = this.used++;
    block.words[token] = word;
    block.starts[token] = start;
    block.ends[token] = end;
    block.tags[token] = tag;
    block.flags[token] = flags;
  }

  /** Makes room for `count` tokens and returns the index of the first. */
  private reserve(count: number): number {
    const capacity = this.block.words.length;
    if (this.used + count > capacity) {
      this.block = createColumns(Math.max(count, Math.min(4 * capacity, LARGEST_BLOCK_TOKENS)));
      this.used = 0;
    }
    return this.used;
  }
}
