/** What a UTF-16 unit is to the tokeniser. Kinds up to `DIGIT` make words. */
export const LETTER = 1;
export const DIGIT = 2;
export const SPACE = 3;
export const NEWLINE = 4;
/** An apostrophe or hyphen, which may stand inside a word. */
export const JOINER = 5;
const SYMBOL = 6;

export const BLANK = 0x20;

/** Longer words are known by their beginning. */
export const MAX_WORD_LENGTH = 64;

const KIND_PATTERNS: readonly (readonly [number, RegExp])[] = [
  [NEWLINE, /[\n\u0085\u2028\u2029]/],
  [SPACE, /[\s\p{Cc}\u200b\u200e\u200f\u2060]/u],
  [JOINER, /['’‘`´ʼ\u2010\u2011-]/],
  [DIGIT, /\p{Nd}/u],
  [SYMBOL, /\p{Variation_Selector}/u],
  [LETTER, /[\p{L}\p{M}\u00ad]/u],
];

const KINDS = /* @__PURE__ */ new Uint8Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  return (KINDS[code] = KIND_PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? SYMBOL);
}

export function kindOf(code: number): number {
  return KINDS[code] || classify(code);
}

export function isLetter(code: number): boolean {
  return (code - 0x61) >>> 0 < 26 || (code !== BLANK && kindOf(code) === LETTER);
}

/** Lower case with plain apostrophes and hyphens. */
export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  return /[`\u00b4-\u2019]/.test(lower) ? lower.replace(/[’‘`´ʼ]/g, "'").replace(/[\u2010\u2011]/g, '-') : lower;
}

/** A word as tokens spell it. */
export function normalizeWord(word: string): string {
  const folded = foldCase(word.slice(0, MAX_WORD_LENGTH));
  if (/^(?:[ -~]?|[a-z\dà-ö'][a-z\dà-ö'.,:-]*[a-z\dà-ö]|[a-zà-ö]+')$/.test(folded)) return folded;
  const visible = folded
    .normalize('NFKC')
    .replace(/\u00ad|\u200d|\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '')
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[“”„«»]/g, '"')
    .replace(/^\.{2,}$/, '...')
    .replace(/^([^\p{L}\p{N}.])\1+$/u, '$1');
  return visible || folded;
}
