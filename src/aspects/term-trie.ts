import { hashOn, hashString } from '../core/hash.js';
import { withoutAccents } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { nounLemma } from '../text/lemmas.js';
import { plain } from './keys.js';

export const ROOT = 0;
/** No node, and no value. */
export const NONE = -1;

function bitOf(letter: number): number {
  return 1 << (letter % 30);
}

/** Terms stored letter by letter without their spaces, so that every hyphenation of a term leads to one node. */
export class TermTrie {
  /** For each node, the value of the term that ends there. */
  readonly values: number[] = [NONE];
  /** For each node, whether a term has a space or hyphen after it. */
  readonly breaks: boolean[] = [false];
  /** For each node, the {@link hashString} of the letters that lead to it. */
  readonly hashes: number[] = [hashString('')];
  private readonly letters: number[] = [0];
  private readonly firstChildren: number[] = [NONE];
  private readonly siblings: number[] = [NONE];
  /** For each node, a bit for the letter of each child, so that most words are turned away without a search. */
  private readonly childBits: number[] = [0];

  /** Adds terms as written and in the singular. A term as written beats another's singular; otherwise the first wins. */
  constructor(language: Language, terms: readonly (readonly [words: readonly string[], value: number])[]) {
    for (const [words, value] of terms) this.add(words, value);
    for (const [words, value] of terms) {
      const singulars = words.map((word) => nounLemma(language, word));
      if (singulars.some((singular, index) => singular !== words[index])) this.add(singulars, value);
      // A stemmer may cut a word elsewhere when its accents are missing.
      const bare = words.map(withoutAccents);
      if (bare.some((word, index) => word !== words[index])) {
        this.add(
          bare.map((word) => nounLemma(language, word)),
          value,
        );
      }
    }
  }

  /** The node that `letters` lead to from `node`. If they leave the trie, `NONE` less the number that matched. */
  walk(node: number, letters: string): number {
    for (let index = 0; index < letters.length; index++) {
      node = this.child(node, letters.charCodeAt(index));
      if (node === NONE) return NONE - index;
    }
    return node;
  }

  hasChildren(node: number): boolean {
    return this.firstChildren[node] !== NONE;
  }

  /** Whether one of a term's words ends at this node. */
  endsWord(node: number): boolean {
    return node > ROOT && (this.breaks[node] || this.values[node] !== NONE);
  }

  private child(node: number, letter: number): number {
    if ((this.childBits[node] & bitOf(letter)) === 0) return NONE;
    let child = this.firstChildren[node];
    while (child !== NONE && this.letters[child] !== letter) child = this.siblings[child];
    return child;
  }

  private add(words: readonly string[], value: number): void {
    let node = ROOT;
    for (const word of words) {
      if (node !== ROOT) this.breaks[node] = true;
      const letters = plain(word);
      for (let index = 0; index < letters.length; index++) {
        const child = this.child(node, letters.charCodeAt(index));
        node = child === NONE ? this.addChild(node, letters.charCodeAt(index)) : child;
      }
    }
    if (node !== ROOT && this.values[node] === NONE) this.values[node] = value;
  }

  private addChild(node: number, letter: number): number {
    this.childBits[node] |= bitOf(letter);
    this.childBits.push(0);
    this.hashes.push(hashOn(this.hashes[node], letter));
    this.values.push(NONE);
    this.breaks.push(false);
    this.firstChildren.push(NONE);
    this.siblings.push(this.firstChildren[node]);
    return (this.firstChildren[node] = this.letters.push(letter) - 1);
  }
}
