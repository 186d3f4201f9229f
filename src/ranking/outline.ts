import type { Counts, Level, Period } from '../dispersion/types.js';
import { toAgreement } from './agreements.js';
import { toContradiction } from './contradictions.js';
import { assessGroup, type Finding, type RowGroup } from './findings.js';
import type { RankOptions, RankSettings } from './options.js';
import { type Extracted, rankWith } from './rank.js';
import type { Agreement, Contradiction, Report, Segment, TakenSide } from './report.js';

/**
 * A report whose findings may be explained only as they are written out. The quotes and reasons of all the findings
 * of a large catalogue take more memory than its rows.
 */
export interface Outline extends Omit<Report, 'contradictions' | 'agreements'> {
  contradictions: (Contradiction | OutlinedContradiction)[];
  agreements: (Agreement | OutlinedAgreement)[];
}

abstract class Outlined {
  constructor(
    private readonly group: RowGroup,
    protected readonly settings: RankSettings,
  ) {}

  get resource(): string {
    return this.group.resource;
  }
  get aspect(): string {
    return this.group.aspect;
  }
  get period(): Period | undefined {
    return this.group.period;
  }
  protected assess(): Finding {
    return assessGroup(this.group, this.settings);
  }
}

/** What ranks a contradiction, and the way to the rest of it. */
class OutlinedContradiction extends Outlined {
  readonly intensity: number;
  readonly level: Level;
  segments?: Segment[];

  constructor({ group, assessment }: Finding, settings: RankSettings) {
    super(group, settings);
    this.intensity = assessment.intensity;
    this.level = assessment.level;
  }

  explain(): Contradiction {
    return { ...toContradiction(this.assess(), this.settings), ...(this.segments && { segments: this.segments }) };
  }
}

/** The same for an agreement. */
class OutlinedAgreement extends Outlined {
  readonly counts: Counts;

  constructor(
    { group, assessment }: Finding,
    settings: RankSettings,
    readonly side: TakenSide,
    private readonly days: Int32Array,
  ) {
    super(group, settings);
    this.counts = assessment.counts;
  }

  explain(): Agreement {
    return toAgreement(this.assess(), this.side, this.days);
  }
}

/** Ranks the rows, and leaves each finding to be explained when it is needed. */
export function outline(extracted: Extracted, options: RankOptions): Outline {
  return rankWith(extracted, options, {
    contradiction: (finding, settings) => new OutlinedContradiction(finding, settings),
    agreement: (finding, side, days, settings) => new OutlinedAgreement(finding, settings, side, days),
  });
}

export function explainAll(outlined: Outline): Report {
  const { contradictions, agreements } = outlined;
  return { ...outlined, contradictions: contradictions.map(explained), agreements: agreements.map(explained) };
}

export function explained<Found extends object>(entry: Found | { explain(): Found }): Found {
  return 'explain' in entry ? entry.explain() : entry;
}
