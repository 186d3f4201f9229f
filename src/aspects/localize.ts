import { dot } from '../opinions/linear.js';
import { opinionModel } from '../opinions/model.js';
import { type EncodedAspect, encodeAspect, wordsOfName } from '../opinions/names.js';
import { listSpelling, modelSpelling } from '../opinions/word-index.js';
import { languageIdentifier } from '../text/identify.js';
import type { Reader } from '../text/reader.js';
import type { Aspect } from './options.js';
import { encodeWithNovelty } from './topics.js';

/** A false friend has a cosine under this with its meaning elsewhere. Cognates have more, though training parts them. */
export const OTHER_WORD = 0.35;
/** It is also this much nearer to its aspect's name in another language. */
const FALSE_FRIEND_GAP = 0.3;

/** An aspect as it is looked for in one language. */
export interface LocalAspect extends Aspect {
  /** Its vectors and phrases, unless they are those of its name and terms in that language. */
  readonly encoded?: EncodedAspect;
}

/** Whether a language's models know each word of a term as it is spelled. */
export function isListed(reader: Reader, term: string): boolean {
  const { index } = opinionModel(reader.language).words;
  return wordsOfName(reader, term).every((word) => index.has(listSpelling(word)) || index.has(modelSpelling(word)));
}

/** Whether a term is far nearer to its aspect's name in another language, as French "pain" is to bread. */
function isFalseFriend(reader: Reader, readers: readonly Reader[], term: string, name: Float64Array): boolean {
  if (!isListed(reader, term)) return false;
  const nearness = (own: Reader): number => dot(encodeAspect(own, { name: term }).plain, name);
  const here = nearness(reader);
  return (
    here < OTHER_WORD && readers.some((other) => isListed(other, term) && nearness(other) - here > FALSE_FRIEND_GAP)
  );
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
  const homes = aspects.map(
    ({ name }) => readers[isListed(readers[0], name) ? 0 : Math.max(0, identify([name]).place)],
  );
  const names = aspects.map(({ name }, place) => encodeAspect(homes[place], { name }).plain);
  const meanings = aspects.map(({ name, terms }, place) => {
    const home = homes[place];
    const own = terms.filter((term) => isListed(home, term) && !isFalseFriend(home, readers, term, names[place]));
    return encodeWithNovelty(home, { name, terms: own });
  });
  return (reader) =>
    aspects.map((aspect, place) => {
      const terms = aspect.terms.filter((term) => !isFalseFriend(reader, readers, term, names[place]));
      return {
        ...aspect,
        terms,
        encoded: { ...meanings[place], phrases: terms.map((term) => wordsOfName(reader, term)) },
      };
    });
}
