import { extent, max } from 'simple-statistics';
import { ContradictionError, show } from '../../core/error.js';
import { detach } from '../../core/strings.js';
import { SCALE_IN_NAME } from '../../languages/export-words.js';
import { FIVE_STARS } from '../../reviews/rating.js';
import type { RatingScale } from '../../reviews/review.js';
import { isMissing } from './cells.js';
import { type Rating, ratingIn } from './ratings.js';
import type { Cell, FileContext } from './table.js';

const USUAL_TOPS = [5, 10, 20, 100];
/** The share of ratings that may lie off the scale as slips. Any more, and the scale is wrong. */
const SLIPS = 0.02;
/** Among this many ratings of up to five stars, a five is to be expected. */
const MANY = 20;
/** What surveys write for "no answer", and the share of ratings that may be so. */
const NO_ANSWER = { code: /^-?(?:9|9+[789])$/, share: 0.25 };
const MOST_VALUES = 10_000;

interface RatingCount extends Rating {
  readonly place: string;
  count: number;
}

function countOf(counts: readonly RatingCount[], test: (value: number) => boolean = () => true): number {
  return counts.reduce((sum, { value, count }) => sum + (test(value) ? count : 0), 0);
}

function areSlips(counts: readonly RatingCount[], test: (value: number) => boolean): boolean {
  const share = countOf(counts, test) / countOf(counts);
  const areCodes = counts.every(({ value }) => !test(value) || NO_ANSWER.code.test(String(value)));
  return share <= SLIPS || (areCodes && share < NO_ANSWER.share);
}

/** The scale that ends at `best`. Among five stars a 0 means "not rated", and half a star is a real rating. */
function scaleUpTo(best: number, counts: readonly RatingCount[]): RatingScale {
  if (best === 5 && counts.some(({ value }) => value === 0.5)) return [0.5, 5];
  const startsAtZero = counts.some(({ value, best: stated }) => value >= 0 && value < 1 && (stated || best !== 5));
  return [startsAtZero || best > 10 ? 0 : 1, best];
}

/** The scale that bare numbers are on, if only one of the usual ones fits them. */
function guessScale(counts: readonly RatingCount[]): RatingScale | undefined {
  if (counts.length === 0) return undefined;
  const values = counts.map(({ value }) => value);
  const [lowest, highest] = extent(values);
  if (highest > 0 && highest <= 1 && lowest >= -1 && lowest < 1) return [lowest < 0 ? -1 : 0, 1];
  const best = USUAL_TOPS.find((top) => areSlips(counts, (value) => value > top || value < 0));
  if (best === undefined) return undefined;
  const reached = max(values.filter((value) => value <= best));
  if (best === 5) return lowest === 0 && reached <= 4 ? undefined : scaleUpTo(5, counts);
  // 1 to 7 and 10 to 50 are scales too, and a lone 9 among five stars is a slip.
  const higher = new Set(values.filter((value) => value > best / 2 && value <= best)).size;
  return reached >= 0.8 * best && higher > 1 ? scaleUpTo(best, counts) : undefined;
}

/** One file's ratings: first seen whole, to settle their scale, then read. */
export class RatingColumn {
  /** The scale of the file's commonest form of rating, once settled, unless it cannot be told. */
  scale?: RatingScale;
  private readonly counts = new Map<Cell, RatingCount>();
  private readonly scales = new Map<number | undefined, RatingScale | undefined>();

  constructor(
    private readonly name: string,
    private readonly unit: string,
    private readonly context: FileContext,
  ) {}

  see(cell: Cell, number: number): void {
    const known = this.counts.get(cell);
    if (known) known.count++;
    else if (!isMissing(cell) && !Number.isNaN(cell)) {
      const rating = ratingIn(cell);
      const place = `${this.unit} ${number} (${show(cell)})`;
      if (!rating) this.context.warnings.add(`${show(this.name)} holds no rating; kept the review without one.`, place);
      else if (this.counts.size < MOST_VALUES) {
        this.counts.set(typeof cell === 'string' ? detach(cell) : cell, { ...rating, place, count: 1 });
      }
    }
  }

