import { groupBy } from '../core/groups.js';
import { roundPolarity, type Side, sideOf } from '../core/polarity.js';
import { compareStrings } from '../core/strings.js';
import { type AspectOpinion, GENERAL_REASON, NO_WORDING } from './row.js';

/** What a mention that gives a reason gains on one that only praises or blames, on the scale of `quoteScore`. */
const SAYS_WHY = 0.5;

/** The mean of the mentions, each weighted by its size, so that passing mentions do not dilute an opinion. */
function meanPolarity(mentions: readonly AspectOpinion[]): number | null {
  let sum = 0;
  let weight = 0;
  for (const { polarity } of mentions) {
    sum += (polarity ?? 0) * Math.abs(polarity ?? 0);
    weight += Math.abs(polarity ?? 0);
  }
  if (weight > 0) return roundPolarity(sum / weight);
  return mentions.some(({ polarity }) => polarity !== null) ? 0 : null;
}

function merit({ polarity, reason, quoteScore }: AspectOpinion, side: Side): number {
  if (sideOf(polarity ?? 0) !== side) return -1;
  return quoteScore + (reason === null || reason === GENERAL_REASON ? 0 : SAYS_WHY);
}

/** Best first, and equals by their reason, so that the order of a review's rows does not decide it. */
function compareMentions(first: AspectOpinion, second: AspectOpinion, side: Side): number {
  return (
    merit(second, side) - merit(first, side) ||
    compareStrings(first.reason ?? '', second.reason ?? '') ||
    compareStrings(first.phrase ?? '', second.phrase ?? '')
  );
}

/** One row for some mentions of an aspect, with the best quote and reason on the row's side. */
function mergeAspect<Row extends AspectOpinion>(own: readonly Row[]): Row {
  const polarity = meanPolarity(own);
  const side = sideOf(polarity ?? 0);
  const best = own.reduce((first, second) => (compareMentions(first, second, side) <= 0 ? first : second));
  return sideOf(best.polarity ?? 0) === side ? { ...best, polarity } : { ...best, polarity, ...NO_WORDING };
}

/** Makes one review one voice on each aspect. */
export function mergeMentions<Row extends AspectOpinion>(mentions: readonly Row[]): readonly Row[] {
  if (mentions.length < 2) return mentions;
  const rows: Row[] = [];
  for (const own of groupBy(mentions, ({ aspect }) => aspect).values())
    rows.push(own.length > 1 ? mergeAspect(own) : own[0]);
  return rows;
}
