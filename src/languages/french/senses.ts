import type { Senses } from '../language.js';

export const senses: Senses = {
  coûteux: 'cher chère chers chères',
  'propreté dégoûtant': 'sale sales',
  repas: 'plat plats',
  package: 'colis',
  lenteur: 'lent lente',
  bruit: 'bruyant bruyante',
};
