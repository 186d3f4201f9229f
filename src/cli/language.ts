import { countEach } from '../core/counts.js';
import { ContradictionError } from '../core/error.js';
import { grouped } from '../core/wording.js';
import type { Language } from '../languages/language.js';
import { DEFAULT_CODE, isShipped, SHIPPED_CODES, type ShippedCode } from '../languages/shipped.js';
import type { Extracted } from '../ranking/rank.js';
import type { Review } from '../reviews/review.js';
import { languageIdentifier } from '../text/identify.js';
import { commonestFirst, describeShares, isOutnumbered, languageName } from '../text/language-shares.js';

/** Is shown every text of the files, and then says which languages to load. */
export interface LanguageFinder {
  readonly see: (text: string) => void;
  /** The commonest language, and then each other that some review is surely in. */
  readonly codes: () => ShippedCode[];
}

export function languageFinder(): LanguageFinder {
  const identify = languageIdentifier(SHIPPED_CODES);
  const counts = new Map<string, number>();
  const certain = new Set<string>();
  let hasForeign = false;
  return {
    see(text) {
      const { code, place, isSure } = identify([text]);
      counts.set(code, (counts.get(code) ?? 0) + 1);
      if (isSure) certain.add(code);
      hasForeign ||= place < 0;
    },
    codes() {
      if (hasForeign && isOutnumbered(counts, isShipped)) {
        throw new ContradictionError(
          'wrong-language',
          `${describeShares(counts)} The command reads ${SHIPPED_CODES.map(languageName).join(', ')}. ` +
            `To use only the reviews in some of those, name them: --language ${SHIPPED_CODES.join(',')}.`,
        );
      }
      const found = commonestFirst(counts)
        .map(([code]) => code)
        .filter(isShipped);
      return found.length > 0 ? found.filter((code, rank) => rank === 0 || certain.has(code)) : [DEFAULT_CODE];
    },
  };
}

/** An entry for each review that is in none of the languages. */
export function foreignReviews(reviews: readonly Review[], languages: Language[]): { reason: 'other-language' }[] {
  const identify = languageIdentifier(languages.map(({ code }) => code));
  const isForeign = ({ text, pros, cons, title }: Review): boolean =>
    identify([text, pros, cons, title].map((part) => part ?? '')).place < 0;
  return reviews.filter(isForeign).map(() => ({ reason: 'other-language' }));
}

/** "Reviews read: 120 in English, 31 in Spanish." */
export function describeLanguages({ table, reviews, languages }: Extracted): string {
  const counts = countEach(reviews.map((review) => table.languageOf(review)));
  const parts = languages.map((code) => `${grouped(counts.get(code) ?? 0)} in ${languageName(code)}`);
  return `Reviews read: ${parts.join(', ')}.`;
}
