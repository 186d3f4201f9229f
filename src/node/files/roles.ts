import { countEach } from '../../core/counts.js';
import type { Cue } from './names.js';
import { dependsOn, overlap, type Profile, repeats, runsInBlocks } from './profile.js';
import type { Columns } from './types.js';

export type Role = keyof Columns | 'resourceId' | 'reviewer';

/** The columns that some roles have been given so far. */
export type Chosen = Partial<Record<Role, Profile[]>>;

/** A column may take a role if the evidence of its values and of its name adds up to more than 0. */
interface Evidence {
  values(column: Profile, chosen: Chosen): number;
  /** What each cue in the name adds. A word that fits the role is worth 3. */
  readonly name: Partial<Record<Cue, number>>;
  /** Cues that rule the role out. */
  readonly never: readonly Cue[];
}

const NEVER = -Infinity;
const NAMED = 3;
/** Past this many, a column's values are no longer a small set. */
const MOST_ATTRIBUTE_VALUES = 250;
const LONGEST_ATTRIBUTE = 50;

function prose({ share, isProse, meanLength, distinct, values }: Profile): number {
  if (share.words < 0.3 || share.date >= 0.5 || share.contact >= 0.5) return NEVER;
  if (!isProse) return distinct > values.length / 2 ? -1 : -2.4;
  return 1 + Math.min(meanLength / 200, 0.9) - (share.reply >= 0.6 ? 3.5 : 0);
}

/** Words such as "best" and "like" also occur in the names of other columns, so a longer name needs prose. */
function side(column: Profile): number {
  const isPlain = !column.cues.has('unknown') || column.cues.has('question');
  return prose(column) === NEVER || !(isPlain || column.isProse) ? NEVER : -2;
}

export function namesResource({ cues }: Profile): boolean {
  return cues.has('thing') || cues.has('maker') || cues.has('professional') || cues.has('outer');
}

/** Whether a column holds a few names that each cover many reviews, with some sign that they are what is reviewed. */
function holdsResources(
  column: Profile,
  { resourceId: [id] = [], rating: [rating] = [], text: [text] = [] }: Chosen,
): boolean {
  const { cues, share, values, cells } = column;
  const isName = cues.has('name') || cues.has('title');
  if (!repeats(column) || values.length < 0.8 * cells.length) return false;
  if (id) return isName && repeats(id) && dependsOn(column, id);
  const common = [...countEach(values).values()].filter((count) => count > 2).length;
  const isProper = share.properName >= 0.5 || share.link >= 0.5 || cues.has('name');
  // It takes more blocks to show that slugs or phrases are names.
  if (share.anonymous >= 0.3 || share.statedRating > 0 || common < (isName ? 1 : 2) * (isProper ? 1 : 2)) return false;
  // Stock titles, such as "Excellent", follow the rating.
  if (rating && rating.distinct > 1 && dependsOn(rating, column)) return false;
  return (
    runsInBlocks(column) || (isProper && !cues.has('title') && text !== undefined && overlap(column, text) >= 0.05)
  );
}

/** Whether a column holds a few short values that come again and again, and no address, date or rating. */
function isSmallSet(column: Profile): boolean {
  const { cues, share, distinct, meanLength } = column;
  const isOther = share.contact > 0 || share.link > 0 || share.statedRating >= 0.5 || meanLength > LONGEST_ATTRIBUTE;
  return (
    distinct <= MOST_ATTRIBUTE_VALUES && repeats(column) && !isOther && (share.date < 0.5 || cues.has('attribute'))
  );
}

const NOT_PROSE: Cue[] = ['reply', 'outer', 'contact', 'picture', 'derived'];
const NOT_RESOURCE: Cue[] = ['reply', 'person', 'contact', 'picture', 'attribute', 'count', 'rating', 'derived'];

