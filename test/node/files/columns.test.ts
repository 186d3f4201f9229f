import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readReviews } from '../../../src/node/files/read.js';
import { read, scratch } from '../support.js';

const save = scratch();
const cycle =
  (...values) =>
  (row) =>
    values[row % values.length];
const blocks =
  (...values) =>
  (row) =>
    values[Math.floor(row / 10) % values.length];

/** What each kind of column holds in a row. */
const CELLS = {
  prose: (row) => `The room on floor ${row} was ${cycle('very clean', 'too noisy', 'quite small')(row)}.`,
  answer: (row) => `We waited ${row} minutes for breakfast.`,
  copy: (row) => `room floor ${row} ${cycle('very clean', 'too noisy', 'quite small')(row)}`,
  reply: (row) => `Dear guest, thank you for your stay of ${row} nights.`,
  stars: cycle(5, 1, 4, 2, 5, 3, 4),
  tenths: cycle('8.5/10', '2.5/10', '7.5/10'),
  part: cycle(2, 3, 5, 1),
  average: blocks(4.3, 3.9, 4.6),
  place: blocks('Harbour Inn', 'Hill Lodge', 'Old Mill'),
  link: blocks('https://example.com/inn', 'https://example.com/mill'),
  day: (row) => `2024-03-${10 + (row % 19)}`,
  today: () => '2024-05-01',
  serial: (row) => row + 1,
  person: cycle('Ann Example', 'Bo Sample', 'Cy Test'),
  firstName: cycle('Priya', 'Tomasz', 'Aoife'),
  faith: cycle('Muslim', 'Jewish', 'None given'),
  anonymous: () => 'Anonymous',
  email: cycle('ann@example.com', 'bo@example.com'),
  street: blocks('1 Invented Street', '2 Invented Road'),
  country: blocks('France', 'United Kingdom', 'Spain'),
  cabin: cycle('Economy', 'Business'),
  version: cycle('4.1.10', '4.2.11'),
  yes: cycle('yes', 'no', 'yes'),
};

/** A file of 30 rows from a record of column names to kinds. */
const table = (kinds) =>
  Papa.unparse([
    Object.keys(kinds),
    ...Array.from({ length: 30 }, (_, row) => Object.values(kinds).map((kind) => CELLS[kind](row))),
  ]);

