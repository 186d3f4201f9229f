import { show } from '../../core/error.js';
import { SIDE_WORDS } from '../../languages/export-words.js';
import type { Language } from '../../languages/language.js';
import { isForeign, LanguageScreen } from '../../text/language-screen.js';
import { Reader } from '../../text/reader.js';
import { textIn } from './cells.js';
import { LOOSE, rankOf } from './names.js';
import { type Survey, textOf } from './survey.js';
import type { Cell } from './table.js';

type Side = 'pros' | 'cons';

/** What parts the points of a cell: a line end, or the end of a sentence. */
const BETWEEN_POINTS = /([\r\n]+|(?<=\p{L}{3}[.!?]) +)/u;
const BULLET = /^\s*(?:[-–•*+]+\s*|\d\d?[.)]\s+)?/;

/** The side that each of several text columns stands for by its name, if any does. */
export function sidesOf({ summary }: Survey): (Side | undefined)[] | undefined {
  const names = summary().columns.text ?? [];
  const sides = names.map((name) => (['pros', 'cons'] as const).find((side) => (rankOf(name, side) ?? LOOSE) < LOOSE));
  return names.length > 1 && sides.some(Boolean) ? sides : undefined;
}

function withSide(cell: string, label: string, ownVerdict: RegExp): string {
  const labelled = (point: string): string =>
    /\p{L}/u.test(point) && !ownVerdict.test(point) ? point.replace(BULLET, `$&${label} `) : point;
  return cell.split(BETWEEN_POINTS).map(labelled).join('');
}

/** Returns a joiner of a row's texts that keeps their sides: "The pay" alone is neither praise nor complaint. */
export function sidedText(
  survey: Survey,
  sides: readonly (Side | undefined)[],
  language: Language,
): (cells: readonly Cell[]) => string {
  const { layout, reading } = survey;
  const { pros, cons } = SIDE_WORDS[language.code] ?? {};
  reading.warnings.add(
    `To keep pros and cons apart, their points now begin with ${show(pros)} or ${show(cons)}, also in quotes. ` +
      'A few may still land on the wrong side, so check the quotes.',
  );
  const reader = new Reader(language);
  const screen = new LanguageScreen(reader);
  return (cells) => {
    const plain = textOf(cells, layout);
    const verdict = screen.verdictOn([reader.split(plain)]);
    const words = SIDE_WORDS[isForeign(verdict) ? verdict : language.code];
    if (!words) return plain;
    return sides
      .map((side, index) => {
        const text = textIn(cells[layout.text[index]]);
        return side ? withSide(text, words[side], words.ownVerdict) : text;
      })
      .filter(Boolean)
      .join('\n\n');
  };
}
