import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { contradictionIntensity, contradictionIntensityAsync } from '../../src/index.js';
import { byKeyword, camps, streamOf } from './helpers.js';

const aspects = ['battery'];

function recording(answer = async (mentions) => mentions.map(byKeyword)) {
  const provider = { name: 'remote', batches: [], underWay: 0, mostUnderWay: 0 };
  provider.score = async (mentions) => {
    const call = provider.batches.push(mentions);
    provider.mostUnderWay = Math.max(provider.mostUnderWay, ++provider.underWay);
    await sleep(1);
    provider.underWay--;
    return answer(mentions, call);
  };
  return provider;
}

describe('a provider', () => {
  it('is shown the mention with its sentence, window and tokens', () => {
    const seen = [];
    const text = 'Nice screen. The batteries weren’t good.';
    contradictionIntensity([{ text }], { aspects, polarity: (mention) => (seen.push(mention), null) });
    expect(seen).toMatchObject([{ aspect: 'battery', text, start: 17, end: 26, sentence: text.slice(13) }]);
    expect(seen[0].tokens.map(({ lemma }) => lemma)).toEqual(['the', 'battery', 'be', 'not', 'good', '.']);
  });

  it.each([2, NaN, undefined, '0.5'])('is named, with the mention, when it returns %s', (value) => {
    const mine = () => value;
    expect(() => contradictionIntensity(camps(1, 0), { aspects, polarity: mine })).toThrow(
      /Provider "mine" returned .* "battery" in "The battery is great."/,
    );
  });

  it('is refused when it returns the wrong number of values', () => {
    const polarity = { name: 'short', score: () => [1] };
    expect(() => contradictionIntensity(camps(2, 1), { aspects, polarity })).toThrow(
      /"short" returned 1 values .* of 3/,
    );
  });

  it('has its own error attached as the cause', async () => {
    const cause = new Error('quota used up');
    const call = contradictionIntensityAsync(camps(1, 0), { aspects, polarity: () => Promise.reject(cause) });
    await expect(call).rejects.toMatchObject({
      code: 'provider-failed',
      cause,
      message: expect.stringMatching(/quota/),
    });
  });

  it.each([async () => 1, recording(), () => Promise.reject(new Error('late'))])(
    'is sent to the async call when it returns a promise',
    (polarity) => {
      expect(() => contradictionIntensity(camps(1, 0), { aspects, polarity })).toThrow(/contradictionIntensityAsync/);
    },
  );
});