  /** `peers` are the same column in files with the same header, which settle what this one leaves open. */
  settle(peers: readonly RatingColumn[]): void {
    const all = [...this.counts.values()];
    const stated = [...new Set(all.map(({ best }) => best))].filter((best) => best !== undefined);
    const [, from, to = stated.length === 1 ? stated[0] : undefined] = SCALE_IN_NAME.exec(this.name) ?? [];
    let most = 0;
    for (const best of new Set(all.map((count) => count.best))) {
      const counts = all.filter((count) => count.best === best);
      const top = best ?? Number(to);
      const given = this.context.options.ratingScale;
      let scale = given && (best === undefined || best === given[1]) ? given : undefined;
      if (!scale && top > Number(from ?? 1)) scale = from && !best ? [Number(from), top] : scaleUpTo(top, counts);
      scale ??= best === 1 ? [0, 1] : this.guess(counts, peers);
      this.scales.set(best, scale);
      if (!scale) continue;
      this.reportOutliers(counts, scale, scale === given);
      if (countOf(counts) > most) [most, this.scale] = [countOf(counts), scale];
    }
  }

  /** A cell's rating on the `target` scale. */
  read(cell: Cell, target: RatingScale): number | null {
    const rating = this.counts.get(cell) ?? ratingIn(cell);
    const scale = rating && this.scales.get(rating.best);
    if (!rating || !scale || rating.value < scale[0] || rating.value > scale[1]) return null;
    if (scale[1] === target[1] && scale[0] >= target[0]) return rating.value;
    return target[0] + ((rating.value - scale[0]) / (scale[1] - scale[0])) * (target[1] - target[0]);
  }

  /** The ratings that state no scale. */
  private bare(): RatingCount[] {
    return [...this.counts.values()].filter(({ best }) => best === undefined);
  }

  private guess(counts: readonly RatingCount[], peers: readonly RatingColumn[]): RatingScale | undefined {
    const { warnings, formatOption } = this.context;
    const scale = guessScale(counts) ?? guessScale(peers.flatMap((peer) => [...peer.counts.values()]));
    const byValue = counts.toSorted((first, second) => first.value - second.value);
    const [lowest, highest] = [byValue[0], byValue[byValue.length - 1]];
    const range = `The ratings in ${show(this.name)} run from ${lowest.value} to ${highest.value}`;
    // A file of low ratings from a ten-point source looks just like one of five stars.
    for (const peer of peers) {
      const wider = guessScale(peer.bare());
      if (!scale || !wider || wider[1] <= scale[1]) continue;
      throw new ContradictionError(
        'ambiguous-file',
        `${range} in ${this.context.name}, but up to ${wider[1]} in ${peer.context.name}, which has the same header. ` +
          `If they share one scale, pass ${formatOption('ratingScale', wider)}; ` +
          `if not, rename the column in the first to ${show(`${this.name} (${scale.join('-')})`)}.`,
      );
    }
    if (!scale) {
      const example = formatOption('ratingScale', extent([Math.floor(lowest.value), 1, Math.ceil(highest.value)]));
      warnings.add(
        `${range}, the highest at ${highest.place}. That fits no usual scale, so they were left out. ` +
          `To use them, give the scale, such as ${example}.`,
      );
    } else if (scale[1] !== FIVE_STARS[1] || highest.value < 4 || (highest.value === 4 && countOf(counts) >= MANY)) {
      warnings.add(
        `${range}, and were read as ${scale.join(' to ')}. To confirm or change that, pass ${formatOption('ratingScale', scale)}.`,
      );
    }
    return scale;
  }

  private reportOutliers(counts: readonly RatingCount[], scale: RatingScale, isGiven: boolean): void {
    const { name, warnings, formatOption } = this.context;
    const isOff = (value: number): boolean => value < scale[0] || value > scale[1];
    const outliers = counts.filter(({ value }) => isOff(value));
    if (outliers.length === 0) return;
    const wider = formatOption('ratingScale', extent([...scale, ...outliers.map(({ value }) => value)]));
    const fault = `the rating is outside the scale ${scale.join(' to ')}`;
    const wrong = outliers.find(({ value }) => value !== 0);
    if (isGiven && wrong && !areSlips(counts, (value) => isOff(value) && value !== 0)) {
      const message = `In ${name}, at ${wrong.place}, ${fault}. Give the real scale, such as ${wider}.`;
      throw new ContradictionError('invalid-review', message);
    }
    const message = `${fault}; kept the review without one. If it is meant, pass ${wider}.`;
    warnings.add(message, outliers[0].place, countOf(counts, isOff));
  }
}
