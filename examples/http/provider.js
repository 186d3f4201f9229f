import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A provider for a service that takes { texts } and gives { scores }. The library does the batching and bounds the
 * concurrency; the provider's own job is to limit each request's time, and to try again when that may help.
 */
export function httpPolarity(url, { attempts = 4, timeout = 10_000, firstDelay = 200 } = {}) {
  async function request(texts, signal) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ texts }),
      signal,
    });
    if (response.ok) return (await response.json()).scores;
    await response.body?.cancel();
    const isFinal = response.status < 500 && response.status !== 429;
    throw Object.assign(new Error(`The service answered ${response.status}`), { isFinal });
  }

  return {
    name: 'remote',
    // The service sees only the sentence, so a sentence is paid for once, however many aspects it names.
    key: (mention) => mention.sentence,
    async score(mentions, { signal } = {}) {
      for (let attempt = 1; ; attempt++) {
        // Node can collect an AbortSignal.timeout that only AbortSignal.any refers to, and it then never fires.
        const deadline = new AbortController();
        const timer = setTimeout(() => deadline.abort(new Error(`No answer came in ${timeout} ms`)), timeout);
        try {
          return await request(
            mentions.map((mention) => mention.sentence),
            AbortSignal.any([deadline.signal, ...(signal ? [signal] : [])]),
          );
        } catch (error) {
          if (error.isFinal || attempt === attempts) throw error;
          await sleep(firstDelay * 2 ** (attempt - 1), undefined, { signal });
        } finally {
          clearTimeout(timer);
        }
      }
    },
  };
}
