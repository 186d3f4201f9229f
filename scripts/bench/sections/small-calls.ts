import { median } from 'simple-statistics';
import type { Figure, Section } from '../../support/figure.js';
import { built } from '../built.js';
import { inSlices, reviewsOf, textsOf } from '../corpora.js';
import { medianSeconds, runNode } from '../timing.js';
import { tagWithWink, WINK_PIPELINE } from '../yardstick.js';

const REVIEWS = 50;
const WARM_UP_CALLS = 50;
const TIMED_CALLS = 150;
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
    figures.push({ name: `warm, ${corpus} (× wink-nlp)`, value: wink / ours, target: 5, peers });
  }

  const rounds = inSlices(reviewsOf(data, 'restaurants', REVIEWS * NEW_PROCESSES), REVIEWS).map((reviews) =>
    [OUR_FIRST_CALL, WINK_FIRST_CALL].map((code) => firstCallMilliseconds(code, reviews)),
  );
  const [ours, wink] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const name = "import and first call (share of wink-nlp's time)";
  const peers = { 'ms: ours': ours, 'wink-nlp': wink };
  return [...figures, { name, value: ours / wink, target: 0.5, lowerIsBetter: true, peers }];
};
