import { withRoom } from '../core/arrays.js';
import { MAX_SENTENCE_TOKENS, type Passage, sentenceEnd, type TokenColumns } from '../text/passage.js';
import { maskOf, Tag, TAGS } from '../text/tags.js';
import type { Vocabulary } from '../text/vocabulary.js';
import { CallColumn } from '../text/word-columns.js';
import type { LevelTotal } from './levels.js';
import type { Parser, Tree } from './parser/parser.js';
import type { PatternFinder, Sentence } from './patterns.js';
import { comparePolarWords, PolarWord } from './uses.js';

const POLAR_TAGS = /* @__PURE__ */ maskOf([Tag.ADJ, Tag.ADV, Tag.NOUN, Tag.VERB]);

/** Records the uses of polar words, and keeps nothing else of a text. */
export class Collector {
  private readonly signs: CallColumn;
  private readonly byId = new Map<number, PolarWord>();
  private readonly bySpelling = new Map<string, PolarWord>();
  /** For each word id, how often it occurs anywhere, then the sum of its levels. */
  private wordTotals = new Float64Array(0);

  constructor(
    private readonly vocabulary: Vocabulary,
    lexicon: ReadonlyMap<string, number>,
    private readonly finder: PatternFinder,
  ) {
    this.signs = new CallColumn(vocabulary, (word) => Math.sign(lexicon.get(vocabulary.spelling(word)) ?? 0));
  }

  get polarWords(): PolarWord[] {
    return [...this.bySpelling.values()].sort(comparePolarWords);
  }

  /** The levels at which each word occurs, whether or not it is near a polar word. */
  get wordLevels(): Map<string, LevelTotal> {
    const totals = new Map<string, LevelTotal>();
    this.vocabulary.spellings().forEach((spelling, word) => {
      if (!this.wordTotals[2 * word]) return;
      const { count, sum } = totals.get(spelling) ?? { count: 0, sum: 0 };
      totals.set(spelling, { count: count + this.wordTotals[2 * word], sum: sum + this.wordTotals[2 * word + 1] });
    });
    return totals;
  }

  /** Adds a text, parsing only the sentences that have a polar word. */
  addPassage(passage: Passage, level: number, parser: Parser): void {
    const { tokens } = passage;
    for (let next = passage.from; next < passage.to;) {
      const from = next;
      const to = (next = Math.min(sentenceEnd(passage, from), from + MAX_SENTENCE_TOKENS));
      this.addSentence(tokens, from, to, level, () => parser.parse(tokens, from, to));
    }
  }

  addSentence(tokens: TokenColumns, from: number, to: number, level: number, treeOf: () => Tree): void {
    const totals = (this.wordTotals = withRoom(this.wordTotals, 2 * this.vocabulary.size));
    let sentence: Sentence | undefined;
    for (let token = from; token < to; token++) {
      const word = tokens.words[token];
      totals[2 * word]++;
      totals[2 * word + 1] += level;
      const sign = this.signs.at(word);
      if (sign === 0 || (POLAR_TAGS & (1 << tokens.tags[token])) === 0) continue;
      sentence ??= { tokens, from, length: to - from, tree: treeOf() };
      const links: number[] = [];
      this.finder.findLinks(sentence, token - from + 1, links);
      this.polarWord(word, tokens.tags[token], sign > 0).add(level, links);
    }
  }

  /** Several ids can have one spelling, if an analyser gave it several lemmas. */
  private polarWord(word: number, tag: number, isPositive: boolean): PolarWord {
    const id = word * TAGS.length + tag;
    let polarWord = this.byId.get(id);
    if (polarWord === undefined) {
      const spelling = this.vocabulary.spelling(word);
      polarWord = this.bySpelling.get(`${tag} ${spelling}`) ?? new PolarWord(spelling, tag, isPositive);
      this.bySpelling.set(`${tag} ${spelling}`, polarWord);
      this.byId.set(id, polarWord);
    }
    return polarWord;
  }
}
