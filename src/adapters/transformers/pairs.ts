import { ContradictionError } from '../../core/error.js';
import type { LabelScore } from '../classifiers/labels.js';

type Tokenizer = (texts: string[], options: { text_pair: string[]; padding: true; truncation: true }) => unknown;

interface Model {
  (inputs: unknown): PromiseLike<{ logits: { tolist(): number[][] } }>;
  readonly config?: { readonly id2label?: Readonly<Record<number, string>> };
}

/** Classifies pairs of a text and an aspect. A pipeline takes no pairs, so this calls its tokenizer and its model. */
export function pairClassifier(pipeline: object): (texts: string[], aspects: string[]) => Promise<LabelScore[][]> {
  const { tokenizer, model } = pipeline as { tokenizer?: Tokenizer; model?: Model };
  if (typeof tokenizer !== 'function' || typeof model !== 'function') {
    throw new ContradictionError(
      'invalid-input',
      'An aspect-aware model needs a pipeline whose tokenizer and model can be called. ' +
        "Pass the result of await pipeline('text-classification', model), or { aspectAware: false }.",
    );
  }
  return async (texts, aspects) => {
    const { logits } = await model(tokenizer(texts, { text_pair: aspects, padding: true, truncation: true }));
    return logits.tolist().map((row) =>
      row.map((logit, id) => ({
        label: model.config?.id2label?.[id] ?? `LABEL_${id}`,
        score: Math.exp(logit - Math.max(...row)),
      })),
    );
  };
}
