import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rankOpinions } from '../../../src/index.js';
import { packReport } from '../../../src/report/pack/report.js';
import { detailsOf, periodsOf } from '../../../src/report/page/data/findings.js';
import { countSides } from '../../../src/dispersion/counts.js';
import { unpack } from '../../../src/report/page/data/unpack.js';
import { datasetOf, pairIn, ROWS, saying } from '../rows.js';
import { largeReport } from '../samples.js';

const quotedOn = (data, finding, side) => data.rowsOf(finding).filter((row) => row.side === side && row.hasSentence);
const pack = (report, opinions) => unpack(packReport(report, { opinions, bytes: 1e7 }));

describe('packReport', () => {
  it('gives every finding the counts, reasons, rating gap and timeline that the report has', () => {
    const row = fc.record({
      id: fc.nat(40),
      resource: fc.constantFrom('a', 'b'),
      aspect: fc.constantFrom('x', 'y'),
      polarity: fc.constantFrom(-1, -0.2, -0.199, 0, 0.1, 0.2, 0.7, null),
      phrase: fc.constantFrom('cold', 'hot', 'late', null),
      text: fc.constantFrom('', 'The x.', 'No y at all.'),
    });
    const period = fc.constantFrom(undefined, 'month', 'quarter', 'year', 'gaps');
    fc.assert(
      fc.property(
        fc.array(row, { size: 'large' }),
        period,
        fc.constantFrom('default', 'paper'),
        (rows, period, preset) => {
          const opinions = rows.map((each) => ({
            ...each,
            rating: each.id % 6 || null,
            date: each.id % 7 ? new Date(Date.UTC(2023, each.id % 20, 9)) : null,
          }));
          fc.pre(opinions.some(({ date }) => date));
          const report = rankOpinions(opinions, { period, preset, minLevel: 'none' });
          const data = pack(report, opinions);
          report.contradictions.forEach((found, rank) => {
            const { reasons, ratingGap, timeline } = detailsOf(data.findings[rank], data);
            expect(countSides(data.rowsOf(data.findings[rank]))).toEqual(found.counts);
            expect(found.reasons).toMatchObject(reasons);
            expect(ratingGap).toBe(found.ratingGap);
            expect(timeline).toEqual(found.timeline ?? []);
          });
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it('keeps each sentence with its mention, date, rating and attributes', () => {
    const data = datasetOf();
    const rows = data.rowsOf(pairIn(data, 'Harbour Inn', 'staff').overall);
    const row = rows.find(({ id }) => id === 'r25');
    expect(data.sentenceOf(row)).toEqual(['The ', 'staff', ' is rude, on visit 25.']);
    expect(row).toMatchObject({ stars: 1, time: Date.UTC(2024, 0, 1), attributes: { trip: 'work' }, reason: 'rude' });
  });

  it('leaves out an attribute that fewer than five reviews share, unless it is a number', () => {
    const data = datasetOf([
      ...saying('Acme', 'pay', 5, 1, 'fair', { attributes: { job: 'Cook' } }),
      ...saying('Acme', 'pay', 4, -1, 'low', { attributes: { job: 'Auditor', years: 12 } }),
    ]);
    const rows = data.rowsOf(pairIn(data, 'Acme', 'pay').overall);
    expect(new Set(rows.map(({ attributes }) => JSON.stringify(attributes)))).toEqual(
      new Set(['{"job":"Cook"}', '{"years":12}']),
    );
  });

  it('leads with the quote that the report leads with', () => {
    const opinions = [...ROWS, ...saying('Harbour Inn', 'staff', 1, -1, 'absent', { quoteScore: 2 })];
    const { text } = rankOpinions(opinions).contradictions[0].evidence.negative[0];
    const data = datasetOf(opinions);
    expect(text).toContain('rude');
    expect(data.sentenceOf(quotedOn(data, data.findings[0], 'negative')[0]).join('')).toBe(text);
  });

  it('has the aspects and the periods that are in neither list', () => {
    const data = datasetOf(ROWS, { period: 'month' });
    const parking = pairIn(data, 'Harbour Inn', 'parking');
    expect(parking.listed).toEqual([]);
    expect(periodsOf(parking, data)).toMatchObject([{ period: { label: '2024-01' }, counts: { negative: 1 } }]);
  });

  it('counts an edited review once, as the ranking does', () => {
    const [first] = ROWS;
    const data = datasetOf([...ROWS, { ...first, polarity: -1, date: '2024-09-01' }]);
    expect(countSides(data.rowsOf(pairIn(data, 'Harbour Inn', 'staff').overall))).toMatchObject({
      positive: 23,
      negative: 17,
    });
  });

  it('leaves out the rows of resources that the report does not have', () => {
    const data = pack(rankOpinions(ROWS.filter(({ resource }) => resource === 'Harbour Inn')), ROWS);
    expect(data.items.map(({ name }) => name)).toEqual(['Harbour Inn']);
  });

  it('refuses rows that the report was not made from', () => {
    expect(() => pack(rankOpinions(ROWS), ROWS.slice(1))).toThrow(
      /On .staff. of .Harbour Inn. the report counts 24 for, 16 against and 2 neutral, and the rows 23 for.*Pass the rows/,
    );
    expect(() => pack(rankOpinions(ROWS), [{ aspect: 'staff', polarity: 7 }])).toThrow('Opinion 0 has polarity 7');
  });

  it('tells apart names that would be shown alike', () => {
    const data = datasetOf(['A b', 'A\nb', ''].flatMap((name) => saying(name, 'staff', 1, 1, 'kind')));
    expect(data.items.map(({ name }) => name).sort()).toEqual(['(unnamed)', 'A b', 'A b (2)']);
  });

  it('shares too little room among all sides, reasons and resources, and keeps every count', () => {
    const letters = fc.sample(fc.stringMatching(/^[a-z]{60}$/), { seed: 1, numRuns: 4000 });
    const opinions = Array.from({ length: 10 }, (_, hotel) => [
      ...saying(`Hotel ${hotel}`, 'staff', hotel === 0 ? 2000 : 100, 1, 'kind'),
      ...saying(`Hotel ${hotel}`, 'staff', 60, -1, 'rude'),
      ...saying(`Hotel ${hotel}`, 'staff', 2, -0.5, 'slow'),
      ...saying(`Hotel ${hotel}`, 'lift', 1, -1, 'slow'),
    ])
      .flat()
      .map((row, index) => ({ ...row, text: letters[index] }));
    const packed = packReport(rankOpinions(opinions), { opinions, bytes: 50_000 });
    const data = unpack(packed);
    expect(JSON.stringify(packed).length).toBeLessThan(50_100);
    expect(JSON.stringify(packed).length).toBeGreaterThan(45_000);
    expect(data.isCut).toBe(true);
    expect(data.pairs.flatMap(({ overall }) => data.rowsOf(overall))).toHaveLength(opinions.length);
    const kept = data.items.slice(0, 9).flatMap(({ name }) => {
      const { overall } = pairIn(data, name, 'staff');
      expect(quotedOn(data, overall, 'negative').map(({ reason }) => reason)).toContain('slow');
      expect(quotedOn(data, pairIn(data, name, 'lift').overall, 'negative')).toHaveLength(1);
      return ['positive', 'negative'].map((side) => quotedOn(data, overall, side).length);
    });
    expect(Math.max(...kept) - Math.min(...kept)).toBeLessThanOrEqual(1);
  });

  it('shows a stored sentence for every aspect that it speaks of, and spends no room on what one review says', () => {
    const letters = fc.sample(fc.stringMatching(/^[a-z]{60}$/), { seed: 1, numRuns: 1000 });
    const opinions = letters.flatMap((text, id) =>
      ['bed', 'bath'].map((aspect) => ({
        id,
        aspect,
        text,
        polarity: id % 2 || -1,
        phrase: id === 0 ? 'lumpy' : 'usual',
      })),
    );
    const data = datasetOf(opinions, { bytes: 20_000 });
    const [bed, bath] = data.findings.map((each) =>
      quotedOn(data, each, 'negative')
        .map(({ id }) => id)
        .sort(),
    );
    expect(bed.length).toBeGreaterThan(50);
    expect(bed.length).toBeLessThan(500);
    expect(bath).toEqual(bed);
    expect(detailsOf(data.findings[0], data).reasons.negative).toEqual([{ phrase: 'usual', count: 499 }]);
    const roomy = datasetOf(opinions);
    expect(detailsOf(roomy.findings[0], roomy).reasons.negative).toContainEqual({ phrase: 'lumpy', count: 1 });
  });

  it('keeps the sentences of `details` findings: the strongest, and then those of each resource', () => {
    const data = unpack(packReport(largeReport(4, 5), { details: 7, bytes: 1 }));
    const quoted = data.findings.flatMap((each, rank) => (quotedOn(data, each, 'positive').length > 0 ? rank : []));
    expect(quoted).toEqual([0, 1, 2, 3, 5, 10, 15]);
    expect(data.isCut).toBe(true);
    expect(datasetOf(ROWS, { details: Infinity, bytes: 1 }).isCut).toBe(false);
  });
});
