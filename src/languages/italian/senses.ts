import type { Senses } from '../language.js';

export const senses: Senses = {
  costoso: 'caro cara cari care carissimo',
  stanza: 'camera',
  materasso: 'letto letti',
  fragranza: 'profumo',
  lentezza: 'lenti lente',
  pulito: 'pulita',
  pacchetto: 'pacco',
  consegna: 'corriere spedizione',
  audio: 'cuffie',
  dimensioni: 'taglia',
  connettere: 'rete',
  registrarsi: 'registrazione',
  dipendenti: 'personale cameriere camerieri',
  ubicazione: 'posizione',
  sporco: 'sporchi',
  confortevole: 'comodo comoda comode',
  'prezzi sconto': 'economico economica',
  rotto: 'rotta',
  sapore: 'gusto',
};
