import type { Counts } from '../dispersion/types.js';
import type { Contradiction, Quote, Report } from '../ranking/report.js';
import type { MinedShifters, ShifterProfile } from '../shifters/types.js';
import { excerptOf } from './excerpt.js';
import type { Details, PackedQuote, Profile, ReportData, ShifterData, Split } from './page/data.js';
import { printable } from './printable.js';
import { totalsOf } from './totals.js';
import { rounded, skippedInWords, UNNAMED } from './wording.js';

const QUOTE_LENGTH = 280;

/** Half of the room goes to the strongest of all; the rest to each resource's strongest, then its second, and so on. */
function chooseDetailed(contradictions: readonly Contradiction[], room: number): Set<number> {
  const seenByResource = new Map<string, number>();
  const turns = contradictions.map(({ resource }, index) => {
    const seen = (seenByResource.get(resource) ?? 0) + 1;
    seenByResource.set(resource, seen);
    return index < room / 2 ? 0 : seen;
  });
  return new Set([...turns.keys()].sort((first, second) => turns[first] - turns[second]).slice(0, room));
}

function packCounts({ positive, neutral, negative }: Counts): Split {
  return [positive, neutral, negative];
}

function packQuote(quote: Quote): PackedQuote {
  return [...excerptOf(quote, QUOTE_LENGTH), quote.rating, printable(String(quote.reviewId))];
}

function packDetails({ evidence, points, centroid, dispersion, interval, timeline }: Contradiction): Details {
  return {
    positive: evidence.positive.map(packQuote),
    negative: evidence.negative.map(packQuote),
    points: points.map(({ polarity, rating, count }) => [rounded(polarity, 2), rating && rounded(rating, 2), count]),
    centroid: [rounded(centroid.polarity, 2), rounded(centroid.rating, 2)],
    dispersion: rounded(dispersion, 2),
    interval: [rounded(interval[0], 2), rounded(interval[1], 2)],
    timeline: (timeline ?? []).map(({ start, months, positive, negative }) => [start, months, positive, negative]),
  };
}

/** Numbers names in the order in which they are met, and keeps them as they will be shown. */
function nameTable(): { names: string[]; indexOf: (name: string) => number } {
  const names: string[] = [];
  const indexByName = new Map<string, number>();
  const indexOf = (name: string): number => {
    let index = indexByName.get(name);
    if (index === undefined) indexByName.set(name, (index = names.push(printable(name).trim() || UNNAMED) - 1));
    return index;
  };
  return { names, indexOf };
}

/** What the page needs of a report, with quotes and charts for `room` contradictions. */
export function packReport(report: Report, room: number): ReportData {
  const { names, indexOf } = nameTable();
  const detailed = chooseDetailed(report.contradictions, room);
  return {
    kind: 'report',
    language: printable(report.language),
    ratingScale: report.ratingScale,
    totals: totalsOf(report),
    skipped: printable(skippedInWords(report.skipped)),
    names,
    resources: report.resources.map(({ resource, intensity, reviews, meanRating }) => [
      indexOf(resource),
      rounded(intensity, 2),
      reviews,
      meanRating && rounded(meanRating, 1),
    ]),
    aspects: report.aspects.map(({ name, terms, reviews, counts }) => [
      indexOf(name),
      terms.map(printable),
      reviews,
      packCounts(counts),
    ]),
    findings: report.contradictions.map((found, index) => [
      indexOf(found.resource),
      indexOf(found.aspect),
      rounded(found.intensity, 2),
      found.level,
      packCounts(found.counts),
      {
        period: found.period && printable(found.period.label),
        change: found.change,
        details: detailed.has(index) ? packDetails(found) : undefined,
      },
    ]),
  };
}

/** What the page needs of mined shifters. */
export function packShifters({ language, ratings, reviews, patterns, skipped, shifters }: MinedShifters): ShifterData {
  const packProfile = ({ counts, residuals }: ShifterProfile): Profile => ({
    counts,
    residuals: residuals.map((residual) => rounded(residual, 2)),
  });
  return {
    kind: 'shifters',
    language: printable(language),
    ratings,
    reviews,
    patterns,
    skipped: printable(skippedInWords(skipped)),
    shifters: shifters.map(({ word, pattern, kind, strength, count, examples, positive, negative }) => ({
      word: printable(word),
      pattern: printable(pattern),
      kind,
      strength: rounded(strength, 2),
      count,
      examples: examples.map(printable),
      positive: packProfile(positive),
      negative: packProfile(negative),
    })),
  };
}
