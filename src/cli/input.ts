import { ContradictionError, show } from '../core/error.js';
import { counted } from '../core/wording.js';
import type { Language } from '../languages/language.js';
import { loadLanguages } from '../languages/load.js';
import { openSource, type Source } from '../node/files/source.js';
import type { FileSummary } from '../node/files/types.js';
import { asFlag, type Flags, readOptionsOf } from './flags.js';
import { languageFinder } from './language.js';
import { say, type Streams } from './terminal.js';

const FORMAT_NAMES = { csv: 'CSV', json: 'JSON', jsonl: 'JSON Lines', xlsx: 'xlsx' };
const OPTIONAL_FIELDS = ['rating', 'resource', 'date'] as const;

function describe({ name, format, encoding, sheet, reviews, columns }: FileSummary): string[] {
  const form = `${FORMAT_NAMES[format]}, ${sheet === undefined ? encoding : `sheet ${show(sheet)}`}`;
  const taken = Object.entries(columns).map(([field, names]) => `${field} ${names.map(show).join(' and ')}`);
  const missing = OPTIONAL_FIELDS.filter((field) => !columns[field]);
  return [
    `${name}: ${counted(reviews, 'review')} (${form})`,
    `  Columns: ${taken.join(', ')}`,
    ...(missing.length > 0
      ? [`  No column for: ${missing.map((field) => `${field} (--${field}-column)`).join(', ')}`]
      : []),
  ];
}

/** Reads the files through once, picks their languages, and says what it found. Some jobs read only one. */
export async function openInput(
  files: readonly string[],
  flags: Flags,
  streams: Streams,
  room: number,
  readsOneLanguage = false,
): Promise<Source & { language: Language[] }> {
  if (new Set(files).size < files.length) {
    const twice = files.find((file, index) => files.indexOf(file) < index);
    throw new ContradictionError(
      'invalid-option',
      `${twice} is named twice, so its reviews would count twice. Name it once.`,
    );
  }
  const inputs = files.map((file) => (file === '-' ? streams.stdin : file));
  const finder = languageFinder();
  const source = await openSource(inputs, readOptionsOf(flags), asFlag, room, flags.language ? undefined : finder.see);
  for (const file of source.files) {
    if (!flags.quiet) describe(file).forEach((line) => say(streams, line));
    const place = file.sheet === undefined ? file.name : `${file.name}, sheet ${show(file.sheet)}`;
    for (const warning of file.warnings) say(streams, `warning: ${place}: ${warning}`);
  }

  const language = await loadLanguages(flags.language ?? finder.codes(readsOneLanguage));
  const names = `Language${language.length > 1 ? 's' : ''}: ${language.map(({ name }) => name).join(', ')}`;
  const facts = [`${names}${flags.language ? '' : ', going by the reviews (--language)'}.`];
  if (source.hasRatings) facts.push(`Ratings: ${source.ratingScale.join(' to ')}${flags.scale ? '' : ' (--scale)'}.`);
  if (!flags.quiet) say(streams, facts.join(' '));
  return { ...source, language };
}
