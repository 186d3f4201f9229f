import type { Example, Random } from './example.js';

/** By language, a word that speech leaves out, and how often training does. */
export const UNSPOKEN: Readonly<Partial<Record<string, string>>> = { fr: 'ne' };
export const SPOKEN_SHARE = 0.3;

/** Now and then leaves a word out of an example, which keeps its labels. */
export function asSpoken(example: Example, unspoken: number | undefined, random: Random): Example {
  if (unspoken === undefined || random() >= SPOKEN_SHARE) return example;
  const stretches = example.stretches.map((stretch) => {
    const words = Array.from(stretch.words);
    const place = (position: number): number => words.slice(0, position).filter((word) => word !== unspoken).length;
    const targets = stretch.targets.map((target) => ({ ...target, from: place(target.from), to: place(target.to) }));
    if (targets.some(({ from, to }) => from === to)) return stretch;
    return { words: words.filter((word) => word !== unspoken), targets };
  });
  return { ...example, stretches };
}
