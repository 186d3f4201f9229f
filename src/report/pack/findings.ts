import type { Counts } from '../../dispersion/types.js';
import type { Contradiction, Reason } from '../../ranking/report.js';
import type { CountedPhrase, Details, Extras, PackedDispute, Split } from '../page/data/format.js';
import { rounded } from '../wording.js';
import { shown, shownValue } from './names.js';
import type { Listed, SourcePair } from './pairs.js';

export function packCounts({ positive, neutral, negative }: Counts): Split {
  return [positive, neutral, negative];
}

export function packDispute({ level, intensity, interval, dispersion, centroid }: Contradiction): PackedDispute {
  const figures = [intensity, ...interval, dispersion, centroid.polarity, centroid.rating];
  return [level, ...figures.map((figure) => rounded(figure, 2))] as PackedDispute;
}

function packReason({ phrase, count }: Reason): CountedPhrase {
  return { phrase: shown(phrase), count };
}

function packDetails({ found: { reasons, timeline = [] }, contradiction }: Listed, hasCharts: boolean): Details {
  const points = (contradiction?.points ?? []).map(({ polarity, rating, count }) => ({
    polarity: rounded(polarity, 2),
    rating: rating && rounded(rating, 2),
    count,
  }));
  const gap = contradiction?.ratingGap ?? null;
  return {
    reasons: { positive: reasons.positive.map(packReason), negative: reasons.negative.map(packReason) },
    ratingGap: gap && rounded(gap, 2),
    timeline: hasCharts ? timeline : [],
    points: hasCharts ? points : [],
  };
}

export function packExtras(listed: Listed, { isTraced, rows }: SourcePair, hasCharts: boolean): Extras {
  const { contradiction, agreement } = listed;
  // A camp takes the wording that its rows have on the page.
  const wordingOf = ({ key, phrase }: Reason): string =>
    rows.find(({ side, source }) => side === 'negative' && source.reason === key)?.reason ?? phrase;
  return {
    change: agreement?.change ?? contradiction?.change,
    opposites: contradiction?.opposites?.map((camp) => packReason({ ...camp, phrase: wordingOf(camp) })),
    segments: contradiction?.segments?.map(({ attribute, value, range, side, counts, others, general }) => ({
      attribute: shown(attribute),
      value: shownValue(value),
      range,
      side,
      counts,
      others,
      general,
    })),
    details: isTraced ? undefined : packDetails(listed, hasCharts),
  };
}
