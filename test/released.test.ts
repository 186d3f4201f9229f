import { expect, it } from 'vitest';
import sample from '../examples/reviews.json';
import { aspectPolarity, contradictionIntensity } from '../src/index.js';
import { toCsv, toHtml, toText } from '../src/report/index.js';
import { fitPolarity, lexiconPolarity, naiveBayes } from '../src/sentiment/index.js';
import aspects from './report/released/aspects.json';
import fitted from './report/released/fitted.json';
import bayes from './report/released/naive-bayes.json';
import shifters from './report/released/shifters.json';

const sideOf = (text, polarity) => Math.sign(aspectPolarity(text, { start: 4, end: 12 }, { polarity }));

it('takes a list of aspects in format 1 as the aspects option', () => {
  const report = contradictionIntensity(sample, { aspects });
  const byName = (first, second) => first.name.localeCompare(second.name);
  expect(report.aspects.map(({ name, terms }) => ({ name, terms })).sort(byName)).toEqual(aspects.toSorted(byName));
  expect(report.contradictions.map(({ aspect }) => aspect)).toContain('lecturer');
});

it.each([
  ['fitPolarity', fitPolarity, fitted],
  ['naiveBayes', naiveBayes, bayes],
])('loads a model of format 1 whole with %s', (_, load, saved) => {
  const polarity = load(saved);
  expect(polarity.toJSON()).toEqual(saved);
  expect(['The lecturer is excellent.', 'The lecturer is boring.'].map((text) => sideOf(text, polarity))).toEqual([
    1, -1,
  ]);
});

it('renders and applies mined shifters of format 1', () => {
  for (const render of [toCsv, toHtml, toText]) {
    for (const { word } of shifters.shifters) expect(render(shifters)).toContain(word);
  }
  expect(sideOf('The lecturer is not good.', lexiconPolarity({ good: 1 }, { shifters }))).toBe(-1);
});
