import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'node:zlib';
import { groupBy } from '../../core/groups.js';
import { detach } from '../../core/strings.js';
import type { RatingScale, Review } from '../../reviews/review.js';
import { cellAt, idIn, nameIn, textIn, textsIn } from './cells.js';
import { memoize } from './memoize.js';
import type { SampledRow } from './sample.js';
import type { Scan } from './scan.js';
import type { Cell } from './table.js';
import type { OpenedReviews } from './types.js';

/** What one file's reviews take from the other files. */
interface Settled {
  readonly ratingScale: RatingScale;
  readonly labelOf: (id: string, name: string) => string;
  readonly ownResource: string;
  readonly idPrefix: string;
}

/** What later passes need of a scan. The rest is large, and is let go. */
interface Part extends Pick<Scan, 'layout' | 'count' | 'kept' | 'batches'> {
  /** The positions of the rows that are skipped. */
  readonly repeats: ReadonlySet<number>;
  readonly read: (row: { readonly cells: readonly Cell[] }) => Review;
}

export function reviewReader(
  { header, layout, ratings, dates, kept }: Scan,
  { ratingScale, labelOf, ownResource, idPrefix }: Settled,
): Part['read'] {
  // A cell is a slice of a chunk of the file, all of which would live as long as one review is kept.
  const own = kept ? (text: string): string => text : detach;
  const names = layout.attributes.map((column) => header[column].replace(/^attributes\./, ''));
  // Each value is kept once, however many rows have it.
  const valueOf = memoize((cell: Cell) =>
    typeof cell === 'boolean' || Number.isFinite(cell) ? (cell as number | boolean) : detach(nameIn(cell)) || null,
  );
  return ({ cells }) => {
    const id = idIn(cellAt(cells, layout.id));
    const review: { -readonly [Field in keyof Review]: Review[Field] } = {
      id: idPrefix && id !== null ? idPrefix + id : id,
      resource:
        labelOf(nameIn(cellAt(cells, layout.resourceId)), nameIn(cellAt(cells, layout.resource))) || ownResource,
      title: own(textIn(cellAt(cells, layout.title))),
      text: own(textsIn(cells, layout.text)),
      rating: ratings?.read(cellAt(cells, layout.rating), ratingScale) ?? null,
      date: dates?.read(cellAt(cells, layout.date)) ?? null,
    };
    if (layout.pros.length > 0) review.pros = own(textsIn(cells, layout.pros));
    if (layout.cons.length > 0) review.cons = own(textsIn(cells, layout.cons));
    if (names.length > 0)
      review.attributes = Object.fromEntries(names.map((name, at) => [name, valueOf(cells[layout.attributes[at]])]));
    return review;
  };
}

/** The reviews that stay in memory or were drawn, each with its position among all. */
function candidatesOf(parts: readonly Part[], sampled: readonly SampledRow[]): [number, Review][] {
  const drawn = groupBy(sampled, ({ layout }) => layout);
  const found: [number, Review][] = [];
  let position = 0;
  for (const { kept, layout, count, repeats, read } of parts) {
    const rows = new Map(drawn.get(layout)?.map((row) => [row.index, row]));
    for (let index = 0; index < count; index++) {
      if (repeats.has(index)) continue;
      const row = kept?.[index] ?? rows.get(index);
      if (row) found.push([position, read(row)]);
      position++;
    }
  }
  return found;
}

/** Returns the function that starts a pass. Where files must be read again, it also offers discovery its sample. */
export function reviewsOf(parts: readonly Part[], sampled: readonly SampledRow[]): OpenedReviews['reviews'] {
  async function* reviews(): AsyncGenerator<Review[]> {
    for (const { batches, repeats, read } of parts) {
      let position = 0;
      for await (const rows of batches()) yield rows.filter(() => !repeats.has(position++)).map(read);
    }
  }
  if (parts.every(({ kept }) => kept)) return reviews;
  // Compressed and outside the heap, since a source outlives the use of its sample.
  const bytes = deflateSync(serialize(candidatesOf(parts, sampled)), { level: 1 });
  return Object.assign(reviews, { candidates: () => deserialize(inflateSync(bytes)) as [number, Review][] });
}
