import { hashString } from '../core/hash.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { Remembered } from '../text/word-columns.js';
import { plain } from './keys.js';
import type { TermTrie } from './term-trie.js';

const HASH_BITS = 15;
const HASH_MASK = (1 << HASH_BITS) - 1;
const IS_THERE = 1 << (2 * HASH_BITS);

function shortened(hash: number): number {
  return (hash ^ (hash >>> HASH_BITS)) & HASH_MASK;
}

function hashesOf(written: string, singular: string): number {
  return IS_THERE | (shortened(hashString(written)) << HASH_BITS) | shortened(hashString(singular));
}

/** Turns away most familiar words that begin no term, by hashes that outlast the call and with no look at their letters. */
export class Sieve {
  /** A bit for the hash of each beginning of a term. */
  private readonly beginnings = new Int32Array((HASH_MASK + 1) / 32);
  /** For each familiar word, the hashes of its spelling and of its singular. */
  private readonly hashes: Int32Array;

  constructor(
    trie: TermTrie,
    private readonly vocabulary: Vocabulary,
    private readonly singulars: Remembered<string>,
  ) {
    const { familiar, firstOwn } = vocabulary;
    this.hashes = familiar.memoFor(Sieve, () => new Int32Array(firstOwn));
    for (const hash of trie.hashes) this.beginnings[shortened(hash) >> 5] |= 1 << shortened(hash);
  }

  passes(word: number): boolean {
    const { vocabulary, singulars } = this;
    if (!vocabulary.isFamiliar(word)) return true;
    const hashes = (this.hashes[word] ||= hashesOf(plain(vocabulary.spelling(word)), singulars.of(word)));
    return this.begins(hashes & HASH_MASK) || this.begins((hashes >> HASH_BITS) & HASH_MASK);
  }

  private begins(hash: number): boolean {
    return (this.beginnings[hash >> 5] & (1 << hash)) !== 0;
  }
}
