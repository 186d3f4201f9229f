import { hashString, secondHash } from '../core/hash.js';
import type { Language } from '../languages/language.js';
import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { Remembered } from '../text/word-columns.js';
import { plain } from './keys.js';
import { knowledgeOf, NO_FACTS, type TermFacts } from './knowledge.js';

/** Bits of a noun's kind. A filler is no aspect on its own. */
export const TRANSPARENT = 1;
export const FILLER = 2;
export const KNOWN_NOUN = 4;
export const VAGUE = 8;
export const EMPTY = 16;
/** A near-synonym with no other sense, which shows what its doubtful fellows mean in the same resource. */
export const PLAIN_SYNONYM = 32;

function kindOf({ isTransparent, isEmpty, isFiller, isVague, isNonAspect, prior, synonyms }: TermFacts): number {
  const emptiness = isFiller || isNonAspect ? FILLER : isVague ? VAGUE : isEmpty ? EMPTY : 0;
  const plainness = synonyms?.some(({ isDoubtful }) => !isDoubtful) ? PLAIN_SYNONYM : 0;
  return emptiness | plainness | (isTransparent ? TRANSPARENT : 0) | (prior === undefined ? 0 : KNOWN_NOUN);
}

/** A word or a listed compound, taken as a noun. */
export interface Noun {
  readonly key: string;
  /** The two hashes of the key. */
  readonly first: number;
  readonly second: number;
  readonly kind: number;
  readonly facts: TermFacts;
}

export function nounWith(key: string, language: Language): Noun {
  const facts = knowledgeOf(language).facts.get(key) ?? NO_FACTS;
  return { key, first: hashString(key), second: secondHash(key), kind: kindOf(facts), facts };
}

/** A reader's words as nouns, by id. The lemma that an analyser gave replaces the language's singular. */
export class Nouns {
  private readonly bySpelling: Remembered<Noun>;

  constructor(private readonly reader: Reader) {
    this.bySpelling = new Remembered(reader.vocabulary, Nouns, (word) =>
      this.describe(nounLemma(reader.language, word)),
    );
  }

  of(word: number): Noun {
    const lemma = this.reader.vocabulary.givenLemma(word);
    return lemma === undefined ? this.bySpelling.of(word) : this.describe(lemma);
  }

  private describe(singular: string): Noun {
    return nounWith(plain(singular), this.reader.language);
  }
}
