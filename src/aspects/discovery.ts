import type { Selection } from '../reviews/corpus.js';
import { drawSample } from '../reviews/sample.js';
import type { Doc } from '../text/corpus.js';
import type { Reader } from '../text/reader.js';
import { givenAspects } from './given.js';
import type { Aspect, AspectOptions, DiscoveryMethod } from './options.js';
import { chooseAspects } from './plan.js';
import { Survey } from './survey.js';

/** Where a call's aspects come from. */
export interface Discovery extends Pick<Selection, 'drawSample'> {
  readonly discover: (sample: readonly Doc[]) => Aspect[];
}

export function discoveryFor(reader: Reader, options: AspectOptions & { preset?: DiscoveryMethod }): Discovery {
  const { language } = reader;
  const { preset = 'default' } = options;
  if (options.aspects) return { drawSample: () => [], discover: () => givenAspects(options, language) };
  return {
    drawSample: preset === 'paper' ? (reviews) => reviews : drawSample,
    discover(sample) {
      const survey = new Survey(reader, options, preset);
      for (const { review, passages, skipReason } of sample) if (!skipReason) survey.add(review.resource, passages);
      const plan = chooseAspects([survey.tally()], language, options, preset);
      return plan.aspects.map(({ name, terms }, index) => {
        if (preset === 'paper') return { name, terms, nounsOnly: true };
        if (plan.isShared?.[index]) return { name, terms };
        const resources = [...(plan.exceptions ?? [])].flatMap(([resource, own]) =>
          own.includes(index) ? resource : [],
        );
        return { name, terms, resources: resources.sort() };
      });
    },
  };
}
