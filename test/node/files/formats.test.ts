import { readdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ContradictionError } from '../../../src/core/error.js';
import { readReviews } from '../../../src/node/files/read.js';
import { FIXTURES, read, workbook } from '../support.js';

const TEXTS = [
  'The battery is excellent, it lasts all week.',
  'Terrible battery; it died in a day.',
  'Great screen, and the battery is really good.',
  'The screen is lovely but the battery isn’t reliable.',
  'I love the screen. "Crisp" is the word,\nand the café’s glare is no problem.',
  'The screen is dim and awful.',
  'The strap is comfortable.',
  'The strap broke. Flimsy strap.',
];

describe.each(readdirSync(FIXTURES))('%s', (name) => {
  it('gives the eight reviews with their ratings and days', async () => {
    const { reviews, ratingScale } = await readReviews(FIXTURES + name);
    expect(reviews.map(({ text }) => text?.replace('\r', ''))).toEqual(TEXTS);
    expect(reviews.map(({ rating }) => rating)).toEqual([5, 1, 4, 2, 5, 1, 3, 2]);
    expect(reviews.map(({ title }) => title).join('')).toBe('');
    expect(new Set(reviews.map(({ resource }) => resource)).size).toBe(1);
    expect(ratingScale).toEqual([1, 5]);
    const days = reviews.map(({ date }) => date && new Date(date).toISOString().slice(0, 10));
    expect(days).toEqual(TEXTS.map((_, index) => (name.endsWith('.xlsx') ? null : `2024-12-${13 + index}`)));
  });

  it('reads the same gzipped, from a stream that comes a few bytes at a time', async () => {
    const packed = gzipSync(readFileSync(FIXTURES + name));
    const { reviews } = await readReviews(Readable.from(Array.from(packed, (byte) => Buffer.of(byte))));
    expect(reviews).toEqual((await readReviews(FIXTURES + name)).reviews);
  });
});

