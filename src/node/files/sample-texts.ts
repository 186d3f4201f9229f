import { hashString } from '../../core/hash.js';
import { detach } from '../../core/strings.js';

const SAMPLE_TEXTS = 200;

/** Keeps the texts with the lowest hashes: a sample that owes nothing to the order of the rows. */
export class TextSample {
  private texts = new Map<number, string>();
  private highestHash = Infinity;

  offer(text: string): void {
    const hash = hashString(text.slice(0, 48));
    if (hash > this.highestHash || text === '') return;
    const [known, start] = [this.texts.get(hash), text.slice(0, 500)];
    if (known === undefined || start < known) this.texts.set(hash, detach(start));
    if (this.texts.size >= 2 * SAMPLE_TEXTS) this.list();
  }

  list(): string[] {
    const lowest = [...this.texts].sort(([first], [second]) => first - second).slice(0, SAMPLE_TEXTS);
    if (lowest.length === SAMPLE_TEXTS) this.highestHash = lowest[SAMPLE_TEXTS - 1][0];
    this.texts = new Map(lowest);
    return [...this.texts.values()];
  }
}
