import { escapeUTF8 } from 'entities/escape';
import { printable } from '../printable.js';

/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function serialize(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return '';
  return typeof content === 'object' ? content.map(serialize).join('') : escapeUTF8(printable(String(content)));
}

/** A template in which every string is text that can only be read. Only {@link Markup} goes in as it is. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n\s+/g, '\n') + serialize(contents[index])).join(''));
}
