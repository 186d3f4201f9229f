import type { Grammar } from '../grammar.js';

const contrasts = ['ma', 'però', 'tuttavia', 'mentre', 'sebbene', 'tranne'];

export const grammar: Grammar = {
  negators: ['non', 'mai', 'né', 'senza', 'niente', 'nulla', 'nessun', 'nessuna', 'nessuno', 'poco'],
  clauseBreaks: ['e', 'perché', ...contrasts],
  contrasts,
  falseNegations: ['non solo', 'senza dubbio'],
  // prettier-ignore
  disclaimers: [
    'niente', 'nulla', 'nessuno', 'nessuna', 'nessun', 'assolutamente nulla', 'assolutamente niente', 'tutto bene',
    'tutto ok', 'tutto perfetto', 'non ho nulla',
  ],
  allBut: ['tutto tranne', 'tutto eccetto'],
  everything: ['tutto'],
  exceptions: ['tranne', 'eccetto', 'a parte'],
  // prettier-ignore
  idioms: [
    'punto di vista', 'a prima vista', 'in corso', 'nel corso', 'a tutti i costi', 'al posto di', 'a posto',
    'fuori servizio', 'in grado', 'in linea di massima',
  ],
};
