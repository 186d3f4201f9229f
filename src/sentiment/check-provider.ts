import { ContradictionError, show } from '../core/error.js';
import { checkOptions, isRecord, isWords, numberBetween, type Rules } from '../core/options.js';
import { NEUTRAL_BELOW, sideOf } from '../core/polarity.js';
import { DEFAULT_LANGUAGE } from '../languages/default.js';
import type { Language } from '../languages/language.js';
import { type Probes, PROBES } from '../languages/probes.js';
import { Reader } from '../text/reader.js';
import { A_LANGUAGE } from '../text/options.js';
import { A_PROVIDER, asBatchProvider, keyOf, scoreLater, type UncheckedProvider } from './contract.js';
import { locateSpan, toMention } from './mention.js';
import { passageModelOf, passageProvider } from './passage-provider.js';
import type { AsyncPolarityProvider, Mention, Polarity } from './provider.js';

/** Options of {@link checkProvider}. */
export interface CheckProviderOptions {
  /** The language that the provider reads. Default English, unless the provider was made for another. */
  readonly language?: Language;
  /** Your own sentences, for a model of a narrow domain or of another language. */
  readonly probes?: Probes;
  /** How long to wait for each answer, in milliseconds. Default 60,000. */
  readonly timeout?: number;
}

/** One way in which a provider is at fault. */
export interface ProviderProblem {
  /**
   * `contract`: it threw, hung, or gave a wrong count or value. `mutation`: it changed a mention. `consistency`: a
   * score depends on the batch or the call. `key`: mentions with one key score differently. `sign`: it misreads
   * plain sentences.
   */
  check: 'contract' | 'mutation' | 'consistency' | 'key' | 'sign';
  /** What was found, and what to do. */
  message: string;
}

/** What {@link checkProvider} found. */
export interface ProviderCheck {
  /** Whether there are no problems. */
  ok: boolean;
  /** The faults, at most one of each kind. */
  problems: ProviderProblem[];
}

const MARKED = /^([^[\]]*)\[([\p{L}\p{N}][^[\]]*)\]([^[\]]*)$/u;
/** Quantised models answer a little differently in each batch. */
const TOLERANCE = 0.1;
const SHARE_TO_GET_RIGHT = 2 / 3;
const FILLER_SENTENCES = 400;

const RULES: Rules<CheckProviderOptions> = {
  language: A_LANGUAGE,
  probes: {
    expected: "{ positive, negative }, each a list of sentences with the aspect in brackets, as in 'A fine [room].'",
    accepts: (value) =>
      isRecord(value) &&
      [value.positive, value.negative].every(
        (texts) => isWords(texts) && texts.length > 0 && texts.every((text) => MARKED.test(text)),
      ),
  },
  timeout: numberBetween(1, 2 ** 31 - 1),
};

function mentionIn(reader: Reader, marked: string): Mention {
  const [, before, aspect, after] = MARKED.exec(marked) ?? [];
  const passage = reader.read(before + aspect + after);
  const { from, to } = locateSpan(passage, { start: before.length, end: before.length + aspect.length });
  return toMention(reader, passage, from, to, aspect.toLowerCase());
}

/** Real reviews' odd shapes: a bare word, markup and emoji, a word that every object has, and great length. */
function awkwardTexts({ positive: [praise], negative: [fault] }: Probes): string[] {
  const unmarked = (text: string): string => text.replace(/[[\]]/g, '');
  return [
    praise.slice(praise.indexOf('['), praise.indexOf(']') + 1),
    `<p>😀 "${praise}" &amp;\n</p>`,
    '__proto__ [constructor] toString',
    `${praise} ${unmarked(fault)}`,
    `${unmarked(praise)} ${fault}`,
    `${'1 2 3. '.repeat(FILLER_SENTENCES)}${fault}`,
  ];
}

function signFault(positive: readonly Polarity[], negative: readonly Polarity[]): string | undefined {
  const count = (values: readonly Polarity[], side: string): number =>
    values.filter((value) => sideOf(value ?? 0) === side).length;
  const [rightPositive, rightNegative] = [count(positive, 'positive'), count(negative, 'negative')];
  const right = rightPositive + rightNegative;
  const wrong = count(positive, 'negative') + count(negative, 'positive');
  if (rightPositive > 0 && rightNegative > 0 && right >= SHARE_TO_GET_RIGHT * (right + wrong)) return undefined;

  const listed = (values: readonly Polarity[]): string => values.map((value) => value?.toFixed(2) ?? 'null').join(', ');
  const found = `gave ${listed(positive)} for plainly positive sentences, and ${listed(negative)} for negative ones`;
  const values = [...positive, ...negative].filter((value) => value !== null);
  if (values.every((value) => value === 0)) return `${found}. If it knows only its own domain, pass the probes option`;
  if (wrong > right) return `${found}. Its sign seems to be the wrong way round: positive opinions are above 0`;
  if (values.every((value) => value >= 0)) return `${found}. If it gives a probability p, return 2 * p - 1`;
  if (right + wrong === 0) return `${found}. Under ${NEUTRAL_BELOW} in size counts as neutral, so scale its values up`;
  return `${found}. Check its labels and its language`;
}