describe('roles', () => {
  it.each([
    [
      {
        urlDrugName: 'place',
        benefitsReview: 'prose',
        sideEffectsReview: 'answer',
        score_overall: 'stars',
        score_ease: 'part',
      },
      { resource: ['urlDrugName'], text: ['benefitsReview', 'sideEffectsReview'], rating: ['score_overall'] },
    ],
    [
      {
        Produktname: 'place',
        Bewertung: 'stars',
        Bewertungstext: 'prose',
        Bewertungsdatum: 'day',
        Kundenname: 'person',
      },
      { resource: ['Produktname'], rating: ['Bewertung'], text: ['Bewertungstext'], date: ['Bewertungsdatum'] },
    ],
    [
      { Scrape_Date: 'today', Posted: 'day', Review: 'prose', 'Owner answer': 'reply', 'Follow-up': 'reply' },
      { date: ['Posted'], text: ['Review'] },
    ],
    [{ Scrape_Date: 'today', Review: 'prose' }, { text: ['Review'] }],
    [
      { TEXT: 'prose', RESPONSEFROMOWNERTEXT: 'answer', PUBLISHEDATDATE: 'day' },
      { text: ['TEXT'], date: ['PUBLISHEDATDATE'] },
    ],
    [
      { App: 'place', Translated_Review: 'prose', Sentiment: 'yes' },
      { text: ['Translated_Review'], resource: ['App'] },
    ],
    [
      { text: 'prose', zzz: 'tenths' },
      { text: ['text'], rating: ['zzz'] },
    ],
    [{ name: 'anonymous', text: 'prose' }, { text: ['text'] }],
    [
      { place: 'country', text: 'prose' },
      { text: ['text'], attributes: ['place'] },
    ],
    [
      { 'Response ID': 'serial', NPS: 'stars', Response: 'prose' },
      { id: ['Response ID'], rating: ['NPS'], text: ['Response'] },
    ],
    [
      { hotel: 'place', hotel_rating: 'average', Recommended: 'yes', comm: 'prose' },
      { resource: ['hotel'], rating: ['Recommended'], text: ['comm'] },
    ],
    [
      {
        'How did you like the course?': 'prose',
        'What did you like least?': 'answer',
        'Which course did you take?': 'place',
      },
      {
        text: ['How did you like the course?'],
        cons: ['What did you like least?'],
        resource: ['Which course did you take?'],
      },
    ],
  ])('of %j', async (kinds, columns) => {
    const found = await read(table(kinds));
    expect([found.columns, found.warnings]).toEqual([columns, []]);
  });

  it('takes names that come in blocks for the resource, whatever the column is called, and says so', async () => {
    const { columns, warned } = await read(table({ zzz: 'prose', Outpost: 'place' }));
    expect(columns).toEqual({ text: ['zzz'], resource: ['Outpost'] });
    expect(warned).toMatch(/"Outpost" was taken for the resource.*resource: null/);
  });

  it('reads the only prose though its name speaks against it, and says so', async () => {
    const { columns, warned } = await read(table({ data: 'prose', rating: 'stars' }));
    expect([columns.text, warned]).toEqual([['data'], expect.stringContaining('"data" was taken for the text')]);
  });

  it('names the prose that it leaves out, and a column that may be the rating', async () => {
    const { columns, warned } = await read(table({ review: 'prose', review_2: 'copy', zzz: 'answer', Label: 'stars' }));
    expect(columns).toEqual({ text: ['review'] });
    for (const flag of ['text: ["review", "review_2"]', 'text: ["review", "zzz"]', 'rating: "Label"'])
      expect(warned).toContain(flag);
  });

  it('reads every column of prose that is named for its topic, and no copy or reply', async () => {
    const topics = await read(table({ Bedding: 'prose', Breakfast: 'answer', yyy: 'copy', zzz: 'reply' }));
    expect(topics.columns.text).toEqual(['Bedding', 'Breakfast']);
  });

  it.each(['email', 'person'])('takes no %s for the id', async (kind) => {
    const content = ['ID,text', ...[0, 1].map((row) => `${CELLS[kind](row)},${CELLS.prose(row)}`)].join('\n');
    expect((await read(content)).field('id')).toEqual([null, null]);
  });

  it('takes a link that comes in blocks for the resource, and joins no reply that is named like a comment', async () => {
    const { columns, warned } = await read(table({ url: 'link', Review: 'prose', 'Comment Content': 'reply' }));
    expect(columns).toEqual({ text: ['Review'], resource: ['url'] });
    expect(warned).toContain('"Comment Content" was not read');
  });

  it('sees a second resource that begins after thousands of rows', async () => {
    const rows = Array.from(
      { length: 6000 },
      (_, row) => `${row < 4000 ? 'Harbour Inn' : 'Old Mill'},${CELLS.prose(row)}`,
    );
    expect((await read(['Outpost,text', ...rows].join('\n'))).columns.resource).toEqual(['Outpost']);
  });
});

describe('attributes', () => {
  const content = table({
    ...{ text: 'prose', rating: 'stars', Seat: 'cabin', appVersion: 'version', reviewer_country: 'country' },
    ...{ author: 'person', Handled: 'person', zzz: 'email', yyy: 'street', customer_id: 'part', Comfort: 'part' },
  });

  it('are the small sets of values, and no name, address, id or partial rating', async () => {
    expect((await read(content)).reviews[0].attributes).toEqual({
      Seat: 'Economy',
      appVersion: '4.1.10',
      reviewer_country: 'France',
    });
  });

  it('are only columns that are named as such, and a warning names the other small sets', async () => {
    const kinds = {
      text: 'prose',
      cabin: 'cabin',
      Server: 'firstName',
      'Department head': 'firstName',
      Religion: 'faith',
    };
    const { columns, warnings } = await read(table(kinds));
    expect(columns.attributes).toEqual(['cabin']);
    expect(warnings).toEqual([expect.stringMatching(/"Server", "Religion"\..*attributes: \["cabin", "Server"\]/)]);
    expect((await read(table(kinds), { columns: { attributes: null } })).warnings).toEqual([]);
  });

  it('are no values that single out the few reviewers of a small file', async () => {
    const rows = ['CFO,Leeds', 'Receptionist,Cork', 'Analyst,Oslo', 'Cook,Lyon'].map((row) => `Good pay,${row}`);
    expect((await read(['Review,Job title,City', ...rows].join('\n'))).columns.attributes).toBeUndefined();
  });

  it('can be chosen or turned off', async () => {
    expect((await read(content, { columns: { attributes: 'comfort' } })).reviews[0].attributes).toEqual({
      Comfort: '2',
    });
    expect((await read(content, { columns: { attributes: null } })).reviews[0].attributes).toBeUndefined();
  });

  it('come back from reviews that were saved as JSON', async () => {
    const saved = [0, 1].map((row) => ({ text: CELLS.prose(row), attributes: { floor: row, upgraded: row > 0 } }));
    expect((await read(JSON.stringify(saved))).reviews).toMatchObject(saved);
  });
});