describe('contradictionIntensityAsync', () => {
  it('fills its batches and bounds how many are under way', async () => {
    const polarity = recording();
    await contradictionIntensityAsync(camps(30, 23), { aspects, polarity, batchSize: 5, concurrency: 3 });
    expect(polarity.batches.map(({ length }) => length)).toEqual([...Array(10).fill(5), 3]);
    expect(polarity.mostUnderWay).toBe(3);
  });

  it('asks once about identical mentions, as the provider defines them', async () => {
    const byText = recording();
    const bySentence = Object.assign(recording(), { key: ({ sentence }) => sentence });
    for (const polarity of [byText, bySentence]) {
      const report = await contradictionIntensityAsync([...camps(5, 5), ...camps(5, 5)], { aspects, polarity });
      expect(report.aspects[0].counts).toEqual({ positive: 10, negative: 10, neutral: 0 });
    }
    expect([byText.batches.flat().length, bySentence.batches.flat().length]).toEqual([10, 2]);
  });

  it('keeps in the cache every score that arrived, even after the failure', async () => {
    const cache = new Map();
    const options = { aspects, cache, batchSize: 2, concurrency: 4 };
    const failing = recording(async (mentions, call) => {
      if (call === 2) throw new Error('503');
      await sleep(20);
      return mentions.map(byKeyword);
    });
    await expect(contradictionIntensityAsync(camps(10, 10), { ...options, polarity: failing })).rejects.toThrow(/503/);
    expect([failing.batches.length, cache.size]).toEqual([4, 6]);

    const mended = recording();
    const report = await contradictionIntensityAsync(camps(10, 10), { ...options, polarity: mended });
    expect(mended.batches.flat()).toHaveLength(14);
    expect(report).toEqual(contradictionIntensity(camps(10, 10), { aspects, polarity: byKeyword }));
  });

  it('refuses a cache for a function, which cannot be told from another closure of its factory', () => {
    const always = (value) => () => value;
    for (const polarity of [always(1), { name: ' ', score: () => [] }]) {
      const call = () => contradictionIntensity(camps(2, 2), { aspects, cache: new Map(), polarity });
      expect(call).toThrow(/cache keeps scores under the provider's name.*name: 'my-model-v1'/);
    }
  });

  it('keeps apart the scores of two named providers that share a cache', () => {
    const options = { aspects, cache: new Map() };
    const always = (value) => ({ name: `always ${value}`, score: (mentions) => mentions.map(() => value) });
    const meanOf = (value) => contradictionIntensity(camps(2, 2), { ...options, polarity: always(value) }).aspects[0];
    expect([meanOf(0.5).meanPolarity, meanOf(-1).meanPolarity]).toEqual([0.5, -1]);
  });

  it('waits for a cache that answers later, which the synchronous call refuses', async () => {
    const stored = new Map();
    const cache = {
      get: async (key) => stored.get(key),
      set: (key, score) => sleep(2).then(() => stored.set(key, score)),
    };
    const [first, second] = [recording(), recording()];
    const report = await contradictionIntensityAsync(camps(3, 2), { aspects, cache, polarity: first });
    expect(stored.size).toBe(5);
    expect(await contradictionIntensityAsync(camps(3, 2), { aspects, cache, polarity: second })).toEqual(report);
    expect(second.batches).toEqual([]);
    expect(() => contradictionIntensity(camps(3, 2), { aspects, cache, polarity: second })).toThrow(
      /cache gave a promise.*contradictionIntensityAsync/,
    );
  });

  it.each([
    ['a write to the cache', { cache: { get: () => undefined, set: () => Promise.reject(new Error('disk full')) } }],
    ['an analyzer', { analyzer: { name: 'late', analyze: () => Promise.reject(new Error('no tokens')) } }],
    ['a measure', { measure: () => Promise.reject(new Error('no value')) }],
    ['a key', { polarity: { name: 'keyed', score: () => [], key: () => Promise.reject(new Error('no key')) } }],
  ])('leaves no unhandled rejection when %s rejects after the synchronous call', async (_, options) => {
    const unhandled = [];
    const record = (reason) => unhandled.push(reason);
    process.on('unhandledRejection', record);
    const polarity = { name: 'steady', score: (mentions) => mentions.map(() => 1) };
    const call = () => contradictionIntensity(camps(1, 1), { aspects, polarity, ...options });
    if (options.cache) expect(call().aspects[0].counts.positive).toBe(2);
    else expect(call).toThrow(/(gave|returned) a promise/);
    await new Promise((resolve) => setImmediate(resolve));
    process.off('unhandledRejection', record);
    expect(unhandled).toEqual([]);
  });

  it('fails when the cache cannot store a score', async () => {
    const cache = { get: () => undefined, set: () => Promise.reject(new Error('disk full')) };
    const call = contradictionIntensityAsync(camps(1, 1), { aspects, cache, polarity: recording() });
    await expect(call).rejects.toThrow('disk full');
  });

  it('hands its signal to the provider', async () => {
    const { signal } = new AbortController();
    const seen = [];
    const score = (mentions, options) => (seen.push(options.signal), mentions.map(() => 0));
    await contradictionIntensityAsync(camps(1, 1), { aspects, signal, polarity: { name: 'mine', score } });
    expect(seen).toEqual([signal]);
  });

  it('tells a stored "no evidence" from a cache that gives null for what it lacks', async () => {
    const stored = new Map();
    const cache = { get: (key) => stored.get(key) ?? null, set: (key, score) => stored.set(key, score) };
    const reviews = [...camps(1, 1), { text: 'It has a battery.' }];
    const [first, second] = [recording(), recording()];
    for (const polarity of [first, second]) {
      const report = await contradictionIntensityAsync(reviews, { aspects, polarity, cache });
      expect(report.aspects[0].counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
    }
    expect([first.batches.flat().length, second.batches.length]).toEqual([3, 0]);
  });

  it('stops at an abort, though the provider or the source never answers', async () => {
    const never = () => new Promise(() => undefined);
    const stalled = { [Symbol.asyncIterator]: () => ({ next: never }) };
    for (const reviews of [camps(3, 3), stalled]) {
      const call = contradictionIntensityAsync(reviews, { aspects, polarity: never, signal: AbortSignal.timeout(5) });
      await expect(call).rejects.toMatchObject({ name: 'TimeoutError' });
    }
  });

  it('reports progress that only rises and ends complete', async () => {
    const steps = [];
    const onProgress = (progress) => steps.push(progress);
    await contradictionIntensityAsync(camps(4, 4), { aspects, polarity: recording(), batchSize: 2, onProgress });
    const done = steps.filter(({ stage }) => stage === 'scoring').map((step) => step.done);
    expect(done).toEqual([...new Set(done)].sort((a, b) => a - b));
    expect(done).toEqual(expect.arrayContaining([2, 4, 6]));
    expect(steps.at(-1)).toEqual({ stage: 'scoring', done: 8, total: 8 });
  });

  it('takes a stream of arrays, and drops a review that a later one replaces', async () => {
    const early = { id: 1, date: '2024-01-01', text: 'The battery is awful.' };
    const late = { id: 1, date: '2024-02-01', text: 'The battery is great.' };
    const report = await contradictionIntensityAsync(streamOf([[early], [late]]), { aspects, polarity: byKeyword });
    expect(report.aspects[0].counts).toEqual({ positive: 1, negative: 0, neutral: 0 });
    expect(report.skipped).toEqual([{ index: 0, reviewId: 1, resource: '', reason: 'duplicate-id' }]);
  });

  it('says what to do with a stream that it would have to read twice', async () => {
    await expect(contradictionIntensityAsync(streamOf(camps(1, 1)))).rejects.toThrow(
      /aspects option, or pass a function/,
    );
    const usedUp = streamOf(camps(6000, 1));
    await expect(contradictionIntensityAsync(() => usedUp)).rejects.toThrow(/gave 6001 reviews .* and then 0/);
    expect(() => contradictionIntensity(streamOf([]))).toThrow(/contradictionIntensityAsync/);
  });
});
