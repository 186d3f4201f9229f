import { inventedSentences } from '../polarity/templates.js';
import { exampleMaker, type Field, type ModelledLanguage } from './examples.js';

const TEMPLATES: Readonly<Record<string, readonly string[]>> = {
  en: ['english-frames', 'english-words', 'english-sides'],
  fr: ['french-frames', 'french-words'],
};
const SENTENCES = { english: 9000, other: 3000 };

/** Sentences from templates, for the constructions that the marked reviews hold too few of. Each has one side or none. */
export function inventedField(language: ModelledLanguage): Field {
  const makeExample = exampleMaker(language);
  const count = SENTENCES[language.code === 'en' ? 'english' : 'other'];
  const documents = language.code in TEMPLATES ? inventedSentences(TEMPLATES[language.code], count) : [];
  const examples = documents.flatMap(({ text, spans = [] }) => {
    const [side, ...others] = new Set(spans.map(({ positive }) => positive));
    return others.length === 0 ? [{ ...makeExample(text, []), side }] : [];
  });
  return { name: 'invented', examples, topics: new Map() };
}
