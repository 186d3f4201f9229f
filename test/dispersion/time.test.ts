import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { shuffled } from '../../scripts/support/shuffle.js';
import { seededRandom } from '../../scripts/support/random.js';
import { monthOf } from '../../src/dispersion/calendar.js';
import { findChange } from '../../src/dispersion/change.js';
import { PERIOD_UNITS, periodsOf } from '../../src/dispersion/periods.js';
import { timelineOf } from '../../src/dispersion/timeline.js';

const DAY = 86_400_000;
const NEW_YEAR = Date.parse('2024-01-01');
const dated = (polarity, date) => ({ polarity, rating: null, time: date === null ? null : Date.parse(date) });
const onDays = (polarities, days) =>
  polarities.map((polarity, at) => ({ polarity, rating: null, time: NEW_YEAR + days[at] * DAY }));
const daily = (polarities) => onDays(polarities, [...polarities.keys()]);
const repeat = (count, ...pattern) => Array.from({ length: count }, () => pattern).flat();
const periods = (dates, unit) => periodsOf(dates.map(Date.parse), unit).map(({ period }) => period);
const anyTime = fc.integer({ min: -Date.UTC(9999, 11, 31), max: Date.UTC(9999, 11, 31) });

it('every month of the 400-year calendar cycle turns where Date says', () => {
  const months = Array.from({ length: 4800 }, (_, month) => month - 2400);
  expect(months.map((month) => monthOf(Date.UTC(1970, month)))).toEqual(months);
  expect(months.map((month) => monthOf(Date.UTC(1970, month + 1) - 1))).toEqual(months);
});

describe('findChange', () => {
  it('gives the first day after a turn, and the mean polarity on each side of it', () => {
    const opinions = daily([...repeat(10, 0.75), ...repeat(10, -0.5)]);
    expect(findChange(opinions)).toEqual({ date: '2024-01-11', before: 0.75, after: -0.5 });
    expect(findChange(opinions.toReversed())).toEqual(findChange(opinions));
  });

  it('finds an early fault that was mended, and a late one, however few reviews they hold', () => {
    expect(findChange(daily([...repeat(5, -1), ...repeat(95, 1)]))?.date).toBe('2024-01-06');
    expect(findChange(daily([...repeat(95, 1), ...repeat(5, -1)]))?.date).toBe('2024-04-05');
  });

  it('finds a turn through noise', () => {
    const change = findChange(daily([...repeat(10, 1, 1, -1, 1, 1), ...repeat(10, -1, -1, 1, -1, -1)]));
    expect(change).toEqual({ date: '2024-02-20', before: 0.6, after: -0.6 });
  });

  it('ignores a real drift that leaves most of the disagreement standing', () => {
    expect(findChange(daily([...repeat(200, 1, 1, -1, 1, -1), ...repeat(200, -1, -1, 1, -1, 1)]))).toBeUndefined();
  });

  it('never splits a day', () => {
    expect(findChange(onDays([...repeat(10, -1), ...repeat(10, 1)], repeat(20, 3)))).toBeUndefined();
  });

  it('needs more than four against four, an order that chance gives twice in 70', () => {
    expect(findChange(daily([...repeat(4, 1), ...repeat(4, -1)]))).toBeUndefined();
    expect(findChange(daily([...repeat(5, 1), ...repeat(5, -1)]))).toBeDefined();
  });

  it('does not explain opinions that are mostly undated', () => {
    const turn = daily([...repeat(10, 1), ...repeat(10, -1)]);
    expect(findChange([...turn, ...repeat(2, dated(1, null), dated(-1, null))])).toBeDefined();
    expect(findChange([...turn, ...repeat(20, dated(1, null), dated(-1, null))])).toBeUndefined();
  });

  it.each([
    [4, 4],
    [5, 3],
    [8, 8],
    [10, 10],
    [12, 6],
    [20, 3],
    [20, 20],
    [64, 16],
  ])('is raised by under 5%% of shuffles of %i against %i', (positive, negative) => {
    const random = seededRandom(positive);
    const polarities = [...repeat(positive, 0.9), ...repeat(negative, -0.9)];
    const raised = Array.from({ length: 2000 }, () => findChange(daily(shuffled(polarities, random))));
    expect(raised.filter(Boolean).length / raised.length).toBeLessThan(0.05);
  });
});

