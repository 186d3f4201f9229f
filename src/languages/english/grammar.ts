import type { Grammar } from '../grammar.js';

const contrasts = ['but', 'yet', 'although', 'though', 'however', 'while', 'whereas', 'except'];

export const grammar: Grammar = {
  negators: ['not', "n't", 'no', 'never', 'none', 'nothing', 'neither', 'nor', 'without'],
  clauseBreaks: ['and', 'because', ...contrasts],
  contrasts,
  falseNegations: ['not only', 'not just', 'not to mention', 'no doubt', 'without a doubt', 'nothing short of'],
  // prettier-ignore
  disclaimers: [
    'nothing', 'none', 'nil', 'n a', 'absolutely nothing', 'not much', 'not a thing', 'not many', 'no complaints', 'no cons',
    'no pros', 'no negatives', 'no issues', 'no problems', 'no real', 'there was nothing', 'there is nothing',
    'there are no', "can n't think", 'can not think', "i can n't", 'everything was', 'all good',
  ],
};
