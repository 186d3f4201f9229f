import { hashString } from '../core/hash.js';
import type { Language } from '../languages/language.js';
import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { plain } from './keys.js';
import type { TermTrie } from './term-trie.js';

const HASH_BITS = 15;
const HASH_MASK = (1 << HASH_BITS) - 1;
const IS_THERE = 1 << (2 * HASH_BITS);

function shortened(hash: number): number {
  return (hash ^ (hash >>> HASH_BITS)) & HASH_MASK;
}

function hashesOf(language: Language, spelling: string): number {
  const written = shortened(hashString(plain(spelling)));
  return IS_THERE | (written << HASH_BITS) | shortened(hashString(plain(nounLemma(language, spelling))));
}

/** Turns away most familiar words that begin no term, by hashes that outlast the call and with no look at their letters. */
export class Sieve {
  /** A bit for the hash of each beginning of a term. */
  private readonly beginnings = new Int32Array((HASH_MASK + 1) / 32);
  /** For each familiar word, the hashes of its spelling and of its singular. */
  private readonly hashes: Int32Array;

  constructor(
    trie: TermTrie,
    private readonly reader: Reader,
  ) {
    const { familiar, firstOwn } = reader.vocabulary;
    this.hashes = familiar.memoFor(Sieve, () => new Int32Array(firstOwn));
    for (const hash of trie.hashes) this.beginnings[shortened(hash) >> 5] |= 1 << shortened(hash);
  }

  passes(word: number): boolean {
    const { vocabulary, language } = this.reader;
    if (!vocabulary.isFamiliar(word)) return true;
    const hashes = (this.hashes[word] ||= hashesOf(language, vocabulary.spelling(word)));
    return this.begins(hashes & HASH_MASK) || this.begins((hashes >> HASH_BITS) & HASH_MASK);
  }

  private begins(hash: number): boolean {
    return (this.beginnings[hash >> 5] & (1 << hash)) !== 0;
  }
}
