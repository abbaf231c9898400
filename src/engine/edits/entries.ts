import type { Text } from '../text.ts';

type Value = number | Text;

/** One thing that is written on a sheet, as the log tells of a change to it. */
export type Entry = {
  readonly label: Text;
  /** What tells it from the others in its field. Alike ones are counted off. */
  readonly id?: string;
  readonly value?: Value;
  /** The value where the sheet has no such entry. Without it, the entry is gained and lost. */
  readonly unset?: Value;
  /** What it is called as it is gained or lost, if that is more than its label. */
  readonly inFull?: Text;
  /** A value that has no words, such as a colour. */
  readonly mark?: string;
  /** Free text, of which the part that changed is quoted. */
  readonly passage?: string;
};

/** What each field holds. A field that is left out doesn't compile, so no change goes untold. */
export type Entries<Fields> = { readonly [Name in keyof Fields]-?: Entry | readonly Entry[] };

export const flagEntry = (label: Text, isSet: boolean | undefined): Entry => ({
  label,
  value: isSet ? 'change.yes' : 'change.no',
});

/** Figures that may be written over the rules' own, by field. */
export const overrideEntries = <Field extends string>(
  overrides: Readonly<Partial<Record<Field, number>>>,
  labelOf: (field: Field) => Text,
): Entry[] =>
  (Object.keys(overrides) as Field[]).map((id) => ({
    id,
    label: labelOf(id),
    value: overrides[id],
    unset: 'change.by-rules',
  }));
