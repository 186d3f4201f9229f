import { describe, expect, it, onTestFinished } from 'vitest';
import { httpPolarity } from '../../examples/http/provider.js';
import { startServer } from '../../examples/http/server.js';
import { contradictionIntensity, contradictionIntensityAsync } from '../../src/index.js';

const scoreText = (text) => (text.includes('good') ? 0.9 : -0.9);
const reviews = Array.from({ length: 40 }, (_, id) => ({
  id,
  text: `Room ${id % 20} was ${id % 2 ? 'good' : 'bad'}.`,
}));
const aspects = ['room'];
const expected = contradictionIntensity(reviews, { aspects, polarity: ({ sentence }) => scoreText(sentence) });

async function serve(statusOf) {
  const server = await startServer(scoreText, { statusOf });
  onTestFinished(server.close);
  return server;
}

function run({ url }, providerOptions = {}, options = {}) {
  const polarity = httpPolarity(url, { firstDelay: 1, ...providerOptions });
  return contradictionIntensityAsync(reviews, { aspects, polarity, batchSize: 4, concurrency: 2, ...options });
}

describe('the HTTP example', () => {
  it("gives the sync call's report through a slow server that sometimes fails, paying once a sentence", async () => {
    const server = await serve((request) => ({ 1: 503, 3: 429, 4: 500 })[request] ?? 200);
    expect(await run(server)).toEqual(expected);
    expect(server.log.scored).toHaveLength(20);
    expect(server.log.mostAtOnce).toBeLessThanOrEqual(2);
  });

  it('tries again when a request hangs', async () => {
    const server = await serve((request) => (request === 1 ? null : 200));
    expect(await run(server, { timeout: 1000, attempts: 10 })).toEqual(expected);
  });

  it('resumes from the cache after an outage', async () => {
    let isDown = true;
    const server = await serve((request) => (isDown && request > 2 ? 503 : 200));
    const cache = new Map();
    await expect(run(server, {}, { cache })).rejects.toThrow(/"remote" failed .* answered 503/);
    expect(cache.size).toBe(8);
    isDown = false;
    expect(await run(server, {}, { cache })).toEqual(expected);
    expect(server.log.scored).toHaveLength(20);
  });

  it('does not repeat a request that was refused for good', async () => {
    const server = await serve(() => 401);
    await expect(run(server, {}, { concurrency: 1 })).rejects.toThrow(/answered 401/);
    expect(server.log.requests).toBe(1);
  });

  it('stops when the signal aborts', async () => {
    const controller = new AbortController();
    const { signal } = controller;
    const server = await serve(() => (controller.abort(new Error('enough')), null));
    await expect(run(server, {}, { signal })).rejects.toThrow('enough');
  });
});
