import { leadingWord } from '../opinions/meaning.js';
import { opinionModel } from '../opinions/model.js';
import { sentenceAround } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import type { RangeFinder, TargetCounts } from './targets.js';

const NOUN_SHARE = 0.75;

/** Gives the most telling word of an opinion with no target, which may name its subject: "too many injuries". */
export function keywordFinder({ language, vocabulary }: Reader): RangeFinder {
  const entries = opinionModel(language).words.entriesOf(vocabulary).all();
  return (opinion, { tokens: { words } }) => {
    if (opinion.target) return undefined;
    const leading = leadingWord(opinion);
    for (let token = opinion.from; token < opinion.to; token++) {
      if (entries[words[token]] === leading) return { from: token, to: token + 1 };
    }
    return undefined;
  };
}

/** Whether a keyword is a noun in most of its places. A language with no tagger has none that is. */
export function isMostlyNoun({ places }: TargetCounts, reader: Reader): boolean {
  const asNoun = places.filter(({ passage, range: { from, to } }) => {
    const { tokens } = reader.analyzer ? passage : reader.tagged({ ...passage, ...sentenceAround(passage, from, to) });
    return tokens.tags[from] === Tag.NOUN;
  });
  return asNoun.length >= NOUN_SHARE * places.length;
}
