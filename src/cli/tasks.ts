import { setFlagsFromString } from 'node:v8';
import type { Aspect } from '../aspects/options.js';
import { ContradictionError } from '../core/error.js';
import { counted } from '../core/wording.js';
import { collect, ROOM } from '../node/files/source.js';
import { extractAsync } from '../pipeline/extract-async.js';
import { plainRows } from '../pipeline/extract-opinions.js';
import type { AsyncOptions } from '../pipeline/options.js';
import { outline } from '../ranking/outline.js';
import type { Extracted } from '../ranking/rank.js';
import type { SkippedReview, SkipReason } from '../reviews/review.js';
import { type Flags, FORMATS, ROW_FORMATS, TABLE_FORMATS } from './flags.js';
import { openInput } from './input.js';
import { describeLanguages } from './language.js';
import { prepareOutput } from './output.js';
import { onlyResource } from './resource.js';
import { say, type Streams, withProgress } from './terminal.js';
import { loadAspects, loadProvider } from './user-files.js';

const SKIP_REASONS: Record<SkipReason, string> = {
  'empty-text': 'with no text',
  'duplicate-id': 'whose id comes again (--id-column none keeps them)',
  'duplicate-text': 'whose text repeats that of another',
  'other-language': 'in another language (--language)',
  'no-date': 'with no date (--period)',
  'no-rating': 'with no rating',
};

function saySkipped(skipped: readonly SkippedReview[], streams: Streams): void {
  for (const [reason, words] of Object.entries(SKIP_REASONS)) {
    const count = skipped.filter((review) => review.reason === reason).length;
    if (count > 0) say(streams, `warning: skipped ${counted(count, 'review')} ${words}.`);
  }
}

function discoveryOptions({ exclude, keepSynonyms }: Flags): { exclude?: string[]; mergeSynonyms?: boolean } {
  return { exclude, mergeSynonyms: keepSynonyms ? false : undefined };
}

/** Reads the files into opinion rows. Also gives the options that the flags and the files come to. */
async function extractFrom(
  files: readonly string[],
  flags: Flags,
  streams: Streams,
): Promise<{ extracted: Extracted<Aspect>; options: AsyncOptions }> {
  const { period, minLevel, measure, centroid, preset, threads = 1 } = flags;
  const aspects = flags.aspectsFile === undefined ? flags.aspects : await loadAspects(flags.aspectsFile);
  const polarity = flags.provider === undefined ? undefined : await loadProvider(flags.provider);
  // The paper's method and a user's model each serve one language, unless the user lists several.
  const readsOneLanguage = preset === 'paper' || polarity !== undefined;
  // Left to itself, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=15');
  const source = await openInput(files, flags, streams, threads > 1 ? Infinity : ROOM, readsOneLanguage);
  if (period && !source.hasDates) {
    const remedy = 'Name their column with --date-column, or settle day and month with --date-order.';
    throw new ContradictionError('ambiguous-file', `--period needs dates, and none could be used. ${remedy}`);
  }

  const { language, ratingScale } = source;
  const options = {
    ...discoveryOptions(flags),
    aspects,
    implied: flags.implied,
    language,
    ratingScale,
    period,
    minLevel,
    measure,
    centroid,
    preset,
  };
  const reviews = source.isInMemory ? await collect(source) : source.reviews;
  const all = source.files.reduce((sum, file) => sum + file.reviews, 0);
  const extracted = await withProgress(streams, flags.quiet, all, async (onProgress) => {
    if (threads > 1 && Array.isArray(reviews)) {
      return (await import('../node/threads.js')).extractParallel(reviews, { ...options, threads, onProgress });
    }
    return extractAsync(reviews, { ...options, polarity, onProgress });
  });
  if (language.length > 1 && !flags.quiet) say(streams, describeLanguages(extracted));
  saySkipped(extracted.skipped, streams);
  return { extracted, options };
}

/** The main job: what divides the reviewers. */
export async function analyze(files: readonly string[], flags: Flags, streams: Streams): Promise<void> {
  const { resource, limit = resource === undefined ? undefined : Infinity } = flags;
  const { write } = await prepareOutput(files, { ...flags, limit }, streams, FORMATS);
  const { extracted, options } = await extractFrom(files, flags, streams);
  const chosen = onlyResource(extracted, resource);
  await write(outline(chosen, options), chosen);
}

export async function listOpinions(files: readonly string[], flags: Flags, streams: Streams): Promise<void> {
  const { write } = await prepareOutput(files, flags, streams, ROW_FORMATS);
  const { extracted } = await extractFrom(files, flags, streams);
  const chosen = onlyResource(extracted, flags.resource);
  await write({ opinions: () => plainRows(chosen) });
}

export async function listAspects(files: readonly string[], flags: Flags, streams: Streams): Promise<void> {
  const { write } = await prepareOutput(files, flags, streams, TABLE_FORMATS);
  const source = await openInput(files, flags, streams, Infinity);
  const { findAspects } = await import('../aspects/extract.js');
  const { language, ratingScale } = source;
  const options = { ...discoveryOptions(flags), language, ratingScale };
  const { aspects, skipped } = findAspects(await collect(source), options);
  saySkipped(skipped, streams);
  await write(aspects);
}

export async function listShifters(files: readonly string[], flags: Flags, streams: Streams): Promise<void> {
  const { format, write } = await prepareOutput(files, flags, streams, FORMATS);
  if (flags.language && flags.language.length > 1)
    throw new ContradictionError('invalid-option', 'Shifters are mined in one language. Pass one code to --language.');
  const source = await openInput(files, flags, streams, Infinity, true);
  if (!source.hasRatings) {
    const remedy = 'Name their column with --rating-column, or give their scale with --scale.';
    throw new ContradictionError(
      'not-enough-data',
      `Shifters are mined from ratings, and none could be used. ${remedy}`,
    );
  }
  const { ratingScale } = source;
  const [language] = source.language;
  const { PARSERS } = await import('../languages/parsers.js');
  if (!(language.code in PARSERS)) {
    throw new ContradictionError(
      'wrong-language',
      `Shifters are mined with a parser, and ${language.name} has none. Pass --language ${Object.keys(PARSERS).join(' or ')}, ` +
        'or call mineShifters with your own parses and lexicon.',
    );
  }
  const { mineShifters } = await import('../shifters/index.js');
  // Only the page lists the patterns that were rejected.
  const mined = mineShifters(await collect(source), { language, ratingScale, candidates: format === 'html' });
  saySkipped(mined.skipped, streams);
  await write(mined);
}
