import { ACTS, cuesOf, DESCRIBED, JUDGED, MODIFIED, NEAR_OPINION, OBLIQUE } from '../aspects/context.js';
import { knowledgeOf } from '../aspects/knowledge.js';
import type { MentionSpan } from '../aspects/mention-span.js';
import { BREAKS_CLAUSE, CONTRASTS, NEGATES, OPINION, roleColumn, UNFAVORABLE } from '../aspects/roles.js';
import { rescale } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import type { TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun, Tag } from '../text/tags.js';

const SHORTEST_FULL_QUOTE = 6;
const LONGEST_FULL_QUOTE = 22;
/** The opinion word of a mention stands within this many tokens of it. */
const REACH = 6;
const TELLING = OPINION | NEGATES | CONTRASTS | BREAKS_CLAUSE;

/** How plainly the grammar makes the mention the thing that is judged, and not a bystander or a supposition. */
function directness(
  { passage, from, to }: MentionSpan,
  excerpt: TokenRange,
  roles: Int32Array,
  headFirst: boolean,
): number {
  const { tags, starts } = passage.tokens;
  while (from > excerpt.from && isNoun(tags[from - 1])) from--;
  const opener = from > excerpt.from && tags[from - 1] === Tag.DET ? from - 2 : from - 1;
  const isSubordinate = opener >= excerpt.from && tags[opener] === Tag.SCONJ;
  if (passage.text[starts[excerpt.to - 1]] === '?') return 0.2;
  const cues = cuesOf(passage, roles, from, to, headFirst);
  if (cues & MODIFIED) return cues & OBLIQUE ? 0.9 : 1;
  if (cues & DESCRIBED) return cues & OBLIQUE || isSubordinate ? 0.6 : 1;
  if (cues & JUDGED) return 0.95;
  if (cues & OBLIQUE) return cues & NEAR_OPINION ? 0.3 : 0.1;
  return (cues & NEAR_OPINION ? 0.5 : 0.35) + (cues & ACTS && !isSubordinate ? 0.2 : 0);
}

/** How well the excerpt's opinion words bear out a side: one should be near the mention, and none against it. */
function wording(hit: MentionSpan, { from, to }: TokenRange, roles: Int32Array, isNegative: boolean): number {
  const { words, tags } = hit.passage.tokens;
  let isNegated = false;
  let support = 0;
  let doubt = 0;
  for (let token = from; token < to; token++) {
    const role = roles[words[token]];
    if ((role & TELLING) === 0 && tags[token] !== Tag.PUNCT) continue;
    const isNear = token >= hit.from - REACH && token < hit.to + REACH;
    if (role & CONTRASTS) doubt = Math.max(doubt, 0.25);
    if (role & NEGATES) {
      isNegated = true;
      if (isNegative && isNear) support = Math.max(support, 0.3);
    } else if (role & BREAKS_CLAUSE || tags[token] === Tag.PUNCT) isNegated = false;
    else if (role & OPINION && (token < hit.from || token >= hit.to)) {
      if ((((role & UNFAVORABLE) !== 0) !== isNegated) !== isNegative) doubt = Math.max(doubt, isNear ? 0.4 : 0.25);
      else if (isNear) support = 0.5;
    }
  }
  return 0.5 + support - doubt;
}

/** Prefers a sure reading that its rating bears out, in a sentence that is quick to read and takes one side only. */
export function quoteScore(
  reader: Reader,
  mention: MentionSpan,
  excerpt: TokenRange,
  polarity: number,
  scale: RatingScale,
): number {
  const { rating } = mention.doc.review;
  const roles = roleColumn(reader).all();
  const length = excerpt.to - excerpt.from;
  const agreement = Math.sign(polarity) * (rating === null ? 0 : rescale(rating, scale));
  return (
    Math.abs(polarity) *
    (0.72 + (0.28 * (1 + agreement)) / 2) *
    (0.75 + 0.25 * Math.min(1, length / SHORTEST_FULL_QUOTE, LONGEST_FULL_QUOTE / length)) *
    (0.65 + 0.35 * directness(mention, excerpt, roles, knowledgeOf(reader.language).headFirst)) *
    (0.7 + 0.3 * wording(mention, excerpt, roles, polarity < 0))
  );
}
