import { describe, expect, it } from 'vitest';
import { extractAspects } from '../../src/aspects/index.js';
import { french } from '../../src/languages/french/index.js';

const reviewsOf = (texts, resource = undefined) => texts.map((text) => ({ text, resource }));
const namesIn = (texts, options = {}) => extractAspects(reviewsOf(texts), options).map(({ name }) => name);
const times = (count, ...texts) => Array.from({ length: count }, () => texts).flat();

const TEACHERS = [
  'The instructor was brilliant.',
  'The instructor is boring.',
  'The instructor is rude.',
  'Excellent instructor.',
  'The teacher was patient.',
  'The teachers were rude.',
  'The quizzes were unfair.',
  'The quiz was useful.',
];

describe('extractAspects', () => {
  it("finds the speaker in the paper's two reviews", () => {
    const names = namesIn([
      'The lecturer was an annoying speaker and very repetitive.',
      'Passionate speaker and truly amazing things to learn',
    ]);
    expect(names[0]).toBe('speaker');
    expect(names).not.toContain('thing');
  });

  it('gives nothing for no reviews', () => {
    expect(extractAspects([])).toEqual([]);
  });

  it('ranks by reviews, so that one review cannot raise an aspect by repeating it', () => {
    const texts = [...times(3, 'The screen is great.'), ...times(2, 'The strap is great. '.repeat(9))];
    expect(namesIn(texts)).toEqual(['screen', 'strap']);
  });

  it('folds plurals, case and hyphens, and shows the spellings', () => {
    const texts = ['The videos were great.', 'The VIDEO is poor.', 'The wi-fi was slow.', ...times(2, 'Great wifi.')];
    expect(extractAspects(reviewsOf(texts))).toEqual(
      expect.arrayContaining([
        { name: 'video', terms: ['video'], implied: false },
        expect.objectContaining({ name: 'wifi', terms: ['wifi', 'wi-fi'] }),
      ]),
    );
  });

  it('keeps a plural that has no singular, or none that is known', () => {
    expect(namesIn(times(3, 'The subtitles were awful.', 'The flurbles were lovely.')).sort()).toEqual([
      'flurbles',
      'subtitles',
    ]);
  });

  it.each([
    ['battery life', 'The battery life is great.'],
    ['peer review', 'The peer reviews were unfair.'],
    ['work-life balance', 'The work-life balance is poor.'],
    ['cup holder', 'The cup holder is awful.'],
    ['automatic gearbox', 'The automatic gearbox is awful.'],
  ])('finds the compound "%s", and not its nouns beside it', (name, text) => {
    expect(namesIn(times(6, text))).toEqual([name]);
  });

  it('leaves out a noun that only stands by while something else is judged', () => {
    expect(namesIn(times(6, 'It prints great from my phone.', 'The ink is awful.'))).toEqual(['ink']);
    const passing = times(9, 'It prints from my phone.', 'The ink is awful.');
    expect(namesIn([...passing, 'Nice phone.'])).toEqual(['ink']);
  });

  it('finds a subject that has no article and no adjective', () => {
    expect(namesIn(['Battery lasts all week', 'Battery died in a day'])).toEqual(['battery']);
  });

  it('finds a noun that looks like a verb', () => {
    expect(namesIn(['The ending was weak.', 'Loved the ending.'])).toEqual(['ending']);
  });

  it('does not take a headline for a name', () => {
    expect(namesIn(times(10, 'Great Camera', 'Really Poor Camera'))).toEqual(['camera']);
  });

  it("leaves out a resource's own initials", () => {
    const reviews = reviewsOf(times(6, 'The NZR was awful.', 'The GPS is great.'), 'North Zenith Rail');
    expect(extractAspects(reviews).map(({ name }) => name)).toEqual(['gps']);
  });

  it("leaves out a resource's own name, unless other resources have it as a part", () => {
    const own = reviewsOf(times(12, 'The charger is great.', 'The cable is awful.'), 'Charger');
    const others = reviewsOf(times(30, 'The charger is awful.'), 'phone');
    expect(extractAspects(own).map(({ name }) => name)).toEqual(['cable']);
    expect(extractAspects([...own, ...others]).map(({ name }) => name)).toContain('charger');
  });

  it('loses no judged noun among a few reviews', () => {
    const texts = ['The lecturer was great.', 'Excellent lecturer.', 'The professor was awful.', 'Awful professor.'];
    const terms = extractAspects(reviewsOf(texts)).flatMap((aspect) => aspect.terms);
    expect(terms.toSorted()).toEqual(['lecturer', 'professor']);
  });

  it('merges synonyms that are judged on opposite sides', () => {
    const texts = times(2, 'The screen was great.', 'The display was terrible.');
    expect(extractAspects(reviewsOf(texts)).map(({ terms }) => terms.toSorted())).toEqual([['display', 'screen']]);
  });

  it('finds a noun that is itself the complaint', () => {
    const complaints = ['I had constant dizziness.', 'It gave me dizziness.', 'The taste is awful.'];
    expect(namesIn(times(12, ...complaints))).toContain('dizziness');
  });

  it('makes one aspect of ease and difficulty', () => {
    const texts = times(12, 'Very easy to use.', 'Simple and intuitive.', 'Too difficult.', 'Way too complicated.');
    const terms = extractAspects(reviewsOf(texts)).map((aspect) => aspect.terms);
    expect(terms).toEqual([expect.arrayContaining(['ease of use', 'difficulty'])]);
  });

  it('takes no dash into a name', () => {
    expect(namesIn(times(6, '-scouting is awful', 'The scouting is great.'))).toEqual(['scouting']);
  });

  it('merges near-synonyms under the commonest', () => {
    expect(extractAspects(reviewsOf(TEACHERS))[0]).toEqual({
      name: 'instructor',
      terms: ['instructor', 'teacher'],
      implied: false,
    });
  });

  it('merges them in a few reviews, though opposite things are said of each', () => {
    const texts = [
      'Great teacher!',
      'The teacher explains clearly.',
      'The instructor was confusing.',
      'Rude instructor.',
    ];
    expect(namesIn(texts)).toHaveLength(1);
  });

  it('keeps them apart on request', () => {
    expect(namesIn(TEACHERS, { mergeSynonyms: false }).sort()).toEqual(['instructor', 'quiz', 'teacher']);
  });

  it('excludes a merged aspect by its name, and one of its terms alone', () => {
    expect(namesIn(TEACHERS, { exclude: ['Instructors'] })).toEqual(['quiz']);
    expect(extractAspects(reviewsOf(TEACHERS), { exclude: ['teacher'] })[0].terms).toEqual(['instructor']);
  });

  it('keeps such a word where it names a part', () => {
    expect(namesIn(times(20, 'This hotel is great.', 'The restaurant was awful.'))).toEqual(['restaurant']);
  });

  it('keeps a noun that divides most reviewers, though they only praise or blame it', () => {
    const texts = times(4, 'The teacher was great.', 'The teacher was terrible.', 'The slides are blurry.');
    expect(namesIn(texts)).toContain('teacher');
  });

  it('lists no topic that only repeats a noun', () => {
    expect(namesIn(times(2, 'The room was huge.', 'The room was tiny.', 'Cramped room.'))).toEqual(['room']);
  });

  it('falls back on the resource when reviews name nothing else', () => {
    expect(namesIn(['Great course.', 'Terrible course.'])).toEqual(['course']);
  });

  it('finds a quality that no review names, and shows the words that voice it', () => {
    const texts = times(6, 'Very easy to use.', 'So confusing to use.', 'Far too expensive.');
    const aspects = extractAspects(reviewsOf(texts));
    expect(aspects.map(({ name }) => name).sort()).toEqual(['ease of use', 'price']);
    expect(aspects.find(({ name }) => name === 'price').terms).toContain('expensive');
  });

  it('leaves out the resource itself, a catch-all and an empty noun', () => {
    const texts = [
      'This kayak is great.',
      'The features are great.',
      'The experience was awful.',
      'The paddle is poor.',
    ];
    expect(namesIn(times(10, ...texts))).toEqual(['paddle']);
  });

  it.each([[['dosage', 'dose']], [['pay', 'salary']], [['music', 'soundtrack']]])('makes one aspect of %j', (terms) => {
    const texts = terms.flatMap((term) => [`The ${term} is great.`, `The ${term} is awful.`]);
    expect(extractAspects(reviewsOf(texts)).map((aspect) => aspect.terms.toSorted())).toEqual([terms]);
  });

  it("keeps a small resource's own aspects beside a large one's", () => {
    const large = Array.from({ length: 3000 }, (_, day) => `The battery is awful. Day ${day}.`);
    const small = times(3, 'The zipper is great.', 'The zipper is awful.');
    const aspects = extractAspects([...reviewsOf(large, 'phone'), ...reviewsOf(small, 'tent')]);
    expect(aspects.map(({ name }) => name)).toEqual(['battery', 'zipper']);
  });

  it("follows the paper with a user's lexicon", () => {
    expect(
      extractAspects(reviewsOf(['The strap is zorky.', 'The screen is great.']), { lexicon: { zorky: 1 } }),
    ).toEqual([{ name: 'strap', terms: ['strap'], nounsOnly: true }]);
  });

  it('returns at most maxAspects', () => {
    expect(namesIn(TEACHERS, { maxAspects: 1 })).toEqual(['instructor']);
  });

  it('reads titles', () => {
    const reviews = times(2, { text: 'We came in May.', title: 'Lovely garden' });
    expect(extractAspects(reviews).map(({ name }) => name)).toEqual(['garden']);
  });

  it('treats "constructor" as an ordinary noun', () => {
    expect(namesIn(times(2, 'The constructor is awful.'))).toEqual(['constructor']);
  });

  it('takes its own result as the aspects option', () => {
    const aspects = extractAspects(reviewsOf(TEACHERS));
    expect(extractAspects([], { aspects: JSON.parse(JSON.stringify(aspects)) })).toEqual(aspects);
  });

  it.each([[{ aspects: 'screen' }], [{ aspects: new Map() }], [{ aspects: { a: 'b' } }], [{ maxAspects: 0 }]])(
    'refuses the options %j',
    (options) => {
      expect(() => extractAspects([], options)).toThrow(/Option (aspects|maxAspects) of extractAspects/);
    },
  );

  it('says what to pass in a language with no tagger', () => {
    expect(() => namesIn(['Muy bien'], { language: { code: 'es', name: 'Spanish' } })).toThrow(
      /Spanish, which has no tagger.*aspects option/,
    );
  });
});

