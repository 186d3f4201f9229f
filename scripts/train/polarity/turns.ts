import type { Data } from '../../support/data.js';
import { testTexts } from '../../support/marked-reviews.js';
import { ratedTexts } from './documents.js';
import { fieldReviews } from './marked.js';
import type { Document } from './texts.js';

/** Wordings whose side is not that of their words: a comparison after "never", a trouble that has ended, and hard work. */
const UNMATCHED =
  /\bnever (?:been|had|seen|felt|looked|met|tasted|experienced) (?:an? )?(?:\w+[^aeouhv]er|more|so|such|worse)\b/i;
const ENDED =
  /\b(?:fixed|(?:re)?solved|cured|corrected|relieve[sd]|eliminate[sd]|disappeared|went away|cleared up|(?:is|are|was) gone|got rid of)\b/i;
const TOIL = /\bwork(?:s|ed|ing)? (?:so |very |really )?hard\b/i;
const DENIED = /\b(?:not|never)\b|n['’]t\b/i;
const CORPORA = ['hotels', 'restaurants', 'clothing', 'devices', 'apps', 'coursera'];
const LONGEST_SENTENCE = 130;

/** The short sentences with such a wording in reviews of one star or five, each with its review's verdict. */
export function turnedSentences(data: Data): Document[] {
  const barred = testTexts(data, 'en');
  const reviews = [...CORPORA.flatMap((name) => ratedTexts(data, name)), ...fieldReviews(data, 'en')];
  return reviews.flatMap(({ text, verdict }) => {
    if ((verdict !== 0 && verdict !== 1) || barred.has(text)) return [];
    const sentences = text.split(/[.!?\n]+/).filter(({ length }) => length <= LONGEST_SENTENCE);
    const agrees = (sentence: string): boolean => ENDED.test(sentence) && DENIED.test(sentence) === (verdict === 0);
    return sentences
      .filter((sentence) => UNMATCHED.test(sentence) || agrees(sentence) || (verdict === 1 && TOIL.test(sentence)))
      .map((text) => ({ text, verdict }));
  });
}
