import { describe, expect, it } from 'vitest';
import { formatTime, timeOf } from '../../src/reviews/time.js';

describe('a date', () => {
  it.each(['0001-01-01', '0099-12-31', '0004-02-29', '1901-01-01'])('reads back as it was written: %s', (date) => {
    expect(formatTime(timeOf(date))).toBe(date);
  });

  it.each(['20240331120000', 20240331120000])('of 14 digits is a day and a time: %j', (date) => {
    expect(timeOf(date)).toBe(Date.UTC(2024, 2, 31, 12));
  });

  it('of 14 digits that is on no calendar is refused', () => {
    expect(timeOf('20241331120000')).toBeNaN();
  });
});
