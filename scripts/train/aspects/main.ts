import { createTopics } from '../../../src/aspects/topics.js';
import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import { encodeAspect } from '../../../src/opinions/names.js';
import { Reader } from '../../../src/text/reader.js';
import { openData } from '../../support/data.js';
import { filesOf, readMarked } from '../../support/marked-reviews.js';
import { writeWeights } from '../../support/weights.js';
import { CATCH_ALLS, keywordExamples, pairExamples, readField, targetExamples, topicExamples } from './examples.js';
import { fitRegression } from './regression.js';

function rounded(values: Float64Array): number[] {
  return Array.from(values, (value) => Number(value.toFixed(3)) + 0);
}

const data = openData('training aspect discovery', process.argv[2]);
const catchAlls = CATCH_ALLS.map((name) => encodeAspect(new Reader(english), { name }));
const fields = [english, french].flatMap((language) => {
  const topics = createTopics(language, catchAlls);
  const files = filesOf(data, 'opinions/train', language.code);
  return files.map((name) => readField(readMarked(data, name), language, topics));
});

const target = fitRegression(fields.flatMap(targetExamples), 2e-4);
const keyword = fitRegression(fields.flatMap(keywordExamples), 2e-4);
const topic = fitRegression(fields.flatMap(topicExamples), 2e-4);
const pairs = fields.flatMap((field) => pairExamples(field, { target, keyword, topic }));
writeWeights('networks', 'aspects', {
  catchAlls: catchAlls.map(({ learned, plain }) => ({ learned: rounded(learned), plain: rounded(plain) })),
  target: rounded(target),
  keyword: rounded(keyword),
  topic: rounded(topic),
  synonyms: rounded(fitRegression(pairs, 2e-5)),
});
