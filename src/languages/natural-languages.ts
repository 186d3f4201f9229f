import { grammar as german } from './german/grammar.js';
import type { Grammar } from './grammar.js';
import { grammar as italian } from './italian/grammar.js';
import type { Language, Spelling } from './language.js';
import { grammar as portuguese } from './portuguese/grammar.js';
import { grammar as spanish } from './spanish/grammar.js';

/** The ISO 639-1 code of a language that natural has a lexicon for. */
export type NaturalLanguageCode = 'ca' | 'de' | 'en' | 'es' | 'eu' | 'fr' | 'gl' | 'it' | 'nl' | 'pt';

/** One of natural's families of lexicons. */
export type NaturalLexiconName = 'afinn' | 'pattern' | 'senticon';

/** A language as it is read without trained models. One with no `grammar` here is read as the package exports it. */
export interface NaturalLanguage extends Pick<Language, 'name' | 'grammar' | 'spelling'> {
  readonly lexicons: readonly NaturalLexiconName[];
  /**
   * Common words that hold no opinion. natural's lexicons give a polarity to some of them, such as the Portuguese
   * article "o", and its stemmers take others for opinion words.
   */
  readonly functionWords?: string;
}

function grammar(
  negators: string,
  joiners: string,
  contrasts: string,
  falseNegations: string,
  trailing?: string,
): Grammar {
  return {
    negators: negators.split(' '),
    trailingNegators: trailing?.split(' '),
    clauseBreaks: `${joiners} ${contrasts}`.split(' '),
    contrasts: contrasts.split(' '),
    falseNegations: falseNegations.split(', '),
  };
}

/** Parts an elided word from the next, as in "l'albergo". */
function eliding(words: string): Spelling {
  return { wordBreaks: new RegExp(`(?<=^(?:${words})')`, 'g'), pieces: new Map(), abbreviations: [] };
}

export const NATURAL_LANGUAGES: Readonly<Record<NaturalLanguageCode, NaturalLanguage>> = {
  ca: {
    name: 'Catalan',
    lexicons: ['senticon'],
    grammar: grammar('no mai ni sense gens tampoc', 'i perquè', 'però sinó malgrat mentre', 'no només, sens dubte'),
    spelling: eliding('[dlmnst]'),
    functionWords: `el la els les un una de a en per amb com que és són era ser estar tenir fer molt més tot no sense`,
  },
  de: {
    name: 'German',
    lexicons: ['pattern'],
    grammar: german,
    functionWords: `der die das ein eine in mit für zu ist war sind waren sein haben sehr ganz viel mehr alle nicht kein ohne`,
  },
  en: { name: 'English', lexicons: ['afinn', 'pattern', 'senticon'] },
  es: {
    name: 'Spanish',
    lexicons: ['afinn', 'senticon'],
    grammar: spanish,
    functionWords: `el la los las lo un una uno unos unas de del a al en para por con como que es son era eran ser estar estaba
      fue hay tiene tener hacer muy más tan mucho mucha muchos muchas bastante todo toda todos todas solo sólo sobre
      entre cada algo otro otra vez parte no nunca sin nada poco`,
  },
  eu: { name: 'Basque', lexicons: ['senticon'], grammar: grammar('ez', 'eta', 'baina baizik ordea', 'ez bakarrik') },
  fr: { name: 'French', lexicons: ['pattern'] },
  gl: {
    name: 'Galician',
    lexicons: ['senticon'],
    grammar: grammar('non nunca nin sen nada tampouco', 'e porque', 'pero aínda mentres', 'non só, sen dúbida'),
    functionWords: `o a os as un unha de en para por con como que é son era ser estar ter facer moi máis todo non sen`,
  },
  it: {
    name: 'Italian',
    lexicons: ['pattern'],
    grammar: italian,
    spelling: eliding('[cdlmnstv]|un|all|dall|dell|nell|sull|quest|quell|bell|senz|nessun'),
    functionWords: `il lo la i gli le un uno una di a da in per con come che è sono era essere stato stata avere molto molta molti
      molte più troppo tanto proprio davvero veramente tutto tutta tutti tutte solo altro altra ogni non senza poco`,
  },
  nl: {
    name: 'Dutch',
    lexicons: ['pattern'],
    grammar: grammar(
      'niet nooit geen niets zonder noch',
      'en omdat want',
      'maar echter hoewel terwijl',
      'niet alleen',
      'niet nooit',
    ),
    functionWords: `de het een in met voor op is was zijn waren hebben heeft zeer erg heel hele echt best veel meer al alle wel nog
      even ander andere niet geen zonder`,
  },
  pt: {
    name: 'Portuguese',
    lexicons: ['afinn'],
    grammar: portuguese,
    functionWords: `o a os as um uma de do da em no na para por com como que é são era ser estar está estava foi tem ter muito
      muita mais tão todo toda todos tudo só não nunca sem nada pouco`,
  },
};
