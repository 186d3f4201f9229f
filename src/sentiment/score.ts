import type { MentionSpan } from '../aspects/mention-span.js';
import { overlaps } from '../core/ranges.js';
import { textOf, tokensWithin } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { type BatchOptions, type KeyedMentions, scoreInBatches, scoreInBatchesAsync } from './batches.js';
import { builtInPolarity } from './built-in.js';
import { asBatchProvider, cacheKeyMaker } from './contract.js';
import { toMention, windowAround } from './mention.js';
import { passageModelOf, spanScorerOf } from './passage-provider.js';
import type { AsyncPolarityProvider, Mention, Polarity } from './provider.js';

const DEFAULT_BATCH_SIZE = 32;

/** Gives each mention its polarity. */
export interface Scorer {
  readonly now: (mentions: readonly MentionSpan[]) => Polarity[];
  /** For a provider or cache that may answer later. `onBatch` is told what share of the mentions is done. */
  readonly later: (mentions: readonly MentionSpan[], onBatch: (share: number) => void) => Promise<Polarity[]>;
}

/** How much of its review a model is shown with a mention. */
export interface Context {
  readonly narrow: (reader: Reader, mention: MentionSpan) => MentionSpan;
  readonly describe: (reader: Reader, mention: MentionSpan) => Mention;
}

export const WHOLE_FIELD: Context = {
  narrow: (_, mention) => mention,
  describe: (reader, { passage, from, to, aspect }) => toMention(reader, passage, from, to, aspect),
};

/** The paper's five words on each side, as a text of their own, so that no model can see past them. */
export const WINDOW: Context = {
  narrow(reader, mention) {
    const { passage, from, to } = mention;
    const window = windowAround(reader, passage, from, to);
    const { starts, ends } = passage.tokens;
    const offset = starts[window.from];
    const cut = reader.read(textOf(passage, window.from, window.to));
    return { ...mention, passage: cut, ...tokensWithin(cut, starts[from] - offset, ends[to - 1] - offset) };
  },
  describe: (reader, mention) => ({ ...WHOLE_FIELD.describe(reader, mention), sentence: mention.passage.text }),
};

interface ScorerOptions extends Partial<BatchOptions> {
  readonly polarity?: AsyncPolarityProvider;
}

/** The library's own models read the reader's tokens. Any other provider is given `Mention` objects, in batches. */
export function createScorer(
  readers: readonly Reader[],
  { narrow, describe }: Context,
  options: ScorerOptions,
): Scorer {
  const providers = readers.map(({ language }) => asBatchProvider(options.polarity ?? builtInPolarity(language)));
  const scorers = readers.map((reader, place) => spanScorerOf(providers[place], reader));
  if (scorers.every((scorer) => scorer !== undefined)) {
    const now: Scorer['now'] = (mentions) =>
      mentions.map((mention) => {
        if (options.polarity === undefined && mention.polarity !== undefined) return mention.polarity;
        const { reader } = mention.doc;
        const scoreSpan = scorers[readers.indexOf(reader)];
        const { passage, from, to, opinion } = narrow(reader, mention);
        return scoreSpan(passage, from, to, overlaps({ from, to }, opinion));
      });
    return { now, later: async (mentions) => now(mentions) };
  }

  const [provider] = providers;
  const batching: BatchOptions = {
    ...options,
    // One at a time, so that an error names the right mention.
    batchSize: typeof options.polarity === 'function' ? 1 : (options.batchSize ?? DEFAULT_BATCH_SIZE),
    // Two of the library's own models may have one name.
    cache: passageModelOf(provider) ? undefined : options.cache,
  };
  const keyFor = cacheKeyMaker(provider);
  const scores = new Map<string, Polarity>();
  const withKeys = (mentions: readonly MentionSpan[]): KeyedMentions => {
    const spans = mentions.map((mention) => narrow(mention.doc.reader, mention));
    const mentionAt = (index: number): Mention => describe(spans[index].doc.reader, spans[index]);
    const keys = spans.map(({ aspect, passage: { text, tokens }, from, to }, index) =>
      keyFor({ aspect, text, start: tokens.starts[from], end: tokens.ends[to - 1] }, () => mentionAt(index)),
    );
    return { provider, keys, mentionAt, scores };
  };
  return {
    now: (mentions) => scoreInBatches(withKeys(mentions), batching),
    later: (mentions, onBatch) => scoreInBatchesAsync(withKeys(mentions), batching, onBatch),
  };
}