function differ(first: Polarity, second: Polarity): boolean {
  return first === null || second === null ? first !== second : Math.abs(first - second) > TOLERANCE;
}

async function scoreInTime(provider: UncheckedProvider, mentions: Mention[], timeout: number): Promise<Polarity[]> {
  const message = `Provider ${show(provider.name)} gave no answer in ${timeout} ms. Mend it, or raise the timeout.`;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ContradictionError('provider-failed', message)), timeout);
  });
  return Promise.race([scoreLater(provider, mentions), late]).finally(() => clearTimeout(timer));
}

async function findProblems(
  provider: UncheckedProvider,
  probes: Probes,
  reader: Reader,
  score: (mentions: Mention[]) => Promise<Polarity[]>,
): Promise<ProviderProblem[]> {
  const problems: ProviderProblem[] = [];
  const report = (check: ProviderProblem['check'], fault: string): void =>
    void problems.push({ check, message: `Provider ${show(provider.name)} ${fault}.` });
  const texts = [...probes.positive, ...probes.negative, ...awkwardTexts(probes)];
  const mentions = (): Mention[] => texts.map((text) => mentionIn(reader, text));

  const given = mentions();
  const keys = given.map((mention) => keyOf(provider, mention));
  const values = await score(given);
  const originals = mentions();
  if (JSON.stringify(given) !== JSON.stringify(originals)) report('mutation', 'changed a mention. Work on a copy');

  const again = [...(await score(mentions().slice(0, 1))), ...(await score(mentions().slice(1).reverse())).reverse()];
  const unsteady = values.findIndex((value, index) => differ(value, again[index]));
  if (unsteady >= 0) {
    const scores = `${values[unsteady]} and then ${again[unsteady]} for ${show(originals[unsteady].sentence)}`;
    report('consistency', `gave ${scores}. Keep the mentions' order, and score each by itself, the same each time`);
  } else {
    const clash = keys.find((key, index) => key !== undefined && differ(values[index], values[keys.indexOf(key)]));
    if (clash !== undefined) {
      report('key', `gave different scores under the key ${show(clash)}. Put all that a score depends on in its key`);
    }
  }

  const { length } = probes.positive;
  const fault = signFault(values.slice(0, length), values.slice(length, length + probes.negative.length));
  if (fault) report('sign', fault);
  return problems;
}

/**
 * Tries a provider on about 30 mentions, and tells whether it keeps the contract and has its sign the right way
 * round. A provider's faults come back as `problems`, and are not thrown.
 *
 * @example
 * const { ok, problems } = await checkProvider((mention) => myModel(mention.sentence));
 */
export async function checkProvider(
  provider: AsyncPolarityProvider,
  options: CheckProviderOptions = {},
): Promise<ProviderCheck> {
  checkOptions('checkProvider', options, RULES);
  if (!A_PROVIDER.accepts(provider)) {
    const message = `The provider is ${show(provider)}. Pass ${A_PROVIDER.expected}.`;
    return { ok: false, problems: [{ check: 'contract', message }] };
  }
  const given = asBatchProvider(provider);
  const model = passageModelOf(given);
  const { language = model?.language ?? DEFAULT_LANGUAGE, timeout = 60_000 } = options;
  const probes = options.probes ?? (Object.hasOwn(PROBES, language.code) ? PROBES[language.code] : undefined);
  if (!probes) {
    throw new ContradictionError(
      'invalid-option',
      `checkProvider has no sentences in ${language.name}. Pass the probes option: ${RULES.probes.expected}`,
    );
  }
  const batched = model && !model.language ? passageProvider(given.name, { ...model, language }) : given;
  const score = async (mentions: Mention[]): Promise<Polarity[]> => {
    if (typeof provider !== 'function') return scoreInTime(batched, mentions, timeout);
    const values: Polarity[] = [];
    for (const mention of mentions) values.push(...(await scoreInTime(batched, [mention], timeout)));
    return values;
  };
  try {
    const problems = await findProblems(batched, probes, new Reader(language), score);
    return { ok: problems.length === 0, problems };
  } catch (error) {
    if (!(error instanceof ContradictionError)) throw error;
    return { ok: false, problems: [{ check: 'contract', message: error.message }] };
  }
}
