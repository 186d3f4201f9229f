import { detach } from '../core/strings.js';
import { WordMap } from '../core/word-map.js';
import type { FamiliarWords } from './familiar.js';

/**
 * The words of one call, by id. The language's familiar words have the same ids in every call, and the call's own
 * words follow from `firstOwn` on. Both are numbered in order of arrival, and no result may depend on that order.
 */
export class Vocabulary {
  readonly firstOwn: number;
  /** One past the highest id. Some below `firstOwn` may stand for no word yet. */
  size: number;
  private readonly ownSpellings: string[] = [];
  private readonly ownIds = new WordMap();
  private givenLemmas?: Map<number, string>;

  constructor(readonly familiar: FamiliarWords) {
    this.size = this.firstOwn = familiar.capacity;
  }

  /** The id of a normal spelling. A spelling to which an analyser gave a lemma has an id for each such lemma. */
  intern(spelling: string, lemma?: string): number {
    const familiarId = lemma === undefined ? this.familiar.idOf(spelling) : -1;
    if (familiarId >= 0) return familiarId;
    const key = lemma === undefined ? spelling : `${spelling}\n${lemma}`;
    let id = this.ownIds.get(key);
    if (id === undefined) {
      this.ownIds.mark(key, (id = this.size++));
      this.ownSpellings.push(detach(spelling));
      if (lemma !== undefined) (this.givenLemmas ??= new Map()).set(id, detach(lemma));
    }
    return id;
  }

  /** A word's normal spelling. */
  spelling(word: number): string {
    return word < this.firstOwn ? this.familiar.spellings[word] : this.ownSpellings[word - this.firstOwn];
  }

  /** The spellings by id, with `''` where there is no word. */
  spellings(): string[] {
    return Array.from({ length: this.size }, (_, word) => this.spelling(word) ?? '');
  }

  isFamiliar(word: number): boolean {
    return word < this.firstOwn;
  }

  /** The lemma that an analyser gave to this word, if any. */
  givenLemma(word: number): string | undefined {
    return this.givenLemmas?.get(word);
  }
}
