import { withRoom } from '../core/arrays.js';
import { withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import { WordMap } from '../core/word-map.js';
import type { Language } from '../languages/language.js';
import { lemmaOf } from '../text/lemmas.js';
import { type Lexicon, readLexicon } from '../text/lexicon.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { ColumnMaker, WordRows } from '../text/word-columns.js';
import { termsOf } from './knowledge.js';

/** A word's part in the grammar around a noun, as bits. */
export const COPULA = 1;
export const DEFINITE = 2;
export const DEMONSTRATIVE = 4;
export const POSSESSIVE = 8;
export const OPINION = 16;
/** The word may be the first of a listed compound, or the second. */
export const OPENS_PHRASE = 32;
export const GOES_ON_PHRASE = 64;
/** Set beside `OPINION` for a negative word of the language's own lexicon. */
export const UNFAVORABLE = 128;
export const NEGATES = 256;
export const BREAKS_CLAUSE = 512;
export const CONTRASTS = 1024;
/** Training met the word often as a noun. */
export const COMMON_NOUN = 2048;
export const PARTITIVE = 4096;
const MET = 8192;
/** The bits from this one up count from 1 in the language's links. */
export const LINK_SHIFT = 14;

/** The roles of a language's words, by spelling, apart from `OPINION`. */
function grammarRoles({ aspectWords: words, grammar, lexicon }: Language): WordMap {
  const roles = new WordMap(words?.priors, lexicon);
  const give = (role: number, spellings: readonly string[]): void => {
    for (const spelling of spellings) roles.mark(spelling, role);
  };
  const variants = (word: string): string[] => [word, withoutAccents(word)].flatMap((form) => [form, `${form}s`]);
  give(NEGATES, grammar?.negators ?? []);
  give(BREAKS_CLAUSE, grammar?.clauseBreaks ?? []);
  give(CONTRASTS, grammar?.contrasts ?? []);
  for (const nouns of Object.values(words?.priors ?? {})) roles.markAll(nouns, COMMON_NOUN);
  give(COPULA, termsOf(words?.copulas));
  give(DEFINITE, termsOf(words?.definites));
  give(DEMONSTRATIVE, termsOf(words?.demonstratives));
  give(POSSESSIVE, termsOf(words?.possessives));
  give(PARTITIVE, termsOf(words?.partitives));
  termsOf(words?.links).forEach((link, index) => give((index + 1) << LINK_SHIFT, [link]));
  give(GOES_ON_PHRASE, ['-', '/']);
  for (const phrase of termsOf(words?.compounds)) {
    const [first, ...rest] = phrase.split(/ |(?<=')/);
    give(OPENS_PHRASE, variants(first));
    give(GOES_ON_PHRASE, [rest[0], rest.join('-')].flatMap(variants));
  }
  return roles;
}

const grammarRolesOf = /* @__PURE__ */ decodeOnce(grammarRoles);

const roleMakerOf = /* @__PURE__ */ decodeOnce((language: Language) => {
  const roles = grammarRoles(language);
  for (const [polarity, words] of Object.entries(language.lexicon ?? {})) {
    roles.markAll(words, OPINION | (Number(polarity) < 0 ? UNFAVORABLE : 0));
  }
  return new ColumnMaker((spelling) => roles.get(spelling) ?? 0);
});

/** The roles of a reader's words, by id, with its language's opinion words. */
export const roleColumn = /* @__PURE__ */ decodeOnce(
  ({ language, vocabulary }: Reader) => new WordRows(vocabulary, roleMakerOf(language)),
);

/** Like {@link roleColumn}, with a user's opinion words, which may be only dictionary forms as in SentiWordNet. */
export class LexiconRoles {
  private readonly opinions: ReadonlyMap<string, number>;
  /** 0 for a word that has not been met. */
  private roles = new Int32Array(0);

  constructor(
    private readonly reader: Reader,
    lexicon: Lexicon,
  ) {
    this.opinions = readLexicon(lexicon);
  }

  /** The column, with the words of a passage filled in. */
  of({ tokens: { words }, from, to }: Passage): Int32Array {
    const roles = (this.roles = withRoom(this.roles, this.reader.vocabulary.size));
    for (let token = from; token < to; token++) roles[words[token]] ||= MET | this.roleOf(words[token]);
    return roles;
  }

  private roleOf(word: number): number {
    const { reader, opinions } = this;
    const spelling = reader.vocabulary.spelling(word);
    const isOpinion =
      opinions.has(spelling) ||
      opinions.has(reader.singular(word)) ||
      opinions.has(lemmaOf(reader.language, spelling, Tag.VERB));
    return (grammarRolesOf(reader.language).get(spelling) ?? 0) | (isOpinion ? OPINION : 0);
  }
}
