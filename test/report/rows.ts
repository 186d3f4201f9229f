/** Invented opinion rows, so that the tests do not depend on any model. */
import { rankOpinions } from '../../src/index.js';
import { packReport } from '../../src/report/pack/report.js';
import { unpack } from '../../src/report/page/data/unpack.js';

let reviews = 0;

/** `count` reviews that say `phrase` of an aspect, spread over the months from `month` on. */
export function saying(resource, aspect, count, polarity, phrase, { month = 0, months = 3, ...more } = {}) {
  return Array.from({ length: count }, (_, index) => ({
    id: `r${++reviews}`,
    resource,
    aspect,
    polarity,
    phrase,
    rating: 3 + 2 * Math.sign(polarity),
    date: new Date(Date.UTC(2024, month + (index % months), 1 + (index % 28))),
    text: `The ${aspect} is ${phrase}, on visit ${reviews}.`,
    ...more,
  }));
}

const FAMILY = { attributes: { trip: 'family' } };
const WORK = { attributes: { trip: 'work' } };

export const ROWS = [
  ...saying('Harbour Inn', 'staff', 24, 1, 'friendly', FAMILY),
  ...saying('Harbour Inn', 'staff', 12, -1, 'rude', WORK),
  ...saying('Harbour Inn', 'staff', 4, -1, 'slow', WORK),
  ...saying('Harbour Inn', 'staff', 2, 0, 'there', WORK),
  ...saying('Harbour Inn', 'wifi', 25, -1, 'broken'),
  ...saying('Harbour Inn', 'view', 30, 1, 'lovely'),
  ...saying('Harbour Inn', 'parking', 1, -1, 'curious'),
  ...saying('Hôtel de l’Écluse', 'staff', 30, 1, 'helpful'),
  ...saying('Hôtel de l’Écluse', 'wifi', 20, 1, 'fast', { months: 2 }),
  ...saying('Hôtel de l’Écluse', 'wifi', 8, -1, 'gone', { month: 4, months: 1 }),
  ...saying('Hôtel de l’Écluse', 'view', 9, 1, 'lovely'),
  ...saying('Hôtel de l’Écluse', 'pillow', 4, -1, 'too hard', { reason: 'hard', opposite: 'soft' }),
  ...saying('Hôtel de l’Écluse', 'pillow', 3, -1, 'too soft', { reason: 'soft', opposite: 'hard' }),
];

/** A report and its rows as the page reads them. */
export function datasetOf(opinions = ROWS, { period = undefined, ...options } = {}) {
  return unpack(packReport(rankOpinions(opinions, { period }), { opinions, bytes: 1e7, ...options }));
}

export function pairIn({ pairs }, item, aspect) {
  return pairs.find((pair) => pair.item.name === item && pair.aspect.name === aspect);
}
