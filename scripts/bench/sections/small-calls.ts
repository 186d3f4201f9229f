import { median } from 'simple-statistics';
import type { Figure, Section } from '../../support/figure.js';
import { built } from '../built.js';
import { inSlices, type PlainReview, reviewsOf, textsOf } from '../corpora.js';
import { medianSeconds, runNode } from '../timing.js';
import { tagWithWink, WINK_PIPELINE } from '../yardstick.js';

const REVIEWS = 50;
const WARM_UP_CALLS = 50;
const TIMED_CALLS = 150;
const STORED_REVIEWS = 2000;
const NEW_REVIEWS = 1000;
const NEW_PROCESSES = 9;

const OUR_FIRST_CALL = `(await import('contradiction-intensity')).contradictionIntensity(reviews);`;
const WINK_FIRST_CALL = `
  const model = (await import('wink-eng-lite-web-model')).default;
  const nlp = (await import('wink-nlp')).default(model, ${JSON.stringify(WINK_PIPELINE)});
  for (const { text } of reviews) {
    const document = nlp.readDoc(text);
    document.tokens().out(nlp.its.pos);
    document.sentences().out(nlp.its.sentiment);
  }`;

function firstCallMilliseconds(code: string, reviews: readonly object[]): number {
  const timed = `const reviews = ${JSON.stringify(reviews)}, start = performance.now(); ${code}`;
  return Number(
    runNode('--input-type=module', '-e', `${timed} console.log(String(performance.now() - start));`).output,
  );
}

/** One new review at a time, with the aspects that were discovered in earlier ones. */
async function oneReview(reviews: PlainReview[]): Promise<Figure> {
  const { extractOpinions } = await built('index');
  const { aspects } = extractOpinions(reviews.splice(0, STORED_REVIEWS));
  const texts = textsOf(reviews);
  const time = (first: number): Promise<number[]> =>
    medianSeconds(
      NEW_REVIEWS,
      (round) => extractOpinions([reviews[first + round]], { aspects }),
      (round) => tagWithWink([texts[first + round]]),
    );
  await time(0);
  const [ours, wink] = await time(NEW_REVIEWS);
  const peers = { 'ms: ours': 1000 * ours, 'wink-nlp': 1000 * wink };
  return { name: `one review, ${aspects.length} stored aspects (× wink-nlp)`, value: wink / ours, target: 3, peers };
}

/** Calls on 50 new reviews each, as a request handler makes them: warm, and as the first act of a process. */
export const measure: Section = async (data) => {
  const { contradictionIntensity, english } = await built('index');
  const figures: Figure[] = [];
  for (const corpus of ['restaurants', 'hotels', 'clothing', 'coursera-unrated']) {
    const calls = inSlices(reviewsOf(data, corpus, REVIEWS * (WARM_UP_CALLS + TIMED_CALLS)), REVIEWS);
    const texts = calls.map(textsOf);
    const time = (first: number, count: number): Promise<number[]> =>
      medianSeconds(
        count,
        // Some runs of 50 hotel reviews are mostly in other languages, which the default refuses.
        (round) => contradictionIntensity(calls[first + round], { language: english }),
        (round) => tagWithWink(texts[first + round]),
      );
    await time(0, WARM_UP_CALLS);
    const [ours, wink] = await time(WARM_UP_CALLS, TIMED_CALLS);
    const peers = { 'ms: ours': 1000 * ours, 'wink-nlp': 1000 * wink };
    figures.push({ name: `warm, ${corpus} (× wink-nlp)`, value: wink / ours, target: 3, peers });
  }

  figures.push(await oneReview(reviewsOf(data, 'clothing', STORED_REVIEWS + 2 * NEW_REVIEWS)));

  const rounds = inSlices(reviewsOf(data, 'restaurants', REVIEWS * NEW_PROCESSES), REVIEWS).map((reviews) =>
    [OUR_FIRST_CALL, WINK_FIRST_CALL].map((code) => firstCallMilliseconds(code, reviews)),
  );
  const [ours, wink] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const name = "import and first call (share of wink-nlp's time)";
  const peers = { 'ms: ours': ours, 'wink-nlp': wink };
  return [...figures, { name, value: ours / wink, target: 1, lowerIsBetter: true, peers }];
};
