import type { Language } from '../languages/language.js';
import { readerFor } from '../text/corpus.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { locateSpan } from './mention.js';
import type { BatchProvider, Polarity } from './provider.js';

/**
 * Scores the tokens from `from` up to `to`. A passage's mentions come together and in reading order,
 * so a scorer may keep work for as long as it is given the same passage object. A mention's own words are no
 * evidence ("hard drive"), unless `holdsOpinion` says that they are part of the opinion ("too expensive").
 */
export type SpanScorer = (passage: Passage, from: number, to: number, holdsOpinion?: boolean) => Polarity;

/** A model that reads token ids, and so can share the pipeline's analysis instead of being given strings. */
export interface PassageModel {
  /** Left out for a model that serves whichever language the call reads. */
  readonly language?: Language;
  /** Called once for each reader; per-word tables belong in the closure that it returns. */
  readonly bind: (reader: Reader) => SpanScorer;
}

const MODEL = Symbol.for('contradiction-intensity.passage-model');

/** Presents a passage model as an ordinary provider. */
export function passageProvider(name: string, model: PassageModel): BatchProvider {
  const score: BatchProvider['score'] = (mentions) => {
    const reader = readerFor(model);
    const scoreSpan = model.bind(reader);
    let passage: Passage | undefined;
    return mentions.map((mention) => {
      if (passage?.text !== mention.text) passage = reader.read(mention.text);
      const { from, to } = locateSpan(passage, mention);
      return from === to ? null : scoreSpan(passage, from, to);
    });
  };
  // On the method, so that a provider that is spread and given another `score` does not keep the shortcut.
  return { name, score: Object.assign(score, { [MODEL]: model }) };
}

/** The model behind a provider that {@link passageProvider} made. */
export function passageModelOf(provider: { readonly score: object }): PassageModel | undefined {
  return (provider.score as { [MODEL]?: PassageModel })[MODEL];
}

/** A provider's scorer for a reader's own tokens, if it has a passage model for that reader's language. */
export function spanScorerOf(provider: { readonly score: object }, reader: Reader): SpanScorer | undefined {
  const model = passageModelOf(provider);
  return (model?.language ?? reader.language).code === reader.language.code ? model?.bind(reader) : undefined;
}
