import { FNV_SEED, hashOn, secondHashOn } from '../core/hash.js';
import { Records } from '../core/records.js';
import { detach } from '../core/strings.js';
import { WordMap } from '../core/word-map.js';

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
const RECENT_TEXTS = 8;
const SPACE = 0x20;

/** For reviews that pass by: each word is kept once, and a text as its words' numbers, in about 2 bytes a word. */
export function packedTexts(): Texts {
  const codes = new Records(Int16Array, 1);
  /** Its first place is that of `END`. */
  const words = [''];
  const numberByWord = new WordMap();
  const recent: string[] = [];
  const recentStarts: number[] = [];
  let count = 0;

  const addCode = (code: number): void => {
    const place = codes.add();
    codes.pageOf(place)[codes.offsetOf(place)] = code;
  };
  /** Adds the word that begins at `start`, and gives its end. A known word is never cut out of the text. */
  const addWord = (text: string, start: number): number => {
    let end = start;
    let first = FNV_SEED;
    let second = 0;
    for (let code; end < text.length && (code = text.charCodeAt(end)) !== SPACE; end++) {
      first = hashOn(first, code);
      second = secondHashOn(second, code);
    }
    let number = numberByWord.getByHashes(first, second);
    if (number === undefined) {
      number = words.push(detach(text.slice(start, end))) - 1;
      numberByWord.mark(words[number], number);
    }
    if (number >= SHORT_CODES) addCode(-Math.floor(number / SHORT_CODES));
    addCode(number % SHORT_CODES);
    return end;
  };

  return {
    add(text) {
      const known = recent.indexOf(text);
      if (known >= 0) return recentStarts[known];
      const start = codes.length;
      for (let at = 0; at <= text.length;) at = addWord(text, at) + 1;
      addCode(END);
      recent[count % RECENT_TEXTS] = text;
      return (recentStarts[count++ % RECENT_TEXTS] = start);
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
