import { observable } from '../app/observable.ts';

/** An unsaved edit, with what it is an edit of. */
export type Kept<T> = {
  readonly base: T;
  readonly value: T;
  /** What is on its way to the table. */
  readonly sent?: T;
};

type Shelf = Readonly<Record<string, Kept<object>>>;

/** The number rises when a form's values change shape. */
const PREFIX = 'rollunder.draft.1.';

function parsed(json: string | null): Kept<object> | undefined {
  try {
    const kept = JSON.parse(json ?? 'null') as Partial<Kept<object>> | null;
    return kept?.base && kept.value ? (kept as Kept<object>) : undefined;
  } catch {
    return undefined;
  }
}

function stored(): Shelf {
  try {
    const entries = Object.keys(localStorage).flatMap((key): [string, Kept<object>][] => {
      const kept = key.startsWith(PREFIX) && parsed(localStorage.getItem(key));
      return kept ? [[key.slice(PREFIX.length), kept]] : [];
    });
    return Object.fromEntries(entries);
  } catch {
    return {};
  }
}

/** This browser's drafts, by campaign and form. Its windows share them. */
export const drafts = observable(stored());

export const keptAt = <T extends object>(key: string): Kept<T> | undefined =>
  drafts.get()[key] as Kept<T> | undefined;

function show(key: string, kept: Kept<object> | undefined): void {
  const { [key]: _old, ...others } = drafts.get();
  drafts.set(kept ? { ...others, [key]: kept } : others);
}

addEventListener('storage', ({ key, newValue }) => {
  if (key?.startsWith(PREFIX)) show(key.slice(PREFIX.length), parsed(newValue));
});

export const draftKey = (campaign: string, form: string): string => `${campaign}/${form}`;

export function keep(key: string, kept: Kept<object> | undefined): void {
  show(key, kept);
  try {
    if (kept) localStorage.setItem(PREFIX + key, JSON.stringify(kept));
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // Without storage a draft still outlives everything but the page.
  }
}

export function forgetDrafts(campaign: string): void {
  for (const key of Object.keys(drafts.get()))
    if (key.startsWith(draftKey(campaign, ''))) keep(key, undefined);
}
