/** Invented results, built by hand so that the tests do not depend on any model. */

export function quote(text, word, more = {}) {
  const start = 100;
  const at = start + text.indexOf(word);
  const mention = { start: at, end: at + word.length };
  return {
    reviewId: 'r1',
    field: 'text',
    text,
    start,
    end: start + text.length,
    mention,
    polarity: 0.8,
    rating: 5,
    ...more,
  };
}

export function contradiction(more = {}) {
  return {
    resource: 'Statistics',
    aspect: 'lecturer',
    intensity: 0.8234567,
    interval: [0.6, 0.9],
    level: 'very-strong',
    dispersion: 1.2,
    centroid: { polarity: 0.1, rating: 0.25 },
    counts: { positive: 12, negative: 10, neutral: 2 },
    evidence: {
      positive: [quote('The lecturer is a joy.', 'lecturer'), quote('A gifted lecturer.', 'lecturer', { rating: 4 })],
      negative: [quote('The lecturer mumbles.', 'lecturer', { reviewId: 7, polarity: -0.8, rating: 1 })],
    },
    reasons: { positive: [], negative: [] },
    ratingGap: null,
    points: [
      { polarity: 0.8, rating: 1, count: 12 },
      { polarity: -0.8, rating: -1, count: 10 },
      { polarity: 0, rating: null, count: 2 },
    ],
    ...more,
  };
}

const reason = (phrase, count) => ({ phrase, count, key: phrase });

export const EXPLAINED = {
  ratingGap: 2.54,
  reasons: {
    positive: [reason('very clear', 7), reason('funny', 1)],
    negative: [reason('too fast', 5), reason('slow', 4)],
  },
  segments: [
    {
      attribute: 'track',
      value: 'audit',
      side: 'negative',
      counts: { positive: 1, negative: 9, neutral: 0 },
      others: { positive: 9, negative: 1, neutral: 2 },
      qValue: 0.001,
      general: true,
    },
  ],
  opposites: [
    { ...reason('too fast', 5), evidence: [quote('The lecturer is too fast.', 'lecturer', { rating: 2 })] },
    { ...reason('slow', 4), evidence: [quote('A slow lecturer.', 'lecturer', { rating: null })] },
  ],
};

export function agreement(more = {}) {
  return {
    resource: 'Statistics',
    aspect: 'video',
    side: 'negative',
    counts: { positive: 0, negative: 14, neutral: 0 },
    evidence: { positive: [], negative: [quote("The video won't load.", 'video', { rating: 1 })] },
    reasons: { positive: [], negative: [reason("won't load", 11)] },
    change: { date: '2024-03-02', before: -0.02, after: -0.3, share: { before: 0.02, after: 0.31 } },
    ...more,
  };
}

export const CHANGED = {
  change: { date: '2024-03-02', before: 0.7, after: -0.6 },
  timeline: [
    { start: '2024-01-01', months: 1, positive: 7, negative: 0, neutral: 1 },
    { start: '2024-02-01', months: 1, positive: 5, negative: 1, neutral: 0 },
    { start: '2024-03-01', months: 1, positive: 0, negative: 9, neutral: 1 },
  ],
};

export function report(contradictions = [contradiction()], more = {}) {
  const distinct = (field) => [...new Set(contradictions.map((each) => each[field]))];
  return {
    format: 2,
    language: 'en',
    ratingScale: [1, 5],
    contradictions,
    agreements: [],
    resources: distinct('resource').map((resource) => ({
      resource,
      intensity: 0.5,
      level: 'very-strong',
      reviews: 30,
      meanRating: 3.9,
      contested: contradictions.filter((each) => each.resource === resource).map((each) => each.aspect),
    })),
    aspects: distinct('aspect').map((name) => ({
      name,
      terms: [name],
      reviews: 24,
      counts: { positive: 12, negative: 10, neutral: 2 },
      meanPolarity: 0.1,
    })),
    skipped: [],
    ...more,
  };
}

/** A report with `text` in every place that a user's words can reach. */
export function reportOf(text) {
  const quotes = [quote(`${text} lecturer ${text}`, 'lecturer', { reviewId: text })];
  const period = { label: text, start: '2024-01-01', end: '2024-03-31' };
  const evidence = { positive: quotes, negative: quotes };
  const reasons = { positive: [reason(text, 2)], negative: [reason(text, 2)] };
  const camp = { ...reason(text, 2), evidence: quotes };
  const segments = [{ ...EXPLAINED.segments[0], attribute: text, value: text }];
  const shared = { resource: text, aspect: text, evidence, reasons, period };
  return report([contradiction({ ...shared, ...CHANGED, segments, opposites: [camp, camp] }), contradiction()], {
    agreements: [agreement(shared)],
  });
}

/** Every pair of resource and aspect, each with six quotes of ordinary length, a full plane and two years of dates. */
export function largeReport(resources, aspects) {
  const total = resources * aspects;
  const words = 'was what we talked about all the way home, and it is the first thing I tell anyone who asks';
  const points = Array.from({ length: 25 }, (_, at) => ({
    polarity: (at % 5) * 0.4 - 0.8,
    rating: Math.floor(at / 5) / 2 - 1,
    count: at + 1,
  }));
  const timeline = Array.from({ length: 24 }, (_, month) => ({
    start: new Date(Date.UTC(2022, month)).toISOString().slice(0, 10),
    months: 1,
    positive: month,
    negative: 24 - month,
    neutral: 1,
  }));
  return report(
    Array.from({ length: total }, (_, rank) => {
      const aspect = `topic${rank % aspects}`;
      const quotes = [1, 2, 3].map((each) => quote(`The ${aspect} ${words} (${rank}.${each}).`, aspect));
      const evidence = { positive: quotes, negative: quotes };
      const resource = `Hôtel ${Math.floor(rank / aspects)}`;
      return contradiction({ resource, aspect, intensity: 1 - rank / total, evidence, points, timeline });
    }),
  );
}

export function shifter(more = {}) {
  const profile = (residuals) => ({ counts: [5, 6, 7, 8, 9], residuals, chiSquare: 40, pValue: 1e-7 });
  return {
    word: 'very',
    pattern: 'advmod(*, very)',
    position: 'before',
    kind: 'intensifier',
    strength: 1.4,
    effect: 0.23,
    qValue: 1.23456e-9,
    scores: { intensifier: 8, inverser: 0, concessive: 2 },
    count: 1234,
    positive: profile([-1.04, -2.24, -2.23, 2.18, 2.48]),
    negative: profile([5.14, 2.58, -2.05, -2.73, -0.83]),
    examples: ['very clean', 'very rude'],
    ...more,
  };
}

export function mined(shifters = [shifter()]) {
  const ratings = [1, 2, 3, 4, 5];
  return {
    format: 1,
    language: 'en',
    method: 'effect',
    ratingScale: [1, 5],
    ratings,
    reviews: 5000,
    patterns: 300,
    shifters,
    skipped: [],
  };
}

export const ASPECTS = [
  { name: 'lecturer', terms: ['lecturer', 'professor'] },
  { name: 'quiz', terms: ['quiz'] },
];
