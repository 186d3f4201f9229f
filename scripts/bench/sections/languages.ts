import { exportName, SHIPPED_CODES } from '../../../src/languages/shipped.js';
import type { Figure, Section } from '../../support/figure.js';
import { built, builtLanguage } from '../built.js';
import { countWords, type PlainReview, reviewsOf } from '../corpora.js';
import { medianSeconds } from '../timing.js';

const ROUNDS = 9;

/** The first reviews that hold this many words. */
function withWords(reviews: readonly PlainReview[], words: number): PlainReview[] {
  return reviews.filter((review) => (words -= countWords([review])) >= 0);
}

/**
 * The warm default call on one field in each language, as time for a word beside English. A word costs less in a
 * larger corpus, so English is timed on as many words as the other has, and for comparison on all of its own.
 */
export const measure: Section = async (data) => {
  const { contradictionIntensity, english } = await built('index');
  const inEnglish = reviewsOf(data, 'fields/en-health-apps');
  const figures: Figure[] = [];
  for (const code of SHIPPED_CODES.filter((code) => code !== english.code)) {
    const language = await builtLanguage(exportName(code));
    const own = reviewsOf(data, `fields/${code}-health-apps`);
    const corpora = [own, withWords(inEnglish, countWords(own)), inEnglish];
    const calls = corpora.map(
      (reviews) => () => contradictionIntensity(reviews, { language: reviews === own ? language : english }),
    );
    const seconds = await medianSeconds(ROUNDS, ...calls);
    const [other, asMany, all] = corpora.map((reviews, place) => seconds[place] / countWords(reviews));
    figures.push({
      name: `${language.name} (× English's time for a word)`,
      value: other / asMany,
      target: 1.33,
      lowerIsBetter: true,
      peers: { 'against all the English reviews': other / all, 'µs a word': 1e6 * other },
    });
  }
  return figures;
};
