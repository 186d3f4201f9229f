import { describe, expect, it } from 'vitest';
import {
  contradictionIntensity,
  english,
  extractAspects,
  extractOpinions,
  extractOpinionsAsync,
  rankOpinions,
} from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { german } from '../../src/languages/german/index.js';
import { italian } from '../../src/languages/italian/index.js';
import { portuguese } from '../../src/languages/portuguese/index.js';
import { spanish } from '../../src/languages/spanish/index.js';
import { contradictionIntensityParallel, readReviews } from '../../src/node/index.js';
import { mineShifters } from '../../src/shifters/index.js';
import { command } from '../cli/support.js';

const language = [english, spanish, german];
const asReviews = (texts) => texts.map((text, id) => ({ id, text, rating: 1 + 4 * (id % 2) }));
const MIXED = asReviews([
  'The room was dirty, and it is too expensive.',
  'The room was very clean.',
  'La habitación estaba sucia, y es demasiado caro.',
  'La habitación es muy bonita.',
  'Das Zimmer war schmutzig, und es ist zu teuer.',
  'Das Zimmer ist sehr schön.',
]);
const JUDGE_ME = 'test/node/misread/judgeme-mixed-languages.csv';

describe('a list of languages', () => {
  it('counts each language toward a name in the first', () => {
    const { opinions } = extractOpinions(MIXED, { language, aspects: ['price', 'cleanliness'] });
    const complaints = opinions.filter(({ aspect, id }) => aspect === 'cleanliness' && id % 2 === 0);
    expect(complaints.map((row) => [row.language, Math.sign(row.polarity), row.reason])).toEqual([
      ['en', -1, 'dirty'],
      ['es', -1, 'dirty'],
      // German has no table of reasons, so a phrase is its own.
      ['de', -1, expect.stringContaining('schmutzig')],
    ]);
  });

  it('hears "too expensive" as price in all six', () => {
    const texts = [
      'It is too expensive.',
      "C'est trop cher.",
      'Es demasiado caro.',
      'Es ist zu teuer.',
      'È troppo caro.',
      'É muito caro.',
    ];
    const all = [english, french, spanish, german, italian, portuguese];
    const { opinions } = extractOpinions(asReviews(texts), { language: all, aspects: ['price', 'room', 'staff'] });
    expect(opinions.map((row) => [row.language, row.aspect, row.reason])).toEqual(
      all.map(({ code }) => [code, 'price', code === 'de' ? 'zu teuer' : 'expensive']),
    );
  });

  it("discovers one aspect with each language's word, named in the first", () => {
    expect(extractAspects(MIXED, { language })[0]).toMatchObject({
      name: 'room',
      terms: expect.arrayContaining(['habitación', 'zimmer']),
    });
    expect(extractAspects(MIXED, { language: [german, english, spanish] })[0].name).toBe('Zimmer');
  });

  it('gives the same rows for the discovered list, in any order and from a stream', async () => {
    const { aspects, opinions } = extractOpinions(MIXED, { language });
    expect(extractOpinions(MIXED, { language, aspects }).opinions).toEqual(opinions);
    expect(extractAspects(MIXED.toReversed(), { language })).toEqual(aspects);
    async function* stream() {
      yield* MIXED;
    }
    expect((await extractOpinionsAsync(stream(), { language, aspects })).opinions).toEqual(opinions);
  });

  it('reports its codes, through every call', async () => {
    const report = contradictionIntensity(MIXED, { language });
    expect(report.language).toEqual(['en', 'es', 'de']);
    const two = { language: [english, spanish] };
    expect(await contradictionIntensityParallel(MIXED, two)).toEqual(contradictionIntensity(MIXED, two));
    expect(rankOpinions(extractOpinions(MIXED, { language }).opinions)).toMatchObject({
      language: ['de', 'en', 'es'],
      contradictions: report.contradictions,
    });
    expect(contradictionIntensity(MIXED, { language: [spanish] }).language).toBe('es');
  });

  it('counts a discovered noun only in its own language, if it is an everyday word in another', () => {
    const texts = ['The coffee was bad and we left.', 'It was a bad night.', 'The view is really bad.'];
    const reviews = asReviews([...texts, 'Das Bad war leider sehr schmutzig.', 'Das Bad ist sehr schön.']);
    const rows = extractOpinions(reviews, { language }).opinions.filter(({ aspect }) => aspect === 'bathroom');
    expect(rows.map((row) => row.language)).toEqual(['de', 'de']);
  });

  it('counts a term only in the language where it has the meaning of its aspect', () => {
    const reviews = asReviews(['Le pain était très bon.', 'Getting a table here is such a pain.']);
    const { opinions } = extractOpinions(reviews, { language: [english, french], aspects: { bread: ['pain'] } });
    expect(opinions.map(({ id }) => id)).toEqual([0]);
  });

  it("shows a provider each review in its own language's tokens", () => {
    const seen = [];
    const polarity = ({ tokens }) => (seen.push(tokens[1].word), 1);
    extractOpinions(MIXED, { language, aspects: { room: ['habitación', 'Zimmer'] }, implied: false, polarity });
    expect(seen).toEqual(['room', 'room', 'habitación', 'habitación', 'zimmer', 'zimmer']);
  });

  it.each([
    [{ language: [] }, /a list of different ones/],
    [{ language: [english, english] }, /a list of different ones/],
    [{ language: [english, { code: 'ca', name: 'Catalan' }] }, /Catalan, whose reviews cannot be told/],
    [{ language: [english, french], preset: 'paper' }, /Pass one language, or name the aspects/],
    [{ language: spanish, preset: 'paper' }, /Spanish, which has no tagger or opinion words/],
  ])('names the remedy in case %#', (options, message) => {
    expect(() => contradictionIntensity(MIXED, options)).toThrow(message);
  });

  it('says what mining lacks', () => {
    expect(() => mineShifters(MIXED, { language: german })).toThrow(/no lexicon.*no parser/);
    expect(() => mineShifters(MIXED, { language })).toThrow(/one language object/);
  });
});

