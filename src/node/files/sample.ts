import { detach } from '../../core/strings.js';
import { fingerprintOf } from '../../reviews/fingerprint.js';
import type { ReviewKey } from '../../reviews/review.js';
import { createSampler, drawSample } from '../../reviews/sample.js';
import { cellAt, isMissing, nameIn, textIn, textsIn } from './cells.js';
import type { Layout } from './columns.js';
import type { Cell } from './table.js';

/** A row that discovery may read. Its file is known by its layout, and `index` is its position there. */
export interface SampledRow extends ReviewKey {
  readonly layout: Layout;
  readonly cells: readonly Cell[];
}

/** Draws discovery's sample while files are scanned, which saves a pass over those that are too large to hold. */
export interface RowSampler {
  readonly add: (cells: readonly Cell[], index: number, layout: Layout, file: string) => void;
  /** Gives the rows that were drawn, and keeps none. */
  readonly take: () => SampledRow[];
}

function withUsedCells(row: SampledRow): SampledRow {
  const cells: Cell[] = [];
  for (const column of Object.values(row.layout).flat()) {
    const cell = row.cells[column];
    cells[column] = typeof cell === 'string' ? detach(cell) : cell;
  }
  return { ...row, resource: detach(row.resource), cells };
}

export function rowSampler(): RowSampler {
  // A call that measures by period draws from the dated reviews alone.
  const samplers = [0, 1].map(() => createSampler<SampledRow>(drawSample, withUsedCells));
  return {
    add(cells, index, layout, file) {
      const [text, pros, cons] = [
        textsIn(cells, layout.text),
        textsIn(cells, layout.pros),
        textsIn(cells, layout.cons),
      ];
      const title = textIn(cellAt(cells, layout.title));
      if (!(text || pros || cons || title)) return;
      const { textHash, contentHash, words } = fingerprintOf({
        text,
        pros,
        cons,
        title,
        rating: null,
        attributes: null,
      });
      const resource =
        nameIn(cellAt(cells, layout.resourceId)) || nameIn(cellAt(cells, layout.resource)).toLowerCase() || file;
      const sampler = samplers[Number(isMissing(cellAt(cells, layout.date)))];
      sampler.add({ index, id: null, time: null, resource, textHash, contentHash, words, layout, cells });
    },
    take: () => samplers.splice(0).flatMap(({ drawn }) => drawn()),
  };
}
