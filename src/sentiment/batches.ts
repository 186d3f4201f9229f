import { unlessAborted } from '../core/abort.js';
import { ContradictionError, show } from '../core/error.js';
import { isPolarity } from '../core/polarity.js';
import { isThenable, scoreLater, scoreNow, type UncheckedProvider } from './contract.js';
import type { AsyncScoreCache, Mention, Polarity } from './provider.js';

const DEFAULT_CONCURRENCY = 4;
/** The answers remembered within one call. Past this many, memory matters more than asking twice. */
const MAX_REMEMBERED = 1_000_000;

/** Mentions to put to a provider. Those with equal keys are asked about once. */
export interface Questions {
  readonly provider: UncheckedProvider;
  readonly keys: readonly string[];
  /** Mentions are large, so each is made when its batch is sent. */
  readonly mentionAt: (index: number) => Mention;
  /** What the call has learned so far, by key. The new answers are added to it. */
  readonly answers: Map<string, Polarity>;
}

export interface BatchOptions {
  readonly batchSize: number;
  readonly cache?: AsyncScoreCache;
  readonly concurrency?: number;
  readonly signal?: AbortSignal;
}

/** The place of the first mention with each key that has no answer yet. */
function unanswered({ keys, answers }: Questions): number[] {
  const seen = new Set<string>();
  return [...keys.keys()].filter(
    (index) => !answers.has(keys[index]) && !seen.has(keys[index]) && seen.add(keys[index]),
  );
}

function inBatches(indexes: readonly number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(indexes.length / size) }, (_, at) => indexes.slice(at * size, (at + 1) * size));
}

function recall({ answers }: Questions, key: string, stored: unknown): void {
  if (stored == null) return;
  if (stored === 'none' || isPolarity(stored)) return void answers.set(key, stored === 'none' ? null : stored);
  if (isThenable(stored)) void Promise.allSettled([stored]);
  const remedy = isThenable(stored)
    ? 'Use contradictionIntensityAsync or extractOpinionsAsync, which wait for a cache.'
    : 'Its get must give what set was given, or undefined.';
  throw new ContradictionError(
    'invalid-option',
    `Option cache gave ${show(stored)} for the key ${show(key)}. ${remedy}`,
  );
}

/** Keeps a batch's answers, and returns what the cache gave back for each. */
function remember(
  { keys, answers }: Questions,
  batch: number[],
  scores: Polarity[],
  cache?: AsyncScoreCache,
): unknown[] {
  return batch.map((index, place) => {
    answers.set(keys[index], scores[place]);
    return cache?.set(keys[index], scores[place] ?? 'none');
  });
}

function collect({ keys, answers }: Questions): Polarity[] {
  const polarities = keys.map((key) => answers.get(key) ?? null);
  if (answers.size > MAX_REMEMBERED) answers.clear();
  return polarities;
}

/** The polarity of each mention, from the cache or else from a provider that answers at once. */
export function askNow(questions: Questions, { batchSize, cache }: BatchOptions): Polarity[] {
  const { provider, keys, mentionAt } = questions;
  if (cache) for (const index of unanswered(questions)) recall(questions, keys[index], cache.get(keys[index]));
  for (const batch of inBatches(unanswered(questions), batchSize)) {
    remember(questions, batch, scoreNow(provider, batch.map(mentionAt)), cache);
  }
  return collect(questions);
}

/** As {@link askNow}, with up to `concurrency` batches under way. */
export async function askLater(
  questions: Questions,
  { batchSize, cache, concurrency = DEFAULT_CONCURRENCY, signal }: BatchOptions,
  onBatch: (share: number) => void,
): Promise<Polarity[]> {
  const { provider, keys, mentionAt } = questions;
  if (cache) {
    const lookUp = async (index: number): Promise<void> => recall(questions, keys[index], await cache.get(keys[index]));
    await unlessAborted(Promise.all(unanswered(questions).map(lookUp)), signal);
  }
  const batches = inBatches(unanswered(questions), batchSize);
  const failures: unknown[] = [];
  let sent = 0;
  let done = 0;
  const sendInTurn = async (): Promise<void> => {
    while (sent < batches.length && failures.length === 0 && !signal?.aborted) {
      const batch = batches[sent++];
      await Promise.all(remember(questions, batch, await scoreLater(provider, batch.map(mentionAt), signal), cache));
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
  return collect(questions);
}
