import { opinionModel } from '../opinions/model.js';
import { type EncodedAspect, encodeAspect, wordsOfName } from '../opinions/names.js';
import { listSpelling, modelSpelling } from '../opinions/word-index.js';
import { languageIdentifier } from '../text/identify.js';
import type { Reader } from '../text/reader.js';
import type { Aspect } from './options.js';

/** An aspect as it is looked for in one language. */
export interface LocalAspect extends Aspect {
  /** Its vectors and phrases, unless they are those of its name and terms in that language. */
  readonly encoded?: EncodedAspect;
}

function isListed(reader: Reader, term: string): boolean {
  const { index } = opinionModel(reader.language).words;
  return wordsOfName(reader, term).every((word) => index.has(listSpelling(word)) || index.has(modelSpelling(word)));
}

/**
 * Gives a function from a reader to the aspects in its language. An aspect has one meaning in all: that of its name and
 * of the terms that the first language knows. A name that is no word there is read in the language that it looks like.
 */
export function localizer(
  readers: readonly Reader[],
  aspects: readonly Aspect[],
): (reader: Reader) => readonly LocalAspect[] {
  if (readers.length === 1 || !readers.every(({ language }) => language.opinions)) return () => aspects;
  const identify = languageIdentifier(readers.map(({ language }) => language.code));
  const meanings = aspects.map(({ name, terms }) => {
    const home = readers[isListed(readers[0], name) ? 0 : Math.max(0, identify([name]).place)];
    return encodeAspect(home, { name, terms: terms.filter((term) => isListed(home, term)) });
  });
  return (reader) =>
    aspects.map((aspect, place) => ({
      ...aspect,
      encoded: { ...meanings[place], phrases: aspect.terms.map((term) => wordsOfName(reader, term)) },
    }));
}
