import type { Grammar } from '../grammar.js';

const contrasts = ['pero', 'aunque', 'sino', 'mientras', 'salvo', 'excepto'];

export const grammar: Grammar = {
  negators: ['no', 'nunca', 'jamás', 'ni', 'sin', 'nada', 'tampoco', 'ningún', 'ninguna', 'ninguno', 'poco'],
  clauseBreaks: ['y', 'porque', ...contrasts],
  contrasts,
  falseNegations: ['no solo', 'no sólo', 'no obstante', 'sin duda', 'sin embargo'],
  // prettier-ignore
  disclaimers: [
    'nada', 'ninguno', 'ninguna', 'ningún', 'absolutamente nada', 'no hay nada', 'no tengo quejas', 'sin quejas',
    'todo bien', 'todo perfecto', 'todo estuvo', 'n a',
  ],
  allBut: ['todo excepto', 'todo salvo', 'todo menos'],
  everything: ['todo'],
  exceptions: ['excepto', 'salvo', 'aparte de', 'aparte del'],
  // prettier-ignore
  idioms: [
    'en lugar de', 'en primer lugar', 'en segundo lugar', 'punto de vista', 'a primera vista', 'a la carta',
    'en curso', 'a cualquier precio', 'sin lugar a dudas', 'fuera de servicio', 'para mi gusto', 'a la hora de',
    'tener en cuenta',
  ],
};
