import { describe, expect, it } from 'vitest';
import { transformersPolarity } from '../../src/adapters/transformers/index.js';
import { contradictionIntensity, contradictionIntensityAsync, extractOpinionsAsync } from '../../src/index.js';
import { checkProvider } from '../../src/sentiment/index.js';
import { marked } from '../sentiment/marked.js';

/** Stands in for a pipeline. Each word is a token, and two more enclose the text. */
function fakePipeline(probabilitiesOf, limit = 512) {
  const seen = [];
  const classify = async (texts, { top_k }) => {
    seen.push(...texts);
    const all = texts.map((text) => Object.entries(probabilitiesOf(text)).map(([label, score]) => ({ label, score })));
    return top_k === null ? all : all.map(([first]) => first);
  };
  const tokenizer = { model_max_length: limit, encode: (text) => ['CLS', ...text.split(' '), 'SEP'] };
  const model = { config: { model_type: 'bert', id2label: { ...Object.keys(probabilitiesOf('')) } } };
  return Object.assign(classify, { seen, tokenizer, model });
}

const byWords = (text) =>
  /excellent|great|wonderful|good|perfect/.test(text)
    ? { POSITIVE: 0.9, NEGATIVE: 0.1 }
    : { NEGATIVE: 0.9, POSITIVE: 0.1 };

async function shown(text, options?, limit?) {
  const classifier = fakePipeline(byWords, limit);
  await transformersPolarity(classifier, options).score([marked(text)]);
  return classifier.seen[0];
}

