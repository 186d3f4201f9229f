import { decodeHTMLStrict } from 'entities/decode';

const BLOCK_TAGS = 'br|p|div|li|ul|ol|dl|dt|dd|h[1-6]|hr|table|thead|tbody|tr|td|th|blockquote|pre|section|body|html';
const INLINE_TAGS = 'a|b|i|u|s|em|strong|span|font|img|small|big|sub|sup|code|mark|del|ins|strike|input|video';
/** BBCode, as in Steam's reviews. The first group holds its block tags. */
const BBCODE = String.raw`\[\/?(?:(h[1-6]|hr|o?list|\*|quote|table|t[rdh])|[biu]|strike|spoiler|url|code|color)(?:=[^[\]]*)?\]`;
const MARKUP = new RegExp(
  `<\\/?(?:(${BLOCK_TAGS})|${INLINE_TAGS})(?:\\s[^<>=]*=[^<>]*|\\s*\\/?)>|<!--[^<>]*>|&(?:amp;){0,3}(#?\\w{2,31};)|${BBCODE}`,
  'gi',
);

/** Text without its markup. */
export interface PlainText {
  readonly plain: string;
  /** For each position in `plain`, and for its end, the position in the original. */
  readonly offsets: Int32Array;
}

function replacementFor([found, blockTag, entity, bbBlockTag]: RegExpMatchArray): string {
  if (entity === undefined) return (blockTag ?? bbBlockTag) === undefined ? ' ' : '\n\n';
  const decoded = decodeHTMLStrict(`&${entity}`);
  return decoded === `&${entity}` ? found : decoded;
}

/** Decodes entities, and turns HTML and BBCode tags into spaces or line breaks. Gives `null` for text that has neither. */
export function stripMarkup(text: string): PlainText | null {
  const mayHaveMarkup = text.includes('<') || text.includes('[') || (text.includes('&') && text.includes(';'));
  if (!mayHaveMarkup || text.search(MARKUP) < 0) return null;
  const offsets = new Int32Array(text.length + 1);
  const parts: string[] = [];
  let read = 0;
  let written = 0;
  const copyUpTo = (end: number): void => {
    parts.push(text.slice(read, end));
    while (read < end) offsets[written++] = read++;
  };
  for (const match of text.matchAll(MARKUP)) {
    const replacement = replacementFor(match);
    if (replacement === match[0]) continue;
    copyUpTo(match.index);
    parts.push(replacement);
    offsets.fill(read, written, (written += replacement.length));
    read += match[0].length;
  }
  copyUpTo(text.length);
  offsets[written] = text.length;
  return { plain: parts.join(''), offsets };
}

/** Text as a browser would show it, on one line. */
export function displayText(text: string): string {
  return (stripMarkup(text)?.plain ?? text).replace(/\s+/g, ' ');
}
