import { ContradictionError, show } from '../core/error.js';
import { digest } from '../core/hash.js';
import { isRecord, type Rule } from '../core/options.js';
import { isPolarity } from '../core/polarity.js';
import { ignoreRejection, isThenable } from '../core/promises.js';
import type { AsyncPolarityProvider, BatchProvider, Mention, Polarity } from './provider.js';

/** A provider of either form, whose answers have not been checked. */
export type UncheckedProvider = BatchProvider<unknown>;

export const A_PROVIDER: Rule = {
  expected: 'a function from a mention to its polarity, or an object with a name and a score(mentions) method',
  accepts: (value) =>
    typeof value === 'function' ||
    (isRecord(value) && typeof value.name === 'string' && typeof value.score === 'function'),
};

function describe({ aspect, sentence }: Mention): string {
  return `the mention of ${show(aspect)} in ${show(sentence)}`;
}

function describeBatch(mentions: readonly Mention[]): string {
  const first = describe(mentions[0]);
  return mentions.length === 1 ? first : `a batch of ${mentions.length} that begins with ${first}`;
}

function failure({ name }: UncheckedProvider, mentions: readonly Mention[], cause: unknown): ContradictionError {
  const reason = cause instanceof Error ? cause.message : show(cause);
  return new ContradictionError(
    'provider-failed',
    `Provider ${show(name)} failed on ${describeBatch(mentions)}: ${reason.replace(/\.$/, '')}. ` +
      'Mend that and run again; with the cache option, finished scores are kept.',
    { cause },
  );
}

function checkScores({ name }: UncheckedProvider, mentions: readonly Mention[], answer: unknown): Polarity[] {
  const isList = Array.isArray(answer) || answer instanceof Float32Array || answer instanceof Float64Array;
  if (!isList || answer.length !== mentions.length) {
    throw new ContradictionError(
      'provider-invalid',
      `Provider ${show(name)} returned ${isList ? `${answer.length} values` : show(answer)} for ` +
        `${describeBatch(mentions)}. Return an array with one value for each mention.`,
    );
  }
  return mentions.map((mention, index) => {
    const value: unknown = answer[index];
    if (isPolarity(value)) return value;
    throw new ContradictionError(
      'provider-invalid',
      `Provider ${show(name)} returned ${show(value)} for ${describe(mention)}. ` +
        'Return a number from -1 to 1, or null for no evidence.',
    );
  });
}

/** A provider in its object form. Give a function's form one mention at a time, so that errors name the right one. */
export function asBatchProvider(provider: AsyncPolarityProvider): UncheckedProvider {
  if (typeof provider !== 'function') return provider;
  return {
    name: provider.name || 'polarity',
    score: (mentions, options = {}) => mentions.map((mention) => provider(mention, options)),
  };
}

function callProvider(provider: UncheckedProvider, mentions: readonly Mention[], signal?: AbortSignal): unknown {
  try {
    return provider.score([...mentions], { signal });
  } catch (cause) {
    throw failure(provider, mentions, cause);
  }
}

/** What the provider says that a mention's score depends on, if it says. */
export function keyOf(provider: UncheckedProvider, mention: Mention): string | undefined {
  if (provider.key === undefined) return undefined;
  let key: unknown;
  try {
    key = ignoreRejection(provider.key(mention));
  } catch (cause) {
    throw failure(provider, [mention], cause);
  }
  if (typeof key === 'string') return key;
  throw new ContradictionError(
    'provider-invalid',
    `Provider ${show(provider.name)} gave ${show(key)} as the key of ${describe(mention)}. Return a string.`,
  );
}

/** Makes the function that gives a mention's key in a cache. The whole mention is made only for a provider's `key`. */
export function cacheKeyMaker(
  provider: UncheckedProvider,
): (place: Pick<Mention, 'aspect' | 'text' | 'start' | 'end'>, mention: () => Mention) => string {
  let last = { text: '', digest: digest('') };
  return ({ aspect, text, start, end }, mention) => {
    const ownKey = provider.key && keyOf(provider, mention());
    if (ownKey !== undefined) return `${provider.name}:${digest(ownKey)}`;
    if (last.text !== text) last = { text, digest: digest(text) };
    return `${provider.name}:${last.digest}:${start}:${end}:${aspect}`;
  };
}

/** Asks a provider about a non-empty batch, and holds it to the contract. */
export function scoreNow(provider: UncheckedProvider, mentions: readonly Mention[]): Polarity[] {
  const answer = callProvider(provider, mentions);
  const values = (Array.isArray(answer) ? answer : [answer]).map(ignoreRejection);
  if (!values.some(isThenable)) return checkScores(provider, mentions, answer);
  throw new ContradictionError(
    'provider-async',
    `Provider ${show(provider.name)} returned a promise. Use await contradictionIntensityAsync(reviews, options).`,
  );
}

/** As {@link scoreNow}, for a provider that may answer later. */
export async function scoreLater(
  provider: UncheckedProvider,
  mentions: readonly Mention[],
  signal?: AbortSignal,
): Promise<Polarity[]> {
  const pending = callProvider(provider, mentions, signal);
  let answer: unknown;
  try {
    answer = await pending;
    if (Array.isArray(answer)) answer = await Promise.all(answer);
  } catch (cause) {
    throw failure(provider, mentions, cause);
  }
  return checkScores(provider, mentions, answer);
}
