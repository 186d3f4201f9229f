const PRAISE = /\b(clear|great|excellent|brilliant|engaging|helpful|fair|love|wonderful)/i;
const BLAME = /\b(dull|boring|confusing|unclear|unfair|useless|awful|terrible|poor)/i;

/** Stands in for a language model, so that the example needs no network: it answers the prompt from two word lists. */
export async function mockModel(prompt) {
  const aspects = /on: (.*)\./.exec(prompt)[1].split(', ');
  const text = JSON.parse(/^Review: (.*)/m.exec(prompt)[1]);
  const opinions = (text.match(/[^.!?\s][^.!?]*[.!?]?/g) ?? []).flatMap((quote) => {
    const side = BLAME.test(quote) ? 'negative' : PRAISE.test(quote) ? 'positive' : 'neutral';
    return aspects.filter((aspect) => quote.toLowerCase().includes(aspect)).map((aspect) => ({ aspect, side, quote }));
  });
  return JSON.stringify(opinions);
}
