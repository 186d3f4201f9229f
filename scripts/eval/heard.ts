import { countEach } from '../../src/core/counts.js';
import { sideOf } from '../../src/core/polarity.js';
import { extractOpinions, type Options } from '../../src/index.js';

const DISCOVERED_ASPECTS = 30;

/** A row of the files in `opinions/eval`. A label is `positive`, `negative` or `mixed`. */
export interface LabelledReview {
  readonly title?: string;
  readonly text: string;
  readonly labels?: Readonly<Record<string, string>>;
}

/** What the product hears in each review: the polarity of each aspect on which it has an opinion. */
export function hear(reviews: readonly LabelledReview[], options: Options): Map<string, number>[] {
  const heard = reviews.map(() => new Map<string, number>());
  const { opinions } = extractOpinions(
    reviews.map(({ title, text }) => ({ title, text })),
    options,
  );
  for (const { id, aspect, polarity } of opinions) heard[Number(id)].set(aspect, polarity ?? 0);
  return heard;
}

/** Scores the opinions that have a side against the reviews' labels. A `mixed` label accepts either side. */
export function scoreHeard(
  reviews: readonly LabelledReview[],
  heard: readonly ReadonlyMap<string, number>[],
): { f1: number; precision: number } {
  let [right, found, wanted] = [0, 0, 0];
  reviews.forEach(({ labels }, number) => {
    if (!labels) return;
    wanted += Object.keys(labels).length;
    for (const [aspect, polarity] of heard[number]) {
      const side = sideOf(polarity);
      if (side === 'neutral') continue;
      found++;
      if (labels[aspect] === side || labels[aspect] === 'mixed') right++;
    }
  });
  return { f1: (2 * right) / (found + wanted), precision: right / found };
}

/** Gives each name the best of the discovered aspects with the most rows. The mean F1 is weighted by each name's labels. */
export function scoreDiscovered(
  reviews: readonly LabelledReview[],
  heard: readonly ReadonlyMap<string, number>[],
): number {
  const rows = countEach(heard.flatMap((polarities) => [...polarities.keys()]));
  const aspects = [...rows.keys()].sort((a, b) => (rows.get(b) ?? 0) - (rows.get(a) ?? 0)).slice(0, DISCOVERED_ASPECTS);
  const labelCounts = countEach(reviews.flatMap(({ labels = {} }) => Object.keys(labels)));
  let [sum, weight] = [0, 0];
  for (const [name, count] of labelCounts) {
    const own = reviews.map((review) => ({
      ...review,
      labels: review.labels && (name in review.labels ? { [name]: review.labels[name] } : {}),
    }));
    const under = (aspect: string): Map<string, number>[] =>
      heard.map((all) => new Map([[name, all.get(aspect) ?? 0]]));
    sum += count * Math.max(0, ...aspects.map((aspect) => scoreHeard(own, under(aspect)).f1));
    weight += count;
  }
  return sum / weight;
}
