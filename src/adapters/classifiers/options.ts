import { A_STRING, type Rules } from '../../core/options.js';
import type { Language } from '../../languages/language.js';
import { A_LANGUAGE } from '../../text/options.js';
import { AN_EXCERPT, type Excerpt } from './excerpt.js';
import { LABEL_POLARITIES, type LabelPolarities } from './labels.js';

/** How a classifier of whole texts is used as a provider. */
export interface ClassifierOptions {
  /** What the classifier is shown of each mention. Default `'clause'`. */
  readonly excerpt?: Excerpt;
  /** The polarities of labels, such as `LABEL_0`, that are not named positive, neutral or negative, or in stars. */
  readonly labels?: LabelPolarities;
  /** The language whose words end a clause. Default English. */
  readonly language?: Language;
  /** Names the classifier in errors and cache keys. A transformer needs one to find an earlier run's cached scores. */
  readonly name?: string;
}

export const CLASSIFIER_RULES: Rules<ClassifierOptions> = {
  excerpt: AN_EXCERPT,
  labels: LABEL_POLARITIES,
  language: A_LANGUAGE,
  name: A_STRING,
};
