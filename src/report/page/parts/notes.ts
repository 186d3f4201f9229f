import { grouped } from '../../../core/wording.js';
import type { Segment, TakenSide } from '../../../explain/types.js';
import { changeInWords, ratingGapInWords, segmentInWords } from '../../finding-words.js';
import { dayInWords } from '../../wording.js';
import { addressOfFinding } from '../address.js';
import { groupLabel } from '../data/filters.js';
import type { CountedPhrase } from '../data/format.js';
import type { Dataset, Finding } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import { periodInWords, restsOnLittle, SIDE_WORDS, verdictOn } from '../words.js';
import { isolated, joined, link } from './controls.js';

const FEW = 10;

/** The verdict in a word or two. */
export function verdictTag(finding: Finding): Content {
  const { tag, tone } = verdictOn(finding);
  return tag !== '' && html`<span class="tag ${tone}">${tag}</span> `;
}

/** What a reader should know before the figures. */
export function tags(finding: Finding): Content {
  return [
    finding.period && html`<bdi class="tag period">${periodInWords(finding.period)}</bdi> `,
    restsOnLittle(finding) && html`<span class="tag">few opinions</span>`,
  ];
}

/** A reason and its count. It leads to its sentences where the page has the rows. */
export function reason(finding: Finding, side: TakenSide, { phrase, count }: CountedPhrase): Markup {
  const label = html`${isolated(phrase)} <b>${grouped(count)}</b>`;
  if (!finding.pair.isTraced) return html`<span class="reason">${label}</span>`;
  return link({ ...addressOfFinding(finding), side: SIDE_WORDS[side], reason: phrase }, label, 'reason');
}

/** The leading reasons of one side. What one reviewer among many says is left to the finding's own view. */
export function reasonList(finding: Finding, side: TakenSide, all: readonly CountedPhrase[]): Markup {
  const reasons = all.filter(({ count }) => count > 1 || finding.counts[side] <= FEW);
  return html`<p class="reasons ${side}">
    ${reasons.length > 0 && html`<span class="unseen">Reasons ${SIDE_WORDS[side]}:</span>`}
    ${reasons.map((each) => [reason(finding, side, each), ' '])}
  </p>`;
}

export function changeSentence({ change }: Finding): string | undefined {
  return change && `${changeInWords(change, dayInWords(change.date))}.`;
}

export function segmentSentence(finding: Finding, segment: Segment): Content {
  const words = isolated(segmentInWords(segment));
  return finding.pair.isTraced ? link({ ...addressOfFinding(finding), group: groupLabel(segment) }, words) : words;
}

export type Note = [label: string, words: Content];

/** Those of the notes that have any words. */
export function noteList(all: readonly Note[]): Content {
  const lines = all.flatMap(([label, words]) => (words ? html`<li><b>${label}</b> <span>${words}</span></li>` : []));
  return (
    lines.length > 0 &&
    html`<ul class="notes">
      ${lines}
    </ul>`
  );
}

/** What explains a finding, a line each: opposite complaints, a change in time, a segment and the rating gap. */
export function notes(finding: Finding, ratingGap: number | null, data: Dataset, hasSegment = true): Content {
  const camps = finding.opposites?.map((camp) => reason(finding, 'negative', camp));
  const [segment] = (hasSegment && finding.segments) || [];
  return noteList([
    ['Opposite complaints', camps && joined(camps, ' against ')],
    ['Changed over time', changeSentence(finding)],
    ['Who', segment && segmentSentence(finding, segment)],
    ['Rating gap', ratingGap !== null && `${ratingGapInWords(ratingGap, data.ratingScale)}.`],
  ]);
}
