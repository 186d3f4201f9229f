import { isRecord, type Rule } from '../core/options.js';
import type { Language } from '../languages/language.js';
import type { Analyzer, Token } from './analyzer.js';
import { checkedSentences } from './check-analyzer.js';
import { caseFlag, Chunks } from './chunks.js';
import { familiarWordsOf } from './familiar.js';
import { lemmaOf, nounLemma } from './lemmas.js';
import { stripMarkup } from './markup.js';
import { createColumns, MAX_SENTENCE_TOKENS, type Passage, SENTENCE_START, sentenceAround } from './passage.js';
import { Tagger } from './tagger.js';
import { isNoun, MAYBE_NOUN, Tag, TAGS } from './tags.js';
import { Tokenizer } from './tokenizer.js';
import { Vocabulary } from './vocabulary.js';
import { Remembered } from './word-columns.js';

const FIRST_BLOCK_TOKENS = 256;
const LARGEST_BLOCK_TOKENS = 65_536;

export const A_LANGUAGE: Rule = {
  expected:
    "a language object: english from 'contradiction-intensity', or french from 'contradiction-intensity/french'",
  accepts: (value) => isRecord(value) && typeof value.code === 'string' && typeof value.name === 'string',
};

export const AN_ANALYZER: Rule = {
  expected: 'an object with a name and an analyze(text) method',
  accepts: (value) => isRecord(value) && typeof value.name === 'string' && typeof value.analyze === 'function',
};

/** A word of a sentence that is already cut into words. */
export interface GivenWord {
  readonly form: string;
  /** A tag id. The tagger fills in a sentence that has none. */
  readonly tag?: number;
}

/**
 * Analyses the texts of one call, with one vocabulary.
 * Passages stay valid until they are released, and their memory is freed in blocks once none is kept.
 */
export class Reader {
  readonly vocabulary: Vocabulary;
  private readonly singulars: Remembered<string>;
  private readonly tokenizer: Tokenizer;
  private readonly chunks: Chunks;
  private tagger?: Tagger;
  private block = createColumns(FIRST_BLOCK_TOKENS);
  private used = 0;

  constructor(
    readonly language: Language,
    readonly analyzer?: Analyzer,
  ) {
    this.vocabulary = new Vocabulary(familiarWordsOf(language));
    this.singulars = new Remembered(this.vocabulary, nounLemma, (spelling) => nounLemma(language, spelling));
    this.chunks = new Chunks(language, this.vocabulary);
    this.tokenizer = new Tokenizer(this.chunks, this.block);
  }

  /** Tokens, sentences and tags. In a language with no tagger, every tag is `X`. */
  read(text: string): Passage {
    return this.settled(this.skim(text));
  }

  /** As {@link read}, but most of the tagger's work is left until {@link settle} asks for it. */
  skim(text: string): Passage {
    return this.analyzer ? this.readWith(this.analyzer, text) : this.split(text);
  }

  /** Skims with the built-in tokeniser. */
  split(text: string): Passage {
    const stripped = stripMarkup(text);
    const from = this.reserve(text.length);
    const tokens = this.block;
    const to = (this.used = this.tokenizer.tokenize(stripped?.plain ?? text, tokens, from));
    for (let token = from; stripped && token < to; token++) {
      tokens.starts[token] = stripped.offsets[tokens.starts[token]];
      tokens.ends[token] = stripped.offsets[tokens.ends[token]];
    }
    return { text, tokens, from, to, isSkimmed: true };
  }

  /** One sentence from its words, as treebanks give them. Its text is the words with spaces between. */
  readWords(sentence: readonly GivenWord[]): Passage {
    const from = this.reserve(sentence.length);
    const isSkimmed = sentence.every(({ tag }) => tag === undefined);
    let start = 0;
    for (const { form, tag = Tag.X } of sentence) {
      const word = this.vocabulary.intern(this.chunks.spell(form));
      const flags = caseFlag(form) | (start === 0 ? SENTENCE_START : 0);
      this.append(word, start, start + form.length, isSkimmed ? this.chunks.tagOf(word, flags) : tag, flags);
      start += form.length + 1;
    }
    const text = sentence.map(({ form }) => form).join(' ');
    return this.settled({ text, tokens: this.block, from, to: this.used, isSkimmed });
  }

  /** Gives a range of a passage its tags for good. They are the same whichever ranges are asked for. */
  settle(passage: Passage, from: number, to: number): void {
    if (!passage.isSkimmed || !this.language.tagger) return;
    this.tagger ??= new Tagger(this.language.tagger, this.vocabulary);
    this.tagger.settle(passage, from, to);
  }

  /** Settles the sentence that holds a range. */
  settleAround(passage: Passage, from: number, to: number): void {
    if (!passage.isSkimmed) return;
    const sentence = sentenceAround(passage, from, to);
    this.settle(passage, sentence.from, sentence.to);
  }

  /** Whether a token is a noun, even in a skimmed passage. */
  isNoun(passage: Passage, token: number): boolean {
    const { tags } = passage.tokens;
    if (tags[token] === MAYBE_NOUN) this.settle(passage, token, token + 1);
    return isNoun(tags[token]);
  }

  /** Gives up passages for good. If they were the last to be read, their place is used again while it is in the cache. */
  release(passages: readonly Passage[]): void {
    for (let index = passages.length - 1; index >= 0; index--) {
      const { tokens, from, to } = passages[index];
      if (tokens === this.block && to === this.used) this.used = from;
    }
  }

  /** The singular of a word, or the lemma that the analyser gave it. */
  singular(word: number): string {
    return this.vocabulary.givenLemma(word) ?? this.singulars.of(word);
  }

  /** One token of a passage, as users see it. */
  token({ tokens: { words, tags, starts, ends } }: Passage, index: number): Token {
    const word = this.vocabulary.spelling(words[index]);
    const lemma = this.vocabulary.givenLemma(words[index]) ?? lemmaOf(this.language, word, tags[index]);
    return { word, lemma, tag: TAGS[tags[index]], start: starts[index], end: ends[index] };
  }

  private settled(passage: Passage): Passage {
    const { text, tokens, from, to } = passage;
    this.settle(passage, from, to);
    return { text, tokens, from, to, isSkimmed: false };
  }

  private readWith(analyzer: Analyzer, text: string): Passage {
    const sentences = checkedSentences(analyzer, text);
    const from = this.reserve(sentences.reduce((sum, sentence) => sum + sentence.length, 0));
    for (const sentence of sentences) {
      sentence.forEach(({ start, end, tag, word, lemma }, index) => {
        const raw = text.slice(start, end);
        const id = this.vocabulary.intern(this.chunks.spell(word ?? raw), lemma?.toLowerCase());
        const flags = caseFlag(raw) | (index % MAX_SENTENCE_TOKENS === 0 ? SENTENCE_START : 0);
        this.append(id, start, end, Tag[tag], flags);
      });
    }
    return { text, tokens: this.block, from, to: this.used, isSkimmed: false };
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
