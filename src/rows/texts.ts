import { Records } from '../core/records.js';
import { detach } from '../core/strings.js';

/** Keeps the texts of quotes. */
export interface Texts {
  /** Gives the number that `get` takes. */
  add(text: string): number;
  get(number: number): string;
}

/** For reviews that stay in memory anyway. A quote is a slice, which keeps all that it was cut from alive. */
export function plainTexts(): Texts {
  const texts: string[] = [];
  return { add: (text) => texts.push(text) - 1, get: (number) => texts[number] };
}

/** The first words to be met, which are mostly the commonest, take one code, and the others two. */
const SHORT_CODES = 2 ** 15;
const END = 0;
/** A sentence is quoted for each of its aspects, so a repeat is among the last few texts. */
const RECENT_TEXTS = 64;
/** Engines refuse a Map of more than 2²⁴ keys. Past this many, words are numbered afresh. */
const MOST_KNOWN_WORDS = 2 ** 22;

/** For reviews that pass by: each word is kept once, and a text as its words' numbers, in about 2 bytes a word. */
export function packedTexts(): Texts {
  const codes = new Records(Int16Array, 1);
  /** Its first place is that of `END`. */
  const words = [''];
  const numberByWord = new Map<string, number>();
  const recent = new Map<string, number>();

  const addCode = (code: number): void => {
    const place = codes.add();
    codes.pageOf(place)[codes.offsetOf(place)] = code;
  };
  const addWord = (word: string): void => {
    let number = numberByWord.get(word);
    if (number === undefined) {
      if (numberByWord.size === MOST_KNOWN_WORDS) numberByWord.clear();
      number = words.push(detach(word)) - 1;
      numberByWord.set(words[number], number);
    }
    if (number >= SHORT_CODES) addCode(-Math.floor(number / SHORT_CODES));
    addCode(number % SHORT_CODES);
  };

  return {
    add(text) {
      let start = recent.get(text);
      if (start !== undefined) return start;
      if (recent.size === RECENT_TEXTS) recent.clear();
      recent.set(text, (start = codes.length));
      for (const word of text.split(' ')) addWord(word);
      addCode(END);
      return start;
    },
    get(start) {
      const own: string[] = [];
      for (let at = start, code; (code = codes.get(at++)) !== END;) {
        own.push(words[code > 0 ? code : -code * SHORT_CODES + codes.get(at++)]);
      }
      return own.join(' ');
    },
  };
}
