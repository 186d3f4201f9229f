import { ContradictionError } from '../core/error.js';
import { decodeOnce } from '../core/weights.js';
import type { CheckedReview } from '../reviews/review.js';
import { drawSample } from '../reviews/sample.js';
import { createAnalyzer } from '../text/corpus.js';
import type { Reader } from '../text/reader.js';
import { discoverAspects } from './discover.js';
import { createDocMaker, type OpinionDoc } from './doc.js';
import { byMeaning, byTerms, type Finder } from './find.js';
import { givenAspects } from './given.js';
import { localizer } from './localize.js';
import type { Aspect, AspectOptions, DiscoveryMethod } from './options.js';
import { discoverNouns } from './paper.js';

/** How a call comes by its aspects and their mentions. */
export interface AspectMethod {
  readonly drawSample: (reviews: readonly CheckedReview[]) => readonly CheckedReview[];
  readonly analyze: (reviews: readonly CheckedReview[]) => OpinionDoc[];
  readonly discover: (sample: readonly OpinionDoc[]) => Aspect[];
  readonly finderFor: (aspects: readonly Aspect[]) => Finder;
}

/** Reviews that judge nothing but the resource ("Great course") can still disagree about that, so its nouns serve. */
function discoverSomething(
  sample: readonly OpinionDoc[],
  readers: readonly Reader[],
  options: AspectOptions,
): Aspect[] {
  const aspects = discoverAspects(sample, readers, options);
  const [reader] = readers;
  if (aspects.length > 0 || !reader.language.tagger) return aspects;
  const tagged = sample.map(({ review }) => review).map(createAnalyzer([reader], true));
  return discoverNouns(tagged, reader, options).map(({ name, terms }) => ({ name, terms }));
}

function refuseList(): never {
  throw new ContradictionError(
    'invalid-option',
    "Option language lists several, and aspects are discovered by their nouns in one alone: under the paper's preset, " +
      'with a lexicon, or in a language with no opinion model. Pass one language, or name the aspects.',
  );
}

/** The opinion model does the work, unless the language has none, or the options ask for the paper's nouns or for terms. */
export function aspectMethod(
  readers: readonly Reader[],
  options: AspectOptions & { readonly preset?: DiscoveryMethod },
  needsTags = false,
): AspectMethod {
  const { preset, lexicon, exclude = [], implied = true } = options;
  const [reader] = readers;
  const hasModel = preset !== 'paper' && readers.every(({ language }) => language.opinions !== undefined);
  const given = options.aspects && givenAspects(options, reader.language);
  const countsNouns = given ? given.some(({ nounsOnly }) => nounsOnly) : !hasModel || lexicon !== undefined;
  const findsOpinions = hasModel && implied;
  const makeFinder = findsOpinions ? byMeaning : byTerms;
  if (countsNouns && !given && readers.length > 1) refuseList();
  return {
    drawSample: given ? () => [] : preset === 'paper' ? (reviews) => reviews : drawSample,
    analyze: createDocMaker(readers, {
      tags: needsTags || countsNouns,
      opinions: findsOpinions || !(given || countsNouns),
    }),
    discover: (sample) =>
      given ?? (countsNouns ? discoverNouns(sample, reader, options) : discoverSomething(sample, readers, options)),
    finderFor(aspects) {
      const localize = localizer(readers, aspects);
      const finderOf = decodeOnce((own: Reader) => makeFinder(own, localize(own), exclude));
      if (readers.length === 1) return finderOf(reader);
      return (docs) =>
        readers
          .flatMap((own) => finderOf(own)(docs.filter((doc) => doc.reader === own)))
          .sort((first, second) => first.doc.review.index - second.doc.review.index);
    },
  };
}
