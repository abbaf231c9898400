import type { FieldOption } from './form.ts';
import type { IdUnder, MessageKey } from './text.ts';

export const EXTRA = { extra: true } as const;

/** Options whose labels are the messages `<stem>.<id>`. */
export const optionsOf = <Stem extends string, const Id extends IdUnder<Stem> & string>(
  stem: Stem,
  ids: readonly (Id | false)[],
): FieldOption<Id>[] =>
  ids.flatMap((id) => (id === false ? [] : { id, label: `${stem}.${id}` as MessageKey }));

// What is off or empty is left out of a command, so that an exported step reads as one written by hand.
export const ifSet = (flag: boolean): true | undefined => flag || undefined;
export const ifAny = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
