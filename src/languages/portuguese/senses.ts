import type { Senses } from '../language.js';

export const senses: Senses = {
  'custos preço': 'caro cara caros caras',
  lenta: 'lentos',
  'limpeza nojento': 'sujo suja sujos',
  limpa: 'limpo limpos',
  entrega: 'frete',
  sonora: 'som',
  redes: 'rede',
  chefes: 'chefia',
  crash: 'trava',
  password: 'senha',
  registar: 'cadastro registo',
  barato: 'barata',
  cama: 'colchão',
  cheiro: 'cheiroso cheirosa',
};
