import { unlessAborted } from '../core/abort.js';
import { ContradictionError, show } from '../core/error.js';
import { isPolarity } from '../core/polarity.js';
import { ignoreRejection, isThenable } from '../core/promises.js';
import { scoreLater, scoreNow, type UncheckedProvider } from './contract.js';
import type { AsyncScoreCache, Mention, Polarity } from './provider.js';

const DEFAULT_CONCURRENCY = 4;
/** The scores kept within one call. Past this many, memory matters more than scoring twice. */
const MAX_KEPT = 1_000_000;

/** Mentions for a provider to score. Those with equal keys are scored once. */
export interface KeyedMentions {
  readonly provider: UncheckedProvider;
  readonly keys: readonly string[];
  /** Mentions are large, so each is made when its batch is sent. */
  readonly mentionAt: (index: number) => Mention;
  /** The call's scores so far, by key. The new ones are added to it. */
  readonly scores: Map<string, Polarity>;
}

export interface BatchOptions {
  readonly batchSize: number;
  readonly cache?: AsyncScoreCache;
  readonly concurrency?: number;
  readonly signal?: AbortSignal;
}

/** The place of one mention for each key that has no score yet. */
function unscored({ keys, scores }: KeyedMentions): number[] {
  const places = new Map<string, number>();
  keys.forEach((key, index) => scores.has(key) || places.has(key) || places.set(key, index));
  return [...places.values()];
}

function inBatches(indexes: readonly number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(indexes.length / size) }, (_, at) => indexes.slice(at * size, (at + 1) * size));
}

function readCached({ scores }: KeyedMentions, key: string, stored: unknown): void {
  if (stored == null) return;
  if (stored === 'none' || isPolarity(stored)) return void scores.set(key, stored === 'none' ? null : stored);
  ignoreRejection(stored);
  const remedy = isThenable(stored)
    ? 'Use contradictionIntensityAsync or extractOpinionsAsync, which wait for a cache.'
    : 'Its get must give what set was given, or undefined.';
  throw new ContradictionError(
    'invalid-option',
    `Option cache gave ${show(stored)} for the key ${show(key)}. ${remedy}`,
  );
}

/** Keeps a batch's scores, and returns the cache's writes. */
function store(
  { keys, scores }: KeyedMentions,
  batch: number[],
  polarities: Polarity[],
  cache?: AsyncScoreCache,
): unknown[] {
  return batch.map((index, place) => {
    scores.set(keys[index], polarities[place]);
    // The synchronous call is over when a write fails, and the score is then only computed again.
    return ignoreRejection(cache?.set(keys[index], polarities[place] ?? 'none'));
  });
}

function collect({ keys, scores }: KeyedMentions): Polarity[] {
  const polarities = keys.map((key) => scores.get(key) ?? null);
  if (scores.size > MAX_KEPT) scores.clear();
  return polarities;
}

/** The polarity of each mention, from the cache or else from a provider that answers at once. */
export function scoreInBatches(mentions: KeyedMentions, { batchSize, cache }: BatchOptions): Polarity[] {
  const { provider, keys, mentionAt } = mentions;
  if (cache) for (const index of unscored(mentions)) readCached(mentions, keys[index], cache.get(keys[index]));
  for (const batch of inBatches(unscored(mentions), batchSize)) {
    store(mentions, batch, scoreNow(provider, batch.map(mentionAt)), cache);
  }
  return collect(mentions);
}

/** As {@link scoreInBatches}, with up to `concurrency` batches under way. */
export async function scoreInBatchesAsync(
  mentions: KeyedMentions,
  { batchSize, cache, concurrency = DEFAULT_CONCURRENCY, signal }: BatchOptions,
  onBatch: (share: number) => void,
): Promise<Polarity[]> {
  const { provider, keys, mentionAt } = mentions;
  if (cache) {
    const lookUp = async (index: number): Promise<void> =>
      readCached(mentions, keys[index], await cache.get(keys[index]));
    await unlessAborted(Promise.all(unscored(mentions).map(lookUp)), signal);
  }
  const batches = inBatches(unscored(mentions), batchSize);
  const failures: unknown[] = [];
  let sent = 0;
  let done = 0;
  const sendInTurn = async (): Promise<void> => {
    while (sent < batches.length && failures.length === 0 && !signal?.aborted) {
      const batch = batches[sent++];
      await Promise.all(store(mentions, batch, await scoreLater(provider, batch.map(mentionAt), signal), cache));
      if (!signal?.aborted) onBatch(++done / batches.length);
    }
  };
  // After a failure the batches under way are left to finish, so that what they cost reaches the cache.
  const senders = Array.from({ length: Math.min(concurrency, batches.length) }, () =>
    sendInTurn().catch((error: unknown) => failures.push(error)),
  );
  await unlessAborted(Promise.all(senders), signal);
  signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
  return collect(mentions);
}
