import { openData } from '../../support/data.js';
import { encodeWordTable, writeWeights } from '../../support/weights.js';
import { englishRecipe } from './english.js';
import { frenchRecipe } from './french.js';
import { prepare } from './material.js';
import { opinionWords } from './opinion-words.js';
import { otherRecipes } from './others.js';
import { storeLayers, storeVocabulary } from './store.js';
import { trainWithTeachers } from './train.js';

const data = openData('training the polarity model', process.argv[2]);
const subjects = [englishRecipe, frenchRecipe, ...otherRecipes].map((recipe) => ({
  recipe,
  material: prepare(recipe, data),
}));
const learners = trainWithTeachers(subjects);
const layers = storeLayers(learners[0]);
writeWeights('networks', 'polarity', layers);
subjects.forEach(({ recipe, material }, number) => {
  const folder = recipe.language.name.toLowerCase();
  const vocabulary = storeVocabulary(learners[number], material.list, recipe);
  writeWeights(folder, 'polarity', vocabulary);
  if (!recipe.lexicon) return;
  const strengths = opinionWords(recipe.language, recipe.lexicon, material, { ...vocabulary, layers });
  writeWeights(folder, 'lexicon', encodeWordTable(strengths));
});
