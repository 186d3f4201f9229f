import { FrenchInflector } from '../../adapters/inflectors/french.js';
import { singularizer } from '../../adapters/inflectors/singularizer.js';
import type { Spelling } from '../language.js';

const ELIDED = '[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu';
const INVERTED = 'je|tu|ils?|elles?|on|nous|vous|ce|moi|toi|lui|leur|les?|la|y|en|là|ci';
const BREAKS = [`(?<=(?:^|['-])(?:${ELIDED})')`, `(?=-(?:t-)?(?:${INVERTED})$)(?<!-t|^rendez)`];

export const spelling: Spelling = {
  wordBreaks: new RegExp(BREAKS.join('|'), 'g'),
  mayBreak: /['-]/,
  pieces: new Map([["ç'", "c'"]]),
  abbreviations: ['mr', 'mme', 'mlle', 'dr', 'st', 'ste', 'cf', 'env', 'av', 'bd', 'etc', 'min', 'tél', 'réf'],
};

export const singular = singularizer(() => new FrenchInflector(), { ending: /[^s]s$|ux$/, corrections: [] });
