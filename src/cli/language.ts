import { countEach } from '../core/counts.js';
import { ContradictionError } from '../core/error.js';
import { grouped } from '../core/wording.js';
import { DEFAULT_CODE, isShipped, SHIPPED_CODES, type ShippedCode } from '../languages/shipped.js';
import type { Extracted } from '../ranking/rank.js';
import { languageIdentifier } from '../text/identify.js';
import { languagesFound, describeShares, isOutnumbered, languageName } from '../text/language-shares.js';

/** A language with more than this share of the reviews is there, even if they are all too short to be sure of. */
const LARGE_SHARE = 0.1;

/** Is shown every text of the files, and then says which languages to load. */
export interface LanguageFinder {
  readonly see: (text: string) => void;
  /** The commonest language, and then each other that is there. A job that `readsOne` must leave few reviews out. */
  readonly codes: (readsOne: boolean) => ShippedCode[];
}

export function languageFinder(): LanguageFinder {
  const identify = languageIdentifier(SHIPPED_CODES);
  const counts = new Map<string, number>();
  const certain = new Set<string>();
  let [total, hasForeign] = [0, false];
  const refuse = (remedy: string): ContradictionError =>
    new ContradictionError('wrong-language', `${describeShares(counts)} ${remedy}.`);
  const areMany = (codes: readonly string[]): boolean =>
    codes.reduce((sum, code) => sum + (counts.get(code) ?? 0), 0) > Math.max(1, LARGE_SHARE * total);
  return {
    see(text) {
      const { code, place, isSure } = identify([text]);
      counts.set(code, (counts.get(code) ?? 0) + 1);
      total++;
      if (isSure) certain.add(code);
      hasForeign ||= place < 0;
    },
    codes(readsOne) {
      if (hasForeign && isOutnumbered(counts, isShipped)) {
        throw refuse(
          `The command reads ${SHIPPED_CODES.map(languageName).join(', ')}. ` +
            `To use only the reviews in some of those, name them: --language ${SHIPPED_CODES.join(',')}`,
        );
      }
      const [commonest = DEFAULT_CODE, ...rest] = languagesFound(counts)
        .map(([code]) => code)
        .filter(isShipped);
      const others = rest.filter((code) => certain.has(code) || areMany([code]));
      if (readsOne && areMany(others)) {
        throw refuse(`This job reads one language, and skips the others. Name it, as in --language ${commonest}`);
      }
      return readsOne ? [commonest] : [commonest, ...others];
    },
  };
}

/** "Reviews read: 120 in English, 31 in Spanish." */
export function describeLanguages({ table, reviews, languages }: Extracted): string {
  const counts = countEach(reviews.map((review) => table.languageOf(review)));
  const parts = languages.map((code) => `${grouped(counts.get(code) ?? 0)} in ${languageName(code)}`);
  return `Reviews read: ${parts.join(', ')}.`;
}
