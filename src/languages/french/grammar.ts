import type { Grammar } from '../grammar.js';

const contrasts = ['mais', 'cependant', 'pourtant', 'toutefois', 'néanmoins', 'sauf', 'tandis'];

export const grammar: Grammar = {
  negators: ['pas', 'jamais', 'aucun', 'aucune', 'rien', 'ni', 'sans', 'non', 'guère'],
  trailingNegators: ['pas', 'jamais', 'guère'],
  clauseBreaks: ['et', 'car', 'donc', 'parce', ...contrasts],
  contrasts,
  falseNegations: ['non seulement', 'pas seulement', 'sans doute', 'sans aucun doute', 'sans oublier'],
  disclaimers: ['rien', 'aucun', 'aucune', 'ras', 'r a s', 'néant', 'absolument rien', 'pas grand chose', 'tout était'],
};
