import { detach, withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import { WordMap } from '../core/word-map.js';
import type { Language } from '../languages/language.js';
import { wordListOf } from './word-list.js';

/**
 * The words that a language's models know. They are a bounded set, so what is worked out about them can be kept
 * with the decoded model, while a user's other words live no longer than the call.
 */
export class FamiliarWords {
  /** The familiar words met so far, numbered as they came. */
  readonly spellings: string[] = [];
  /** The most that there can be. */
  readonly capacity: number;
  private readonly listed: WordMap;
  private tags?: WordMap;
  private readonly accented: ReadonlyMap<string, string>;
  private readonly ids = new WordMap();
  private readonly memos = new WeakMap<object, unknown>();

  constructor(private readonly language: Language) {
    const { tagger, polarity } = language;
    this.listed = polarity ? wordListOf(polarity) : this.classes;
    this.capacity = this.listed.size;
    const accented = tagger?.accented ? tagger.accented.split(' ') : [];
    this.accented = new Map(accented.map((word) => [withoutAccents(word), word]));
  }

  /** For each word that the tagger knows, the tags that it may have. */
  get classes(): WordMap {
    if (this.tags) return this.tags;
    const { words = {} } = this.language.tagger ?? {};
    const classes = new WordMap(words);
    for (const [tags, list] of Object.entries(words)) classes.markAll(list, Number(tags));
    return (this.tags = classes);
  }

  /** The normal spelling of a word that may be typed without its accents. */
  withAccents(word: string): string {
    return this.accented.size === 0 ? word : (this.accented.get(word) ?? word);
  }

  /** A word's number, or -1 if it is not familiar. */
  idOf(spelling: string): number {
    let id = this.ids.get(spelling);
    if (id !== undefined) return id;
    // Most words are listed without their accents.
    const isListed = this.listed.has(spelling) || this.listed.has(withoutAccents(spelling));
    if (!isListed || this.spellings.length === this.capacity) return -1;
    this.ids.mark(spelling, (id = this.spellings.push(detach(spelling)) - 1));
    return id;
  }

  /** What is kept about the familiar words under a key, for as long as the key lives. */
  memoFor<Memo>(key: object, create: () => Memo): Memo {
    let memo = this.memos.get(key) as Memo | undefined;
    if (memo === undefined) this.memos.set(key, (memo = create()));
    return memo;
  }
}

export const familiarWordsOf = /* @__PURE__ */ decodeOnce((language: Language) => new FamiliarWords(language));
