/** A mention to learn from. A target is a probability, and one that is left out teaches nothing. */
export interface Target {
  readonly from: number;
  readonly to: number;
  readonly positive?: number;
  readonly opinion?: number;
  /** For the words of an opinion, the targets of any noun among them. */
  readonly inside?: { readonly positive: number; readonly opinion: number };
}

/** Rows of the model with a boundary at each end, and mentions among them. */
export interface Stretch {
  readonly words: ArrayLike<number>;
  readonly targets: readonly Target[];
}

/** Stretches that are read apart. With `verdict`, their mentions must add up to that chance of a good review. */
export interface Example {
  readonly stretches: readonly Stretch[];
  readonly verdict?: number;
}

export type Random = () => number;

/** An endless supply of one kind of example. */
export interface Source {
  readonly name: string;
  /** Whether it gets offsets of its own, so that its mix of labels does not become the model's prior. */
  readonly isSkewed: boolean;
  readonly draw: (random: Random) => Example;
}

export function pick<Item>(items: ArrayLike<Item>, random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

/** Picks items in proportion to their shares. */
export function weightedPicker<Item>(shares: readonly (readonly [Item, number])[]): (random: Random) => Item {
  const total = shares.reduce((sum, [, share]) => sum + share, 0);
  return (random) => {
    let rest = random() * total;
    return (shares.find(([, share]) => (rest -= share) < 0) ?? shares[0])[0];
  };
}

/** A normal deviate, by Box and Muller. */
export function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
