import { gammaln } from 'simple-statistics';

/** Tables as likely as the observed one may differ from it by rounding. */
const TOLERANCE = 1e-7;

function logChoose(all: number, chosen: number): number {
  return gammaln(all + 1) - gammaln(chosen + 1) - gammaln(all - chosen + 1);
}

/** Fisher's exact test, two-sided: the chance of a 2 × 2 table with these margins that is no likelier than this one. */
export function fisherExact([[a, b], [c, d]]: readonly (readonly number[])[]): number {
  const lowest = Math.max(0, a - d);
  const logChances = [logChoose(a + b, lowest) + logChoose(c + d, a + c - lowest) - logChoose(a + b + c + d, a + c)];
  for (let cell = lowest; cell < a + Math.min(b, c); cell++) {
    const ratio = ((a + b - cell) * (a + c - cell)) / ((cell + 1) * (d - a + cell + 1));
    logChances.push(logChances[cell - lowest] + Math.log(ratio));
  }
  const limit = logChances[a - lowest] + TOLERANCE;
  return Math.min(
    1,
    logChances.reduce((sum, logChance) => (logChance <= limit ? sum + Math.exp(logChance) : sum), 0),
  );
}