describe('CSV', () => {
  it.each([
    ['Windows line ends', 'rating,text\r\n5,"Good, really"\r\n1,Bad\r\n'],
    ['old Mac line ends', 'rating,text\r5,"Good, really"\r1,Bad\r'],
    ['mixed line ends', 'rating,text\n5,"Good, really"\r\n1,Bad\r\n'],
    ['pipes', 'rating|text\n5|Good, really\n1|Bad'],
    ['a space after each comma', 'rating, text\n5, "Good, really"\n1, Bad'],
    ['a space after commas but not before quotes', 'id, rating, text\n1, 5,"Good, really"\n2, 1,"Bad"'],
    ["Excel's sep line", 'sep=;\nrating;text\n5;Good, really\n1;Bad'],
    ['a title and details above', 'Reviews\nExport date,2024-01-01\n\nrating,text\n5,"Good, really"\n1,Bad'],
    ['blank rows and a total', 'rating,text,votes\n5,"Good, really",1\n,,\n  \n1,Bad,2\nTotal,,3'],
    ['two files joined', '\uFEFFrating,text\n5,"Good, really"\n\uFEFFrating,text\n1,Bad'],
    ['an unquoted comma in a last text', 'rating,text\n5,Good, really\n1,Bad'],
  ])('reads %s', async (_, content) => {
    const { field } = await read(content);
    expect([field('text'), field('rating')]).toEqual([
      ['Good, really', 'Bad'],
      [5, 1],
    ]);
  });

  it('keeps the commas of a file with one column', async () => {
    expect((await read('Review\nGood, really; yes\n"Bad, sadly"\n')).field('text')).toEqual([
      'Good, really; yes',
      'Bad, sadly',
    ]);
  });

  it('does not let a quotation at the start of a text swallow later rows', async () => {
    const { field, warned } = await read(
      'text\trating\n"Great" they said\t1\nFine\t3\n"Never closed\t2\nA 5" screen\t4\n',
    );
    expect(field('text')).toEqual(['"Great" they said', 'Fine', '"Never closed', 'A 5" screen']);
    expect(field('rating')).toEqual([1, 3, 2, 4]);
    expect(warned).toContain('At row 2');
  });

  it('parts rows whose stray quotation marks happen to pair up, and keeps a real line break', async () => {
    expect((await read('rating,text\n5,"Best ever\n1,Bad, sadly\n4,Fine at 10"\n')).field('rating')).toEqual([5, 1, 4]);
    expect((await read('rating,text\n5,"Good\nnice, yes"\n')).field('text')).toEqual(['Good\nnice, yes']);
  });

  it('keeps the first review of a file with no header, and says so', async () => {
    const { field, warned } = await read('4/5,The room was very clean.\n1/5,The bed was hard.\n');
    expect([field('text'), field('rating')]).toEqual([
      ['The room was very clean.', 'The bed was hard.'],
      [4, 1],
    ]);
    expect(warned).toContain('no header');
  });

  it.each([
    ['Great coffee.', 'Terrible coffee, and rude staff.', 'Friendly staff.'],
    ['Great coffee', 'Terrible coffee, and rude staff', 'Friendly staff'],
    ['Great coffee, nice staff, good price', 'Bitter; never again', 'Cheap,quick and "really" good'],
    ['Slow service, cold soup', 'Warm bread, kind staff'],
  ])('reads one review a line, commas and all: %s', async (...lines) => {
    for (const gap of ['\n', '\r\n', '\n\n']) expect((await read(lines.join(gap))).field('text')).toEqual(lines);
  });

  it('reads quotation marks after a backslash in a file with one review a line', async () => {
    const { field } = await read('"She said \\"wow\\", and left"\n"Plain words here"\n');
    expect(field('text')).toEqual(['She said "wow", and left', 'Plain words here']);
  });

  it("takes a survey's second header row for no review", async () => {
    const content =
      'Respondent ID,How would you rate us?,Why?\n\n,Response,Open-Ended Response\n101,4,The staff were kind.\n';
    expect((await read(content)).reviews).toMatchObject([{ rating: 4, text: 'The staff were kind.' }]);
  });

  it('reads quotation marks that are escaped with a backslash', async () => {
    expect((await read('text,rating\n"So \\"fast\\", they say",1\n')).field('text')).toEqual(['So "fast", they say']);
  });

  it('takes no review for the header or for a total', async () => {
    expect((await read('who,why\nAnn,Bad review')).field('text')).toEqual(['Bad review']);
    expect((await read('text,rating\nAverage,3\nComments,4')).field('text')).toEqual(['Average', 'Comments']);
  });

  it('mends a text with unquoted commas wherever it stands', async () => {
    const { reviews, warned } = await read(
      'title,text,rating,date\nFine,Good,5,2024-03-01\nSad, really,Bad, 2 days only,1,March 3, 2024\nOdd,Slow, loud,2,\n',
    );
    expect(reviews.slice(1)).toMatchObject([
      { title: 'Sad, really', text: 'Bad, 2 days only', rating: 1, date: Date.UTC(2024, 2, 3) },
      { text: 'Slow, loud', rating: 2, date: null },
    ]);
    expect(warned).toContain('At row 3 and 1 more: the row has more cells');
  });

  it('skips and reports a row whose columns are shifted', async () => {
    const { field, warned } = await read('text,rating\nGood,5\nBad,2,1\n');
    expect(field('text')).toEqual(['Good']);
    expect(warned).toMatch(/At row 3: the row has more cells than the header; skipped/);
  });

  it('reports a row that a spreadsheet saved as one cell', async () => {
    const { warned } = await read('id,text\n1,Good\n"2,""Bad, sadly"""\n');
    expect(warned).toContain('At row 3: the whole row is in quotation marks');
  });

  it('gives back any text that a CSV writer wrote, across the chunks of a large file', async () => {
    const piece = fc.constantFrom('"', ',', ';', '\n', '\r\n', '\t', ' ', 'é', '😀', 'word ');
    const tails = fc.sample(fc.array(piece, { maxLength: 40, size: 'max' }), { seed: 5, numRuns: 15_000 });
    const texts = tails.map((pieces) => `Fine ${pieces.join('')}`);
    const bytes = Buffer.from(Papa.unparse(texts.map((text) => ({ text, rating: 5 }))));
    const chunks = Array.from({ length: Math.ceil(bytes.length / 999) }, (_, at) =>
      bytes.subarray(at * 999, (at + 1) * 999),
    );
    const { reviews, files } = await readReviews(Readable.from(chunks));
    expect(reviews.map(({ text }) => text)).toEqual(texts);
    expect(files[0].warnings).toEqual([]);
  });
});

