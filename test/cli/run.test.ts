import { closeSync, existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import sample from '../../examples/reviews.json';
import { contradictionIntensity } from '../../src/pipeline/contradiction-intensity.js';
import { FIXTURES, scratch } from '../node/support.js';
import { command } from './support.js';

const save = scratch();
const CLEAN = `${FIXTURES}clean.csv`;
const json = async (args, streams?) => JSON.parse((await command([...args, '--format', 'json'], streams)).out);
const scores = ({ contradictions }) => contradictions.map(({ aspect, intensity }) => [aspect, intensity]);

describe('the main command', () => {
  it.each(readdirSync(FIXTURES))('gives for %s what it gives for clean.csv', async (name) => {
    const expected = scores(await json([CLEAN]));
    expect(expected.map(([aspect]) => aspect)).toContain('battery');
    expect(scores(await json([FIXTURES + name]))).toEqual(expected);
  });

  it("gives the library's report", async () => {
    expect(await json([], { input: JSON.stringify(sample) })).toEqual(contradictionIntensity(sample));
  });

  it('has the same reviews in both examples', async () => {
    expect(scores(await json(['examples/reviews.csv']))).toEqual(scores(contradictionIntensity(sample)));
  });

  it.each([
    ['pay', 'Company,Pros,Cons\nAcme,The pay,Parking\nAcme,Coffee,The pay'],
    [
      'salaire',
      'Entreprise,Avantages,Inconvénients\nAcme,Le salaire,Le parking\nAcme,Le café et les congés,Le salaire',
    ],
  ])('counts %s as praised among the pros and blamed among the cons', async (aspect, input) => {
    const [found] = (await json(['--aspects', aspect, '--min-level', 'none'], { input })).contradictions;
    expect(found.counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
    expect([found.evidence.positive[0].reviewId, found.evidence.negative[0].reviewId]).toEqual([0, 1]);
  });

  it('says which columns are attributes, and takes others or none when told', async () => {
    const input = 'text,cabin,seat\nGood,Economy,12A\nBad,Business,1C\nFine,Economy,9B\nPoor,Business,2A';
    const taken = async (...flags) => /attributes (.*)/.exec((await command(flags, { input })).err)?.[1];
    expect(await taken()).toBe('"cabin"');
    expect(await taken('--attribute-column', 'seat')).toBe('"seat"');
    expect(await taken('--attribute-column', 'none')).toBeUndefined();
  });

  it('spells a remedy that names several columns as several flags', async () => {
    const input = 'Review,Said later\nThe room was clean.,We waited an hour for it.';
    expect((await command([], { input })).err).toContain("--text-column Review --text-column 'Said later'");
  });

  it('counts every opinion among the cons as negative, and quotes the cell as it is', async () => {
    const file = `${FIXTURES}../misread/cons-that-sound-kind.csv`;
    const { out } = await command(['opinions', file, '--aspects', 'pay,benefits,managers']);
    const rows = out
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const cons = rows.filter(({ field }) => field === 'cons');
    expect(cons.length).toBeGreaterThanOrEqual(10);
    expect(cons.filter(({ polarity }) => !(polarity < 0))).toEqual([]);
    for (const { text } of rows) expect(readFileSync(file, 'utf8')).toContain(text);
  });

  it('prints quotes without their BBCode', async () => {
    const input =
      'text\n[b]Great combat[/b] and [url=https://example.com]maps[/url]\n[h1]Awful combat[/h1] I quit [sic]';
    const { out } = await command(['-a', 'combat'], { input });
    expect(out).toMatch(/\+ "Great combat and maps"\n +- "Awful combat"/);
  });

  it('passes its flags on to the library', async () => {
    const flags = [
      '-a',
      'teacher=lecturer|speaker',
      '-a',
      'slides,quiz',
      '-x',
      'quiz',
      '-p',
      'year',
      '--min-level',
      'none',
      '--measure',
      'dispersion',
      '--centroid',
      'weighted',
      '-s',
      '0-5',
    ];
    const options = {
      aspects: { teacher: ['lecturer', 'speaker'], slides: [] },
      exclude: ['quiz'],
      period: 'year',
      minLevel: 'none',
      measure: 'dispersion',
      centroid: 'weighted',
      ratingScale: [0, 5],
    };
    expect(await json(['examples/reviews.json', ...flags])).toEqual(contradictionIntensity(sample, options));
  });

  it('gives the same report with threads', async () => {
    expect(await json(['examples/reviews.json', '--threads', '2'])).toEqual(contradictionIntensity(sample));
  });

  it('prints a quote from each side, and says what it read', async () => {
    const { status, out, err } = await command([`${FIXTURES}udemy.csv`]);
    expect(status).toBe(0);
    expect(out).toMatch(/battery.*\n +\+ ".+\n +- "/);
    expect(err).toContain('text "Comment", rating "Rating", resource "Course Name", date "Timestamp"');
    expect(err).toContain('Language: English');
  });

  it('prints only warnings when quiet', async () => {
    expect((await command([CLEAN, '-q'])).err).toBe('');
    expect((await command(['-q'], { input: 'text,stars\nGood,5\n,1' })).err).toBe(
      'warning: skipped 1 review with no text.\n',
    );
  });

  it('puts French first even when the first reviews are English, and refuses other languages', async () => {
    const french = Array.from({ length: 900 }, (_, index) => `La chambre ${index} était très propre mais trop petite`);
    const english = Array.from({ length: 300 }, (_, index) => `Room ${index} was very clean but too small`);
    expect((await json([], { input: ['text', ...english, ...french].join('\n') })).language).toEqual(['fr', 'en']);
    const input =
      'text\nDas Zimmer ist sehr schön aber nicht sauber\nThe room is very clean\nWir sind leider nicht zufrieden';
    expect(await command([], { input })).toMatchObject({
      status: 1,
      out: '',
      err: expect.stringMatching(/German.*--language/),
    });
    expect((await json(['-l', 'en'], { input })).skipped).toHaveLength(2);
  });

  const MIXED = [
    'text',
    'The hotel was wonderful and we would stay again',
    'The hotel is excellent and very close to the beach',
    'El hotel es horrible y no pienso volver nunca más',
  ].join('\n');

  it('reads every language when it counts exact terms alone', async () => {
    const { aspects, skipped } = await json(['-a', 'hotel', '--no-implied'], { input: MIXED });
    expect([aspects[0].counts, skipped]).toEqual([{ positive: 2, negative: 1, neutral: 0 }, []]);
  });

  it('reads a second language whose reviews are all short', async () => {
    const texts = [...MIXED.split('\n').slice(0, 3), 'We loved the room', 'Hotel muy malo', 'Muy bien'];
    expect(await json(['-a', 'hotel'], { input: texts.join('\n') })).toMatchObject({
      language: ['en', 'es'],
      skipped: [],
    });
  });

  it('asks for the language where a job that reads one would skip many reviews', async () => {
    const input = `${MIXED}\nWe loved the room and the view\nLa habitación estaba sucia y hacía mucho ruido`;
    expect(await command(['--preset', 'paper'], { input })).toMatchObject({
      status: 1,
      err: expect.stringMatching(/3 in English and 2 in Spanish.*--language en/),
    });
    expect((await json(['--preset', 'paper', '-l', 'en'], { input })).skipped).toHaveLength(2);
  });

  it('says how many reviews it could not read when it lists aspects', async () => {
    expect((await command(['aspects', '-l', 'en'], { input: MIXED })).err).toContain('skipped 1 review in another');
  });

  it('scores with an asynchronous provider of the user’s', async () => {
    const provider = save(
      'provider.mjs',
      "export default async ({ sentence }) => (sentence.includes('died') ? 1 : -1);",
    );
    const { contradictions } = await json([CLEAN, '--provider', provider, '-a', 'battery', '--min-level', 'none']);
    expect(contradictions[0].counts).toEqual({ positive: 1, negative: 3, neutral: 0 });
  });

  it('lets no control character reach the terminal', async () => {
    const evil = '\u001b[2J\u009b\u202e';
    const input = `product,text,rating,date${evil}\nA${evil},Great battery${evil}.,5,x\nA${evil},Awful battery${evil}.,no${evil},x`;
    for (const args of [[], ['-f', 'json'], ['-f', 'csv'], ['--text-column', evil], [`--${evil}`], [evil]]) {
      const { out, err } = await command(args, { input });
      expect([...evil].filter((unit) => !/[[2J]/.test(unit) && (out + err).includes(unit))).toEqual([]);
    }
  });

  it('draws a progress bar only on a terminal', async () => {
    expect((await command([CLEAN], { stderr: { isTTY: true, columns: 80 } })).err).toContain('0% reading');
    expect((await command([CLEAN])).err).not.toContain('%');
  });
});

describe('subcommands', () => {
  it('lists aspects in a form that the main command takes back', async () => {
    const file = save('aspects.json');
    await command(['aspects', CLEAN, '--exclude', 'strap', '-o', file]);
    const names = (await json([CLEAN, '--aspects-file', file])).aspects.map(({ name }) => name);
    expect(names.toSorted()).toEqual(
      JSON.parse(readFileSync(file, 'utf8'))
        .map(({ name }) => name)
        .toSorted(),
    );
    expect(names).toEqual(expect.arrayContaining(['battery', 'screen']));
    expect(names).not.toContain('strap');
  });

  it('mines shifters from rated reviews, and asks for ratings when there are none', async () => {
    const praise = ['good', 'nice', 'clean', 'comfortable', 'pleasant'];
    const blame = ['bad', 'dirty', 'noisy', 'ugly', 'terrible'];
    const rows = Array.from({ length: 1200 }, (_, index) => {
      const [isPraise, isNegated] = [index % 2 === 0, index % 3 === 0];
      const rating = (isPraise === isNegated ? 1 : 4) + Number(index % 7 < 3);
      return `${rating},Room ${index} was ${isNegated ? 'not ' : ''}${(isPraise ? praise : blame)[index % 5]}.`;
    });
    const { shifters } = await json(['shifters'], { input: ['rating,text', ...rows].join('\n') });
    expect(shifters[0]).toMatchObject({ word: 'not', kind: 'inverser' });
    expect((await command(['shifters'], { input: 'text\nGood' })).err).toMatch(/error: .*--rating-column/);
  });
});

describe('output', () => {
  it('names the flag that shows the rest of a table', async () => {
    expect((await command([CLEAN, '-n', '1'])).out).toMatch(/Showing 1 of \d\. Raise --limit to see the rest/);
  });

  it('writes one contradiction to a line as JSON Lines, up to the limit', async () => {
    const lines = (await command([CLEAN, '-f', 'jsonl', '-n', '2'])).out.trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toEqual((await json([CLEAN])).contradictions.slice(0, 2));
  });

  it.each([
    ['out.csv', /^\uFEFFrank,resource/],
    ['out.HTML', /^<!doctype html>/i],
    ['out.json', /^\{\n {2}"format": 2/],
  ])('takes the format from the name %s', async (name, start) => {
    expect(await command([CLEAN, '-o', save(name)])).toMatchObject({ status: 0, out: '' });
    expect(readFileSync(save(name), 'utf8')).toMatch(start);
  });

  it('leaves an earlier file whole, and makes no new one, when the run fails', async () => {
    const failing = save('failing.mjs', "export default () => { throw new Error('out of credit'); };");
    const earlier = save('earlier.json', 'earlier');
    expect(await command([CLEAN, '--provider', failing, '-o', earlier])).toMatchObject({
      status: 1,
      err: expect.stringContaining('out of credit'),
    });
    await command([CLEAN, '--provider', failing, '-o', save('new.json')]);
    expect([readFileSync(earlier, 'utf8'), existsSync(save('new.json'))]).toEqual(['earlier', false]);
  });

  it('does not overwrite its input', async () => {
    const file = save('own.csv', 'text\nGood');
    expect((await command([file, '-o', file])).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe('text\nGood');
  });

  it('does not overwrite the file that is its standard input', async () => {
    const input = 'text\nGood';
    const fd = openSync(save('piped.csv', input), 'r');
    onTestFinished(() => closeSync(fd));
    expect((await command(['-o', save('piped.csv')], { input, stdin: { fd } })).err).toContain('is also an input');
    expect(readFileSync(save('piped.csv'), 'utf8')).toBe(input);
  });

  it.each([
    ['--aspects-file', 'edited.json', '["battery"]'],
    ['--provider', 'own.mjs', 'export default () => 1;'],
  ])('does not overwrite the file of %s', async (flag, name, content) => {
    const file = save(name, content);
    expect((await command([CLEAN, flag, file, '-f', 'json', '-o', file])).err).toContain('is also an input');
    expect(readFileSync(file, 'utf8')).toBe(content);
  });

  it('ends quietly on a closed pipe, and loudly on a full disk', async () => {
    const failingWith = (code) => ({
      stdout: { _write: (_, __, done) => done(Object.assign(new Error(code), { code })) },
    });
    expect(await command([CLEAN, '-q'], failingWith('EPIPE'))).toMatchObject({ status: 0, err: '' });
    expect(await command([CLEAN, '-q'], failingWith('ENOSPC'))).toMatchObject({
      status: 1,
      err: expect.stringContaining('ENOSPC'),
    });
  });
});

describe('exit status', () => {
  it('is 0 for --help and --version', async () => {
    expect(await command(['--version'])).toEqual({ status: 0, out: `${version}\n`, err: '' });
    expect(await command(['--help'])).toMatchObject({ status: 0, out: expect.stringContaining('--text-column') });
  });

  it('is 2, with the help, when it would wait for typing', async () => {
    expect(await command([], { isTyped: true })).toMatchObject({ status: 2, err: expect.stringContaining('Usage:') });
  });

  it.each([
    [['--formt', 'json'], 'Did you mean --format'],
    [['--scale', '5-1'], 'such as 1-10'],
    [['--period', 'week'], 'month, quarter'],
    [['--output', 'out.xlsx'], 'Pass --format'],
    [['--output', 'nowhere/out.csv'], 'no folder that exists'],
    [['-a', 'price=cost,fee=cost'], '--aspects has the term "cost"'],
    [['-f', 'json', 'aspects'], "put the flags after 'aspects'"],
    [[CLEAN], 'named twice'],
  ])('is 2 for %j', async (args, message) => {
    expect(await command([...args, CLEAN])).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining(message),
    });
  });

  it.each([
    [['nowhere.csv'], '', 'nowhere.csv does not exist'],
    [[], 'who,Said so\nAnn,Slow', "--text-column 'Said so'"],
    [
      ['--scale', '1-5'],
      'text,rating\nGood,9',
      'at row 2 ("9"), the rating is outside the scale 1 to 5. Give the real scale, such as --scale 1-9',
    ],
    [['--period', 'month'], 'text,date\nGood,01/02/2024', '--date-order day-first'],
    [['--provider', 'nowhere.mjs'], 'text\nGood', '--provider nowhere.mjs could not be loaded'],
    [['--provider', save('five.mjs', 'export default 5;')], 'text\nGood', 'has no sentiment model'],
    [['--aspects-file', save('five.json', '5')], 'text\nGood', 'does not list aspects'],
  ])('is 1 for %j on %j', async (args, input, message) => {
    expect(await command(args, { input })).toMatchObject({ status: 1, out: '', err: expect.stringContaining(message) });
  });
});
