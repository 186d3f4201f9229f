import { withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import {
  LOOSE_SCALES,
  type Meaning,
  ONE_WAY_SCALES,
  QUALITIES,
  type ReasonWords,
  TWO_WAY_SCALES,
} from '../languages/reasons.js';

/** A meaning, with what is known of it in every language. */
export interface Sense {
  readonly meaning: Meaning;
  readonly contrary: Meaning;
  /** `better` and `worse` are a quality's ends, and the rest those of scales. */
  readonly end: 'better' | 'worse' | 'either' | 'wanted' | 'loose';
}

type Role = 'praise' | 'blame' | 'negator' | 'trailing-negator' | 'wish' | 'excess' | 'conjunction' | 'filler';

/** A word or a phrase, by what it does in a reason. A `content` word is one that is listed nowhere. */
export interface Term {
  readonly role: Role | 'meaning' | 'content' | 'mark';
  readonly senses: readonly Sense[];
  /** The stems of its tokens. */
  readonly stems: readonly string[];
  /** Their number, which is quicker to reach here. */
  readonly length: number;
}

/** A word as a term of its own, with the phrases that it may begin, longest first. */
export interface Word extends Term {
  readonly phrases: readonly Term[] | undefined;
  /** Whether it is the second word of any phrase. */
  readonly continues: boolean;
  readonly intensifies: boolean;
}

function sensesByMeaning(): Map<Meaning, Sense> {
  const senses = new Map<Meaning, Sense>();
  const add = (pairs: readonly (readonly [Meaning, Meaning])[], ...ends: Sense['end'][]): void => {
    for (const pair of pairs) {
      pair.forEach((meaning, index) => {
        const sense = { meaning, contrary: pair[1 - index], end: ends[index] };
        if (!senses.has(meaning)) senses.set(meaning, sense);
      });
    }
  };
  add(QUALITIES, 'better', 'worse');
  add(TWO_WAY_SCALES, 'either', 'either');
  add(ONE_WAY_SCALES, 'either', 'wanted');
  add(LOOSE_SCALES, 'loose', 'loose');
  return senses;
}

export const senseOf = /* @__PURE__ */ (() => {
  const senses = sensesByMeaning();
  return (meaning: Meaning): Sense => senses.get(meaning) as Sense;
})();

const NO_SENSES: readonly Sense[] = [];

function termsIn(list = ''): string[] {
  return withoutAccents(list).match(/\S+/g) ?? [];
}

/** Gives a function that looks up a lower-case word: as it is spelled, and then by its stem. */
export const wordFinder = /* @__PURE__ */ decodeOnce((words: ReasonWords): ((spelling: string) => Word) => {
  const stemOf = (word: string): string => word.replace(words.ending, '');
  const intensifiers = new Set(termsIn(words.intensifiers));
  const bySpelling = new Map<string, Term>();
  const spellingByStem = new Map<string, string>();
  const phrasesByStem = new Map<string, Term[]>();
  const add = (list: string | undefined, role: Term['role'], senses: Sense[] = []): void => {
    for (const spelling of termsIn(list)) {
      const stems = spelling.split('_').map(stemOf);
      const term = {
        role,
        senses: [...(bySpelling.get(spelling)?.senses ?? []), ...senses],
        stems,
        length: stems.length,
      };
      if (stems.length > 1) phrasesByStem.set(stems[0], [...(phrasesByStem.get(stems[0]) ?? []), term]);
      else bySpelling.set(spelling, term);
      const inflects = (role === 'meaning' || role === 'praise' || role === 'blame') && !words.derived?.test(spelling);
      if (inflects && stems.length === 1 && !spellingByStem.has(stems[0])) spellingByStem.set(stems[0], spelling);
    }
  };
  for (const [meaning, list] of Object.entries(words.meanings)) add(list, 'meaning', [senseOf(meaning as Meaning)]);
  add(words.praise, 'praise');
  add(words.blame, 'blame');
  add(words.compounds, 'content');
  add(words.fillers, 'filler');
  add(words.conjunctions, 'conjunction');
  add(words.excess, 'excess');
  add(words.wishes, 'wish');
  add(words.negators, 'negator');
  add(words.trailingNegators, 'trailing-negator');
  for (const phrases of phrasesByStem.values())
    phrases.sort((first, second) => second.stems.length - first.stems.length);
  const seconds = new Set([...phrasesByStem.values()].flat().map(({ stems }) => stems[1]));

  return (spelling) => {
    const plain = withoutAccents(spelling);
    const stem = stemOf(plain);
    const base = spellingByStem.get(stem);
    // A word's other forms are longer than it is, which "cars" is not than "care".
    const listed = bySpelling.get(plain) ?? (base && plain.length > base.length ? bySpelling.get(base) : undefined);
    const unlisted = /\p{L}/u.test(plain) ? 'content' : /[\p{N}\-/'"$€£%]/u.test(plain) ? 'filler' : 'mark';
    return {
      role: listed?.role ?? unlisted,
      senses: listed?.senses ?? NO_SENSES,
      stems: [stem],
      length: 1,
      phrases: phrasesByStem.get(stem),
      continues: seconds.has(stem),
      intensifies: intensifiers.has(plain),
    };
  };
});

/** The longest term that begins at `token` and ends by `to`. */
export function termAt(wordAt: (token: number) => Word, token: number, to: number): Term {
  const word = wordAt(token);
  if (word.phrases === undefined || token + 1 >= to || !wordAt(token + 1).continues) return word;
  for (const phrase of word.phrases) {
    const { stems } = phrase;
    let matched = 1;
    while (matched < stems.length && token + matched < to && wordAt(token + matched).stems[0] === stems[matched])
      matched++;
    if (matched === stems.length) return phrase;
  }
  return word;
}
