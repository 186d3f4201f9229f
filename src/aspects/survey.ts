import { ContradictionError } from '../core/error.js';
import { CAPITALIZED, type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun, Tag } from '../text/tags.js';
import type { WordRows } from '../text/word-columns.js';
import {
  ACTS,
  cuesOf,
  DESCRIBED,
  evidenceOf,
  isClassified,
  isMeasure,
  isNearOpinion,
  isPlainTarget,
  NEAR_OPINION,
} from './context.js';
import { knowledgeOf } from './knowledge.js';
import { Ledger } from './ledger.js';
import { Matcher } from './matcher.js';
import { standsAsNoun, standsAsVerb } from './mistags.js';
import { EMPTY, FILLER, KNOWN_NOUN, PLAIN_SYNONYM, TRANSPARENT, VAGUE } from './nouns.js';
import type { AspectOptions, DiscoveryMethod } from './options.js';
import {
  COMMON_NOUN,
  COPULA,
  DEFINITE,
  DEMONSTRATIVE,
  GOES_ON_PHRASE,
  LexiconRoles,
  LINK_SHIFT,
  OPENS_PHRASE,
  roleColumn,
} from './roles.js';
import { AS_NAME, AS_NOUN, EVIDENCE, OPINIONS, POINTED, REVIEWS, type Tally } from './tally.js';
import { KIND, SAID, TermTable } from './term-table.js';
import { NONE } from './term-trie.js';

const LOWER_CASE_A = 0x61;
const HEADLINE_TOKENS = 10;

/** What the current review has said of a term: one bit for each degree of evidence, and these. */
const OPINION_SHIFT = 20;
const POINTED_SHIFT = 21;
const EVIDENCE_BITS = (1 << OPINION_SHIFT) - 1;
const SLIGHT_EVIDENCE = 1 << 1;

function saidBy(cues: number): number {
  const hasOpinion = cues & (NEAR_OPINION | DESCRIBED | ACTS) ? 1 : 0;
  const isPointed = cues & DEMONSTRATIVE ? 1 : 0;
  return (1 << evidenceOf(cues)) | (hasOpinion << OPINION_SHIFT) | (isPointed << POINTED_SHIFT);
}

/** In a headline, a common noun's capital does not make it a name. */
function isTitleCase({ from, to }: Passage, kind: number): boolean {
  return (kind & KNOWN_NOUN) !== 0 && to - from <= HEADLINE_TOKENS;
}

function requireTools({ language, analyzer }: Reader, { lexicon }: AspectOptions): void {
  const canTag = language.tagger ?? analyzer;
  if (canTag && (language.lexicon ?? lexicon)) return;
  const [missing, remedy] = canTag ? ['opinion words', 'a lexicon'] : ['tagger', 'an analyzer'];
  throw new ContradictionError(
    'invalid-option',
    `Aspects cannot be discovered in ${language.name}, which has no ${missing}. ` +
      `Name them with the aspects option, or pass ${remedy}.`,
  );
}

/** Counts the nouns of a corpus and the opinions around them, one review at a time. */
export class Survey {
  private readonly table: TermTable;
  private readonly ledger = new Ledger();
  private readonly compounds: Matcher;
  private readonly roles: WordRows | LexiconRoles;
  private readonly headFirst: boolean;
  private reviews = 0;
  /** The rows of the terms that the current review names. */
  private readonly named: number[] = [];
  private namedCount = 0;
  /** The token that was last counted as the noun after a link. */
  private linked = NONE;

  constructor(
    private readonly reader: Reader,
    options: AspectOptions,
    private readonly method: DiscoveryMethod,
  ) {
    requireTools(reader, options);
    const knowledge = knowledgeOf(reader.language);
    this.roles = options.lexicon ? new LexiconRoles(reader, options.lexicon) : roleColumn(reader);
    this.table = new TermTable(reader, knowledge);
    this.compounds = new Matcher(knowledge.compounds, reader);
    this.headFirst = knowledge.headFirst;
  }

  /** Counts one review: its text, then its title. */
  add(resource: string, passages: readonly Passage[]): void {
    this.reviews++;
    if (this.method === 'paper') {
      for (const passage of passages) this.countNouns(passage);
      return;
    }
    this.ledger.open(resource);
    for (const passage of passages) this.countPhrases(passage);
    this.closeReview();
  }

  /** What has been counted. The survey must not be added to afterwards. */
  tally(): Tally {
    const resources = this.ledger.summarize(
      (row) => this.table.keyOf(row),
      (row) => (this.table.counts[row + KIND] & PLAIN_SYNONYM) !== 0,
    );
    return { reviews: this.reviews, ...this.table.contents(), resources };
  }

  private rolesIn(passage: Passage): Int32Array {
    return this.roles instanceof LexiconRoles ? this.roles.of(passage) : this.roles.all();
  }

  private countNouns(passage: Passage): void {
    const { words, tags } = passage.tokens;
    const roles = this.rolesIn(passage);
    for (let token = passage.from; token < passage.to; token++) {
      if (tags[token] !== Tag.NOUN) continue;
      const row = this.table.useNoun(words[token]);
      if (isNearOpinion(passage, roles, token, token + 1)) this.table.counts[row + OPINIONS]++;
    }
  }

