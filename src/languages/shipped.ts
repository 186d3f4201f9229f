/** The languages that have trained models, by ISO 639-1 code. This table loads none of them. */
export const TRAINED = {
  en: 'English',
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  it: 'Italian',
  pt: 'Portuguese',
} as const;

export type TrainedCode = keyof typeof TRAINED;

export const TRAINED_CODES = /* @__PURE__ */ Object.keys(TRAINED) as TrainedCode[];

/** Those that the package exports, which takes an F1 of 0.40 with names given. German is under that. */
export const SHIPPED_CODES = ['en', 'fr', 'es', 'it', 'pt'] as const satisfies readonly TrainedCode[];

export type ShippedCode = (typeof SHIPPED_CODES)[number];

/** The language of a call that names none. It is exported from the root, and each other from a path of its own. */
export const DEFAULT_CODE: ShippedCode = 'en';

export function isTrained(code: unknown): code is TrainedCode {
  return TRAINED_CODES.includes(code as TrainedCode);
}

export function isShipped(code: unknown): code is ShippedCode {
  return SHIPPED_CODES.includes(code as ShippedCode);
}

/** The name under which a language is exported, which is also that of its folder. */
export function exportName(code: ShippedCode): string {
  return TRAINED[code].toLowerCase();
}

/** Where a language comes from, as an error's remedy says it: "french from 'contradiction-intensity/french'". */
export function importOf(code: ShippedCode): string {
  return `${exportName(code)} from 'contradiction-intensity${code === DEFAULT_CODE ? '' : `/${exportName(code)}`}'`;
}
