import { BOUNDARY } from '../../../src/opinions/word-index.js';
import { pick, type Random, type Source, type Stretch, type Target } from './example.js';

const LONGEST_CLAUSE = 22;
const OPPOSING_SHARE = 0.65;

/** The rows of the words that can join two clauses. */
export type Links = Readonly<Record<'agreeing' | 'opposing', readonly (readonly number[])[]>>;

function sideOf({ positive, opinion = 1 }: Target): number {
  if (opinion < 0.3) return 0;
  return positive === undefined || opinion < 0.7 ? NaN : Math.round(2 * positive - 1);
}

/** Joins real sentences into one, so that each mention has to be told from neighbours that say something else. */
export function stitched(sentences: readonly Stretch[], links: Links): Source {
  const short = sentences.filter(({ words, targets }) => words.length <= LONGEST_CLAUSE && targets.length > 0);
  const [bad, neutral, good] = [-1, 0, 1].map((side) =>
    short.filter(({ targets }) => targets.every((target) => sideOf(target) === side)),
  );
  const draw = (random: Random): Stretch => {
    const words = [BOUNDARY];
    const targets: Target[] = [];
    let isGood = random() < 0.5;
    for (let clauses = 2 + Math.floor(random() ** 2 * 3); clauses > 0; clauses--) {
      const clause = pick(random() < 0.12 ? neutral : isGood ? good : bad, random);
      const shift = words.length - 1;
      for (const target of clause.targets)
        targets.push({ ...target, from: target.from + shift, to: target.to + shift });
      for (let position = 1; position < clause.words.length - 1; position++) words.push(clause.words[position]);
      const opposes = random() < OPPOSING_SHARE;
      words.push(...(clauses > 1 ? pick(opposes ? links.opposing : links.agreeing, random) : [BOUNDARY]));
      if (opposes) isGood = !isGood;
    }
    return { words, targets };
  };
  return { name: 'stitched', isSkewed: false, draw: (random) => ({ stretches: [draw(random)] }) };
}
