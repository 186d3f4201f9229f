import { withRoom } from '../core/arrays.js';
import { bandOf, BANDS } from './levels.js';
import type { Link, PatternTable } from './patterns.js';

/** A link is stored as its pattern's id, shifted left to make room for two flags. */
const FLAG_BITS = 2;
const AFTER = 1;
const APART = 2;

/** All uses of one polar word as one part of speech. Effects compare uses only within such a group. */
export class PolarWord {
  /** For each use: its level, its number of links, then the links. Objects would take several times the memory. */
  private records = new Int32Array(16);
  private size = 0;

  constructor(
    readonly word: string,
    readonly tag: number,
    readonly isPositive: boolean,
    private readonly patterns: PatternTable,
  ) {}

  /** Records a use, and counts it for each of its patterns. */
  add(level: number, links: readonly Link[]): void {
    const records = (this.records = withRoom(this.records, this.size + 2 + links.length));
    records[this.size++] = level;
    records[this.size++] = links.length;
    for (const { pattern, isAfter, isApart } of links) {
      records[this.size++] = (pattern.id << FLAG_BITS) | (isAfter ? AFTER : 0) | (isApart ? APART : 0);
      pattern.cells[bandOf(level) + (this.isPositive ? 0 : BANDS)]++;
      pattern.count++;
      pattern.levelSum += level;
      if (isAfter) pattern.afterCount++;
      if (isApart) pattern.apartCount++;
    }
  }

  /** Each use, with its review's level. */
  *uses(): Generator<{ level: number; links: Link[] }> {
    for (let at = 0; at < this.size;) {
      const level = this.records[at++];
      const links: Link[] = [];
      for (let left = this.records[at++]; left > 0; left--) {
        const link = this.records[at++];
        const pattern = this.patterns.all[link >> FLAG_BITS];
        links.push({ pattern, isAfter: (link & AFTER) !== 0, isApart: (link & APART) !== 0 });
      }
      yield { level, links };
    }
  }
}
