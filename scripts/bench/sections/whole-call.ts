import type { Figure, Section } from '../../support/figure.js';
import { built } from '../built.js';
import { countWords, reviewsOf, textsOf } from '../corpora.js';
import { secondsOf } from '../timing.js';
import { tagWithWink } from '../yardstick.js';

const CORPORA = ['restaurants', 'hotels', 'clothing', 'devices', 'coursera-unrated'];
const MOST_REVIEWS = 40_000;
const WARM_UP_SHARE = 0.1;

/** One default call on each corpus, after both sides have warmed up on its first tenth, which is not timed. */
export const measure: Section = async (data) => {
  const { contradictionIntensity } = await built('index');
  const figures: Figure[] = [];
  for (const corpus of CORPORA) {
    const reviews = reviewsOf(data, corpus, MOST_REVIEWS);
    const warmUp = reviews.splice(0, WARM_UP_SHARE * reviews.length);
    const texts = textsOf(reviews);
    const words = countWords(reviews);
    tagWithWink(textsOf(warmUp));
    contradictionIntensity(warmUp);
    const wink = await secondsOf(() => tagWithWink(texts));
    const ours = await secondsOf(() => contradictionIntensity(reviews));
    figures.push({
      name: `${corpus}, ${Math.round(words / reviews.length)} words a review (× wink-nlp)`,
      value: wink / ours,
      target: 4,
      peers: { 'million words a second: ours': words / ours / 1e6, 'wink-nlp': words / wink / 1e6 },
    });
  }
  return figures;
};
