import { extractOpinions, rankOpinions } from 'contradiction-intensity';

const SIDES = { positive: ({ polarity }) => polarity >= 0.2, negative: ({ polarity }) => polarity <= -0.2 };

const escape = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** What a shop stores for a product page: the aspects, found once, and a row for each opinion. Both are plain JSON. */
export function createStore(reviews) {
  const { aspects, opinions } = extractOpinions(reviews);
  return { aspects, opinions };
}

/** A new review costs one review's work. If its id was seen before, its rows replace the earlier ones. */
export function addReview({ aspects, opinions }, review) {
  const others = opinions.filter(({ id, resource }) => id !== review.id || resource !== review.resource);
  return { aspects, opinions: [...others, ...extractOpinions([review], { aspects }).opinions] };
}

/** A chip for each aspect of a product, most contested first. */
export function chips({ opinions }, product) {
  const rows = opinions.filter(({ resource }) => resource === product);
  return rankOpinions(rows, { minLevel: 'none' }).contradictions.map(
    ({ aspect, counts }) => `<button>${escape(aspect)} 👍 ${counts.positive} 👎 ${counts.negative}</button>`,
  );
}

/** A row's quote with its mention marked. The mention's offsets are in the whole field, like the quote's own. */
export function highlighted({ text, start, mention }) {
  const [from, to] = [mention.start - start, mention.end - start];
  return `${escape(text.slice(0, from))}<mark>${escape(text.slice(from, to))}</mark>${escape(text.slice(to))}`;
}

/** All that one side says of an aspect, clearest first. */
export function reviewsOfSide({ opinions }, product, aspect, side) {
  return opinions
    .filter((row) => row.resource === product && row.aspect === aspect && SIDES[side](row))
    .sort((first, second) => second.quoteScore - first.quoteScore)
    .map((row) => `<li data-review="${escape(String(row.id))}">${highlighted(row)}</li>`);
}
