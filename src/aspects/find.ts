import type { Doc } from '../text/corpus.js';
import type { Reader } from '../text/reader.js';
import type { MentionSpan } from './mention-span.js';
import type { Aspect, AspectOptions } from './options.js';
import { createTermFinder } from './terms.js';

/** Makes the function that finds a document's mentions of some aspects, field by field in reading order. */
export function createFinder(
  reader: Reader,
  aspects: readonly Aspect[],
  { exclude = [] }: AspectOptions,
): (doc: Doc) => MentionSpan[] {
  const findTerms = createTermFinder(reader, aspects, exclude);
  const owners = aspects.map(({ resources }) => resources && new Set(resources));
  return (doc) =>
    doc.passages.flatMap((passage, place) =>
      findTerms(passage)
        .filter(({ aspect }) => owners[aspect]?.has(doc.review.resource) ?? true)
        .map(({ aspect, from, to }) => ({
          doc,
          field: doc.fields[place],
          passage,
          aspect: aspects[aspect].name,
          from,
          to,
        })),
    );
}
