import { ContradictionError, show } from '../../core/error.js';
import { isRecord, type Rule } from '../../core/options.js';
import { isPolarity } from '../../core/polarity.js';
import type { Polarity } from '../../sentiment/provider.js';

/** The polarity, from -1 to 1, that each of a classifier's labels stands for. */
export type LabelPolarities = Readonly<Record<string, number>>;

/** A classifier's belief in one label. */
export interface LabelScore {
  /** The class. */
  readonly label: string;
  /** Its probability, or a number in proportion to that. */
  readonly score: number;
}

export const LABEL_POLARITIES: Rule = {
  expected: 'an object from labels to numbers between -1 and 1, such as { LABEL_0: -1, LABEL_1: 1 }',
  accepts: (value) =>
    isRecord(value) && Object.values(value).every((polarity) => polarity !== null && isPolarity(polarity)),
};

const NAMED = /^(very[ _-])?(?:(pos(?:itive)?)|(neg(?:ative)?)|neu(?:tral)?|mixed)$/i;
const STARS = /^(\d+)[ _-]?stars?$/i;

/** The polarities of labels that explain themselves: positive, neutral, very negative, 4 stars. */
function conventional(labels: readonly string[]): (number | undefined)[] {
  const stars = labels.map((label) => Number(STARS.exec(label)?.[1]));
  const [fewest, most] = [Math.min(...stars), Math.max(...stars)];
  if (fewest < most) return stars.map((count) => (2 * (count - fewest)) / (most - fewest) - 1);
  const matches = labels.map((label) => NAMED.exec(label));
  const plainSize = matches.some((match) => match?.[1]) ? 0.5 : 1;
  return matches.map((match) => {
    if (!match) return undefined;
    const [, very, positive, negative] = match;
    return (positive ? 1 : negative ? -1 : 0) * (very ? 1 : plainSize);
  });
}

/** The polarity of each of a classifier's labels, or an error for one whose meaning would have to be guessed. */
export function labelPolarities(labels: readonly string[], given: LabelPolarities = {}): number[] {
  return conventional(labels).map((known, index) => {
    const label = labels[index];
    const polarity = Object.hasOwn(given, label) ? given[label] : known;
    if (polarity !== undefined) return polarity;
    throw new ContradictionError(
      'invalid-option',
      `The classifier has the label ${show(label)}, which does not say how positive it is. ` +
        `Give each label's polarity from -1 to 1, as in { labels: { ${show(label)}: -1, … } }.`,
    );
  });
}

/** The mean polarity of the labels, weighted by their scores. */
export function expectedPolarity(scores: readonly LabelScore[], given?: LabelPolarities): Polarity {
  const labels = scores.map(({ label }) => label);
  const polarities = labelPolarities(labels, given);
  const total = scores.reduce((sum, { score }) => sum + score, 0);
  return total === 0 ? null : scores.reduce((sum, { score }, index) => sum + score * polarities[index], 0) / total;
}
