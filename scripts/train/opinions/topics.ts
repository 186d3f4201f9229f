import { readFileSync } from 'node:fs';
import type { Field } from './examples.js';

/** The topic of general praise and blame. */
export const OVERALL = 'overall';
/** A topic recurs if this many fields have it, each with a few opinions. */
const LEAST_FIELDS = 2;
const LEAST_OPINIONS = 3;

/** For each language's code, its names for the commoner topics, whose own names are English. We wrote these. */
export function readTopicNames(): Map<string, Map<string, string>> {
  const lines = readFileSync(new URL('topic-names.tsv', import.meta.url), 'utf8').trim();
  const [codes, ...rows] = lines.split('\n').map((line) => line.split('\t'));
  return new Map(codes.map((code, column) => [code, new Map(rows.map((row) => [row[0], row[column]]))]));
}

/** Reads lines of the form `topic: first, second`. */
function readLists(file: string): Map<string, string[]> {
  const source = readFileSync(new URL(file, import.meta.url), 'utf8');
  return new Map(Array.from(source.matchAll(/^([^#:\n]+): (.+)/gm), ([, topic, list]) => [topic, list.split(', ')]));
}

/** For some topics, their other English names. */
export function readSynonyms(): Map<string, string[]> {
  return readLists('topic-synonyms.txt');
}

/** For some topics, the broader ones that take them in. */
export function readBroaderTopics(): Map<string, string[]> {
  const broader = new Map<string, string[]>();
  for (const [topic, taken] of readLists('broader-topics.txt')) {
    for (const other of taken) broader.set(other, [...(broader.get(other) ?? []), topic]);
  }
  return broader;
}

/** How many opinions each topic has in all. */
export function countTopics(fields: readonly Field[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { topics } of fields) for (const [topic, count] of topics) uses.set(topic, (uses.get(topic) ?? 0) + count);
  return uses;
}

/** The topics that recur, commonest first, each with its number of fields. One field in two languages counts once. */
export function recurringTopics(fields: readonly Field[]): [topic: string, fields: number][] {
  const counts = [...countTopics(fields).keys()].map((topic): [string, number] => {
    const having = fields.filter(({ topics }) => (topics.get(topic) ?? 0) >= LEAST_OPINIONS);
    return [topic, new Set(having.map(({ name }) => name.replace(/^\w+-/, ''))).size];
  });
  return counts.filter(([topic, count]) => topic !== OVERALL && count >= LEAST_FIELDS).sort((a, b) => b[1] - a[1]);
}
