import type { Grammar } from '../grammar.js';

const contrasts = ['mas', 'porém', 'contudo', 'embora', 'enquanto'];

export const grammar: Grammar = {
  negators: ['não', 'nao', 'nunca', 'jamais', 'nem', 'sem', 'nada', 'nenhum', 'nenhuma', 'pouco'],
  clauseBreaks: ['e', 'porque', ...contrasts],
  contrasts,
  falseNegations: ['não só', 'não apenas', 'sem dúvida'],
  // prettier-ignore
  disclaimers: [
    'nada', 'nenhum', 'nenhuma', 'absolutamente nada', 'não há', 'nao ha', 'não tenho', 'nao tenho', 'não tive',
    'não vejo', 'não encontrei', 'sem contras', 'sem reclamações', 'tudo ótimo', 'tudo bem', 'até o momento',
  ],
  allBut: ['tudo exceto', 'tudo excepto', 'tudo menos'],
  everything: ['tudo'],
  exceptions: ['exceto', 'excepto', 'a não ser'],
  // prettier-ignore
  idioms: [
    'ponto de vista', 'à primeira vista', 'em curso', 'a qualquer preço', 'a todo custo', 'em primeiro lugar',
    'no lugar de', 'por conta de', 'fora de serviço', 'ao mesmo tempo',
  ],
};