describe('transformersPolarity', () => {
  it.each([
    [{ POSITIVE: 0.9, NEGATIVE: 0.1 }, 0.8],
    [{ neutral: 0.6, negative: 0.3, positive: 0.1 }, -0.2],
    [{ POS: 0.5, NEU: 0.25, NEG: 0.25 }, 0.25],
    [{ '4 stars': 0.5, '5 stars': 0.2, '1 star': 0.1, '2 stars': 0.1, '3 stars': 0.1 }, 0.25 + 0.2 - 0.1 - 0.05],
    [{ 'Very Negative': 0.4, Negative: 0.4, Neutral: 0, Positive: 0.2, 'Very Positive': 0 }, -0.4 - 0.2 + 0.1],
  ])('takes the expected polarity of %j', async (probabilities, expected) => {
    const [polarity] = await transformersPolarity(fakePipeline(() => probabilities)).score([marked('A [room].')]);
    expect(polarity).toBeCloseTo(expected);
  });

  it('never guesses what LABEL_0 means', async () => {
    const classifier = fakePipeline(() => ({ LABEL_0: 0.75, LABEL_1: 0.25 }));
    expect(() => transformersPolarity(classifier)).toThrow(/"LABEL_0".*labels/);
    const provider = transformersPolarity(classifier, { labels: { LABEL_0: -1, LABEL_1: 1 } });
    expect(await provider.score([marked('A [room].')])).toEqual([-0.5]);
  });

  it.each([
    [undefined, 'the room & bath were as small as a box.'],
    ['sentence', 'Fine food, but the room & bath were as small as a box.'],
    ['window', 'Hello. Fine food, but the room & bath were as small as'],
    ['text', 'Hello. Fine food, but the room & bath were as small as a box. Bye.'],
  ])('shows the excerpt %s as plain text', async (excerpt, expected) => {
    const text = 'Hello. Fine food, but the [room] &amp; <b>bath</b> were as small as a box. Bye.';
    expect(await shown(text, { excerpt })).toBe(expected);
  });

  it.each([0, 300, 5000])('keeps a mention that comes after %d words within the limit', async (before) => {
    const text = await shown(
      `${'a '.repeat(before)}bad [room] here${' a'.repeat(5000 - before)}`,
      { excerpt: 'text' },
      32,
    );
    expect(text).toContain('bad room here');
    expect(text.split(' ').length).toBeLessThanOrEqual(30);
    expect(text.split(' ').length).toBeGreaterThan(15);
  });

  it('takes 512 as the limit of a tokenizer that states none, and obeys maxTokens', async () => {
    const text = `${'a '.repeat(2000)}[room]`;
    expect((await shown(text, { excerpt: 'text' }, 1e30)).split(' ').length).toBeLessThanOrEqual(510);
    expect((await shown(text, { excerpt: 'text', maxTokens: 10 })).split(' ').length).toBeLessThanOrEqual(8);
  });

  it('classifies a clause once, however many aspects and reviews share it', async () => {
    const classifier = fakePipeline(byWords);
    const reviews = ['A good room and bed.', 'Hello. A good room and bed.', 'A bad room.'].map((text) => ({ text }));
    const options = { aspects: ['room', 'bed'], polarity: transformersPolarity(classifier) };
    const { contradictions } = await contradictionIntensityAsync(reviews, options);
    expect(classifier.seen.sort()).toEqual(['A bad room.', 'A good room and bed.']);
    expect(contradictions[0]).toMatchObject({ aspect: 'room', counts: { positive: 2, negative: 1 } });
    expect(() => contradictionIntensity(reviews, options)).toThrow(/contradictionIntensityAsync/);
  });

  it('gives an aspect-aware model each aspect as the second text of a pair', async () => {
    const tokenizer = Object.assign((texts, { text_pair }) => texts.map((text, at) => [text, text_pair[at]]), {
      encode: (text) => text.split(' '),
    });
    // Odds of 9 to 1 give a polarity of 0.8.
    const logitsOf = ([text, aspect]) => (text.includes(`${aspect} was great`) ? [0, Math.log(9)] : [Math.log(9), 0]);
    const model = Object.assign(async (pairs) => ({ logits: { tolist: () => pairs.map(logitsOf) } }), {
      config: { _name_or_path: 'example/tiny-absa', id2label: { 0: 'Negative', 1: 'Positive' } },
    });
    const polarity = transformersPolarity(Object.assign(fakePipeline(byWords), { tokenizer, model }));
    const reviews = [{ text: 'The room was great and the staff awful.' }];
    const { opinions } = await extractOpinionsAsync(reviews, { aspects: ['room', 'staff'], polarity });
    expect(Object.fromEntries(opinions.map(({ aspect, polarity }) => [aspect, polarity]))).toEqual({
      room: expect.closeTo(0.8),
      staff: expect.closeTo(-0.8),
    });
    expect(() => transformersPolarity(fakePipeline(byWords), { aspectAware: true })).toThrow(/can be called/);
  });

  it('shares cached scores only between adapters that were given one name and the same labels', async () => {
    const cache = new Map();
    const isAsked = async (options) => {
      const classifier = fakePipeline(byWords);
      classifier.model.config._name_or_path = 'one-base';
      const polarity = transformersPolarity(classifier, options);
      await extractOpinionsAsync([{ text: 'A good room.' }], { aspects: ['room'], polarity, cache });
      return classifier.seen.length > 0;
    };
    const asked = [];
    for (const name of ['a', 'a', 'b', undefined, undefined]) asked.push(await isAsked({ name }));
    asked.push(await isAsked({ name: 'a', labels: { POSITIVE: 0.5 } }));
    expect(asked).toEqual([true, false, true, true, true, true]);
  });

  it('passes checkProvider', async () => {
    expect((await checkProvider(transformersPolarity(fakePipeline(byWords)))).problems).toEqual([]);
  });

  it('refuses a pipeline that was not awaited, and one for another task', async () => {
    expect(() => transformersPolarity(Promise.resolve())).toThrow(/a promise.*await pipeline/);
    const generator = transformersPolarity(async () => [{ generated_text: '' }]);
    await expect(generator.score([marked('A [room].')])).rejects.toThrow(/text-classification/);
  });
});
