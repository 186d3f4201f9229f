import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { Remembered } from '../text/word-columns.js';
import { plain } from './keys.js';
import { knowledgeOf, NO_FACTS, type TermFacts } from './knowledge.js';

/** A word taken as a noun. */
export interface Noun {
  readonly key: string;
  readonly facts: TermFacts;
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
    const key = plain(singular);
    return { key, facts: knowledgeOf(this.reader.language).facts.get(key) ?? NO_FACTS };
  }
}
