import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { ignoreRejection, isThenable } from '../core/promises.js';
import type { Analyzer, AnalyzerToken } from './analyzer.js';
import { TAGS } from './tags.js';

function faultOf(token: AnalyzerToken, previousEnd: number, length: number): string | undefined {
  if (!isRecord(token)) return `${show(token)} as a token. Return objects with start, end and tag`;
  const { start, end, tag, word = '', lemma = '' } = token;
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < previousEnd || end < start || end > length) {
    return `a token from ${show(start)} to ${show(end)}. Give offsets into the text, in order and without overlap`;
  }
  if (!TAGS.includes(tag)) return `the tag ${show(tag)}. Use one of ${TAGS.join(', ')}`;
  if (typeof word !== 'string' || typeof lemma !== 'string') return 'a word or lemma that is no string. Leave it out';
  return undefined;
}

/** What an analyser makes of a text, or an error that says what is wrong with it. */
export function checkedSentences(analyzer: Analyzer, text: string): ReturnType<Analyzer['analyze']> {
  const sentences = analyzer.analyze(text);
  const fail = (fault: string): never => {
    const message = `For the text ${show(text)}, analyzer ${show(analyzer.name)} returned ${fault}.`;
    throw new ContradictionError('invalid-input', message);
  };
  if (isThenable(ignoreRejection(sentences))) fail('a promise. Return the sentences at once');
  if (!Array.isArray(sentences) || !sentences.every(Array.isArray)) {
    fail(`${show(sentences)}. Return an array of sentences, each an array of tokens`);
  }
  let previousEnd = 0;
  for (const token of sentences.flat()) {
    const fault = faultOf(token, previousEnd, text.length);
    if (fault) fail(fault);
    previousEnd = token.end;
  }
  return sentences;
}
