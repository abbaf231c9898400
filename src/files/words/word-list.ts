/**
 * By id, the words for it in English, Swedish and Finnish, with " | " between several. Case, accents, spaces and
 * signs make no difference, and the id itself is always accepted. A word counts wherever a file can name that id.
 */
export type Words = Readonly<Record<string, readonly [en: string, sv: string, fi: string]>>;

/**
 * What files may call things, whatever the screens call them. People's files hold these words, so add to the end of
 * an entry and never take one away. Then run `npm run words`.
 */
export type WordList = {
  readonly words: Words;
  /** The ids that a step's `dice` takes. Here and below, white space is between the ids. */
  readonly rolls?: string;
  /** The ids that a step's `choose` takes, beside numbers and names. */
  readonly answers?: string;
  /** What has no other word than its id, since no screen or spreadsheet shows it. */
  readonly idOnly: string;
  /** Release 1 also took these, though they label something else. They yield to `words`, and the list is closed. */
  readonly strays: Readonly<Record<string, string>>;
};