describe('encodings', () => {
  const ENGLISH = 'The coffee is the best in the town and it isn’t that bad for the price';

  it.each(['utf-8', 'windows-1252', 'utf-16le', 'utf-16be'])('reads a lone curly apostrophe in %s', async (name) => {
    const bytes = iconv.encode(`text\n${ENGLISH}\n`, name, { addBOM: name.startsWith('utf-16') });
    expect((await read(bytes)).field('text')).toEqual([ENGLISH]);
  });

  it.each(['utf-8', 'windows-1252'])('reads %s that begins after a megabyte of ASCII', async (name) => {
    const plain = iconv.encode('It is the best thing in the town\n'.repeat(30_000), name);
    const chunks = [
      'text\n',
      plain,
      iconv.encode('The café is the best in the town\n', name),
      plain,
      iconv.encode(ENGLISH, name),
    ];
    const texts = (await readReviews(Readable.from(chunks))).reviews.map(({ text }) => text);
    expect([texts[30_000], texts.at(-1)]).toEqual(['The café is the best in the town', ENGLISH]);
  });

  it.each(['utf-8', 'windows-1252'])('reads short files with an accent or two in %s', async (name) => {
    for (const text of ['Très déçu', 'Pas à la hauteur de la note', '£20 well spent', 'The best in the café']) {
      expect((await read(iconv.encode(`text\n${text}`, name))).field('text')).toEqual([text]);
    }
  });

  it.each([
    ['windows-1251', 'Очень хороший товар, и доставка была быстрой'],
    ['macintosh', 'Très déçu : la chambre était sale et le café à peine tiède'],
  ])('tells %s from other code pages', async (name, text) => {
    expect((await read(iconv.encode(`id;text\n1;${text}`, name))).field('text')).toEqual([text]);
  });

  it('warns when the encoding does not fit', async () => {
    expect((await read(iconv.encode('text\nTrès déçu', 'latin1'), { encoding: 'utf-8' })).warned).toContain('damaged');
  });

  const withStrayByte = (text) => Buffer.concat([Buffer.from(`text\n${text}\nThe caf`), Buffer.of(0xe9, 0x20, 0x41)]);

  it.each([ENGLISH, 'La habitación está sucia', 'Очень хороший товар'])(
    'stops at a stray byte that would garble %j, and reads it as UTF-8 when told to',
    async (text) => {
      await expect(read(withStrayByte(text))).rejects.toMatchObject({
        code: 'ambiguous-file',
        message: expect.stringMatching(/mostly UTF-8.*The caf\uFFFD.*\{ encoding: "utf-8" \}/),
      });
      expect((await read(withStrayByte(text), { encoding: 'utf-8' })).field('text')[0]).toBe(text);
    },
  );

  it('loses only a stray byte that comes late in UTF-8, and says where', async () => {
    // Of these three offsets, two cut a character at the end of the first chunk.
    for (const start of ['a', 'ab', 'abc']) {
      const bytes = withStrayByte(`${start}${'很好'.repeat(50_000)}`);
      const { reviews, files } = await readReviews(
        Readable.from([bytes.subarray(0, 270_000), bytes.subarray(270_000)]),
      );
      expect(reviews.map(({ text }) => text?.slice(-3))).toEqual(['好很好', '\uFFFD A']);
      expect(files[0].warnings).toEqual([expect.stringContaining('The caf\uFFFD": a character is damaged')]);
    }
  });

  it('takes the encoding that it is given', async () => {
    expect((await read(iconv.encode('text\nTrès déçu', 'macintosh'), { encoding: 'macintosh' })).field('text')).toEqual(
      ['Très déçu'],
    );
  });
});

