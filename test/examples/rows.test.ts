import { describe, expect, it, vi } from 'vitest';
import { extractWith } from '../../examples/extractor/extractor.js';
import { mockModel } from '../../examples/extractor/mock-model.js';
import { addReview, chips, createStore, reviewsOfSide } from '../../examples/widget/widget.js';
import { rankOpinions } from '../../src/index.js';

vi.mock('contradiction-intensity', () => import('../../src/index.js'));

const REVIEWS = [
  { id: 1, resource: 'X', text: 'Bought in May. The battery is excellent.' },
  { id: 2, resource: 'X', text: 'The battery is awful <3' },
];

describe('the product-page widget', () => {
  it('counts a new review, and an edited one only once', () => {
    const added = addReview(createStore(REVIEWS), { id: 3, resource: 'X', text: 'Terrible battery.' });
    expect(chips(added, 'X')).toEqual(['<button>battery 👍 1 👎 2</button>']);
    const edited = addReview(added, { id: 3, resource: 'X', text: 'Great battery.' });
    expect(chips(edited, 'X')).toEqual(['<button>battery 👍 2 👎 1</button>']);
  });

  it("marks the mention in each review of a side, and escapes the reviewer's text", () => {
    const [positive, negative] = ['positive', 'negative'].map((side) =>
      reviewsOfSide(createStore(REVIEWS), 'X', 'battery', side),
    );
    expect(positive).toEqual(['<li data-review="1">The <mark>battery</mark> is excellent.</li>']);
    expect(negative).toEqual(['<li data-review="2">The <mark>battery</mark> is awful &#60;3</li>']);
  });
});

describe('the extractor', () => {
  it('makes rows whose quotes point into the reviews', async () => {
    const { rows } = await extractWith(mockModel, REVIEWS, ['battery']);
    const [{ counts, evidence }] = rankOpinions(rows).contradictions;
    expect(counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
    expect(evidence.positive).toMatchObject([{ reviewId: 1, start: 15, end: 40, mention: { start: 19, end: 26 } }]);
  });

  it('rejects a quote that the model made up', async () => {
    const inventive = async () => JSON.stringify([{ aspect: 'battery', side: 'positive', quote: 'Lasts for ever.' }]);
    expect(await extractWith(inventive, REVIEWS, ['battery'])).toMatchObject({
      rows: [],
      rejected: [{ id: 1 }, { id: 2 }],
    });
  });
});
