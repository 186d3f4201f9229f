import { ContradictionError, show } from '../core/error.js';
import { checkOptions, isRecord, type Rules } from '../core/options.js';
import { readerFor } from '../text/corpus.js';
import { TEXT_RULES, type TextOptions } from '../text/options.js';
import { sentenceEnd, sentenceStart, textOf } from '../text/passage.js';
import { givenAspects } from './given.js';
import { ASPECT_RULES, type AspectOptions, type GivenAspects } from './options.js';
import { createTermFinder } from './terms.js';

/** The options of {@link findMentions}. */
export interface MentionOptions extends TextOptions, Pick<AspectOptions, 'exclude'> {}

/** A place where a text names an aspect. */
export interface AspectMention {
  /** The aspect's name. */
  aspect: string;
  /** The text sliced at `start` and `end`. */
  term: string;
  /** UTF-16 offset of its first character. */
  start: number;
  /** UTF-16 offset just past its last character. */
  end: number;
  /** The sentence that holds it. */
  sentence: string;
}

const MENTION_RULES: Rules<MentionOptions> = { ...TEXT_RULES, exclude: ASPECT_RULES.exclude };

/**
 * Finds where a text names aspects, in reading order, whatever the case, plural, hyphenation or accents.
 *
 * @example
 * findMentions('The Wi-Fi was slow.', { internet: ['wifi'] });
 * // [{ aspect: 'internet', term: 'Wi-Fi', start: 4, end: 9, sentence: 'The Wi-Fi was slow.' }]
 */
export function findMentions(text: string, aspects: GivenAspects, options: MentionOptions = {}): AspectMention[] {
  if (typeof text !== 'string') {
    const remedy = isRecord(text) ? "Pass a review's text field." : 'Pass a string.';
    throw new ContradictionError('invalid-input', `findMentions got ${show(text)} as its text. ${remedy}`);
  }
  if (!ASPECT_RULES.aspects.accepts(aspects)) {
    const message = `findMentions got ${show(aspects)} as its aspects. Pass ${ASPECT_RULES.aspects.expected}.`;
    throw new ContradictionError('invalid-input', message);
  }
  checkOptions('findMentions', options, MENTION_RULES);
  const reader = readerFor(options);
  const given = givenAspects({ aspects, exclude: options.exclude }, reader.language);
  const passage = given.some(({ nounsOnly }) => nounsOnly) ? reader.read(text) : reader.tokenize(text);
  const terms = createTermFinder(reader, given, options.exclude ?? [])(passage).filter(({ aspect }) => aspect >= 0);
  return terms.map(({ aspect, from, to }) => ({
    aspect: given[aspect].name,
    term: textOf(passage, from, to),
    start: passage.tokens.starts[from],
    end: passage.tokens.ends[to - 1],
    sentence: textOf(passage, sentenceStart(passage, from), sentenceEnd(passage, to - 1)),
  }));
}
