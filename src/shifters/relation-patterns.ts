import { lemmaOf } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { Tag, TAGS } from '../text/tags.js';
import { linkTo, type Pattern, type PatternFinder, type Sentence } from './patterns.js';

/** Finds the paper's patterns: every relation, in either direction, between a polar word and another word. */
export class RelationPatterns implements PatternFinder {
  readonly patterns: Pattern[] = [];
  private readonly idsByName = new Map<string, number>();
  /** For each relation, the ids by word, both tags and direction. */
  private readonly idsByRelation = new Map<string, Map<number, number>>();

  constructor(private readonly reader: Reader) {}

  findLinks({ tokens: { words, tags }, from, length, tree }: Sentence, polar: number, links: number[]): void {
    const polarTag = tags[from + polar - 1];
    for (let position = 1; position <= length; position++) {
      const token = from + position - 1;
      const isHead = tree.heads[polar] === position;
      if ((!isHead && tree.heads[position] !== polar) || tags[token] === Tag.PUNCT) continue;
      const relation = tree.relationOf(isHead ? polar : position);
      let ids = this.idsByRelation.get(relation);
      if (ids === undefined) this.idsByRelation.set(relation, (ids = new Map()));
      const key = ((words[token] * TAGS.length + tags[token]) * TAGS.length + polarTag) * 2 + Number(isHead);
      let id = ids.get(key);
      if (id === undefined) ids.set(key, (id = this.define(relation, words[token], tags[token], polarTag, isHead)));
      links.push(linkTo(id, position - polar));
    }
  }

  private define(relation: string, word: number, tag: number, polarTag: number, isHead: boolean): number {
    const { vocabulary, language } = this.reader;
    const spelling = vocabulary.spelling(word);
    const lemma = vocabulary.givenLemma(word) ?? lemmaOf(language, spelling, tag);
    const ends = [`${TAGS[polarTag]}:*`, `${TAGS[tag]}:${lemma}`];
    const name = `${relation}(${(isHead ? ends.reverse() : ends).join(', ')})`;
    let id = this.idsByName.get(name);
    if (id === undefined)
      this.idsByName.set(name, (id = this.patterns.push({ words: [lemma], forms: new Set(), name }) - 1));
    this.patterns[id].forms.add(spelling);
    return id;
  }
}
