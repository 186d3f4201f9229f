import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { openReviews, readReviews } from '../../../src/node/files/read.js';
import { collect, openSource } from '../../../src/node/files/source.js';
import { contradictionIntensityAsync } from '../../../src/pipeline/contradiction-intensity.js';
import { contradictionIntensity } from '../../../src/pipeline/contradiction-intensity.js';
import { FIXTURES, scratch } from '../support.js';

const save = scratch();
const field = async (name, files, options = {}) =>
  (await readReviews(files, options)).reviews.map((review) => review[name]);

describe('several files', () => {
  it('makes each file a resource when none names one, unless told to pool them', async () => {
    const files = [save('inn.csv', 'text\nGood'), save('pub.jsonl', '{"text":"Bad"}')];
    expect(await field('resource', files)).toEqual(['inn', 'pub']);
    expect(await field('resource', files, { columns: { resource: null } })).toEqual(['', '']);
  });

  it('keeps ids apart when each file numbers its reviews afresh', async () => {
    const files = [save('may.csv', 'id,hotel,text\n1,Inn,Good'), save('june.csv', 'id,hotel,text\n1,Inn,Bad')];
    expect(await field('id', files)).toEqual(['may:1', 'june:1']);
  });

  it('leaves the ids of overlapping exports, so that a review counts once', async () => {
    const files = [save('a.csv', 'id,hotel,text\n1,Inn,Good'), save('b.csv', 'id,hotel,text\n1,Inn,Good\n2,Inn,Bad')];
    expect(await field('id', files)).toEqual(['1', '1', '2']);
  });

  it('stretches five stars to the ten points of another file, and says so', async () => {
    const { reviews, ratingScale, files } = await readReviews([
      save('five.csv', 'rating,text\n1,Bad\n3,Fair\n5,Good'),
      save('ten.csv', 'rating,text\n7/10,Fine'),
    ]);
    expect([reviews.map(({ rating }) => rating), ratingScale]).toEqual([
      [1, 5.5, 10, 7],
      [1, 10],
    ]);
    expect(files[0].warnings.join()).toContain('stretched');
  });

  it('stretches no low ratings that may be on the ten points of a file with the same header', async () => {
    const [high, low] = [save('high.csv', 'score,text\n8,Fine\n10,Good'), 'score,text\n1,Bad\n5,Poor'];
    await expect(readReviews([save('low.csv', low), high])).rejects.toMatchObject({
      code: 'ambiguous-file',
      message: expect.stringMatching(/low\.csv, but up to 10 in .*high\.csv.*ratingScale: \[1, 10\].*"score \(1-5\)"/),
    });
    expect(await field('rating', [save('low.csv', low), high], { ratingScale: [1, 10] })).toEqual([1, 5, 8, 10]);
    expect(await field('rating', [save('low.csv', low.replace('score', '$& (1-5)')), high])).toEqual([1, 10, 8, 10]);
  });

  it('settles the scale and the order of dates by another file with the same header', async () => {
    const files = [
      save('first.csv', 'rating,date,text\n10,13/03/2024,Good\n8,14/03/2024,Fine'),
      save('second.csv', 'rating,date,text\n1,01/04/2024,Bad\n6,02/04/2024,Fair'),
      save('other.csv', 'text,rating,date\nBad,1,01/04/2024\nGood,7,02/04/2024'),
    ];
    expect(await field('rating', files)).toEqual([10, 8, 1, 6, null, null]);
    expect((await field('date', files)).slice(2)).toEqual([Date.UTC(2024, 3, 1), Date.UTC(2024, 3, 2), null, null]);
  });

  it('goes on past a month with no reviews', async () => {
    const { reviews, files } = await readReviews([
      save('none.csv', 'hotel,text\n'),
      save('one.csv', 'hotel,text\nInn,Good'),
    ]);
    expect(reviews).toHaveLength(1);
    expect(files[0].warnings).toEqual(['It holds no reviews.']);
  });
});

describe('openReviews', () => {
  it('gives the report that the reviews in memory give', async () => {
    const path = pathToFileURL(`${FIXTURES}clean.csv`);
    const { reviews } = await openReviews(path);
    expect(await contradictionIntensityAsync(reviews)).toEqual(
      contradictionIntensity((await readReviews(path)).reviews),
    );
  });

  it.each(['title-rows.tsv', 'trustpilot.json', 'amazon-research.jsonl'])(
    'reads %s again when there is no room for it',
    async (name) => {
      const source = await openSource([FIXTURES + name], {}, () => '', 0);
      const { reviews, files } = await readReviews(FIXTURES + name);
      expect(source.isInMemory).toBe(false);
      expect([await collect(source), await collect(source), source.files]).toEqual([reviews, reviews, files]);
    },
  );

  it.each([undefined, 'year'])(
    'discovers aspects in one more pass over large files, with period %s',
    async (period) => {
      const topics = ['battery', 'screen', 'strap'];
      const line = (row) => {
        const text = `The ${topics[row % 3]} of number ${row} is ${row % 2 ? 'great' : 'awful'}.`;
        return `Watch ${row % 2},user${row},${row % 5 ? '2024-03-14' : ''},${row % 97 ? text : ''}`;
      };
      const file = (name, rows) => save(name, ['product,author,date,text', ...rows.map(line)].join('\n'));
      const files = [file('few.csv', [1, 2, 2, 3]), file('many.csv', [3, ...Array(8000).keys()])];
      const { reviews } = await openSource(files, {}, () => '', 10_000);
      const counted = Object.assign(vi.fn(reviews), reviews);
      const whole = (await readReviews(files)).reviews;
      expect(await contradictionIntensityAsync(counted, { period })).toEqual(contradictionIntensity(whole, { period }));
      expect(counted).toHaveBeenCalledOnce();

      const kept = counted.candidates();
      expect(kept.length).toBeLessThan(whole.length);
      expect(kept).toEqual(kept.map(([index]) => [index, whole[index]]));
    },
  );

  it('carries names down on each pass', async () => {
    const source = await openSource([save('merged.csv', 'hotel,text\nInn,Good\n,Bad')], {}, () => '', 0);
    expect((await collect(source)).map(({ resource }) => resource)).toEqual(['Inn', 'Inn']);
  });
});

describe('wrong calls', () => {
  it('closes a stream that it refuses', async () => {
    const stream = Readable.from(['who,said\n', ...Array(100).fill('Ann,Slow\n'.repeat(10_000))]);
    await expect(readReviews(stream)).rejects.toThrow('no column');
    expect(stream.destroyed).toBe(true);
  });

  it.each([
    [42, {}, 'got 42 in place of a file'],
    ['missing.csv', {}, 'missing.csv does not exist'],
    [FIXTURES, {}, 'is a folder'],
    ['a.csv', { scale: [1, 5] }, 'has no option "scale"'],
    ['a.csv', { columns: { body: 'a' } }, 'has no option "body"'],
    ['a.csv', { encoding: 'klingon' }, 'the name of an encoding'],
  ])('rejects %j with %j', async (input, options, message) => {
    await expect(readReviews(input, options)).rejects.toThrow(message);
  });
});
