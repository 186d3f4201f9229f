import dayjs from 'dayjs';
import 'dayjs/locale/fr.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { column, read } from '../support.js';

const rows = (header, row, count = 10) =>
  [header, ...Array.from({ length: count }, (_, index) => row(index))].join('\n');

describe('columns', () => {
  it.each([
    [
      'reviews.text,reviews.title,reviews.rating,asins',
      { text: ['reviews.text'], title: ['reviews.title'], rating: ['reviews.rating'], resource: ['asins'] },
    ],
    [
      'Commentaire,Titre de l’avis,Note (sur 5),Nom du produit',
      { text: ['Commentaire'], title: ['Titre de l’avis'], rating: ['Note (sur 5)'], resource: ['Nom du produit'] },
    ],
    [
      'Additional comments,Owner reply text,Your rating,HotelName',
      { text: ['Additional comments'], rating: ['Your rating'], resource: ['HotelName'] },
    ],
    [
      'Negative_Review,Positive_Review,Reviewer_Score,Hotel_Name',
      { pros: ['Positive_Review'], cons: ['Negative_Review'], rating: ['Reviewer_Score'], resource: ['Hotel_Name'] },
    ],
  ])('knows %s', async (header, columns) => {
    expect((await read(`${header}\nVery good,Fine,4,Inn`)).columns).toEqual(columns);
  });

  it('lists the columns and suggests the wordiest when none reads as reviews', async () => {
    await expect(read('who,Said\nAnn,Slow')).rejects.toMatchObject({
      code: 'ambiguous-file',
      message: expect.stringContaining(
        'are "who", "Said". Name the one that holds the text, as in { columns: { text: "Said" } }',
      ),
    });
  });

  it.each([undefined, ['Pros', 'Cons']])(
    'gives pros and cons as they were written, with text set to %j',
    async (text) => {
      const { reviews, warned } = await read('Pros,Cons\n"- The pay\n- The team",Nothing\nN/A,The hours', {
        columns: { text },
      });
      expect(reviews).toMatchObject([
        { text: '', pros: '- The pay\n- The team', cons: 'Nothing' },
        { text: '', pros: '', cons: 'The hours' },
      ]);
      expect(warned).toBe('');
    },
  );

  it('never suggests a reply as the review', async () => {
    const reply = 'Thank you for taking the time to write to us';
    await expect(read(`Said;Owner response\nSlow;${reply}`)).rejects.toThrow('text: "Said"');
    await expect(read(`Stars;Réponse\n4;${reply}`)).rejects.toThrow('text: "NAME"');
  });

  it('reads both of two texts, and neither of two ratings, with equal claims', async () => {
    expect((await read('Room comments,Food comments\nClean,Cold')).field('text')).toEqual(['Clean\n\nCold']);
    const { field, warned } = await read('text,Room rating,Food rating\nGood,5,1');
    expect(field('rating')).toEqual([null]);
    expect(warned).toContain('Any of "Room rating", "Food rating"');
  });

  it('takes the columns that it is given, joins texts, and leaves out a field set to null', async () => {
    const { reviews } = await read('Q1,Q2,Q3,date\nClean,Cold,2,2024-01-01', {
      columns: { text: ['q1', 'Q2'], rating: 'Q3', date: null },
    });
    expect(reviews).toMatchObject([{ text: 'Clean\n\nCold', rating: 2, date: null }]);
    await expect(read('text\nGood', { columns: { rating: 'mark' } })).rejects.toThrow('has no column "mark"');
  });

  it("prefers the review's rating to the product's average, whatever their names", async () => {
    const { columns } = await read(
      rows('product,stars,score,text', (index) => `P${index % 2},${index % 2 ? 4 : 3.5},${1 + (index % 5)},Fine`),
    );
    expect(columns.rating).toEqual(['score']);
    expect((await read(rows('rating,text', () => '4.3,Fine'))).warned).toContain('an average');
  });

  it('keeps apart two places of one name, and joins the sizes of one product', async () => {
    const places = await read(
      rows('placeId,title,text', (index) => `p${index % 3},${index % 3 ? 'Chain' : 'Inn'},Fine`),
    );
    expect(places.field('resource').slice(0, 3)).toEqual(['Inn', 'Chain (p1)', 'Chain (p2)']);
    expect((await read('sku,product,text\nS,Shirt,Fine\nM, Shirt ,Bad')).field('resource')).toEqual(['Shirt', 'Shirt']);
  });

  it('leaves stock titles as titles, and reads N/A as none', async () => {
    const { field } = await read(
      rows('title,text', (index) => `${['Five Stars', 'One Star', 'N/A'][index % 3]},Fine`, 30),
    );
    expect(field('title').slice(0, 3)).toEqual(['Five Stars', 'One Star', '']);
  });

  it('does not merge reviews by an id that belongs to the product, or that Excel rounded', async () => {
    const shared = await read(rows('id,text', (index) => `P${index % 2},Review ${index}`));
    expect(new Set(shared.field('id'))).toEqual(new Set([null]));
    expect(shared.warned).toContain('different reviews share its values');
    expect((await read('id,text\n1.23457E+17,Good\n1.23457E+17,Bad')).field('id')).toEqual([null, null]);
  });

  it('reports reviews that lack the resource that others have', async () => {
    expect((await read('product,text\nShirt,Good\n,Bad\n,Fine\nShirt,Poor')).warned).toContain('At row 3 and 1 more');
  });

  it('carries a name down that stands once above its reviews, and says so', async () => {
    const { field, warned } = await read('product,text\nShirt,Good\n,Bad\nHat,Fine\n,Poor');
    expect(field('resource')).toEqual(['Shirt', 'Shirt', 'Hat', 'Hat']);
    expect(warned).toContain('carried down');
  });
});