describe('JSON', () => {
  const [good, bad] = [
    { text: 'Good', rating: 5 },
    { text: 'Bad', rating: 1 },
  ];

  it.each([
    ['an envelope', { message: 'OK', count: 2, data: [good, bad] }],
    ['a deep envelope', { data: { product: { reviews: { edges: [{ node: good }, { node: bad }] } } } }],
    ['records by id', { r1: good, r2: bad }],
    ['JSON:API', { data: [good, bad].map((attributes) => ({ type: 'review', attributes })) }],
    [
      'a feed with labels',
      {
        feed: {
          entry: [good, bad].map((r) => ({ content: { label: r.text }, 'im:rating': { label: `${r.rating}` } })),
        },
      },
    ],
    [
      'an array of rows',
      [
        ['text', 'rating'],
        ['Good', 5],
        ['Bad', 1],
      ],
    ],
    ['pandas columns', { text: { 0: 'Good', 1: 'Bad' }, rating: { 0: 5, 1: 1 } }],
    [
      'pandas split',
      {
        columns: ['text', 'rating'],
        index: [0, 1],
        data: [
          ['Good', 5],
          ['Bad', 1],
        ],
      },
    ],
    [
      'replies inside reviews',
      [
        { ...good, comments: [{ text: 'Agreed' }] },
        { ...bad, replies: [{ text: 'Sorry' }] },
      ],
    ],
    [
      'schema.org',
      {
        review: [good, bad].map((r) => ({
          reviewBody: r.text,
          reviewRating: { ratingValue: r.rating, bestRating: 5 },
        })),
      },
    ],
  ])('finds the reviews in %s', async (_, value) => {
    for (const content of [JSON.stringify(value), JSON.stringify(value, null, 2)]) {
      const { field } = await read(content);
      expect([field('text'), field('rating')]).toEqual([
        ['Good', 'Bad'],
        [5, 1],
      ]);
    }
  });

  it('names reviews after the place that holds them, and never gives them its rating', async () => {
    const places = [
      { title: 'Inn', rating: 4.2, description: 'A cosy inn', reviews: [{ text: 'Good' }] },
      { title: 'Hut', rating: 3.1, reviews: [] },
      { title: 'Pub', rating: 2.5, reviews: [{ text: 'Bad' }] },
    ];
    const { reviews } = await read(JSON.stringify(places));
    expect(reviews).toMatchObject([
      { resource: 'Inn', text: 'Good', rating: null, title: '' },
      { resource: 'Pub', text: 'Bad' },
    ]);
  });

  it('takes the keys of several lists as resources, and says so', async () => {
    const { field, warned } = await read(JSON.stringify({ 'Inn 1': [good], 'Inn 2': [bad] }));
    expect(field('resource')).toEqual(['Inn 1', 'Inn 2']);
    expect(warned).toContain('was taken for the resource');
  });

  it.each([
    ['reviews', 'critical_reviews'],
    ['reviews', 'archive'],
    ['positive_reviews', 'criticalReviews'],
    ['positive', 'negative'],
    ['5_star', 'one star'],
    ['page1', 'page2'],
  ])('reads the lists %s and %s as one resource', async (first, second) => {
    const { reviews, warned } = await read(JSON.stringify({ [first]: [good], [second]: [bad] }));
    expect([reviews, warned]).toMatchObject([[good, bad].map((review) => ({ ...review, resource: '' })), '']);
  });

  it('names a list of other texts that it leaves out', async () => {
    const { field, warned } = await read(JSON.stringify({ reviews: [good], faq: [{ text: 'Is it loud?', votes: 2 }] }));
    expect([field('text'), warned]).toEqual([['Good'], expect.stringContaining('"faq" was not read')]);
  });

  it.each(['NaN', 'Infinity', '-Infinity'])("reads Python's %s as no value, and leaves it in a text", async (word) => {
    const { reviews } = await read(
      `{"text":"It shows: ${word}, or 12345678901234567","rating":${word}}\n{"text":"Bad"}`,
    );
    expect(reviews).toMatchObject([{ text: `It shows: ${word}, or 12345678901234567`, rating: null }, {}]);
  });

  it('finds reviews in an envelope whatever their keys are called', async () => {
    const data = [{ said: 'The room was very clean.' }, { said: 'The bed was hard.' }];
    expect((await read(JSON.stringify({ status: 'ok', data }))).field('text')).toEqual(data.map(({ said }) => said));
  });

  it('ends a line of JSON Lines only at a line feed or a carriage return', async () => {
    expect((await read('{"text":"Good\u2028day"}\n{"text":"Bad"}')).field('text')).toEqual(['Good\u2028day', 'Bad']);
  });

  it('finds a key that thousands of first records lack', async () => {
    const lines = [...Array(30_000).fill('{"text":"No stars on this one"}\n'), JSON.stringify(good)];
    expect((await readReviews(Readable.from(lines))).reviews.at(-1)?.rating).toBe(5);
  });

  it('reads an array too long to parse whole, and notices when it stops short', async () => {
    const chunks = [
      '[',
      ...Array(51).fill(`{"text":"Good","html":"${'a'.repeat(1_000_000)}"},`),
      '{"text":"Bad","product_id":1234567890123456701}',
    ];
    const { reviews } = await readReviews(Readable.from([...chunks, ']\n']));
    expect([reviews.length, reviews.at(-1)]).toMatchObject([52, { text: 'Bad', resource: '1234567890123456701' }]);
    await expect(readReviews(Readable.from(chunks))).rejects.toThrow('not valid JSON at line 1: it ends before');
    const lines = chunks.map((chunk) => `${chunk}\n`);
    await expect(readReviews(Readable.from([...lines, ',]']))).rejects.toThrow(/at line 54 .*a comma stands/);
  });

  it('skips a broken line and names it', async () => {
    const { field, warned } = await read('{"text":"Good"}\n{"text":"Ba\n{"text":"Fine"}\n');
    expect(field('text')).toEqual(['Good', 'Fine']);
    expect(warned).toMatch(/At line 2.*it ends before/);
  });

  it.each([
    ['{"text":"Ba', 'it ends before'],
    ['{"text":"Bad"},\n', 'it ends before'],
    ['{"text":"Bad"},]', 'Remove the comma'],
    ['{"text":"Bad",}]', 'Remove the comma'],
    ["{'text':'Bad'}]", 'Python'],
    ['{"text":None}]', 'Python'],
    ['{"rating":nan}]', 'no NaN'],
    ['{"rating":-inf}]', 'no NaN'],
    ['{"text":"Bad\nday"}]', 'line end'],
    ['{"text":"Bad"} {"text":"Fine"}]', 'missing or stray comma'],
  ])('gives the line and the cause for %j', async (ending, cause) => {
    const { message } = await read(`[\n{"text":"NaN, caf\\u00e9 \\"très\\" 😀 \\ud83d\\ude00"},\n${ending}`).catch(
      (error) => error,
    );
    expect(message).toMatch(new RegExp(`at line 3\\b.*${cause}`));
    expect(message.includes('NaN')).toBe(cause === 'no NaN');
  });

  it('takes JSON under a comment for broken JSON, and not for CSV', async () => {
    await expect(read('// Exported on Monday\n[\n{"text": "Good, really"}\n]')).rejects.toThrow(
      'not valid JSON at line 1',
    );
  });

  it('says where a document is broken', async () => {
    await expect(read('[\n{"text":"Good"},\n{"text" "Bad"}]')).rejects.toThrow(/not valid JSON at line 3 .*Bad/);
  });

  it('treats __proto__ as an ordinary key', async () => {
    expect((await read('[{"__proto__":{"rating":2},"constructor":1,"text":"Good"}]')).field('text')).toEqual(['Good']);
  });
});

