import natural from 'natural';
import { german } from '../../../src/languages/german/index.js';
import { italian } from '../../../src/languages/italian/index.js';
import type { Language } from '../../../src/languages/language.js';
import { portuguese } from '../../../src/languages/portuguese/index.js';
import { spanish } from '../../../src/languages/spanish/index.js';
import { CAPITALIZED } from '../../../src/text/passage.js';
import { FACES } from './faces.js';
import { fieldReviews, markedSpans, markedVerdicts } from './marked.js';
import { corpus, type Recipe } from './recipe.js';
import { inventedSentences } from './templates.js';

interface Particulars extends Pick<Recipe, 'share' | 'pronouns' | 'suggestsNoun'> {
  readonly stemmer: natural.Stemmer;
  readonly and: string;
  readonly but: string;
}

function follows(determiners: string): Recipe['suggestsNoun'] {
  const listed = new Set(determiners.split(' '));
  return (previous) => listed.has(previous);
}

/** A language with no tagger, no word lists and few reviews, which leans on what English teaches the network. */
function recipe(language: Language, { stemmer, and, but, ...particulars }: Particulars): Recipe {
  const { code, name } = language;
  return {
    ...particulars,
    language,
    corpora: (data) => [
      corpus('fields', 'reviews', [20, 10, 30], fieldReviews(data, code)),
      corpus('marked-sentences', 'verdicts', [10, 10, 6], markedVerdicts(data, code)),
      corpus('marked', 'marked', [4, 10, 2], markedSpans(data, code)),
      corpus('invented', 'invented', [15, 12, 0], inventedSentences(['common-frames', name.toLowerCase()], 30_000)),
    ],
    lexicons: () => [],
    stem: (word) => stemmer.stem(word),
    aliases: { ...FACES, [and]: '&' },
    links: { agreeing: [',', and, '.', ''], opposing: [`, ${but}`, but, `. ${but}`, and, ',', '.', ''] },
    stitchedShares: [6, 10],
    vocabularySize: 17_000,
    calibration: [1.2, -0.4, 1.2, 0.5],
  };
}

export const otherRecipes: readonly Recipe[] = [
  recipe(spanish, {
    share: 6,
    stemmer: natural.PorterStemmerEs,
    and: 'y',
    but: 'pero',
    pronouns: 'es era son estaba',
    suggestsNoun: follows('el la los las un una del al su sus mi mis este esta nuestra nuestro buen buena mal mala'),
  }),
  recipe(german, {
    share: 5,
    stemmer: natural.PorterStemmerDe,
    and: 'und',
    but: 'aber',
    pronouns: 'er sie es',
    suggestsNoun: (_, flags) => flags === CAPITALIZED,
  }),
  recipe(italian, {
    share: 3.5,
    stemmer: natural.PorterStemmerIt,
    and: 'e',
    but: 'ma',
    pronouns: 'è era',
    suggestsNoun: follows("il lo la i gli le l' un un' una uno del della dei delle dell' al alla nel nella mio mia"),
  }),
  recipe(portuguese, {
    share: 2.5,
    stemmer: natural.PorterStemmerPt,
    and: 'e',
    but: 'mas',
    pronouns: 'ele ela eles elas é',
    suggestsNoun: follows('o a os as um uma do da dos das no na ao meu minha bom boa ótimo ótima'),
  }),
];
