import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ContradictionError } from '../../src/core/error.js';
import { toCsv, toHtml, toText } from '../../src/report/index.js';
import { agreement, CHANGED, contradiction, EXPLAINED, mined, report } from './samples.js';

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

describe.each([toText, toCsv, toHtml].map((write) => [write.name, write]))('%s', (name, write) => {
  it('gives the same after a round trip through JSON', () => {
    for (const result of [report([contradiction(CHANGED)]), mined()]) {
      expect(write(JSON.parse(JSON.stringify(result)))).toBe(write(result));
    }
  });

  it.each([undefined, null, 'text', {}, [[{ text: 'A review' }]]])('refuses %j and says what to pass', (value) => {
    expect(() => write(value)).toThrow(new RegExp(`^${name} got .*contradictionIntensity`));
  });

  it('asks for the whole result when given one of its lists', () => {
    expect(() => write(report().contradictions)).toThrow('Pass the whole');
    expect(() => write(report().resources)).toThrow('Pass the whole');
    expect(() => write(mined().shifters)).toThrow('Pass the whole');
  });

  it('names a forgotten await, an unknown format and a damaged field', () => {
    expect(() => write(Promise.resolve(report()))).toThrow('Await it');
    expect(() => write({ ...report(), format: 3 })).toThrow('format is 3');
    expect(() => write(report([contradiction({ counts: null })]))).toThrow('report.contradictions[0].counts is null');
  });

  it.each([
    ['report', report([contradiction({ ...CHANGED, ...EXPLAINED })], { agreements: [agreement()] })],
    ['set of shifters', mined()],
  ])('writes a damaged %s or refuses it, with no stray error', (_, sample) => {
    const damage = fc.oneof(
      fc.constantFrom(undefined, null, NaN, -1, 1e300, '', [], {}),
      fc.jsonValue({ maxDepth: 1 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(sample)), damage, (path, value) => {
        const damaged = structuredClone(sample);
        path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
        try {
          return typeof write(damaged) === 'string';
        } catch (error) {
          return error instanceof ContradictionError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
