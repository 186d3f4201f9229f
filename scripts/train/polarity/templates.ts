import { readFileSync } from 'node:fs';
import { seededRandom } from '../../support/random.js';
import { targetOf } from './documents.js';
import { pick, type Random, type Target } from './example.js';
import type { Document } from './texts.js';

const SEED = 7;
const PIECES = /\{(!?)([\w-]+)(\??)\}|\[([!=]?)|[\]<>]|[^{[\]<>]+/g;

/** An invented text, with its mentions and with the words of any opinions that its templates mark. */
export interface Invention extends Document {
  readonly spans: readonly Target[];
  readonly wordings: readonly Target[];
}

type Rules = ReadonlyMap<string, readonly string[]>;

/**
 * Reads rules of the form `@name`, each followed by its choices, which are separated by `|` or by lines.
 *
 * - `{name}` stands for a choice of `name`, `name.good` or `name.bad` (whichever side is being written), or the
 *   same with `.domain` after it. `{!name}` writes for the other side, and `{name?}` is left out half the time.
 * - `[words]` is a mention on the side being written, `[!words]` one on the other side, and `[=words]` a neutral one.
 * - `<words>` are an opinion's own words, on the side being written.
 */
function readRules(files: readonly string[]): Rules {
  const source = files.map((file) => readFileSync(`scripts/train/polarity/templates/${file}.txt`, 'utf8')).join('\n');
  const sections = source.replace(/^#.*/gm, '').split(/^@/m).slice(1);
  return new Map(
    sections.map((section) => {
      const [name, ...choices] = section.split(/[|\n]/).map((choice) => choice.trim());
      return [name, choices.filter(Boolean)];
    }),
  );
}

function invent(rules: Rules, start: string, random: Random): Invention {
  const domain = pick(rules.get('domain') ?? [], random);
  const spans: Target[] = [];
  const wordings: Target[] = [];
  let text = '';
  const write = (template: string, isGood: boolean): void => {
    let mention = { from: 0, label: '' };
    let wordingFrom = 0;
    for (const [piece, flip, name, optional, mark] of template.matchAll(PIECES)) {
      if (name !== undefined) {
        if (optional && random() < 0.5) continue;
        const side = isGood !== (flip === '!');
        const names = [name, `${name}.${side ? 'good' : 'bad'}`].flatMap((stem) => [stem, `${stem}.${domain}`]);
        const lists = names.map((key) => rules.get(key)).filter((list) => list !== undefined);
        if (lists.length === 0) throw new Error(`The templates have no rule ${names.join(' or ')}.`);
        let choice = random() * lists.reduce((sum, list) => sum + list.length, 0);
        write(pick(lists.find((list) => (choice -= list.length) < 0) ?? lists[0], random), side);
      } else if (mark !== undefined) {
        const polar = isGood !== (mark === '!') ? 'positive' : 'negative';
        mention = { from: text.length, label: mark === '=' ? 'neutral' : polar };
      } else if (piece === ']') spans.push(targetOf(mention.from, text.length, mention.label));
      else if (piece === '<') wordingFrom = text.length;
      else if (piece === '>') wordings.push({ from: wordingFrom, to: text.length, positive: +isGood });
      else text += piece;
    }
  };
  write(`{${start}}`, random() < 0.5);
  return { text, spans, wordings };
}

/** Labelled sentences written from templates, for the constructions that the labelled sets hold too few of. */
export function inventedSentences(files: readonly string[], count: number, start = 'text'): Invention[] {
  const rules = readRules(files);
  const random = seededRandom(SEED);
  return Array.from({ length: count }, () => invent(rules, start, random));
}
