import { exportName, SHIPPED_CODES } from '../../../src/languages/shipped.js';
import type { Section } from '../../support/figure.js';
import { built, builtLanguage } from '../built.js';
import { countWords, reviewsOf } from '../corpora.js';
import { medianSeconds } from '../timing.js';

const ROUNDS = 5;

/** The warm default call on one field in each language, as time for a word beside English. */
export const measure: Section = async (data) => {
  const { contradictionIntensity } = await built('index');
  const corpora = await Promise.all(
    SHIPPED_CODES.map(async (code) => ({
      language: await builtLanguage(exportName(code)),
      reviews: reviewsOf(data, `fields/${code}-health-apps`),
    })),
  );
  const calls = corpora.map(
    ({ reviews, language }) =>
      () =>
        contradictionIntensity(reviews, { language }),
  );
  const seconds = await medianSeconds(ROUNDS, ...calls);
  const perWord = corpora.map(({ reviews }, place) => seconds[place] / countWords(reviews));
  return corpora.map(({ language }, place) => ({
    name: `${language.name} (× English's time for a word)`,
    value: perWord[place] / perWord[0],
    target: 1.33,
    lowerIsBetter: true,
    peers: { 'µs a word': 1e6 * perWord[place] },
  }));
};
