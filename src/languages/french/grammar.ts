import type { Grammar } from '../grammar.js';

const contrasts = ['mais', 'cependant', 'pourtant', 'toutefois', 'néanmoins', 'sauf', 'tandis'];

export const grammar: Grammar = {
  negators: ['pas', 'jamais', 'aucun', 'aucune', 'rien', 'ni', 'sans', 'non', 'guère'],
  trailingNegators: ['pas', 'jamais', 'guère'],
  clauseBreaks: ['et', 'car', 'donc', 'parce', ...contrasts],
  contrasts,
  falseNegations: ['non seulement', 'pas seulement', 'sans doute', 'sans aucun doute', 'sans oublier'],
  disclaimers: ['rien', 'aucun', 'aucune', 'ras', 'r a s', 'néant', 'absolument rien', 'pas grand chose', 'tout était'],
  allBut: ['tout sauf'],
  everything: ['tout'],
  exceptions: ['sauf', 'hormis', 'à part', 'excepté'],
  // prettier-ignore
  idioms: [
    'en cours', 'au cours', 'à tout prix', 'à aucun prix', 'à la carte', 'en place', 'sur place', 'à table',
    'se rendre compte', 'dans le cadre de', "dans le cadre d'", 'dans le cadre du', 'point de vue', 'en vue',
    'à première vue', 'à mon goût', 'à notre goût', 'au goût du jour', 'rendre service', 'à titre personnel',
    'cerise sur le gâteau', 'pas le choix', 'hors service',
  ],
};
