const SIDES = { positive: 1, negative: -1, neutral: 0 };

function promptFor(review, aspects) {
  return [
    `List the opinions in this review on: ${aspects.join(', ')}.`,
    'Answer with JSON: [{ "aspect", "side": "positive" | "negative" | "neutral", "quote": its exact words }].',
    `Review: ${JSON.stringify(review.text)}`,
  ].join('\n');
}

/**
 * Makes opinion rows with a language model, where `complete` turns a prompt into an answer. A model can invent an
 * aspect or a quote, so each answer is checked against the review, and those that fail are returned as `rejected`.
 */
export async function extractWith(complete, reviews, aspects) {
  const [rows, rejected] = [[], []];
  for (const review of reviews) {
    const { id, resource, rating, date, attributes, text } = review;
    for (const answer of JSON.parse(await complete(promptFor(review, aspects)))) {
      const { aspect, side, quote } = answer;
      const start = quote ? text.indexOf(quote) : -1;
      if (start < 0 || !aspects.includes(aspect) || !Object.hasOwn(SIDES, side)) {
        rejected.push({ id, answer });
        continue;
      }
      const end = start + quote.length;
      rows.push({ id, resource, rating, date, attributes, aspect, polarity: SIDES[side], text: quote, start, end });
    }
  }
  return { rows, rejected };
}
