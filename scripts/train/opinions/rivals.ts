import { SPACE } from '../../../src/opinions/shape.js';
import { pick, type Random, weightedPicker } from '../polarity/example.js';
import type { Field } from './examples.js';
import type { Name, NameLearner } from './name-learner.js';
import type { Subject } from './subject.js';
import type { Rival } from './topic-loss.js';
import { countTopics, OVERALL, readBroaderTopics, readSynonyms, readTopicNames } from './topics.js';

/** How many topics of other fields join a field's own. They start behind, since one may mean the same as its own. */
const OUTSIDERS = 10;
const OUTSIDER_HANDICAP = -2.5;
/** A common topic gets a head start in training, so that the network need not learn to favour it (Menon et al. 2021). */
const PRIOR_WEIGHT = 0.5;
const TYPICAL_USES = 300;
/** A user gives most of a field's main topics, and a few of the others. */
const MAIN_TOPICS = 15;
const GIVEN = { main: 0.75, other: 0.25, outsider: 0.05 };
/** How often a broader topic than a main one joins them, and is then given. */
const BROADER = { joins: 0.35, given: 0.5 };
/** How many words that are no topic join the rivals, to lose even with this head start. */
const BYSTANDERS = { drawn: 8, headStart: 1.5 };
/** How often English opinions are matched with names in another language, and other opinions with names in their own. */
const TRANSLATED = { english: 0.2, other: 0.6 };
/** How often an English name gives way to a synonym that is not itself among the rivals. */
const RENAMED = 0.4;

/** Gives a function that draws the names that a field's opinions choose from. English must be the first subject. */
export function rivalPicker(
  subjects: readonly Subject[],
  bystanders: readonly Float64Array[],
  learner: NameLearner,
  random: Random,
): { overall: Name; draw: (subject: number, field: Field) => Rival[] } {
  const uses = countTopics(subjects.flatMap(({ fields }) => fields));
  const translations = readTopicNames();
  const broader = readBroaderTopics();
  const names = subjects.map((subject, number) =>
    learner.add(
      subject,
      number === 0 ? [...uses.keys()].map((topic) => [topic, topic]) : (translations.get(subject.language.code) ?? []),
    ),
  );
  const nameOf = (topic: string, subject = 0): Name => names[subject].get(topic) ?? nameOf(topic);
  const synonyms = readSynonyms();
  const synonymNames = learner.add(
    subjects[0],
    [...new Set([...synonyms.values()].flat())].map((synonym) => [synonym, synonym]),
  );
  const pickTopic = weightedPicker([...uses].map(([topic, count]) => [topic, Math.sqrt(count)]));
  const bystanderNames = bystanders.map((word) => learner.register([word]));
  const drawBystander = (): Rival => ({
    topic: '',
    // Only the opinions learn from it. Names would learn that any word is no topic unless training had it as one.
    name: { ...learner.encode(pick(bystanderNames, random)), gradient: new Float64Array(SPACE) },
    handicap: OUTSIDER_HANDICAP,
    headStart: BYSTANDERS.headStart,
    givenChance: 1,
    weight: 0,
    broader: [],
  });
  const others = [...subjects.keys()].slice(1);

  const draw = (subject: number, field: Field): Rival[] => {
    const isTranslated = others.length > 0 && random() < TRANSLATED[subject === 0 ? 'english' : 'other'];
    const namedIn = isTranslated ? subject || pick(others, random) : 0;
    const own = [...field.topics.keys()];
    const wider = own
      .slice(0, MAIN_TOPICS)
      .flatMap((topic) => broader.get(topic) ?? [])
      .filter((topic) => uses.has(topic) && random() < BROADER.joins);
    const topics = [...new Set([...own, ...wider, ...Array.from({ length: OUTSIDERS }, () => pickTopic(random))])];
    const taken = new Set(topics);
    const drawName = (topic: string): Name => {
      const synonym = namedIn === 0 && random() < RENAMED ? pick(synonyms.get(topic) ?? [topic], random) : topic;
      if (taken.has(synonym)) return nameOf(topic, namedIn);
      taken.add(synonym);
      return synonymNames.get(synonym) as Name;
    };
    const rivals = topics.map((topic, rank) => {
      const commonness = (uses.get(topic) ?? 1) / TYPICAL_USES;
      const kind = rank < MAIN_TOPICS ? 'main' : rank < own.length ? 'other' : 'outsider';
      return {
        topic,
        name: learner.encode(drawName(topic)),
        handicap: PRIOR_WEIGHT * Math.log(commonness) + (kind === 'outsider' ? OUTSIDER_HANDICAP : 0),
        headStart: 0,
        givenChance: topic === OVERALL ? 1 : Math.max(GIVEN[kind], wider.includes(topic) ? BROADER.given : 0),
        weight: commonness ** -0.25,
        broader: (broader.get(topic) ?? []).map((other) => topics.indexOf(other)).filter((place) => place >= 0),
      };
    });
    return [...rivals, ...Array.from({ length: BYSTANDERS.drawn }, drawBystander)];
  };
  return { overall: nameOf(OVERALL), draw };
}