describe('ratings', () => {
  it.each([
    ['bubble_40', 4],
    ['ui_bubble_rating bubble_45', 4.5],
    ['4,0 sur 5 étoiles', 4],
    ['Rated 2 out of 5 stars', 2],
    ['★★★★☆', 4],
    ['★★★½☆', 3.5],
    ['⭐️⭐️', 2],
    ['3 stars', 3],
    ['FOUR', 4],
    ['5 - Excellent', 5],
    ['４', 4],
    ['4e0', 4],
    ['star-3', 3],
    ['4-star', 4],
    ['4½', 4.5],
  ])('reads %s as %d', async (cell, rating) => {
    const { field, ratingScale } = await read(column('rating', [cell, 5]));
    expect([field('rating')[0], ratingScale]).toEqual([rating, [1, 5]]);
  });

  it.each([
    ['rating', [1, 6, 9, 10], [1, 10]],
    ['rating', [0, 7, 10], [0, 10]],
    ['rating', ['3/10', '4/10'], [1, 10]],
    ['Rating (1-7)', [2, 3], [1, 7]],
    ['Note /20', [2, 3], [0, 20]],
    ['rating', [20, 60, 100], [0, 100]],
    ['rating', ['40%', '3%'], [0, 100]],
    ['rating', [0.5, 4], [0.5, 5]],
    ['rating', ['.5', 4], [0.5, 5]],
    ['rating', [0.2, 0.5, 0.9], [0, 1]],
    ['rating', ['−1', 1], [-1, 1]],
    ['voted_up', ['true', 'false'], [0, 1]],
  ])('finds the scale of %s with %j', async (name, values, scale) => {
    expect((await read(column(name, values))).ratingScale).toEqual(scale);
  });

  it('says so when it takes bare numbers for anything but five stars', async () => {
    expect((await read(column('rating', [1, 6, 10]))).warned).toContain(
      'read as 1 to 10. To confirm or change that, pass { ratingScale: [1, 10] }',
    );
  });

  it.each([[[1, 6, 7]], [[0, 2, 4]], [[1, 2, 5, 9]], [[1, 2, 5, 10, 10]], [[10, 40, 50]], [[-2, 0, 2]]])(
    'leaves out %j until the scale is given',
    async (values) => {
      const { field, warned } = await read(column('rating', values));
      expect(field('rating')).toEqual(values.map(() => null));
      expect(warned).toContain('ratingScale');
      expect((await read(column('rating', values), { ratingScale: [-2, 50] })).field('rating')).toEqual(values);
    },
  );

  it('drops a slip, a zero among five stars and a word, and names their rows', async () => {
    const { field, ratingScale, warned } = await read(column('rating', [55, 0, 'soon', ...Array(100).fill(5)]));
    expect([field('rating').slice(0, 4), ratingScale]).toEqual([
      [null, null, null, 5],
      [1, 5],
    ]);
    expect(warned).toContain('At row 2 ("55") and 1 more');
    expect(warned).toContain('At row 4 ("soon")');
  });

  it.each([
    [9, 5],
    [99, 5],
    [-99, 5],
    [99, 10],
  ])('takes %d for no answer among ratings up to %d, also on a given scale', async (code, best) => {
    const ratings = [1, 2, 3, 4, 5, 1, 2, best - 1, best];
    for (const ratingScale of [undefined, [1, best]]) {
      const { field, warned } = await read(column('rating', [code, code, ...ratings]), { ratingScale });
      expect(field('rating')).toEqual([null, null, ...ratings]);
      expect(warned).toContain(`At row 2 ("${code}") and 1 more`);
    }
  });

  it('takes no rating from the day that a spreadsheet made of 2/5', async () => {
    const { field, warned } = await read(column('rating', ['5-Feb', '01-févr', 4, 5]));
    expect(field('rating')).toEqual([null, null, 4, 5]);
    expect(warned).toContain('"rating" holds no rating');
  });

  it('says so when many ratings never reach five', async () => {
    const { warned } = await read(
      column(
        'rating',
        Array.from({ length: 20 }, (_, index) => 1 + (index % 4)),
      ),
    );
    expect(warned).toMatch(/run from 1 to 4.*ratingScale/);
  });

  it('refuses a given scale that the ratings contradict', async () => {
    await expect(read(column('rating', [4, 9]), { ratingScale: [1, 5] })).rejects.toThrow('at row 3 ("9")');
  });

  it('puts ratings that state different scales on one', async () => {
    expect((await read(column('rating', ['5/5', '1/5', '10/10']))).field('rating')).toEqual([5, 1, 5]);
  });
});