describe('xlsx', () => {
  const table = [
    ['Product', 'Date', 'Stars', 'Review'],
    [12, { serial: 45_639 }, 4, 'Good'],
  ];

  it('finds the table behind a sheet of notes, and reads dates as UTC', async () => {
    const { reviews, sheet } = await read(
      workbook({ Notes: [['Made by the shop']], Data: [['Export'], [], ...table] }),
    );
    expect(sheet).toBe('Data');
    expect(reviews).toMatchObject([{ resource: '12', date: Date.UTC(2024, 11, 13), rating: 4, text: 'Good' }]);
  });

  const edited = (bytes, edit) => {
    const parts = Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strToU8(edit(strFromU8(part)))]);
    return Buffer.from(zipSync(Object.fromEntries(parts)));
  };

  it('reads a sheet with a NaN in an unused column, CDATA, and cells with no address', async () => {
    const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
    const rows = `<row>${text('Review')}${text('Weight')}</row><row>${text('<![CDATA[Good & <cheap>]]>')}<c><v>NaN</v></c></row>`;
    expect((await read(workbook({ Data: rows }))).field('text')).toEqual(['Good & <cheap>']);
  });

  it('reads past another sheet that is unreadable, and names it', async () => {
    const { field, warned } = await read(
      workbook({ Broken: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', Data: table }),
    );
    expect(field('text')).toEqual(['Good']);
    expect(warned).toContain('Sheet "Broken" could not be read');
  });

  it('passes over a tab that holds only a chart', async () => {
    const bytes = edited(workbook({ Chart: [], Data: table }), (xml) =>
      xml.replace('/worksheet" Target="worksheets/sheet0', '/chartsheet" Target="chartsheets/sheet0'),
    );
    expect((await read(bytes)).field('text')).toEqual(['Good']);
  });

  it.each(['1', 'true'])('counts days from 1904 when date1904 is %s', async (flag) => {
    const bytes = edited(workbook({ Data: table }), (xml) =>
      xml.replace('<sheets>', `<workbookPr date1904="${flag}"/>$&`),
    );
    // The two calendars are 1,462 days apart.
    expect((await read(bytes)).field('date')).toEqual([Date.UTC(2024, 11, 13 + 1462)]);
  });

  it('reads a cell of the ISO date type as UTC in any time zone', async () => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    onTestFinished(() => void vi.unstubAllEnvs());
    const bytes = edited(workbook({ Data: table }), (xml) =>
      xml.replace('s="1"><v>45639', 't="d"><v>2024-03-01T00:30:00'),
    );
    expect((await read(bytes)).field('date')).toEqual([Date.UTC(2024, 2, 1, 0, 30)]);
  });

  it('swaps back the dates that a spreadsheet read only where day and month could be swapped', async () => {
    // 45,293 is 2 January 2024, and 45,639 is 13 December.
    const mixed = (serial) =>
      workbook({
        A: [
          ['Date', 'Review'],
          [{ serial }, 'Good'],
          ['13/02/2024', 'Bad'],
        ],
      });
    const [swapped, sound] = [await read(mixed(45_293)), await read(mixed(45_639))];
    expect(swapped.field('date')).toEqual([Date.UTC(2024, 1, 1), Date.UTC(2024, 1, 13)]);
    expect(swapped.warned).toContain('swapped them back');
    expect([sound.field('date')[0], sound.warned]).toEqual([Date.UTC(2024, 11, 13), '']);
  });

  it('fills merged cells down, and makes no second review of one that spans two rows', async () => {
    const rows = [
      ['Outpost', 'Stars', 'Review'],
      ['Inn', 5, 'Good'],
      [],
      [null, 1, 'Bad'],
      [null, 2],
      ['Mill', 3, 'Fair'],
    ];
    const merges = ['A2:A5', 'B2:B3', 'C2:C3', 'C4:C5'].map((range) => `<mergeCell ref="${range}"/>`).join('');
    const bytes = edited(workbook({ Data: rows }), (xml) =>
      xml.replace('</sheetData>', `$&<mergeCells>${merges}</mergeCells>`),
    );
    expect((await read(bytes, { columns: { resource: 'Outpost' } })).reviews).toMatchObject([
      { resource: 'Inn', text: 'Good' },
      { resource: 'Inn', text: 'Bad' },
      { resource: 'Inn', text: '' },
      { resource: 'Mill', text: 'Fair' },
    ]);
  });

  it('takes sheets that name no resource for one each, as it does files', async () => {
    const bytes = workbook({ Inn: [['Review'], ['Good']], Mill: [['Review'], ['Bad']] });
    expect((await read(bytes)).field('resource')).toEqual(['Inn', 'Mill']);
    expect((await read(bytes, { columns: { resource: null } })).field('resource')).toEqual(['', '']);
  });

  it('names a sheet of reviews with another header, and reads both when asked', async () => {
    const bytes = workbook({
      May: table,
      June: [
        ['Rating', 'Comment'],
        [1, 'Bad'],
      ],
    });
    expect((await read(bytes)).warned).toContain('{ sheet: ["May", "June"] }');
    expect((await read(bytes, { sheet: ['May', 'June'] })).field('text')).toEqual(['Good', 'Bad']);
  });

  it('reads every sheet with the same header, or the one that is asked for', async () => {
    const bytes = workbook({ May: table, June: [table[0].toReversed(), ['Bad', 4, null, 12]] });
    const { reviews, files } = await readReviews(Readable.from([bytes]));
    expect(reviews).toMatchObject([
      { resource: '12', text: 'Good' },
      { resource: '12', text: 'Bad' },
    ]);
    expect(files).toMatchObject(['May', 'June'].map((sheet) => ({ name: 'input', sheet, reviews: 1, warnings: [] })));
    expect((await read(bytes, { sheet: 'june' })).field('text')).toEqual(['Bad']);
    await expect(read(bytes, { sheet: 'July' })).rejects.toThrow('Name one of: "May", "June"');
  });
});

