import { ContradictionError } from '../core/error.js';
import { compareStrings } from '../core/strings.js';
import type { Doc } from '../text/corpus.js';
import { lemmaOf } from '../text/lemmas.js';
import { lexiconOf, readLexicon } from '../text/lexicon.js';
import { type Passage, sentenceAround, WINDOW_WORDS } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { CallColumn } from '../text/word-columns.js';
import { keyOf, plain } from './keys.js';
import type { Aspect, AspectOptions } from './options.js';
import { spellingsOf } from './spellings.js';

/** Badache et al. 2018 kept this many. */
const ASPECTS = 22;

function requireTools({ language, analyzer }: Reader, { lexicon }: AspectOptions): void {
  const canTag = language.tagger ?? analyzer;
  if (canTag && (language.lexicon ?? lexicon)) return;
  const untagged =
    (language.lexicon ?? lexicon)
      ? ['tagger', 'an analyzer']
      : ['tagger or opinion words', 'an analyzer and a lexicon'];
  const [missing, remedy] = canTag ? ['opinion words', 'a lexicon'] : untagged;
  throw new ContradictionError(
    'invalid-option',
    `Aspects cannot be discovered by the paper's method in ${language.name}, which has no ${missing}. ` +
      `Name them with the aspects option, or pass ${remedy}.` +
      (language.opinions ? ' The default method needs neither.' : ''),
  );
}

/** 1 for each opinion word. A user's lexicon may hold only dictionary forms, as SentiWordNet does. */
function opinionWords(reader: Reader, { lexicon }: AspectOptions): CallColumn {
  const { language, vocabulary } = reader;
  const polarities = lexicon ? readLexicon(lexicon) : lexiconOf(language);
  return new CallColumn(vocabulary, (word) => {
    const spelling = vocabulary.spelling(word);
    const forms = lexicon ? [spelling, reader.singular(word), lemmaOf(language, spelling, Tag.VERB)] : [spelling];
    return Number(forms.some((form) => polarities.has(form)));
  });
}

function isNearOpinion(passage: Passage, noun: number, opinions: CallColumn): boolean {
  const { words, tags } = passage.tokens;
  const { from, to } = sentenceAround(passage, noun, noun + 1);
  return [-1, 1].some((step) => {
    for (let token = noun + step, left = WINDOW_WORDS; left > 0 && token >= from && token < to; token += step) {
      if (opinions.at(words[token])) return true;
      if (tags[token] !== Tag.PUNCT) left--;
    }
    return false;
  });
}

/** The common nouns that most often have an opinion word within five words (Badache et al. 2018). */
export function discoverNouns(docs: readonly Doc[], reader: Reader, options: AspectOptions): Aspect[] {
  requireTools(reader, options);
  const { language, vocabulary } = reader;
  const opinions = opinionWords(reader, options);
  const nouns = new Map<string, { nearOpinion: number; forms: Map<string, number> }>();
  for (const passage of docs.flatMap(({ passages }) => passages)) {
    const { words, tags } = passage.tokens;
    for (let token = passage.from; token < passage.to; token++) {
      if (tags[token] !== Tag.NOUN) continue;
      const [key, form] = [plain(reader.singular(words[token])), vocabulary.spelling(words[token])];
      const noun = nouns.get(key) ?? { nearOpinion: 0, forms: new Map() };
      nouns.set(key, noun);
      noun.forms.set(form, (noun.forms.get(form) ?? 0) + 1);
      if (isNearOpinion(passage, token, opinions)) noun.nearOpinion++;
    }
  }
  const excluded = new Set(options.exclude?.map((term) => keyOf(language, term)));
  return [...nouns]
    .filter(([key, { nearOpinion }]) => nearOpinion > 0 && /\p{L}/u.test(key) && !excluded.has(key))
    .sort(([a, first], [b, second]) => second.nearOpinion - first.nearOpinion || compareStrings(a, b))
    .slice(0, options.maxAspects ?? ASPECTS)
    .map(([, { forms }]) => spellingsOf(forms, reader))
    .map((terms) => ({ name: terms[0], terms, nounsOnly: true }));
}
