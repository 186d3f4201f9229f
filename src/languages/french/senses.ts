import type { Senses } from '../language.js';

export const senses: Senses = {
  coûteux: 'cher chère chers chères',
  'propreté dégoûtant': 'sale sales',
  repas: 'plat plats',
  package: 'colis',
  lenteur: 'lent lente',
  bruit: 'bruyant bruyante',
  'baguette boulangerie': 'pain pains',
  'dormir oreiller': 'lit lits',
  loyer: 'location locations',
  'cuisson cuisinière': 'four fours',
  angle: 'coin coins',
  mains: 'main',
};