describe("the paper's method", () => {
  const texts = ['The battery life is zorky.', 'A zorky battery.', 'The screen is great.'];

  it("ranks single nouns by their mentions near the words of a user's lexicon", () => {
    expect(namesIn(texts, { preset: 'paper', lexicon: { zorky: 1 } })).toEqual(['battery', 'life']);
  });

  it('looks five words each side', () => {
    const lexicon = new Map([['zorky', -1]]);
    expect(namesIn(['The strap, as we all said, zorky.'], { preset: 'paper', lexicon })).toContain('strap');
    expect(namesIn(['The strap, as we all have said, zorky.'], { preset: 'paper', lexicon })).not.toContain('strap');
  });
});

describe('French aspects', () => {
  it.each([
    ['service client', ['Le service client est excellent.', 'Services clients horribles.']],
    ['salle de bain', ['La salle de bain est magnifique.', 'Salle de bain horrible.']],
    ['décoration', ['La décoration est magnifique.', 'La decoration est horrible.']],
  ])('finds "%s" however it is written', (name, texts) => {
    expect(namesIn(times(3, ...texts), { language: french })).toEqual([name]);
  });

  it.each(['cuisine', 'livraison', 'terrasse'])('takes no article into the name "%s"', (name) => {
    const texts = times(3, `La ${name} est magnifique.`, `La ${name} est horrible.`);
    expect(namesIn(texts, { language: french })).toEqual([name]);
  });
});
