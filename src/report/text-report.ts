import { counted, grouped } from '../core/wording.js';
import { sided } from '../dispersion/counts.js';
import type { Counts } from '../dispersion/types.js';
import { explained, type Outline } from '../ranking/outline.js';
import type { Contradiction, Subject, TakenSide } from '../ranking/report.js';
import { agreementNotes, contradictionNotes } from './text-notes.js';
import { type Blocks, type Column, paragraph, rankedTable, remainder, type Style } from './text-table.js';
import { totalsOf } from './totals.js';
import * as say from './wording.js';

const MOST_DISCUSSED = 5;
/** Each list of agreements gets this share of the limit, so that contradictions stay the main thing. */
const AGREEMENTS_SHARE = 1 / 4;
const AGREEMENT_HEADINGS = { negative: 'Criticised', positive: 'Praised' };

const COUNT_COLUMNS: Column<{ counts: Counts }>[] = [
  { heading: 'For', holds: 'number', cell: (row) => grouped(row.counts.positive) },
  { heading: 'Against', holds: 'number', cell: (row) => grouped(row.counts.negative) },
];

function subjectColumns(rows: readonly Subject[], heading: string): Column<Subject>[] {
  const resource: Column<Subject> = { heading: 'Resource', holds: 'text', cell: (row) => row.resource || say.UNNAMED };
  return [
    ...(rows.some((row) => row.resource !== '') ? [resource] : []),
    { heading, holds: 'text', cell: (row) => row.aspect + (row.period ? ` (${row.period.label})` : '') },
  ];
}

function opening(report: Outline): string {
  const { reviews, resources, disagreements, contestedAspects: aspects } = totalsOf(report);
  const source = counted(reviews, 'review') + (resources > 1 ? ` of ${counted(resources, 'resource')}` : '');
  if (disagreements === 0) return `Nothing is contested in ${source}.`;
  const findings = disagreements > aspects ? ` (${counted(disagreements, 'finding')})` : '';
  return `${counted(aspects, 'contested aspect')}${findings} in ${source}.`;
}

function contested({ contradictions, ratingScale }: Outline, limit: number, style: Style): Blocks {
  if (contradictions.length === 0) return [];
  const rows = contradictions.slice(0, limit).map(explained);
  const columns: Column<Contradiction>[] = [
    ...subjectColumns(rows, 'Aspect'),
    {
      heading: 'Intensity',
      holds: 'label',
      cell: (row) => `${row.intensity.toFixed(2)} ${say.levelInWords(row.level)}`,
    },
    ...COUNT_COLUMNS,
  ];
  return [
    rankedTable(rows, columns, style, (row) => contradictionNotes(row, ratingScale, style)),
    remainder(contradictions.length, limit, style),
  ];
}

function agreed({ agreements, ratingScale }: Outline, side: TakenSide, limit: number, style: Style): Blocks {
  const all = agreements.filter((agreement) => agreement.side === side);
  if (all.length === 0) return [];
  const rows = all.slice(0, limit).map(explained);
  const columns = [...subjectColumns(rows, AGREEMENT_HEADINGS[side]), ...COUNT_COLUMNS];
  return [
    rankedTable(rows, columns, style, (row) => agreementNotes(row, ratingScale, style)),
    remainder(all.length, limit, style),
  ];
}

/** For a report with no finding: what reviewers speak of, and what to try. */
function mostDiscussed({ aspects }: Outline, style: Style): Blocks {
  if (aspects.length === 0) return [paragraph('No aspect was found. Add reviews, or name the aspects.', style)];
  const discussed = rankedTable(
    aspects.slice(0, MOST_DISCUSSED),
    [
      { heading: 'Most discussed', holds: 'text', cell: (row) => row.name },
      { heading: 'Reviews', holds: 'number', cell: (row) => grouped(row.reviews) },
      ...COUNT_COLUMNS,
    ],
    style,
  );
  const advice = 'To look further, add reviews, name the aspects, or set the minimum level to "none".';
  return [paragraph(`${say.NOTHING_CONTESTED} ${advice}`, style), discussed];
}

/** For one resource in full: the aspects on which it has opinions, but no finding. */
function unlisted({ resources, aspects, contradictions, agreements }: Outline): string {
  if (resources.length !== 1) return '';
  const listed = new Set([...contradictions, ...agreements].map(({ aspect }) => aspect));
  const rest = aspects
    .filter(({ name, counts }) => !listed.has(name) && sided(counts) > 0)
    .map(({ name, counts }) => `${name} (${grouped(counts.positive)} for, ${grouped(counts.negative)} against)`);
  return rest.length === 0 ? '' : `Also mentioned: ${rest.join(', ')}.`;
}

/** What is contested, criticised and praised. */
export function reportBlocks(report: Outline, limit: number, style: Style): Blocks {
  const fewer = Math.ceil(limit * AGREEMENTS_SHARE);
  const findings = [
    ...contested(report, limit, style),
    ...agreed(report, 'negative', fewer, style),
    ...agreed(report, 'positive', fewer, style),
  ];
  return [
    paragraph(opening(report), style),
    ...(findings.length > 0 ? findings : mostDiscussed(report, style)),
    paragraph(findings.length > 0 && limit === Infinity ? unlisted(report) : '', style),
    paragraph(say.skippedInWords(report.skipped), style),
  ];
}