  private countPhrases(passage: Passage): void {
    const { tokens, to } = passage;
    const { words, tags, flags } = tokens;
    const { ADJ, NOUN, PROPN, VERB } = Tag;
    const roles = this.rolesIn(passage);
    let runStart = (this.linked = NONE);
    for (let token = passage.from; token < to; token++) {
      const role = roles[words[token]];
      const mayBeListed = role & OPENS_PHRASE && token + 1 < to && roles[words[token + 1]] & GOES_ON_PHRASE;
      if (mayBeListed && this.countListed(passage, roles, token)) {
        if (runStart !== NONE && flags[token] & SENTENCE_START) this.countRun(passage, roles, runStart, token);
        runStart = NONE;
        token = this.compounds.end - 1;
        continue;
      }
      const inRun = tags[token] === NOUN || tags[token] === PROPN;
      if (runStart !== NONE) {
        if (inRun && !(role & COPULA) && !(flags[token] & SENTENCE_START)) continue;
        this.countRun(passage, roles, runStart, token);
        runStart = inRun && !(role & COPULA) ? token : NONE;
      } else if (inRun) runStart = token;
      else if (
        tags[token] === VERB
          ? role & COMMON_NOUN ||
            (token > passage.from && (tags[token - 1] === ADJ || roles[words[token - 1]] & DEFINITE)) ||
            (token + 1 < to && roles[words[token + 1]] & COPULA)
          : role & COMMON_NOUN
      ) {
        if (standsAsNoun(passage, roles, token)) this.countRun(passage, roles, token, token + 1);
      }
    }
    if (runStart !== NONE) this.countRun(passage, roles, runStart, to);
  }

  /** Counts the compound of the language's list that begins at a token, and tells whether there is one. */
  private countListed(passage: Passage, roles: Int32Array, from: number): boolean {
    const { compounds } = this;
    if (compounds.longest(passage, from, compounds.opening(passage.tokens.words[from])) === NONE) return false;
    const row = this.table.usePhrase(passage, from, compounds.end);
    this.note(row, saidBy(cuesOf(passage, roles, from, compounds.end, this.headFirst)));
    return true;
  }

  /** Counts the main noun of a run of nouns, and the compound that it makes with its neighbour. */
  private countRun(passage: Passage, roles: Int32Array, from: number, to: number): void {
    const { words, tags, flags } = passage.tokens;
    const { table, headFirst } = this;
    if (from === this.linked) return;
    if (to - from > 1 && !headFirst && standsAsVerb(passage, roles, to - 1, this.reader)) to--;
    const head = headFirst ? from : to - 1;
    const row = table.useNoun(words[head]);
    const kind = table.counts[row + KIND];
    if (kind & (FILLER | EMPTY) && !(kind & TRANSPARENT) && to - from === 1) {
      if (kind & FILLER || to === passage.to || !(roles[words[to]] & COPULA)) return;
    }
    let modifier = NONE;
    let link = 0;
    if (to - from > 1) modifier = headFirst ? head + 1 : head - 1;
    else if (!headFirst) modifier = isClassified(passage, roles, head) ? --from : NONE;
    else if (to + 1 < passage.to && roles[words[to]] >> LINK_SHIFT && tags[to + 1] === Tag.NOUN) {
      link = roles[words[to]] >> LINK_SHIFT;
      modifier = this.linked = to + 1;
      to += 2;
    }

    const cues = cuesOf(passage, roles, from, to, headFirst);
    const said = saidBy(cues);
    const isPassing =
      kind & (VAGUE | EMPTY) && (!isPlainTarget(cues, (kind & VAGUE) !== 0) || isMeasure(passage, roles, from, to));
    this.noteNoun(passage, head, row, isPassing ? (said & ~EVIDENCE_BITS) | SLIGHT_EVIDENCE : said);
    if (modifier === NONE) return;
    if (kind & TRANSPARENT && isNoun(tags[modifier]))
      this.noteNoun(passage, modifier, table.useNoun(words[modifier]), said);
    const pair = table.rowOfPair(row, link, words[modifier]);
    this.note(pair, said);
    if (!(flags[Math.max(head, modifier)] & CAPITALIZED)) table.counts[pair + AS_NOUN]++;
    else if (!isTitleCase(passage, kind)) table.counts[pair + AS_NAME]++;
  }

  private noteNoun(passage: Passage, token: number, row: number, said: number): void {
    const { text, tokens } = passage;
    const { counts } = this.table;
    const flag = tokens.flags[token];
    this.note(row, said);
    if (!(flag & CAPITALIZED)) {
      if (text.charCodeAt(tokens.starts[token]) >= LOWER_CASE_A) counts[row + AS_NOUN]++;
    } else if (flag & SENTENCE_START) {
      if (tokens.tags[token] === Tag.PROPN && !(counts[row + KIND] & KNOWN_NOUN)) counts[row + AS_NAME]++;
    } else if (!isTitleCase(passage, counts[row + KIND])) counts[row + AS_NAME]++;
  }

  private note(row: number, said: number): void {
    const { counts } = this.table;
    if (counts[row + SAID] === 0) this.named[this.namedCount++] = row;
    counts[row + SAID] |= said;
  }

  /** One review is one voice on a term, however often it names it, and gives its best evidence. */
  private closeReview(): void {
    const { counts } = this.table;
    for (let index = 0; index < this.namedCount; index++) {
      const row = this.named[index];
      const said = counts[row + SAID];
      const opinions = (said >> OPINION_SHIFT) & 1;
      const pointed = said >> POINTED_SHIFT;
      counts[row + SAID] = 0;
      counts[row + REVIEWS]++;
      counts[row + EVIDENCE] += 31 - Math.clz32(said & EVIDENCE_BITS);
      counts[row + OPINIONS] += opinions;
      counts[row + POINTED] += pointed;
      if (said > EVIDENCE_BITS) this.ledger.add(row, opinions, pointed);
    }
    this.namedCount = 0;
  }
}
