import { show } from '../../core/error.js';
import { isMissing } from './cells.js';
import { dateReader } from './dates.js';
import type { Cell, FileContext } from './table.js';
import type { DateOrder } from './types.js';

const DOTTED = /\d\.\d+\.\d/;

/** One file's dates: first seen whole, to settle the order of day and month, then read. All are UTC. */
export class DateColumn {
  /** Whether it has dates, and no doubt about their order. */
  isUsable = false;
  private readonly readingsOf = dateReader();
  private order?: DateOrder;
  /** The first place that allows only one order, and the first that allows both. */
  private readonly places: Partial<Record<DateOrder | 'either', string>> = {};
  /** The years of dates such as 24/03/14, if they stand first and if they stand last. */
  private readonly years = { first: new Set<number>(), last: new Set<number>() };
  private isDotted = true;
  /** The latest day of a month among the cells that a workbook stores as dates. */
  private latestStoredDay = 0;
  private areStoredSwapped = false;

  constructor(
    private readonly name: string,
    private readonly unit: string,
    private readonly context: FileContext,
  ) {
    this.order = context.options.dateOrder;
  }

  /** Returns the cell's time, give or take its order, or NaN. */
  see(cell: Cell, number: number): number {
    if (cell instanceof Date) this.latestStoredDay = Math.max(this.latestStoredDay, cell.getUTCDate());
    const readings = this.readingsOf(cell);
    const { 'day-first': dayFirst, 'month-first': monthFirst, 'year-first': yearFirst } = readings;
    const time = this.order ? readings[this.order] : dayFirst || monthFirst;
    this.isUsable ||= !Number.isNaN(time);
    if ((dayFirst === monthFirst && dayFirst === yearFirst) || isMissing(cell)) return time;
    const place = (): string => `${this.unit} ${number} (${show(cell)})`;
    if (Number.isNaN(time)) {
      this.context.warnings.add(`${show(this.name)} holds no date; kept the review without one.`, place());
      return time;
    }
    if (!Number.isNaN(yearFirst)) {
      this.places['year-first'] ??= place();
      this.years.first.add(new Date(yearFirst).getUTCFullYear());
      this.years.last.add(new Date(time).getUTCFullYear());
    }
    if (dayFirst === monthFirst) return time;
    if (Number.isNaN(monthFirst)) this.places['day-first'] ??= place();
    else this.places[Number.isNaN(dayFirst) ? 'month-first' : 'either'] ??= place();
    this.isDotted &&= DOTTED.test(String(cell));
    return time;
  }

  /** `peers` are the same column in files with the same header, which settle what this one leaves open. */
  settle(peers: readonly DateColumn[]): void {
    const { places, years } = this;
    const shownBy = (columns: readonly DateColumn[]): DateOrder[] =>
      (['day-first', 'month-first'] as const).filter((order) => columns.some((column) => column.places[order]));
    const own = shownBy([this]);
    this.areStoredSwapped =
      own.length === 1 && !places.either && this.latestStoredDay > 0 && this.latestStoredDay <= 12;
    if (this.areStoredSwapped) {
      this.context.warnings.add(
        'days past the 12th are text and the others are dates, as when a spreadsheet has swapped day and month; ' +
          'swapped them back. If that is wrong, save every cell of the column as a date.',
        places[own[0]],
      );
    }
    if (this.order) return;
    const orders = own.length > 0 ? own : shownBy(peers);
    // Days vary more than years do.
    if (places['day-first'] && years.last.size > 2 * years.first.size) this.doubt('year', places['year-first']);
    else if (orders.length === 1) this.order = orders[0];
    else if (own.length === 0 && (!places.either || this.isDotted)) this.order = 'day-first';
    else this.doubt('month', places.either ?? places['month-first']);
  }

  read(cell: Cell): number | null {
    if (this.areStoredSwapped && cell instanceof Date) {
      return new Date(cell).setUTCMonth(cell.getUTCDate() - 1, cell.getUTCMonth() + 1) || null;
    }
    const readings = this.readingsOf(cell);
    // With no order settled, a date counts only if every order that fits gives the same day.
    const time = readings[this.order ?? 'day-first'];
    const isSure = this.order || (time === readings['month-first'] && time === (readings['year-first'] || time));
    return Number.isNaN(time) || !isSure ? null : time;
  }

  private doubt(rival: 'month' | 'year', place: string | undefined): void {
    const { formatOption, warnings } = this.context;
    this.isUsable = false;
    const flags = `${formatOption('dateOrder', 'day-first')} or ${formatOption('dateOrder', `${rival}-first`)}`;
    warnings.add(
      `the day or the ${rival} may come first, so such dates were left out. To use them, pass ${flags}.`,
      place,
    );
  }
}
