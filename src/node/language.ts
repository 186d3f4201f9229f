import { countEach } from '../core/counts.js';
import { english } from '../languages/english/index.js';
import type { Language } from '../languages/language.js';
import { LanguageScreen, prevailingOther } from '../text/language-screen.js';
import { Reader } from '../text/reader.js';

/** The code of the language that most of the texts are in. */
export function prevailingLanguage(texts: readonly string[]): string {
  const reader = new Reader(english);
  const screen = new LanguageScreen(reader);
  return prevailingOther(countEach(texts.map((text) => screen.verdictOn([reader.split(text)])))) ?? 'en';
}

/** French for `'fr'`, which is loaded only then, and otherwise English. */
export async function builtInLanguage(code: string | undefined): Promise<Language> {
  return code === 'fr' ? (await import('../languages/french/index.js')).french : english;
}
