import { seededRandom } from '../../scripts/support/random.js';

export const LEXICON = {
  ...Object.fromEntries(['clean', 'good', 'friendly', 'helpful', 'comfortable', 'pleasant'].map((word) => [word, 1])),
  ...Object.fromEntries(['dirty', 'bad', 'rude', 'noisy', 'slow', 'unpleasant'].map((word) => [word, -1])),
};
const POLAR_WORDS = Object.keys(LEXICON);
const NOUNS = ['room', 'service', 'breakfast', 'lobby'];

/** What each modifier multiplies a word's polarity by. */
export const MULTIPLIERS = { '': 1, very: 1.6, slightly: 0.3, 'a bit': 0.3, not: -1, also: 1 };

/** Invented reviews of one sentence, whose stars are 3 + polarity × multiplier, with noise. */
export function inventReviews(count, { multipliers = MULTIPLIERS, seed = 1 } = {}) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const modifiers = ['', '', ...Object.keys(multipliers)];
  return Array.from({ length: count }, (_, id) => {
    const [noun, modifier, word] = [NOUNS, modifiers, POLAR_WORDS].map(pick);
    const stars = 3 + LEXICON[word] * multipliers[modifier] + 2 * (random() - random());
    const text = `The ${noun} was ${modifier} ${word}.`.replace('  ', ' ');
    return { id, text, rating: Math.max(1, Math.min(5, Math.round(stars))), noun, modifier, word };
  });
}

/** CoNLL-U for words written as `form/TAG/head/relation`. */
export function conlluOf(sentence) {
  const lines = sentence.split(' ').map((word, index) => {
    const [form, tag, head, relation] = word.split('/');
    return [index + 1, form, form, tag, '_', '_', head, relation, '_', '_'].join('\t');
  });
  return `${lines.join('\n')}\n`;
}
