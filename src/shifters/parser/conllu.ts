import { ContradictionError, show } from '../../core/error.js';
import { type PartOfSpeech, Tag, TAGS } from '../../text/tags.js';

const COLUMNS = 10;
/** What parsers write for no tag and for white space, and the first version's name for a conjunction. */
const OTHER_TAGS = new Map([
  ['_', 'X'],
  ['SPACE', 'X'],
  ['CONJ', 'CCONJ'],
]);

/** A line of CoNLL-U that holds a word. */
export interface ConlluWord {
  readonly form: string;
  readonly lemma: string;
  readonly tag: number;
  /** The position of its head in the sentence, from 0; -1 for the root. */
  readonly head: number;
  /** The relation to its head, without its subtype: `obl` for `obl:mod`. Only `aux:pass` keeps it. */
  readonly relation: string;
}

/** A written form, such as "du", that stands for the words from `from` up to, but not including, `to`. */
export interface Contraction {
  readonly form: string;
  readonly from: number;
  readonly to: number;
}

export interface ConlluSentence {
  /** Its `# key = value` lines. A line with no `=` has the value `''`. */
  readonly comments: ReadonlyMap<string, string>;
  readonly words: readonly ConlluWord[];
  readonly contractions: readonly Contraction[];
  /** Its lines as they were given. */
  readonly source: string;
}

type Fail = (line: number, fault: string) => never;

function readSentence(lines: readonly string[], fail: Fail): ConlluSentence {
  const comments = new Map<string, string>();
  const words: ConlluWord[] = [];
  const wordLines: number[] = [];
  const contractions: Contraction[] = [];
  lines.forEach((line, index) => {
    if (line.startsWith('#')) {
      const [key, ...value] = line.slice(1).split('=');
      comments.set(key.trim(), value.join('=').trim());
      return;
    }
    const cells = line.split('\t');
    if (cells.length !== COLUMNS) fail(index, `${cells.length} columns. Give ${COLUMNS}, separated by tabs`);
    const [id, form, lemma, upos, , , head, relation] = cells;
    const tag = OTHER_TAGS.get(upos) ?? upos;
    const range = /^(\d+)-(\d+)$/.exec(id);
    if (range) contractions.push({ form, from: Number(range[1]) - 1, to: Number(range[2]) });
    if (range || /^\d+\.\d+$/.test(id)) return;
    if (id !== String(words.length + 1)) {
      fail(index, `the ID ${show(id)} where ${words.length + 1} is due. Put an empty line between sentences`);
    }
    if (form === '' && upos !== 'SPACE') fail(index, 'an empty FORM. Give the word');
    if (!TAGS.includes(tag as PartOfSpeech)) fail(index, `the UPOS ${show(tag)}. Use one of ${TAGS.join(', ')}`);
    if (!/^\d+$/.test(head)) fail(index, `the HEAD ${show(head)}. Give the ID of the word's head, or 0 for the root`);
    if (!/^\p{L}/u.test(relation)) fail(index, `the DEPREL ${show(relation)}. Name the relation, such as advmod`);
    wordLines.push(index);
    words.push({
      form,
      lemma,
      tag: Tag[tag as PartOfSpeech],
      head: Number(head) - 1,
      relation: relation === 'aux:pass' ? relation : relation.split(':')[0].toLowerCase(),
    });
  });
  words.forEach(({ head }, position) => {
    if (head < words.length && head !== position) return;
    fail(wordLines[position], `the HEAD ${head + 1}. Give the ID of another word of the sentence, or 0 for the root`);
  });
  return { comments, words, contractions, source: lines.join('\n') };
}

/** The sentences of a CoNLL-U text. Empty nodes are passed over. `place` names the text in errors. */
export function* conlluSentences(text: string, place: string): Generator<ConlluSentence> {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  let first = 0;
  const fail: Fail = (line, fault) => {
    throw new ContradictionError('invalid-input', `Line ${first + line + 1} of ${place} has ${fault}.`);
  };
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && lines[end].trim() !== '') continue;
    if (end > first) yield readSentence(lines.slice(first, end), fail);
    first = end + 1;
  }
}
