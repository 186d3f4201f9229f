import { commonestFirst, countEach } from '../core/counts.js';
import { ContradictionError } from '../core/error.js';
import { counted, grouped } from '../core/wording.js';
import { MARKERS } from '../languages/markers.js';
import { DEFAULT_CODE, exportName, importOf, isShipped, isTrained, TRAINED } from '../languages/shipped.js';
import type { Verdict } from './identify.js';
import type { LanguageOptions } from './options.js';
import { UNDETERMINED } from './word-languages.js';

/** How many reviews each language has, by its code. */
export type LanguageCounts = ReadonlyMap<string, number>;

export function languageName(code: string): string {
  return isTrained(code) ? TRAINED[code] : (MARKERS[code]?.name ?? 'another language');
}

/** The languages that were told, commonest first. */
export function languagesFound(counts: LanguageCounts): [code: string, reviews: number][] {
  return commonestFirst(counts).filter(([code]) => code !== UNDETERMINED);
}

/** "Found 9 reviews: 8 in French and 1 too short to tell." */
export function describeShares(counts: LanguageCounts): string {
  const parts = languagesFound(counts).map(([code, reviews]) => `${grouped(reviews)} in ${languageName(code)}`);
  const untold = counts.get(UNDETERMINED);
  if (untold) parts.push(`${grouped(untold)} too short to tell`);
  const total = [...counts.values()].reduce((sum, reviews) => sum + reviews, 0);
  return `Found ${counted(total, 'review')}: ${parts.join(', ').replace(/, (?=[^,]*$)/, ' and ')}.`;
}

/** Whether the reviews in these languages are outnumbered by those in others. One that is too short to tell counts half. */
export function isOutnumbered(counts: LanguageCounts, isOwn: (code: string) => boolean): boolean {
  const lead = languagesFound(counts).reduce((sum, [code, reviews]) => sum + (isOwn(code) ? -reviews : reviews), 0);
  return lead > (counts.get(UNDETERMINED) ?? 0) / 2;
}

function remedyFor(counts: LanguageCounts, takesList: boolean): string {
  const found = languagesFound(counts).map(([code]) => code);
  const codes = found.filter(isShipped).slice(0, takesList ? undefined : 1);
  const imports = codes.filter((code) => code !== DEFAULT_CODE).map(importOf);
  if (imports.length === 0 || !isShipped(found[0]))
    return "Pass the language option, such as naturalLanguage from 'contradiction-intensity/natural' gives.";
  const names = codes.map(exportName).join(', ');
  return `Pass { language: ${codes.length > 1 ? `[${names}]` : names} }, with ${imports.join(', ')}.`;
}

/** Where the language was only assumed, refuses a corpus that turned out to be mostly in others. */
export function checkLanguage(
  reviews: readonly { readonly verdict: Verdict | undefined }[],
  options: LanguageOptions,
  takesList = false,
): void {
  if (options.language !== undefined || !reviews.some(({ verdict }) => verdict?.place === -1)) return;
  const counts = countEach(reviews.flatMap(({ verdict }) => verdict?.code ?? []));
  if (!isOutnumbered(counts, (code) => code === DEFAULT_CODE)) return;
  const assumed = TRAINED[DEFAULT_CODE];
  throw new ContradictionError(
    'wrong-language',
    `${describeShares(counts)} The language option is not set, so only ${assumed} would be read. ` +
      `${remedyFor(counts, takesList)} To use only the ${assumed} reviews, pass { language: ${exportName(DEFAULT_CODE)} }.`,
  );
}
