import type { Language } from '../../../src/index.js';
import { seededRandom } from '../../support/random.js';
import type { Figure, Section } from '../../support/figure.js';
import { shuffled } from '../../support/shuffle.js';
import { built, builtLanguage } from '../built.js';
import { type PlainReview, reviewsOf, temporaryCsv } from '../corpora.js';
import { medianSeconds, secondsOf } from '../timing.js';

type Tasks = Record<string, () => unknown>;

const SMALL = 500;
const LARGE = 20_000;

/** One task for each entry point. The adapters are as quick as the libraries that they wrap: see the evaluation. */
async function tasksFor(reviews: PlainReview[], language: Language): Promise<Tasks> {
  const root = await built('index');
  const { findMentions } = await built('aspects');
  const sentiment = await built('sentiment');
  const { dispersion } = await built('dispersion');
  const { chiSquareTest } = await built('contingency');
  const { mineShifters } = await built('shifters');
  const { pearson } = await built('evaluation');
  const { toCsv, toHtml, toText } = await built('report');
  const { readReviews } = await built('node');

  const options = { language };
  const report = root.contradictionIntensity(reviews, options);
  const aspects = report.aspects.slice(0, 10);
  const file = temporaryCsv([reviews]);
  const points = reviews.map(({ rating = 3, text }) => ({ polarity: Math.sin(text.length), rating: (rating - 3) / 2 }));
  const opinions = reviews.map((review, index) => ({ ...review, aspect: 'all', polarity: points[index].polarity }));
  const labelled = reviews.map(
    ({ text, rating = 3 }) => ({ text, label: rating > 3 ? 'positive' : 'negative' }) as const,
  );
  const axes = (['polarity', 'rating'] as const).map((axis) => points.map((point) => point[axis]));
  async function* stream(): AsyncGenerator<PlainReview> {
    yield* reviews;
  }
  return {
    contradictionIntensity: () => root.contradictionIntensity(reviews, options),
    'with ten given aspects': () => root.contradictionIntensity(reviews, { language, aspects }),
    "with the paper's preset": () => root.contradictionIntensity(reviews, { language, preset: 'paper' }),
    'with a function as provider': () => root.contradictionIntensity(reviews, { language, polarity: () => 1 }),
    'with lexiconPolarity': () =>
      root.contradictionIntensity(reviews, { language, polarity: sentiment.lexiconPolarity() }),
    contradictionIntensityAsync: () => root.contradictionIntensityAsync(reviews, options),
    'from a source read twice': () => root.contradictionIntensityAsync(stream, options),
    extractAspects: () => root.extractAspects(reviews, options),
    'aspectPolarity, once a review': () =>
      reviews.map(({ text }) => root.aspectPolarity(text, { start: 0, end: 1 }, options)),
    'findMentions, once a review': () => reviews.map(({ text }) => findMentions(text, aspects, options)),
    rankOpinions: () => root.rankOpinions(opinions),
    'naiveBayes, training': () => sentiment.naiveBayes(labelled, options),
    fitPolarity: () => sentiment.fitPolarity(reviews, options),
    mineShifters: () => mineShifters(reviews, options),
    'dispersion, a point a review': () => dispersion(points),
    'chiSquareTest, a row a review': () => chiSquareTest(reviews.map(({ text, rating = 3 }) => [text.length, rating])),
    'pearson, a pair a review': () => pearson(axes[0], axes[1]),
    'readReviews, CSV': () => readReviews(file),
    toText: () => toText(report),
    toCsv: () => toCsv(report),
    toHtml: () => toHtml(report),
  };
}

/** Every entry point, in English and French, on few reviews and on many. */
export const measure: Section = async (data) => {
  const languages = { restaurants: await builtLanguage('english'), 'fr-restaurants': await builtLanguage('french') };
  const figures: Figure[] = [];
  for (const [corpus, language] of Object.entries(languages)) {
    const reviews = shuffled(reviewsOf(data, corpus, SMALL + LARGE), seededRandom(1)).filter(({ text }) => text !== '');
    const small = await tasksFor(reviews.slice(0, SMALL), language);
    const large = await tasksFor(reviews.slice(SMALL), language);
    for (const name of Object.keys(large)) {
      const value = 1000 * (await secondsOf(large[name]));
      const [few] = await medianSeconds(3, small[name]);
      figures.push({
        name: `${language.name}: ${name} (ms for ${LARGE})`,
        value,
        digits: 1,
        peers: { [`for ${SMALL}`]: 1000 * few },
      });
    }
  }
  return figures;
};
