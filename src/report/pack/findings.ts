import type { Contradiction, Reason } from '../../ranking/report.js';
import type { CountedPhrase, Details, Reported } from '../page/data/format.js';
import { rounded } from '../wording.js';
import type { Listed, SourcePair } from './pairs.js';

function packDispute({ level, intensity, interval, dispersion, centroid }: Contradiction): Reported['dispute'] {
  return {
    level,
    intensity: rounded(intensity, 2),
    interval: [rounded(interval[0], 2), rounded(interval[1], 2)],
    dispersion: rounded(dispersion, 2),
    centroid: { polarity: rounded(centroid.polarity, 2), rating: rounded(centroid.rating, 2) },
  };
}

function withoutKey({ phrase, count }: Reason): CountedPhrase {
  return { phrase, count };
}

function packDetails({ found: { reasons, timeline = [] }, contradiction }: Listed, hasCharts: boolean): Details {
  const { ratingGap = null, points = [] } = contradiction ?? {};
  return {
    reasons: { positive: reasons.positive.map(withoutKey), negative: reasons.negative.map(withoutKey) },
    ratingGap: ratingGap && rounded(ratingGap, 2),
    timeline: hasCharts ? timeline : [],
    points: hasCharts ? points : [],
  };
}

export function packFinding(listed: Listed, { isTraced, rows }: SourcePair, hasCharts: boolean): Reported {
  const { found, contradiction, agreement } = listed;
  // A camp takes the wording that its rows have on the page.
  const packCamp = ({ key, phrase, count }: Reason): CountedPhrase => ({
    phrase: rows.find(({ side, source }) => side === 'negative' && source.reason === key)?.reason ?? phrase,
    count,
  });
  return {
    dispute: contradiction && packDispute(contradiction),
    agreed: agreement?.side,
    change: agreement?.change ?? contradiction?.change,
    opposites: contradiction?.opposites?.map(packCamp),
    segments: contradiction?.segments,
    ...(!isTraced && { counts: found.counts, details: packDetails(listed, hasCharts) }),
  };
}
