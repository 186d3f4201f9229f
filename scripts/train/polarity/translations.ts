import { dot, normalize } from '../../../src/opinions/linear.js';

/** Rarer English words have too few uses to lend anything. */
const LENDERS = 12_000;
const CLUSTERS = 150;
const CLUSTERS_SEARCHED = 4;
const NEIGHBOURS = 4;
/** A neighbour counts e times less for each such step down in cosine. */
const TEMPERATURE = 0.03;
/** At this cosine and under, a neighbour is no translation at all. */
const UNRELATED = 0.45;
const LEAST_WEIGHT = 0.04;

/** The English rows nearest to a word, best first. Their weights add up to less than 1 if even the best is far. */
export type Translations = readonly { readonly row: number; readonly weight: number }[];

function nearest(
  vector: Float64Array,
  vectors: readonly Float64Array[],
  rows: readonly number[],
  count: number,
): { row: number; cosine: number }[] {
  const best: { row: number; cosine: number }[] = [];
  for (const row of rows) {
    const cosine = dot(vector, vectors[row]);
    if (best.length === count && cosine <= best[count - 1].cosine) continue;
    best.splice(best.findLastIndex((other) => other.cosine >= cosine) + 1, 0, { row, cosine });
    best.length = Math.min(best.length, count);
  }
  return best;
}

/** Finds the English words nearest to a vector, among those of the nearest clusters (k-means, two rounds). */
export function translator(english: readonly Float64Array[]): (vector: Float64Array) => Translations {
  const rows = [...english.keys()].slice(0, LENDERS);
  let centres = Array.from({ length: CLUSTERS }, (_, at) => english[Math.floor(((at + 0.5) * rows.length) / CLUSTERS)]);
  const clusters = [...centres.keys()];
  let members: number[][] = [];
  for (let round = 0; round < 2; round++) {
    members = centres.map(() => []);
    for (const row of rows) members[nearest(english[row], centres, clusters, 1)[0].row].push(row);
    centres = members.map((cluster) =>
      normalize(english[0].map((_, part) => cluster.reduce((sum, row) => sum + english[row][part], 0))),
    );
  }
  return (vector) => {
    const candidates = nearest(vector, centres, clusters, CLUSTERS_SEARCHED).flatMap(({ row }) => members[row]);
    const found = nearest(vector, english, candidates, NEIGHBOURS);
    const weights = found.map(({ cosine }) => Math.exp((cosine - found[0].cosine) / TEMPERATURE));
    const trust = Math.max(0, Math.min(1, (found[0].cosine - UNRELATED) / (0.9 - UNRELATED)));
    const total = weights.reduce((sum, weight) => sum + weight);
    const all = found.map(({ row }, at) => ({ row, weight: (trust * weights[at]) / total }));
    return all.filter(({ weight }) => weight >= LEAST_WEIGHT);
  };
}
