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
  // prettier-ignore
  consDisclaimers: [
    'i liked everything', 'we liked everything', 'liked everything', 'i loved everything', 'we loved everything',
    'loved everything', 'i like everything', 'i love everything',
  ],
  allBut: ['everything except', 'everything but', 'everything apart from', 'everything other than'],
  everything: ['everything', 'all'],
  exceptions: ['except', 'apart from', 'aside from', 'other than', 'nothing but the'],
  // prettier-ignore
  idioms: [
    'of course', 'in due course', 'room for improvement', 'room to improve', 'room to grow', 'room for error',
    'in fact', 'in order', 'at all costs', 'at any cost', 'at any rate', 'first rate', 'second rate', 'first class',
    'world class', 'top class', 'high class', 'point of view', 'in my view', 'food for thought', 'piece of cake',
    'icing on the cake', 'cup of tea', 'on the other hand', 'in terms of', 'in charge', 'in light of', 'in case',
    'from scratch', 'as a matter of fact', 'home screen', 'lock screen', 'screen time', 'piece of paper',
    'out of the box', 'go to bed', 'went to bed',
  ],
};
