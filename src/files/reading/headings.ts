import type { Place } from '../problem.ts';
import type { Lexicon, Term } from './lexicon.ts';
import type { Reader } from './reader.ts';
import type { Shape } from './shape.ts';

/** A field, or one entry of a field, such as one skill. */
export type Column = { readonly field: string; readonly key?: string };

const fieldTerms = (ids: readonly string[]): Term[] => ids.map((id) => ({ id, scope: 'field' }));

/** The names of what a field such as `skills` can hold, each of which may have a column of its own. */
export function keysOf({ propertyNames }: Shape, reader: Reader): readonly Term[] {
  if (propertyNames?.enum) return fieldTerms(propertyNames.enum.map(String));
  // A 1 under a power's name would look like having the power, and not like having used it once.
  const { refersTo } = propertyNames ?? {};
  return refersTo && refersTo !== 'cast' && refersTo !== 'powers' ? reader.references(refersTo).terms : [];
}

/** What a roster's columns can be called. */
export class Headings {
  private readonly columns = new Map<Term, Column>();
  private readonly fields: Lexicon;
  private readonly keys = new Map<string, Lexicon>();
  private readonly properties: NonNullable<Shape['properties']>;
  readonly all: Lexicon;

  constructor({ properties = {} }: Shape, reader: Reader) {
    this.properties = properties;
    // A spreadsheet's own "ID" column is not ours, and nor is its "Position": a roster has no board.
    const fields = fieldTerms(Object.keys(properties).filter((field) => field !== 'id' && field !== 'at'));
    for (const term of fields) this.columns.set(term, { field: term.id });
    for (const [field, shape] of Object.entries(properties)) {
      const keys = keysOf(shape, reader);
      // "ACV" alone is a figure worked out on paper, and only "overrides: ACV" sets it by hand.
      this.keys.set(
        field,
        reader.vocabulary.lexicon([...keys, ...fieldTerms(Object.keys(shape.properties ?? {}))]),
      );
      for (const term of keys) this.columns.set(term, { field, key: term.id });
    }
    this.fields = reader.vocabulary.lexicon(fields);
    this.all = reader.vocabulary.lexicon([...this.columns.keys()]);
  }

  /** "STY", "Strength (STY)", "melee", "skills: melee" or "Weapon 2". */
  find(heading: string, place: Place): Column | undefined {
    if (this.all.matches(heading).length > 0) return this.columns.get(this.all.require(heading, place));
    const list = this.fields.find(heading.replace(/(?<!\d)\d+$/, ''))?.id;
    if (list !== undefined && this.properties[list]?.type === 'array') return { field: list };
    const [first = '', second = '', ...more] = heading.split(/[():./]/).filter((part) => part.trim() !== '');
    const term = more.length === 0 ? this.all.find(first) : undefined;
    if (term && term === this.all.find(second)) return this.columns.get(term);
    const field = this.fields.find(first)?.id;
    const key = this.keys.get(field ?? '')?.find(second.trim())?.id;
    return field && key && more.length === 0 ? { field, key } : undefined;
  }
}
