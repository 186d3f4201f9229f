import { createRequire } from 'node:module';
import BayesClassifier from 'natural/lib/natural/classifiers/bayes_classifier.js';
import LogisticRegressionClassifier from 'natural/lib/natural/classifiers/logistic_regression_classifier.js';
import { describe, expect, it, vi } from 'vitest';
import { naturalLanguage, naturalPolarity } from '../../src/adapters/natural/index.js';
import { contradictionIntensity, extractOpinions } from '../../src/index.js';
import { checkProvider } from '../../src/sentiment/index.js';
import { scoreMarked } from '../sentiment/marked.js';

async function countsIn(code, aspect, texts) {
  const options = { language: await naturalLanguage(code), polarity: await naturalPolarity(code), aspects: [aspect] };
  const reviews = texts.map((text) => ({ text }));
  return contradictionIntensity(reviews, { ...options, minLevel: 'none' }).contradictions[0].counts;
}

describe("natural's lexicons", () => {
  it.each(['ca', 'de', 'en', 'es', 'eu', 'fr', 'gl', 'it', 'nl', 'pt'])('pass checkProvider in %s', async (code) => {
    expect((await checkProvider(await naturalPolarity(code))).problems).toEqual([]);
  });

  it('read a Spanish corpus, folding plurals and genders, with negation kept to its clause', async () => {
    const texts = [
      'Las habitaciones estaban muy sucias.',
      'La habitación no es nada buena.',
      'No hay piscina, pero la habitación es excelente.',
      'Sin duda una habitación maravillosa.',
      'La habitacion es horrible.',
    ];
    expect(await countsIn('es', 'habitación', texts)).toEqual({ positive: 2, negative: 3, neutral: 0 });
  });

  it.each([
    ['it', 'albergo', ["L'albergo è ottimo.", "L'albergo non è pulito."]],
    ['de', 'Zimmer', ['Ein sauberes Zimmer.', 'In den Zimmern war es nicht sauber.']],
    ['nl', 'kamer', ['De kamers zijn goed.', 'De kamer is niet goed.']],
    ['pt', 'quarto', ['Os quartos são excelentes.', 'O quarto não é excelente.']],
  ])('find and negate in %s', async (code, aspect, texts) => {
    expect(await countsIn(code, aspect, texts)).toEqual({ positive: 1, negative: 1, neutral: 0 });
  });

  it.each([
    ['pt', 'O [quarto] é para a noite.'],
    ['nl', 'Het waren zeer veel [kamers].'],
    ['es', 'Solo hay un [baño] que es para todos.'],
  ])('find no opinion in the function words of %s', async (code, text) => {
    expect(scoreMarked(await naturalPolarity(code), text)).toBeNull();
  });

  it.each([
    ['es', 'La [habitación] es sucia y vieja.', -1],
    ['pt', 'O [quarto] é sujo e feio.', -1],
    ['pt', 'O [quarto] é ótimo.', 1],
    ['pt', 'O [atendimento] foi péssimo.', -1],
    ['pt', 'As [camas] são ótimas.', 1],
    ['es', 'El [hotel] es caro y lento.', -1],
  ])('read in %s the side of %s', async (code, text, side) => {
    expect(side * scoreMarked(await naturalPolarity(code), text)).toBeGreaterThan(0.2);
  });

  it.each(['es', 'pt'])('find no opinion in single letters in %s', async (code) => {
    expect(scoreMarked(await naturalPolarity(code), 'a e f i j l m n o p r s w x y [hotel]')).toBeNull();
  });

  it('load neither dotenv nor a database driver', async () => {
    await naturalPolarity('es');
    const loaded = Object.keys(createRequire(import.meta.url).cache).join('\n');
    expect(loaded).toMatch(/SentimentAnalyzer/);
    expect(loaded).not.toMatch(/dotenv|mongoose|redis/);
  });

  it('list the choices for a wrong language or lexicon', async () => {
    await expect(naturalPolarity('Spanish')).rejects.toThrow(/'es' \(Spanish\)/);
    await expect(naturalLanguage('constructor')).rejects.toThrow(/Pass one of/);
    await expect(naturalPolarity('es', { lexicon: 'pattern' })).rejects.toThrow(/'afinn', 'senticon'/);
  });
});

describe.each([BayesClassifier, LogisticRegressionClassifier])("natural's $name", (Classifier) => {
  const classifier = new Classifier();
  for (const text of ['excellent great', 'wonderful good', 'perfect']) classifier.addDocument(text, 'happy');
  for (const text of ['terrible awful', 'horrible bad', 'dirty']) classifier.addDocument(text, 'angry');
  classifier.train();
  const labels = { happy: 1, angry: -1 };

  it('passes checkProvider', async () => {
    expect((await checkProvider(await naturalPolarity(classifier, { labels }))).problems).toEqual([]);
  });

  it('reads the clause of the mention, and gives null where it knows no word', async () => {
    const provider = await naturalPolarity(classifier, { labels });
    expect(scoreMarked(provider, 'Excellent, great food but a dirty [room].')).toBeLessThan(0);
    expect(scoreMarked(provider, 'We had a [room].')).toBeNull();
  });

  it('shares no cached score with another classifier, or with other labels', async () => {
    const opposite = new Classifier();
    opposite.addDocument('excellent', 'angry');
    opposite.addDocument('dirty', 'happy');
    opposite.train();
    const cache = new Map();
    const sideBy = async (model, labels) => {
      const options = { aspects: ['room'], cache, polarity: await naturalPolarity(model, { labels }) };
      return Math.sign(extractOpinions([{ text: 'An excellent, great room.' }], options).opinions[0].polarity);
    };
    const sides = [
      await sideBy(classifier, labels),
      await sideBy(opposite, labels),
      await sideBy(classifier, { happy: -1, angry: 1 }),
    ];
    await sideBy(classifier, labels);
    expect([sides, cache.size]).toEqual([[1, -1, -1], 3]);
  });

  it('must be trained, and have labels of known polarity', async () => {
    await expect(naturalPolarity(new Classifier())).rejects.toThrow(/not trained/);
    await expect(naturalPolarity(classifier)).rejects.toThrow(/does not say how positive/);
  });
});

it('gives the install line when natural is missing', async () => {
  vi.doMock('natural/lib/natural/sentiment/SentimentAnalyzer.js', () => Promise.reject(new Error('Cannot find it')));
  vi.resetModules();
  const fresh = await import('../../src/adapters/natural/index.js');
  await expect(fresh.naturalPolarity('es')).rejects.toMatchObject({
    code: 'missing-peer',
    message: expect.stringContaining('npm install natural'),
  });
});
