import type { MentionSpan } from '../aspects/mention-span.js';
import { roundPolarity } from '../core/polarity.js';
import { skip, type SkippedReview } from '../reviews/review.js';
import type { Polarity } from '../sentiment/provider.js';
import type { Doc } from '../text/corpus.js';
import { sentenceAround, type TokenRange } from '../text/passage.js';
import { withFieldSide } from './field-side.js';
import type { AspectOpinion, ReviewRows } from './row.js';
import { wordingOf } from './wording.js';

const MAX_QUOTE_LENGTH = 280;

/** All that is kept of a review once it has been read. */
export interface ExtractedReview extends ReviewRows, Pick<Doc, 'verdict'> {
  readonly skipped: SkippedReview | undefined;
}

/** The mention's sentence, or as much of a long one as fits around the mention. */
function quoteAround(mention: MentionSpan): TokenRange {
  const { starts, ends } = mention.passage.tokens;
  let { from, to } = sentenceAround(mention.passage, mention.from, mention.to);
  while (ends[to - 1] - starts[from] > MAX_QUOTE_LENGTH && (from < mention.from || to > mention.to)) {
    const isLongerBefore = starts[mention.from] - starts[from] > ends[to - 1] - ends[mention.to - 1];
    if (isLongerBefore || to === mention.to) from++;
    else to--;
  }
  return { from, to };
}

function rowOf(mention: MentionSpan, score: Polarity): AspectOpinion {
  const { reader } = mention.doc;
  const { text, tokens } = mention.passage;
  const sided = withFieldSide(reader, mention, score);
  const polarity = sided === null ? null : roundPolarity(sided);
  const quote = quoteAround(mention);
  const start = tokens.starts[quote.from];
  const end = tokens.ends[quote.to - 1];
  const { phrase, reason, opposite } = wordingOf(reader, mention, quote, polarity ?? 0);
  return {
    aspect: mention.aspect,
    polarity,
    field: mention.field,
    text: text.slice(start, end),
    start,
    end,
    mention: { start: tokens.starts[mention.from], end: tokens.ends[mention.to - 1] },
    mentionPolarity: polarity,
    quoteScore: roundPolarity(Math.abs(sided ?? 0) * mention.relevance),
    phrase,
    reason,
    opposite,
  };
}

/** Each document's rows, from its mentions and their polarities. The mentions are in the order of the documents. */
export function toRows(
  docs: readonly Doc[],
  mentions: readonly MentionSpan[],
  polarities: readonly Polarity[],
  merge: (mentions: readonly AspectOpinion[]) => readonly AspectOpinion[],
): ExtractedReview[] {
  let next = 0;
  return docs.map((doc) => {
    const { review, verdict, skipReason } = doc;
    const rows: AspectOpinion[] = [];
    for (; next < mentions.length && mentions[next].doc === doc; next++) {
      rows.push(rowOf(mentions[next], polarities[next]));
    }
    const { index, id, resource, rating, time, attributes } = review;
    return {
      index,
      id,
      resource,
      rating,
      time,
      attributes,
      language: doc.reader.language.code,
      opinions: merge(rows),
      verdict,
      skipped: skipReason && skip(review, skipReason),
    };
  });
}