describe.each([
  [spanish, 'habitación habitaciones, hotel hoteles, luz luces, detalle detalles, cama camas'],
  [german, 'preis preise, zimmer zimmern, funktion funktionen, kurs kurse, app apps, update updates'],
  [italian, 'prezzo prezzi, camera camere, funzione funzioni, servizio servizi, notifica notifiche'],
  [portuguese, 'opção opções, hotel hotéis, viagem viagens, valor valores, quarto quartos'],
])('$0.name', (own, pairs) => {
  it('folds a noun and its plural to one form', () => {
    for (const [one, many] of pairs.split(', ').map((pair) => pair.split(' ')))
      expect(own.singular(many)).toBe(own.singular(one));
  });

  it('skips neither "Top!" nor a review with no words', () => {
    expect(extractOpinions(asReviews(['Top!', '👍', '10/10']), { language: own }).skipped).toEqual([]);
  });
});

describe('exports that mix languages', () => {
  it('states the true shares where no language is given', async () => {
    const { reviews } = await readReviews(JUDGE_ME);
    expect(() => contradictionIntensity(reviews)).toThrow(
      /13 reviews: 5 in English, 3 in Spanish, 1 in German.*\[english, spanish, italian, portuguese\]/,
    );
  });

  it('has the command use every review in a shipped language, and count them', async () => {
    const { status, err } = await command([JUDGE_ME]);
    expect(status).toBe(0);
    expect(err).toContain('5 in English, 3 in Spanish, 1 in Italian, 1 in Portuguese.');
    expect(err).toContain('skipped 3 reviews in another language');
  });

  it('has the command read only the listed languages', async () => {
    expect((await command([JUDGE_ME, '-l', 'es,en'])).err).toContain('3 in Spanish, 5 in English.');
    expect(await command([JUDGE_ME, '-l', 'es,xx'])).toMatchObject({ status: 2 });
  });

  it('skips short English reviews among French ones', async () => {
    const { reviews } = await readReviews('test/node/misread/short-english-among-french.csv');
    const { skipped } = contradictionIntensity(reviews, { language: french });
    expect(skipped.map(({ index }) => index)).toEqual([4, 5, 6, 7, 8, 9]);
  });

  it('has the command refuse a file that is mostly in a language that it lacks', async () => {
    const input = 'text,rating\nDe kamer was niet schoon,1\nHet ontbijt is erg goed,5\nThe room was very clean,5\n';
    expect((await command([], { input })).err).toContain('3 reviews: 2 in Dutch and 1 in English');
  });
});
