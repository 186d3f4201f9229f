import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { countEach } from '../../core/counts.js';
import { type ContradictionError, show } from '../../core/error.js';
import { detach } from '../../core/strings.js';
import { FIVE_STARS } from '../../reviews/rating.js';
import type { RatingScale, Review } from '../../reviews/review.js';
import { builtInLanguage, prevailingLanguage } from '../language.js';
import { idIn, nameIn, textIn } from './cells.js';
import { Gathered } from './gathered.js';
import { sidedText, sidesOf } from './sides.js';
import { cellAt, type Survey, surveyFile, textOf } from './survey.js';
import { type Row, type Spell, unreadable, Warnings } from './table.js';
import type { FileInput, ReadOptions, OpenedReviews } from './types.js';

/** How many characters of rows stay in memory between passes. */
export const ROOM = 100_000_000;

/** A source, with what the command also needs to know. */
export interface SurveyedSource extends OpenedReviews {
  /** The beginnings of a few texts, the same in whatever order the reviews come. */
  readonly sampleTexts: readonly string[];
  readonly isInMemory: boolean;
  readonly hasRatings: boolean;
  readonly hasDates: boolean;
}

/** How a review's text is made from its cells. */
export interface Joining {
  /** The code of the reviews' language, where the user has named it. */
  readonly language?: string;
  /** Whether to add no word to the reviewers' own, for a job that counts their words. */
  readonly isVerbatim?: boolean;
  /** Whether each review of a streamed file is let go at once, so that its text need not be copied. */
  readonly isPassing?: boolean;
}

function nameOf(input: FileInput): string {
  if (input instanceof URL) return fileURLToPath(input);
  return typeof input === 'string' ? input : 'input';
}

/** Each file's name without folder or extension, unless that would give two files one name. */
function shortNames(paths: readonly string[]): string[] {
  const names = paths.map((path) => basename(path).replace(/(\.[a-z]\w*)?(\.gz)?$/i, ''));
  return new Set(names).size === new Set(paths).size ? names : [...paths];
}

/** The name of each resource by its id, with the id added where two resources share a name. */
function labelsOf(names: ReadonlyMap<string, string>): Map<string, string> {
  const uses = countEach(names.values());
  return new Map([...names].map(([id, name]) => [id, uses.get(name) === 1 ? name : `${name} (${id})`]));
}

/** The widest of the files' scales, onto which the others are stretched. */
function commonScale(surveys: readonly Survey[]): RatingScale {
  const scales = surveys.flatMap(({ ratings }) => (ratings?.scale ? [ratings.scale] : []));
  const [widest = FIVE_STARS] = scales.sort((first, second) => second[1] - first[1] || first[0] - second[0]);
  for (const { ratings, reading } of surveys) {
    if (!ratings?.scale || ratings.scale[1] === widest[1]) continue;
    reading.warnings.add(
      `Its ratings were read as ${ratings.scale.join(' to ')} and stretched to the ${widest.join(' to ')} of another ` +
        `file. If all files share one scale, pass ${reading.spell('ratingScale', widest)}.`,
    );
  }
  return widest;
}

/** Whether each file numbers its reviews afresh. Exports that overlap give one id the same text. */
function idsRestart(surveys: readonly Survey[]): boolean {
  const texts = new Map<string, number>();
  let [same, different] = [0, 0];
  for (const [key, text] of surveys.flatMap(({ firstIds }) => [...firstIds])) {
    if (!texts.has(key)) texts.set(key, text);
    else if (texts.get(key) === text) same++;
    else different++;
  }
  return different > same;
}

function nothingToRead({ reading, summary }: Survey): ContradictionError {
  const { columns, warnings } = summary();
  if (!columns.text) {
    const skipped = warnings.slice(0, -1);
    return unreadable(
      reading,
      ['holds no reviews.', ...skipped, 'It needs a header, and a row for each review.'].join(' '),
    );
  }
  const remedy = `If another column holds the reviews, pass ${reading.spell('columns.text', 'NAME')}`;
  return unreadable(reading, `has no text in any row of ${show(columns.text[0])}. ${remedy}.`);
}

/** Surveys the files, and settles what they must agree on: the scale, the resources and the ids. */
export async function openSource(
  inputs: readonly FileInput[],
  options: ReadOptions,
  spell: Spell,
  room: number,
  { language: code, isVerbatim, isPassing }: Joining = {},
): Promise<SurveyedSource> {
  const gathered = new Gathered(room);
  const surveys: Survey[] = [];
  for (const input of inputs) {
    surveys.push(await surveyFile(input, { name: nameOf(input), options, spell, warnings: new Warnings() }, gathered));
  }
  const sampleTexts = gathered.sampleTexts();
  if (sampleTexts.length === 0) throw nothingToRead(surveys[0]);
  const ratingScale = options.ratingScale ?? commonScale(surveys);
  const labels = labelsOf(gathered.resourceNames);
  const names = shortNames(inputs.map(nameOf));
  const namesResource = ({ count, hasResource }: Survey): boolean =>
    count > 0 && !hasResource && inputs.length > 1 && options.columns?.resource !== null;
  const marksIds = idsRestart(surveys.filter((survey) => !namesResource(survey)));
  const sides = surveys.map((survey) => (isVerbatim ? undefined : sidesOf(survey)));
  const language = sides.some(Boolean) && (await builtInLanguage(code ?? prevailingLanguage(sampleTexts)));

  const readers = surveys.map((survey, index) => {
    const { layout, ratings, dates, reading } = survey;
    const ownResource = namesResource(survey) ? names[index] : '';
    const prefix = marksIds && layout.id !== undefined ? `${names[index]}:` : '';
    if (ownResource) {
      const remedy = `To pool the files, pass ${spell('columns.resource', null)}`;
      reading.warnings.add(`No column names a resource, so the file is one: ${show(ownResource)}. ${remedy}.`);
    }
    if (prefix)
      reading.warnings.add(`Its ids stand for other reviews in another file, so each now begins with ${show(prefix)}.`);

    const sided = language && sides[index] ? sidedText(survey, sides[index], language) : undefined;
    // A cell is a slice of a chunk of the file, all of which would live as long as one review is kept.
    const own = survey.isInMemory || isPassing ? (text: string): string => text : detach;
    return ({ cells }: Row): Review => {
      const id = idIn(cellAt(cells, layout.id));
      const resourceId = nameIn(cellAt(cells, layout.resourceId));
      return {
        id: prefix && id !== null ? prefix + id : id,
        resource: labels.get(resourceId) ?? (resourceId || nameIn(cellAt(cells, layout.resource)) || ownResource),
        title: own(textIn(cellAt(cells, layout.title))),
        text: own(sided ? sided(cells) : textOf(cells, layout)),
        rating: ratings?.read(cellAt(cells, layout.rating), ratingScale) ?? null,
        date: dates?.read(cellAt(cells, layout.date)) ?? null,
      };
    };
  });

  return {
    ratingScale,
    files: surveys.map((survey) => survey.summary()),
    sampleTexts,
    isInMemory: surveys.every(({ isInMemory }) => isInMemory),
    hasRatings: surveys.some(({ ratings }) => ratings?.scale !== undefined),
    hasDates: surveys.some(({ dates }) => dates?.isUsable),
    async *reviews() {
      for (const [index, survey] of surveys.entries()) {
        for await (const rows of survey.batches()) yield rows.map(readers[index]);
      }
    },
  };
}

export async function collect({ reviews }: OpenedReviews): Promise<Review[]> {
  const batches: Review[][] = [];
  for await (const batch of reviews()) batches.push(batch);
  return batches.flat();
}
