// A product page's "customers say" panel: chips with counts, the reviews behind a count, and a review added later.
import { readFileSync } from 'node:fs';
import { addReview, chips, createStore, reviewsOfSide } from './widget/widget.js';

const product = 'Statistics from Scratch';
let store = createStore(JSON.parse(readFileSync(new URL('reviews.json', import.meta.url), 'utf8')));
console.log(chips(store, product).join('\n'));

const [{ name: aspect }] = store.aspects;
store = addReview(store, { id: 'new', resource: product, rating: 2, text: `The ${aspect} was dreadful.` });
console.log(`\nAgainst, on ${aspect}:\n${reviewsOfSide(store, product, aspect, 'negative').join('\n')}`);
