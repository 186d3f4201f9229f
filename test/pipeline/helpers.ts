import fc from 'fast-check';

export const PAPER_EXAMPLE = [
  { text: 'The lecturer was an annoying speaker and very repetitive.', rating: 1 },
  { text: 'Passionate speaker and truly amazing things to learn', rating: 4 },
];

/** A provider whose answers the tests can work out for themselves. */
export function byKeyword({ sentence }) {
  if (/great|excellent/i.test(sentence)) return 0.9;
  return /awful|terrible/i.test(sentence) ? -0.8 : null;
}

export function camps(positive, negative, extra = {}) {
  return [
    ...Array.from({ length: positive }, (_, n) => ({ text: `The battery is great. Day ${n}.`, rating: 5, ...extra })),
    ...Array.from({ length: negative }, (_, n) => ({ text: `The battery is awful. Day ${n}.`, rating: 1, ...extra })),
  ];
}

const sentence = fc
  .tuple(
    fc.constantFrom('battery', 'batteries', 'screen', 'display', 'battery life', 'wi-fi', 'wifi', 'strap', 'price'),
    fc.constantFrom('great', 'awful', 'excellent', 'terrible', 'not good', 'there', 'fine but slow', '<b>nice</b> 😀'),
  )
  .map(([noun, opinion]) => `The ${noun} is ${opinion}.`);

const text = fc.oneof(
  { weight: 10, arbitrary: fc.array(sentence, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(' ')) },
  fc.constant('The screen is great, but the battery is awful on any long trip.'),
  fc.constantFrom('', '  ', null, '<br>', 'La batería es muy mala y no funciona para nada.'),
  fc.string({ unit: 'binary', maxLength: 8 }).map((noise) => `The ${noise} is fine`),
);

export const reviewsArbitrary = fc.array(
  fc.record(
    {
      text,
      title: fc.option(sentence),
      pros: fc.option(sentence, { freq: 2 }),
      cons: fc.option(sentence, { freq: 2 }),
      attributes: fc.option(fc.record({ plan: fc.constantFrom('free', 'paid', null), age: fc.nat(90) })),
      rating: fc.option(fc.integer({ min: 1, max: 5 })),
      resource: fc.constantFrom('a', 'b', '__proto__', 7),
      id: fc.integer({ min: 0, max: 25 }),
      date: fc.option(fc.constantFrom('2024-01-05', '2024-01-06', '2024-03-01', '2025-07-19T10:00:00Z')),
    },
    { requiredKeys: ['text'] },
  ),
  { maxLength: 40, size: 'max' },
);

export const QUICK = { seed: 1, numRuns: 40 };

export async function* streamOf(items) {
  yield* items;
}
