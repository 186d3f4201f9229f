import { describe, expect, it } from 'vitest';
import { findMentions } from '../../src/aspects/index.js';
import { french } from '../../src/languages/french/index.js';

const termsIn = (text, aspects, options = {}) => findMentions(text, aspects, options).map(({ term }) => term);

describe('findMentions', () => {
  it('gives each mention with its offsets in the original text, and its sentence', () => {
    expect(findMentions('😀 Fine. The <b>Wi-Fi</b> was slow.', { internet: ['wifi'] })).toEqual([
      { aspect: 'internet', term: 'Wi-Fi', start: 16, end: 21, sentence: 'The <b>Wi-Fi</b> was slow.' },
    ]);
  });

  it.each([
    ['battery', 'BATTERIES'],
    ['Batteries', 'battery'],
    ['foot', 'feet'],
    ['wi-fi', 'WiFi'],
    ['wi-fi', 'wi fi'],
    ['touchscreen', 'touch-screens'],
    ['touch screen', 'touchscreens'],
    ['check in', 'check-in'],
    ['check-in', 'check in'],
    ['value for money', 'value-for-money'],
    ['cafe', 'Cafés'],
    ['café', 'cafe'],
    ["kids' club", 'kids’ club'],
    ['C++', 'c++'],
    ['A/C', 'a/c'],
    ['USB-C', 'usb c'],
    ['constructor', 'constructors'],
  ])('matches the term "%s" in "%s"', (term, written) => {
    expect(termsIn(`I like the ${written} a lot.`, [term])).toEqual([written]);
  });

  it('prefers the longest term', () => {
    const mentions = findMentions('Battery life is poor, but the battery charges.', [
      'battery',
      'battery life',
      'life',
    ]);
    expect(mentions.map(({ aspect }) => aspect)).toEqual(['battery life', 'battery']);
  });

  it('matches neither part of a word, nor words that only spell a term, nor across a pause', () => {
    expect(termsIn('A roomy bathroom.', ['room'])).toEqual([]);
    expect(termsIn('They met me at the door.', ['meat'])).toEqual([]);
    expect(termsIn('Nice battery. Life is good. Nice battery - life is good.', ['battery life'])).toEqual([]);
    expect(termsIn('Nice battery\nLife is good', ['battery life'])).toEqual([]);
  });

  it('passes over idioms, unless they are asked for', () => {
    expect(termsIn('Of course, there is room for improvement.', ['course', 'room'])).toEqual([]);
    expect(termsIn('We flew first class.', ['first class'])).toEqual(['first class']);
  });

  it('passes over excluded phrases and terms', () => {
    const aspects = { room: ['suite'], price: ['cost'] };
    const exclude = ['room service', 'suites', 'price'];
    expect(termsIn('The room, the room service, the suite and the cost.', aspects, { exclude })).toEqual(['room']);
  });

  it('refuses a term that is under two aspects', () => {
    expect(() => findMentions('', { service: ['staff'], staff: [] })).toThrow(
      /"staff" under both "service" and "staff"/,
    );
  });

  it('takes "__proto__" as a name', () => {
    expect(findMentions('The strap.', JSON.parse('{"__proto__":["strap"]}'))[0].aspect).toBe('__proto__');
  });

  it('matches French terms through elision, plurals and missing accents', () => {
    const text = "L'accueil, les salles de bains, le rapport qualite/prix et l’hotel.";
    expect(termsIn(text, ['accueil', 'salle de bain', 'rapport qualité-prix', 'hôtel'], { language: french })).toEqual([
      'accueil',
      'salles de bains',
      'rapport qualite/prix',
      'hotel',
    ]);
  });

  it('keeps apart French words that differ only in their accents', () => {
    expect(termsIn('Les pâtes, le pâté et les pâtés.', ['pâté'], { language: french })).toEqual(['pâté', 'pâtés']);
  });

  it('works in a language that has only a stemmer', () => {
    const language = { code: 'es', name: 'Spanish', singular: (word) => word.replace(/(es|as?|os?)$/, '') };
    expect(termsIn('Las habitaciones y la bateria.', ['habitación', 'baterías'], { language })).toEqual([
      'habitaciones',
      'bateria',
    ]);
  });

  it("uses an analyser's lemmas", () => {
    const analyzer = {
      name: 'one word',
      analyze: (text) => [[{ start: 0, end: text.length, tag: 'NOUN', lemma: 'person' }]],
    };
    expect(termsIn('Folk', ['person'], { analyzer })).toEqual(['Folk']);
  });

  it('says what to pass for a review object or a bare name', () => {
    expect(() => findMentions({ text: 'Hi' }, ['a'])).toThrow(/review's text field/);
    expect(() => findMentions('Hi', 'screen')).toThrow(/as its aspects. Pass a list/);
  });
});
