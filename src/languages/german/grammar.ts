import type { Grammar } from '../grammar.js';

const contrasts = ['aber', 'jedoch', 'sondern', 'obwohl', 'allerdings', 'während'];

export const grammar: Grammar = {
  negators: [
    'nicht',
    'nie',
    'niemals',
    'nichts',
    'kein',
    'keine',
    'keinen',
    'keinem',
    'keiner',
    'keines',
    'weder',
    'ohne',
    'kaum',
  ],
  trailingNegators: ['nicht', 'nie'],
  clauseBreaks: ['und', 'weil', 'denn', ...contrasts],
  contrasts,
  falseNegations: ['nicht nur', 'ohne zweifel', 'ohne frage'],
  // prettier-ignore
  disclaimers: [
    'nichts', 'nix', 'keine', 'gar nichts', 'eigentlich nichts', 'absolut nichts', 'nicht viel', 'alles gut',
    'alles war', 'alles bestens', 'es gab nichts', 'es gibt nichts', 'mir fällt nichts', 'k a',
  ],
  // prettier-ignore
  idioms: [
    'auf jeden fall', 'auf keinen fall', 'um jeden preis', 'in ordnung', 'zur zeit', 'im laufe', 'ohne frage',
    'vor ort', 'meiner meinung nach',
  ],
};
