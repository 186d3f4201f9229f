import { leadingWord } from '../opinions/meaning.js';
import { opinionModel } from '../opinions/model.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import type { RangeFinder } from './targets.js';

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

/** Whether the tagger knows a word as a noun that is never an adjective, or not at all, as with many words of a trade. */
export function mayBeName(word: string, { language, vocabulary }: Reader): boolean {
  const tags = vocabulary.familiar.classes.get(word) ?? 1 << Tag.NOUN;
  return language.tagger !== undefined && (tags & ((1 << Tag.NOUN) | (1 << Tag.ADJ))) === 1 << Tag.NOUN;
}