const EVIDENCE: Record<Role, Evidence> = {
  text: {
    // A question may be about anything, so its other words are not held against it.
    values: (column) => prose(column) + (column.cues.has('question') && column.isProse ? 6 : 0),
    // prettier-ignore
    name: { review: 3, text: 3, note: 1.2, question: 0.5, unknown: -0.5, response: -0.9, person: -1.9, thing: -1.9,
      maker: -1.9, derived: -2.5, date: -3, count: -3, attribute: -4, id: -4, title: -5, name: -5 },
    never: ['reply', 'outer', 'contact', 'picture'],
  },
  pros: { values: side, name: { pros: 3 }, never: [...NOT_PROSE, 'count', 'title'] },
  cons: { values: side, name: { cons: 3 }, never: [...NOT_PROSE, 'count', 'title'] },
  title: {
    values: ({ share }) => (share.words < 0.3 ? NEVER : -2),
    name: { title: 3, review: 1.5, thing: -2, maker: -2, person: -2, unknown: -0.5 },
    never: [...NOT_PROSE, 'attribute', 'rating', 'question'],
  },
  rating: {
    values(column, { resource: [name] = [], resourceId: [id] = [] }) {
      const { share } = column;
      if (share.rating < 0.5 || share.date >= 0.5) return NEVER;
      const key = id ?? name;
      const isConstant = repeats(key ?? column) && dependsOn(column, key);
      if (isConstant && share.fraction > 0) return NEVER;
      return -1.5 + (share.statedRating >= 0.5 ? 2 : 0) - (isConstant ? 0.9 : 0) - (share.fraction > 0 ? 0.3 : 0);
    },
    // prettier-ignore
    name: { rating: 3, overall: 2.5, verdict: 2.2, review: 0.5, question: 0.5, person: 0.4, unknown: -0.3, thing: -0.5,
      maker: -0.5, attribute: -1, count: -3 },
    never: ['reply', 'outer', 'average', 'derived', 'id', 'date', 'title', 'picture'],
  },
  resource: {
    values(column, chosen) {
      const { cues, share, isProse } = column;
      const isThing = cues.has('thing');
      if (share.verdict + share.country + share.list >= 0.5 || (share.date >= 0.5 && share.number < 0.5)) return NEVER;
      if (isProse && (cues.has('question') || cues.has('review'))) return NEVER;

      const isNamed = namesResource(column);

      if (share.number >= 0.5 && (!isNamed || cues.has('unknown') || (!isThing && column.meanLength < 3))) return NEVER;
      // Of a company and its products, the finer is the resource.
      const fineness = Math.log(column.distinct) / 100;
      if (isNamed) return -1 + fineness - (share.link >= 0.5 ? 2.7 : 0);
      return holdsResources(column, chosen) ? 0.8 + fineness : NEVER;
    },
    name: { thing: 4, maker: 2, professional: 2, outer: 0.8, name: 0.5, title: 0.5, unknown: -0.7, review: -2 },
    never: [...NOT_RESOURCE, 'id', 'code', 'text', 'note', 'date', 'verdict', 'response'],
  },
  resourceId: {
    values: ({ isProse }) => (isProse ? NEVER : -4),
    name: { id: 3, code: 5, thing: 3, maker: 1.5, professional: 1.5, outer: 1.5, unknown: -0.3 },
    never: [...NOT_RESOURCE, 'review'],
  },
  date: {
    values(column) {
      if (column.share.date < 0.5) return NEVER;
      const isOneDay = column.distinct === 1 && repeats(column) && column.cues.has('unknown');
      const plain = column.cues.has('date') ? 0.7 : -1.5;
      return (column.share.number >= 0.5 ? plain : 0.6) + (isOneDay ? -3 : column.share.date / 4);
    },
    name: { date: 3, published: 2, review: 1, unknown: -0.5, response: -2, event: -2.5, thing: -4, person: -4 },
    never: ['reply', 'outer', 'unrelated', 'attribute', 'id', 'code', 'count', 'contact'],
  },
  id: {
    values: ({ isProse, share }) => (isProse || share.email > 0 || share.fullName >= 0.5 ? NEVER : -2),
    name: { id: 3, review: 1, response: 0.5, verdict: 0.5, unknown: -1.5 },
    never: [...NOT_RESOURCE, 'outer', 'thing', 'maker', 'professional', 'code', 'event'],
  },
  reviewer: {
    values: ({ isProse, share }) => (isProse || share.verdict >= 0.5 ? NEVER : -1),
    name: { person: 3, name: 1.5, contact: 1.5, id: 0.5, unknown: -1 },
    // prettier-ignore
    never: ['reply', 'outer', 'owner', 'staff', 'thing', 'maker', 'professional', 'attribute', 'count', 'rating',
      'date'],
  },
  attributes: {
    values(column) {
      const { cues, share, meanLength } = column;
      if (cues.has('field')) return 0;
      if (!isSmallSet(column)) return NEVER;
      if (share.country + share.verdict >= 0.5) return 1;
      if (share.number >= 0.5 && (cues.has('unknown') || (meanLength < 2 && column.distinct > 3))) return NEVER;
      // Nothing but its name shows that a column holds no people, ids or counts.
      return share.words >= 0.5 && share.fullName < 0.5 ? -1 : -2.5;
    },
    name: { attribute: 3, group: 3, field: 3, maker: 2, thing: 2, name: -1.5, id: -3, title: -3, text: -2, note: -2 },
    // prettier-ignore
    never: [...NOT_PROSE, 'person', 'staff', 'professional', 'unrelated', 'code', 'count', 'average', 'rating',
      'overall', 'verdict', 'date', 'pros', 'cons'],
  },
};

export const ROLES = Object.keys(EVIDENCE) as Role[];

/** The evidence of a column's name alone. */
function nameScore({ cues }: Profile, role: Role): number {
  const { name, never } = EVIDENCE[role];
  return [...cues].reduce((sum, cue) => sum + (never.includes(cue) ? NEVER : (name[cue] ?? 0)), 0);
}

/** Whether a column's name, by itself, claims a role. */
export function isNamedFor(column: Profile, role: Role): boolean {
  return nameScore(column, role) >= NAMED;
}

/** Whether a column's values would do for an attribute, and its name does not rule that out. */
export function mayBeAttribute(column: Profile): boolean {
  const { words, fullName } = column.share;
  return words >= 0.5 && fullName < 0.5 && isSmallSet(column) && nameScore(column, 'attributes') >= 0;
}

/** How well a column fits a role. One that is empty in the sample only just fits the role that it is named for. */
export function scoreOf(column: Profile, role: Role, chosen: Chosen): number {
  const byName = nameScore(column, role);
  if (byName === NEVER) return NEVER;
  if (column.values.length > 0) return byName + EVIDENCE[role].values(column, chosen);
  const isPlain = role === 'resourceId' ? byName > 4 : byName >= NAMED;
  return isPlain && role !== 'attributes' && !column.cues.has('unknown') ? byName / 1000 : NEVER;
}
