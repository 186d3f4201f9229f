import { detach, withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import { WordMap } from '../core/word-map.js';
import type { Language } from '../languages/language.js';

/**
 * The words that a language's tagger knows. They are a fixed set, so what is worked out about them can be kept
 * with the decoded model, while a user's other words live no longer than the call.
 */
export class FamiliarWords {
  /** The familiar words met so far, numbered as they came. */
  readonly spellings: string[] = [];
  /** For each familiar word, the tags that it may have. */
  readonly classes: WordMap;
  private readonly accented: ReadonlyMap<string, string>;
  private readonly ids = new WordMap();
  private readonly memos = new WeakMap<object, unknown>();

  constructor({ tagger }: Language) {
    this.classes = new WordMap(tagger?.words);
    for (const [tags, words] of Object.entries(tagger?.words ?? {})) this.classes.markAll(words, Number(tags));
    const accented = tagger?.accented ? tagger.accented.split(' ') : [];
    this.accented = new Map(accented.map((word) => [withoutAccents(word), word]));
  }

  /** The normal spelling of a word that may be typed without its accents. */
  withAccents(word: string): string {
    return this.accented.size === 0 ? word : (this.accented.get(word) ?? word);
  }

  /** A word's number, or -1 if it is not familiar. */
  idOf(spelling: string): number {
    if (!this.classes.has(spelling)) return -1;
    let id = this.ids.get(spelling);
    if (id === undefined) this.ids.mark(spelling, (id = this.spellings.push(detach(spelling)) - 1));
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