describe('periodsOf', () => {
  it('gives the calendar periods that hold a review', () => {
    const dates = ['2023-12-31T23:59:59.999Z', '2024-02-01', '2024-02-29T12:00Z', '2024-03-01'];
    expect(periods(dates, 'month')).toEqual([
      { label: '2023-12', start: '2023-12-01', end: '2023-12-31' },
      { label: '2024-02', start: '2024-02-01', end: '2024-02-29' },
      { label: '2024-03', start: '2024-03-01', end: '2024-03-31' },
    ]);
    expect(periods(dates, 'quarter')).toEqual([
      { label: '2023-Q4', start: '2023-10-01', end: '2023-12-31' },
      { label: '2024-Q1', start: '2024-01-01', end: '2024-03-31' },
    ]);
    expect(periods(dates, 'year').map(({ label }) => label)).toEqual(['2023', '2024']);
    expect(periods(['0050-05-05', '1969-12-31'], 'quarter').map(({ label }) => label)).toEqual(['0050-Q2', '1969-Q4']);
  });

  it('splits runs of a course at the silence between them', () => {
    const dates = ['2024-01-03', '2024-01-04', '2024-01-09T18:00Z', '2024-06-01', '2024-06-02', '2024-06-12'];
    expect(periods(dates, 'gaps')).toEqual([
      { label: '2024-01-03/2024-01-09', start: '2024-01-03', end: '2024-01-09' },
      { label: '2024-06-01/2024-06-12', start: '2024-06-01', end: '2024-06-12' },
    ]);
  });

  it('finds no silence in reviews that are dated by month alone', () => {
    expect(periods(repeat(5, '2024-01', '2024-02', '2024-03').sort(), 'gaps')).toHaveLength(1);
  });

  it('seldom splits a steady trickle, however slow', () => {
    const random = seededRandom(1);
    const trickle = () => Array.from({ length: 60 }, () => NEW_YEAR + random() * 3000 * DAY).sort((a, b) => a - b);
    const split = Array.from({ length: 200 }, () => periodsOf(trickle(), 'gaps')).filter(({ length }) => length > 1);
    expect(split.length).toBeLessThan(20);
  });

  it('puts every time in exactly one period, and leaves none empty', () => {
    const property = fc.property(fc.array(anyTime), fc.constantFrom(...PERIOD_UNITS), (times, unit) => {
      const found = periodsOf(
        times.toSorted((a, b) => a - b),
        unit,
      );
      for (const time of times) expect(found.filter(({ from, to }) => from <= time && time < to)).toHaveLength(1);
      for (const { from, to, period } of found) {
        expect(times.some((time) => from <= time && time < to)).toBe(true);
        expect([period.start, period.end].map((day) => Date.parse(`${day}T00:00Z`))).toEqual([from, to - DAY]);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('timelineOf', () => {
  it('counts the sides of each month that has a dated opinion', () => {
    const opinions = [dated(-1, '2024-03-31'), dated(0, '2024-01-31T23:59Z'), dated(1, '2024-01-01'), dated(1, null)];
    expect(timelineOf(opinions)).toEqual([
      { start: '2024-01-01', months: 1, positive: 1, negative: 0, neutral: 1 },
      { start: '2024-03-01', months: 1, positive: 0, negative: 1, neutral: 0 },
    ]);
  });

  it('moves to quarters past 24 months, and to years past 24 quarters', () => {
    const last = (date) => timelineOf([dated(1, '2020-01-15'), dated(1, date)]).at(-1);
    expect(last('2021-12-31')).toMatchObject({ start: '2021-12-01', months: 1 });
    expect(last('2022-02-01')).toMatchObject({ start: '2022-01-01', months: 3 });
    expect(last('2026-05-01')).toMatchObject({ start: '2026-01-01', months: 12 });
  });

  it('is absent without dates', () => expect(timelineOf([dated(1, null)])).toBeUndefined());

  it('holds every dated opinion in at most 24 steps', () => {
    const property = fc.property(fc.array(anyTime, { minLength: 1, size: 'medium' }), (times) => {
      const steps = timelineOf(times.map((time) => ({ polarity: 1, rating: null, time })));
      expect(steps.length).toBeLessThanOrEqual(24);
      expect(steps.reduce((sum, { positive }) => sum + positive, 0)).toBe(times.length);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('time zones', () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    ['Pacific/Kiritimati', 14],
    ['Pacific/Pago_Pago', 13],
  ])('change nothing in %s', (zone, localHour) => {
    vi.stubEnv('TZ', zone);
    expect(new Date(NEW_YEAR).getHours()).toBe(localHour);
    const dates = ['2023-12-31T23:30Z', '2024-01-01T00:30Z'];
    const opinions = repeat(5, dated(1, dates[0]), dated(-1, dates[1]));
    expect(periods(dates, 'month').map(({ label }) => label)).toEqual(['2023-12', '2024-01']);
    expect(periods(dates, 'gaps')[0].label).toBe('2023-12-31/2024-01-01');
    expect(timelineOf(opinions).map(({ start, positive }) => [start, positive])).toEqual([
      ['2023-12-01', 5],
      ['2024-01-01', 0],
    ]);
    expect(findChange(opinions).date).toBe('2024-01-01');
  });
});
