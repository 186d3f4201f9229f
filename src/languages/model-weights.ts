/** The polarity network, as stored. One serves all languages. */
export interface PolarityLayers {
  /** How much of a word's tone each channel takes in. */
  readonly toneEffect: readonly number[];
  /** The layer from a word's vector to its gates and inputs. */
  readonly projection: readonly number[];
  /** The layer over what is read on both sides of a mention. */
  readonly hidden: readonly number[];
  /** The layer that gives the sign, and whether there is an opinion. */
  readonly output: readonly number[];
}

/** A language's words, with what the polarity network knows of each, as stored. */
export interface PolarityVocabulary {
  /** The words, separated by spaces. A word's place among them is its row in every table. */
  readonly words: string;
  /** For some of those words, the other spellings that are read as them, separated by spaces. */
  readonly aliases: Readonly<Record<string, string>>;
  /** The words that tie a sentence to the one before when they begin it, separated by spaces. */
  readonly pronouns: string;
  /** Each word's vector, one character a value. */
  readonly vectors: string;
  /** The hashed tones of word pairs, one character each. */
  readonly pairs: string;
  /** A scale and an offset for the logit of the sign, and then for that of there being an opinion. */
  readonly calibration: readonly number[];
}

/** A language's polarity model. */
export interface PolarityWeights extends PolarityVocabulary {
  readonly layers: PolarityLayers;
}

/** Numbers as signed bytes in base64, each standing for that many steps. */
export interface QuantizedWeights {
  readonly step: number;
  readonly bytes: string;
}

/** The opinion network, as stored. One serves all languages. */
export interface OpinionLayers {
  readonly layers: Readonly<Record<string, QuantizedWeights>>;
  /** The size of a step in each direction of the words' meanings. */
  readonly meaningSteps: readonly number[];
  /** The encoded name of general praise and blame, which competes with the names that are given. */
  readonly overall: { readonly learned: readonly number[]; readonly plain: readonly number[] };
}

/** What the opinion network knows of a language's words, in the rows of its {@link PolarityVocabulary}, as stored. */
export interface OpinionVocabulary {
  /** Each word's pretrained vector, two values a character. */
  readonly meanings: string;
  /** Each word's learned values, one character each. */
  readonly own: string;
  /** The rows of the words that reviews often use and seldom judge, such as times and relatives. */
  readonly bystanders: readonly number[];
  /** Added to the score that a name must beat. */
  readonly floorOffset: number;
  /** The language's names for the topics that recur in training, each with the number of fields that have it. */
  readonly topics: Readonly<Record<string, number>>;
}

/** A language's opinion model. */
export interface OpinionWeights extends OpinionVocabulary {
  readonly network: OpinionLayers;
}
