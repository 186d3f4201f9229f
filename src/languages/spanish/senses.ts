import type { Senses } from '../language.js';

export const senses: Senses = {
  costoso: 'caro caros cara caras',
  lentísimo: 'lentos',
  ducharnos: 'ducha',
  comida: 'plato platos',
  batería: 'pila pilas',
  redes: 'red',
  camarero: 'mozo mesero',
  menú: 'carta',
  fila: 'cola colas',
  empleados: 'personal',
  delicioso: 'rico rica riquísimo sabroso sabrosa',
  barato: 'barata',
  limpia: 'limpios',
  olor: 'huele',
  cama: 'colchón',
  fabricante: 'marca',
};
