import { grammar as german } from './german/grammar.js';
import type { Grammar } from './grammar.js';
import { grammar as italian } from './italian/grammar.js';
import type { Language, Spelling } from './language.js';
import { grammar as portuguese } from './portuguese/grammar.js';
import { grammar as spanish } from './spanish/grammar.js';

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

/** The languages that natural has a lexicon for, as they are read without trained models, by ISO 639-1 code. */
export const OTHER_LANGUAGES = {
  ca: {
    name: 'Catalan',
    grammar: grammar('no mai ni sense gens tampoc', 'i perquè', 'però sinó malgrat mentre', 'no només, sens dubte'),
    spelling: eliding('[dlmnst]'),
  },
  de: {
    name: 'German',
    grammar: german,
  },
  es: {
    name: 'Spanish',
    grammar: spanish,
  },
  eu: { name: 'Basque', grammar: grammar('ez', 'eta', 'baina baizik ordea', 'ez bakarrik') },
  gl: {
    name: 'Galician',
    grammar: grammar('non nunca nin sen nada tampouco', 'e porque', 'pero aínda mentres', 'non só, sen dúbida'),
  },
  it: {
    name: 'Italian',
    grammar: italian,
    spelling: eliding('[cdlmnstv]|un|all|dall|dell|nell|sull|quest|quell|bell|senz|nessun'),
  },
  nl: {
    name: 'Dutch',
    grammar: grammar(
      'niet nooit geen niets zonder noch',
      'en omdat want',
      'maar echter hoewel terwijl',
      'niet alleen',
      'niet nooit',
    ),
  },
  pt: {
    name: 'Portuguese',
    grammar: portuguese,
  },
} satisfies Record<string, Omit<Language, 'code'>>;

/**
 * Common words that hold no opinion, by ISO 639-1 code. natural's lexicons give a polarity to some of them, such as
 * the Portuguese article "o", and its stemmers take others for opinion words.
 */
export const FUNCTION_WORDS: Readonly<Partial<Record<string, string>>> = {
  ca: 'el la els les un una de a en per amb com que és són era ser estar tenir fer molt més tot no sense',
  de: 'der die das ein eine in mit für zu ist war sind waren sein haben sehr ganz viel mehr alle nicht kein ohne',
  es: `el la los las lo un una uno unos unas de del a al en para por con como que es son era eran ser estar estaba
    fue hay tiene tener hacer muy más tan mucho mucha muchos muchas bastante todo toda todos todas solo sólo sobre
    entre cada algo otro otra vez parte no nunca sin nada poco`,
  gl: 'o a os as un unha de en para por con como que é son era ser estar ter facer moi máis todo non sen',
  it: `il lo la i gli le un uno una di a da in per con come che è sono era essere stato stata avere molto molta molti
    molte più troppo tanto proprio davvero veramente tutto tutta tutti tutte solo altro altra ogni non senza poco`,
  nl: `de het een in met voor op is was zijn waren hebben heeft zeer erg heel hele echt best veel meer al alle wel nog
    even ander andere niet geen zonder`,
  pt: `o a os as um uma de do da em no na para por com como que é são era ser estar está estava foi tem ter muito
    muita mais tão todo toda todos tudo só não nunca sem nada pouco`,
};