describe('refusals', () => {
  const LONG = 'a'.repeat(10_000_001);

  it.each([
    ['an empty file', '', /is empty/],
    ['a header alone', 'rating,text\n', /holds no reviews/],
    ['a text column with no text', 'rating,text\n5,\n', /no text in any row of "text"/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old xls/],
    ['a binary file', Buffer.alloc(500), /is not CSV/],
    ['a gzip file that stops short', gzipSync('text\nGood\n').subarray(0, 15), /stops short/],
    ['a workbook that stops short', workbook({ A: [['text'], ['Good']] }).subarray(0, 200), /no readable xlsx/],
  ])('names the cause for %s', async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it.each([
    ['a long CSV row', () => `text\nGood\n"${LONG}`, /row 3 is past the limit of 10,000,000/],
    ['a long line of JSON', () => `{"text":"Good"}\n{"text":"${LONG}`, /line 2 is past the limit/],
    ['a long JSON record', () => `[{"text":"${LONG}"}]`, /record 1 is past the limit/],
    [
      'a cell in the far corner',
      () => workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
      /20 million cells/,
    ],
  ])('stops at %s', async (_, content, message) => {
    await expect(read(content())).rejects.toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringMatching(message),
    });
  });

  it('refuses a workbook by its stated size, without unpacking it', async () => {
    // Varied enough that its packed size allows the claim.
    const bytes = workbook({ A: Array.from({ length: 60_000 }, (_, index) => [Math.sin(index)]) });
    // In a zip file's central directory, the unpacked size stands 24 bytes into each entry.
    bytes.writeUInt32LE(3e8, bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(read(bytes)).rejects.toThrow('unpacks to more than 250 MB');
  });

  it('gives reviews or its own error for any damaged export', async () => {
    const files = readdirSync(FIXTURES).map((name) => readFileSync(FIXTURES + name));
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 10, 34, 44, 91, 123, 125, 200, 255)), {
      maxLength: 6,
    });
    const property = fc.asyncProperty(fc.constantFrom(...files), edits, fc.nat(9000), async (file, changes, length) => {
      const bytes = Buffer.from(file.subarray(0, length));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      await read(bytes).catch((error) => expect(error).toBeInstanceOf(ContradictionError));
    });
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });
});
