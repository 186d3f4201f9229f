import type { Network } from '../../../src/opinions/polarity/network.js';
import { rowOf } from '../../../src/opinions/word-index.js';
import type { Random, Source, Stretch } from './example.js';
import type { EncodedCorpus, Material } from './material.js';
import { hardest, taught } from './pupil.js';
import type { Corpus, Recipe } from './recipe.js';
import { isLabelled, sourceOf } from './sources.js';
import { stitched } from './stitch.js';
import { sentencesOf } from './texts.js';

/** The final model sees the labels at this part of a teacher's rate: more, and it learns them by heart. */
const LABELS_KEPT = 0.15;
/** It sees more of the sentences that turn a word's side, which its teachers' labels of the reviews teach least. */
const TURNS_KEPT = 0.7;
const EXAMINERS = 3;
const STITCHED_TEXTS = 15_000;
const STITCHED_LESSONS = 300;

type Shares = readonly (readonly [Source, Corpus['shares']])[];

/** What a teacher learns from: the labels and the stars. */
function givenSources(corpora: readonly EncodedCorpus[], pronouns: ReadonlySet<number>): Shares {
  return corpora
    .filter(({ shares }) => shares.some((share) => share > 0))
    .map((corpus) => [sourceOf(corpus, corpus.texts, pronouns), corpus.shares]);
}

export function labelledSentences({ kind, texts }: EncodedCorpus): Stretch[] {
  if (kind === 'reviews' || kind === 'verdicts') return [];
  const sentences = texts.slice(0, STITCHED_TEXTS).flatMap(sentencesOf);
  return sentences.map(({ words, targets }) => ({ words, targets: targets.filter(isLabelled) }));
}

/** With teachers, their labels take the place of the stars, and of most of the other labels. */
export function sourcesOf(
  recipe: Recipe,
  { list, corpora }: Material,
  teachers: readonly Network[],
  random: Random,
): Shares {
  const rowsOf = (words: string): number[] => (words.match(/\S+/g) ?? []).map((word) => rowOf(list.index, word));
  const pronouns = new Set(rowsOf(recipe.pronouns));
  const links = { agreeing: recipe.links.agreeing.map(rowsOf), opposing: recipe.links.opposing.map(rowsOf) };
  const stitching = (sentences: Stretch[]): Shares[0] => [stitched(sentences, links), recipe.stitchedShares];
  if (teachers.length === 0) return [...givenSources(corpora, pronouns), stitching(corpora.flatMap(labelledSentences))];

  const lessons = corpora.filter(({ lessonShare }) => lessonShare > 0);
  const lessonSources = lessons.map(({ name, texts }) => taught(name, texts, teachers, pronouns));
  const modelLabelled = lessons.flatMap(({ lessonShare }, number) =>
    Array.from({ length: STITCHED_LESSONS * lessonShare }, () => lessonSources[number].draw(random).stretches).flat(),
  );
  const kept = corpora.flatMap((corpus): EncodedCorpus[] => {
    if (corpus.kind === 'reviews') return [];
    const share = (corpus.name === 'turns' ? TURNS_KEPT : LABELS_KEPT) * corpus.shares[1];
    return [corpus.kind === 'invented' ? corpus : { ...corpus, shares: [share, share] }];
  });
  return [
    ...lessons.map(({ lessonShare }, number) => [lessonSources[number], [lessonShare, lessonShare]] as const),
    ...givenSources(kept, pronouns).map(([source, shares]): Shares[0] => [
      source.name.startsWith('invented') ? hardest(source, teachers.slice(0, EXAMINERS)) : source,
      shares,
    ]),
    stitching([...modelLabelled, ...corpora.flatMap(labelledSentences)]),
  ];
}
