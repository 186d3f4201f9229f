/** The words that scope a negation, and other set phrases. */
export interface Grammar {
  /** Words that reverse what follows them in the clause. */
  readonly negators: readonly string[];
  /** The negators that may also follow the verb that they reverse. */
  readonly trailingNegators?: readonly string[];
  /** Words that begin a new clause. */
  readonly clauseBreaks: readonly string[];
  /** The clause breaks that set one opinion against another. */
  readonly contrasts?: readonly string[];
  /** Phrases in which a negator reverses nothing. */
  readonly falseNegations?: readonly string[];
  /** Openings by which a review's pros or cons say that there are none, in up to three words. */
  readonly disclaimers?: readonly string[];
  /** Openings that disown a list of cons alone, since pros may begin with them too: "I liked everything". */
  readonly consDisclaimers?: readonly string[];
  /** The first words of the disclaimers that speak of everything, as "All good" does, and not of nothing. */
  readonly everything?: readonly string[];
  /** Phrases that take what follows out of the list, and so to the other side: "Everything except the price". */
  readonly allBut?: readonly string[];
  /** Phrases that name an item of the list after all, as in "Nothing except the price". */
  readonly exceptions?: readonly string[];
  /** Phrases in which a noun does not mean what it does alone, and so is no mention: "of course". */
  readonly idioms?: readonly string[];
}
