/** The languages that have trained models, by ISO 639-1 code. This table loads none of them. */
export const SHIPPED = {
  en: 'English',
  fr: 'French',
  es: 'Spanish',
  de: 'German',
  it: 'Italian',
  pt: 'Portuguese',
} as const;

export type ShippedCode = keyof typeof SHIPPED;

export const SHIPPED_CODES = /* @__PURE__ */ Object.keys(SHIPPED) as ShippedCode[];

/** The language of a call that names none. It is exported from the root, and each other from a path of its own. */
export const DEFAULT_CODE: ShippedCode = 'en';

export function isShipped(code: unknown): code is ShippedCode {
  return SHIPPED_CODES.includes(code as ShippedCode);
}

/** The name under which a language is exported, which is also that of its folder. */
export function exportName(code: ShippedCode): string {
  return SHIPPED[code].toLowerCase();
}

/** Where a language comes from, as an error's remedy says it: "french from 'contradiction-intensity/french'". */
export function importOf(code: ShippedCode): string {
  return `${exportName(code)} from 'contradiction-intensity${code === DEFAULT_CODE ? '' : `/${exportName(code)}`}'`;
}