describe('repeated rows', () => {
  const count = async (...files) =>
    (await readReviews(files.map((content, index) => save(`${index}.csv`, content)))).reviews.length;
  const twice = (header, row) => `${header}\n${row}\n${row}`;

  it('count once where a reviewer or a time to the second shows them to be one review', async () => {
    expect(await count(twice('author,text', 'Ann,The room was clean.'))).toBe(1);
    expect(await count(twice('date,text', '2024-03-14 09:41:07,The room was clean.'))).toBe(1);
    expect(await count(twice('author,date,text', 'Ann,2024-03-14,Good'))).toBe(1);
  });

  it('all count where they may be from different people', async () => {
    expect(await count(twice('rating,text', '5,The room was clean.'))).toBe(2);
    expect(await count(twice('author,text', 'Anonymous,The room was clean.'))).toBe(2);
    expect(await count(twice('date,text', '2024-03-14,The pace was too fast'))).toBe(2);
    expect(await count(twice('date,agent,text', '2024-03-14,Priya,Very helpful and quick'))).toBe(2);
    expect(await count('date,town,text\n2024-03-14,Ayr,The room was clean.\n2024-03-14,Ely,The room was clean.')).toBe(
      2,
    );
  });

  it('count once in overlapping exports, which are then one resource, though votes and row numbers differ', async () => {
    const file = (name, from) =>
      save(
        name,
        [
          ',date,helpful,text',
          ...[0, 1, 2].map((row) => `${row},${CELLS.day(from + row)},${from},${CELLS.prose(from + row)}`),
        ].join('\n'),
      );
    const { reviews } = await readReviews([file('march.csv', 0), file('april.csv', 1)]);
    expect(reviews.map(({ text, resource }) => [text, resource])).toEqual(
      [0, 1, 2, 3].map((row) => [CELLS.prose(row), '']),
    );
  });

  const dated = (name, texts) => save(name, ['date,text', ...texts.map((text) => `2024-03-14,${text}`)].join('\n'));
  const prose = (...rows) => rows.map(CELLS.prose);

  it('pool only the files that overlap, also through a third', async () => {
    const { reviews, files } = await readReviews([
      dated('inn.csv', prose(0, 1)),
      dated('mill.csv', prose(7, 8)),
      dated('inn-june.csv', prose(2, 3)),
      dated('inn-may.csv', prose(1, 2)),
    ]);
    expect(reviews.map(({ resource }) => resource)).toEqual(['inn', 'inn', 'mill', 'mill', 'inn', 'inn']);
    expect(files[1].warnings.join()).not.toContain('overlap');
  });

  it('count as often as one of two overlapping exports has them', async () => {
    const { reviews } = await readReviews([
      dated('early.csv', [...prose(0), 'Good', 'Good']),
      dated('late.csv', [...prose(0), 'Good', 'Good', 'Good']),
    ]);
    expect(reviews.map(({ text }) => text)).toEqual([...prose(0), 'Good', 'Good', 'Good']);
  });

  it('do not pool two surveys of one day that share their stock answers', async () => {
    const answers = ['Good', ...Array(3).fill('The pace was too fast')];
    const { reviews } = await readReviews([dated('algebra.csv', answers), dated('biology.csv', answers)]);
    expect(reviews.map(({ resource }) => resource[0]).join('')).toBe('aaaabbbb');
  });

  it('loses no review to ids that start again late in a file, unless the id column is named', async () => {
    const content = ['id,text', ...Array.from({ length: 5000 }, (_, row) => `${row % 2500},${CELLS.prose(row)}`)].join(
      '\n',
    );
    const { field, warned } = await read(content);
    expect(new Set(field('id'))).toEqual(new Set([null]));
    expect(warned).toContain('different reviews share its values');
    expect((await read(content, { columns: { id: 'id' } })).field('id')[2500]).toBe('0');
  });
});
