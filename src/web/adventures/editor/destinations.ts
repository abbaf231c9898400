import type { Adventure, AdventureScene } from '../../../engine/adventures/types.ts';
import type { Command } from '../../../engine/perform.ts';
import { same } from '../../../engine/same.ts';
import type { State } from '../../../engine/state.ts';
import { type Destination, laidOver, sendDraft } from '../../drafts/outbox.ts';
import { draftKey, keptAt } from '../../drafts/store.ts';
import { adventurePath, scenePath, writtenForm } from './paths.ts';

export type Desk = {
  now(this: void): Pick<State, 'adventures'>;
  act(this: void, command: Command): Promise<boolean>;
};

/** Where a page's draft is kept, and how it gets to the table. Only the parts that changed are sent. */
export type Written<T> = Destination<T> & { readonly form: string };

type Changes<T> = { [Part in keyof T]?: Part extends 'name' ? T[Part] : T[Part] | null };

function changesFrom<T extends object>(saved: T, value: T): Changes<T> {
  const parts = Object.keys({ ...saved, ...value }) as (keyof T)[];
  const changed = parts.filter((part) => !same(saved[part], value[part]));
  return Object.fromEntries(changed.map((part) => [part, value[part] ?? null])) as Changes<T>;
}

type Front = Omit<Adventure, 'id' | 'scenes'>;

export const frontOf = ({ id: _id, scenes: _scenes, ...front }: Adventure): Front => front;

const adventureOn = ({ now }: Desk, id: string): Adventure | undefined =>
  now().adventures?.find((each) => each.id === id);

export const toAdventure = (desk: Desk, { id }: Adventure): Written<Front> => ({
  form: writtenForm(adventurePath({ id })),
  saved() {
    const adventure = adventureOn(desk, id);
    return adventure && frontOf(adventure);
  },
  send: (value, saved) =>
    desk.act({ do: 'edit-adventure', adventure: id, changes: changesFrom(saved, value) }),
});

export const toScene = (
  desk: Desk,
  adventure: Adventure,
  { id }: AdventureScene,
): Written<AdventureScene> => ({
  form: writtenForm(scenePath(adventure, { id })),
  saved: () => adventureOn(desk, adventure.id)?.scenes.find((each) => each.id === id),
  send: (value, saved) =>
    desk.act({ do: 'edit-scene', adventure: adventure.id, scene: id, changes: changesFrom(saved, value) }),
});

/**
 * Sends what was written in this browser and never got to the table. Resolves to the names of the pages that are still
 * unsaved: those refused, and those that would replace what has been written elsewhere since.
 */
export async function sendLeftovers(desk: Desk, campaign: string): Promise<string[]> {
  const pages = (desk.now().adventures ?? []).flatMap((adventure): Written<{ name: string }>[] => [
    toAdventure(desk, adventure),
    ...adventure.scenes.map((scene) => toScene(desk, adventure, scene)),
  ]);
  const unsaved: string[] = [];
  for (const page of pages) {
    const [key, saved] = [draftKey(campaign, page.form), page.saved()];
    if (!saved) continue;
    const isClashing = laidOver(keptAt(key), saved).clashes.length > 0;
    if (isClashing || !(await sendDraft(key, page))) unsaved.push(saved.name);
  }
  return unsaved;
}