describe('dates', () => {
  const times = async (values, options = {}) => (await read(column('date', values), options)).field('date');

  it.each([
    '2024/03/14',
    '2024-3-14',
    '20240314',
    '14/03/2024',
    '3/14/24',
    '14.03.2024',
    '14-Mar-24',
    'March 14th, 2024',
    '03 14, 2024',
    '45365',
    'mar. 14 mars 2024',
    '14. März 2024',
    '14 de marzo de 2024',
    'Reviewed in the United States on March 14, 2024',
    'Commenté en France le 14 mars 2024',
    '1710374400',
    '1710374400000',
  ])('reads %s', async (cell) => {
    expect(await times([cell])).toEqual([Date.UTC(2024, 2, 14)]);
  });

  it.each([
    ['3/14/2024 9:05:07 PM', '2024-03-14T21:05:07Z'],
    ['14/03/2024 12:30 am', '2024-03-14T00:30Z'],
    ['14 mars 2024 à 9h05', '2024-03-14T09:05Z'],
    ['Thu Mar 14 09:00:00 +0100 2024', '2024-03-14T08:00Z'],
    ['2024/03/04 9:00:00 AM GMT-5', '2024-03-04T14:00Z'],
    ['1er août 2024', '2024-08-01'],
    ['3 juil. 2024', '2024-07-03'],
    ['03 juin 2024', '2024-06-03'],
    ['04-Mar-05', '2005-03-04'],
    ['01.02.2024', '2024-02-01'],
    ['May 2024', '2024-05-01'],
    ['20240314093005', '2024-03-14T09:30:05Z'],
    ['20240314T100000+0100', '2024-03-14T09:00Z'],
    ['20240314T1000Z', '2024-03-14T10:00Z'],
    ['202403140930', '2024-03-14T09:30Z'],
  ])('reads %s as %s', async (cell, iso) => {
    expect(await times([cell])).toEqual([Date.parse(iso)]);
  });

  it('settles day and month by any row of the file', async () => {
    const early = Array(3000).fill('01/02/2024');
    expect((await times([...early, '13/02/2024']))[0]).toBe(Date.UTC(2024, 1, 1));
    expect((await times([...early, '02/13/2024']))[0]).toBe(Date.UTC(2024, 0, 2));
  });

  it('leaves out dates that read both ways, until the order is given', async () => {
    const { field, warned } = await read(column('date', ['01/02/2024']));
    expect(field('date')).toEqual([null]);
    expect(warned).toMatch(/At row 2 \("01\/02\/2024"\).*dateOrder: "day-first"/);
    expect(await times(['01/02/2024'], { dateOrder: 'month-first' })).toEqual([Date.UTC(2024, 0, 2)]);
    expect((await times(['01/02/2024', '13/01/2024', '01/13/2024']))[0]).toBeNull();
  });

  it('reads dotted dates month first when the file or the user says so', async () => {
    expect((await times(['03.04.2024', '03.14.2024']))[0]).toBe(Date.UTC(2024, 2, 4));
    expect(await times(['03.04.2024'], { dateOrder: 'month-first' })).toEqual([Date.UTC(2024, 2, 4)]);
  });

  it('leaves out dates that seem to begin with a short year, until the order is given', async () => {
    const cells = ['24/03/02', '24/03/15', '24/04/28'];
    const { field, warned } = await read(column('date', cells));
    expect(field('date')).toEqual([null, null, null]);
    expect(warned).toContain('dateOrder: "year-first"');
    expect((await times(cells, { dateOrder: 'year-first' }))[0]).toBe(Date.UTC(2024, 2, 2));
    expect((await times(['02/03/24', '15/03/24', '28/04/23']))[0]).toBe(Date.UTC(2024, 2, 2));
  });

  it.each(['2024-W11', '2024 Q3', '0001-01-01T00:00:00', '1970-01-01 00:00:00', '30/12/1899'])(
    'reports that %s is not the day of a review',
    async (cell) => {
      const { field, warned } = await read(column('date', [cell, '2024-02-28']));
      expect(field('date')).toEqual([null, Date.UTC(2024, 1, 28)]);
      expect(warned).toContain('holds no date');
    },
  );

  it('reads the names of months whatever locale the program gives Day.js', async () => {
    await times(['13 March 2024']);
    onTestFinished(() => void dayjs.locale('en'));
    dayjs.locale('fr');
    expect(await times(['14 March 2024'])).toEqual([Date.UTC(2024, 2, 14)]);
  });

  it('reports a day that does not exist, and a column of no dates, and goes on', async () => {
    expect((await read(column('date', ['2024-02-30', '2024-02-28']))).warned).toContain('At row 2 ("2024-02-30")');
    const { reviews, warned } = await read(column('date', ['a month ago', '12 days ago']));
    expect(reviews).toHaveLength(2);
    expect(warned).toContain('values such as "a month ago" are not dates');
  });
});
