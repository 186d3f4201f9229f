/**
 * Everyday verdicts of reviews that natural's lexicons lack, since theirs were translated from English.
 * By ISO 639-1 code, and then by polarity on a scale where the usual opinion word has size 1.
 */
export const REVIEW_WORDS: Readonly<Partial<Record<string, Readonly<Record<string, string>>>>> = {
  es: {
    '1.5': 'buenísimo estupendo fenomenal genial impecable inmejorable riquísimo',
    '1': 'acogedor amable amplio atento barato bonito cómodo limpio puntual rápido recomendable sabroso tranquilo',
    '-1': 'anticuado caro incómodo lento maleducado mediocre roto ruidoso',
    '-1.5': 'asqueroso carísimo fatal malísimo nefasto pésimo',
  },
  pt: {
    '1.5': 'ótimo ótima otimo otima óptimo adorei amei delicioso impecável maravilhoso perfeito sensacional',
    '1':
      'boa boas bons aconchegante agradável atencioso barato bonito confortável educado espaçoso gostei gostoso limpo ' +
      'prestativo rápido recomendo saboroso simpático',
    '-1': 'mau má ruins apertado barulhento caro demorado desconfortável fraco grosseiro lento quebrado velho',
    '-1.5': 'péssimo péssima pessimo pessima caríssimo decepcionante horrível horroroso imundo odiei terrível',
  },
};
