/**
 * Finds which aspect of which course, product or hotel divides its reviewers.
 *
 * @module contradiction-intensity
 */
export { type Aspect, extractAspects, type ExtractOptions } from './aspects/extract.js';
export type { AspectDefinition, AspectOptions, DiscoveryMethod, GivenAspects } from './aspects/options.js';
export { ContradictionError, type ErrorCode } from './core/error.js';
export type { Side } from './core/polarity.js';
export type {
  Assessment,
  CentroidMethod,
  Change,
  Counts,
  Level,
  Measure,
  Opinion,
  OpinionPoint,
  Period,
  PeriodUnit,
  PointCluster,
  TimelineStep,
} from './dispersion/types.js';
export { type RowFilter, rowsBehind } from './explain/trace.js';
export { english } from './languages/english/index.js';
export type { Grammar } from './languages/grammar.js';
export type { Language } from './languages/language.js';
export { contradictionIntensity, contradictionIntensityAsync } from './pipeline/contradiction-intensity.js';
export { type Extraction, extractOpinions, extractOpinionsAsync } from './pipeline/extract-opinions.js';
export type { AsyncOptions, Options, Progress } from './pipeline/options.js';
export { rankOpinions } from './pipeline/rank-opinions.js';
export type { RankOptions } from './ranking/options.js';
export type * from './ranking/report.js';
export type { Attributes, Field, RatingScale, Review, SkippedReview, SkipReason } from './reviews/review.js';
export type { ReviewSource, ReviewStream } from './reviews/source.js';
export type { ScoredOpinion } from './rows/check.js';
export type { OpinionRow } from './rows/row.js';
export { aspectPolarity, type AspectPolarityOptions } from './sentiment/aspect-polarity.js';
export type { Span } from './sentiment/mention.js';
export type * from './sentiment/provider.js';
export type * from './text/analyzer.js';
export type { CorpusOptions, LanguageOptions, TextOptions } from './text/options.js';
export type { Lexicon } from './text/lexicon.js';
export type { PartOfSpeech } from './text/tags.js';
