import { isAvoided } from '../adventures/bookmark.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import type { State } from '../state.ts';
import { words } from '../text.ts';

export type Evening = NonNullable<State['evenings']>[number];

const RULE = 'adventure/endings';

type Orders = { readonly text?: string; readonly finale?: boolean };

/** The evening that has ended, for as long as the next has not begun. */
export function lastUntold({ evenings }: State): Evening | undefined {
  const last = evenings?.at(-1);
  return last?.told === undefined ? last : undefined;
}

export const storyOfEvening = ({ told, draft }: Evening): string => told ?? draft ?? '';

/** Whether the group has got through the last scene of its open adventure, or of the one that it closed last. */
export function isAtStorysEnd(game: Game, state: State): boolean {
  const bookmark = state.bookmark ?? state.oldBookmarks?.at(-1);
  const last = state.adventures?.find(({ id }) => id === bookmark?.adventure)?.scenes.at(-1);
  const visit = bookmark?.visits?.at(-1);
  if (!last || visit?.scene !== last.id || game.rules.round(state) !== null) return false;
  return !last.encounter || (visit.fought ?? isAvoided({ scene: last, visit }));
}

export function endEvening(state: State, { text = '', finale }: Orders, io: Host): void {
  const { evenings = [] } = state;
  const number = (evenings.at(-1)?.number ?? 0) + 1;
  const draft = text.trim();
  state.evenings = [...evenings, { number, draft }].slice(-LIMITS.shelf);
  delete state.spotlight;
  io.record?.({ key: 'event.evening.ends', values: { number }, rule: RULE, tone: 'heading' });
  if (finale) io.record?.({ key: 'event.evening.finale' });
  if (draft) io.record?.({ key: 'event.evening.draft', values: { text: words(draft) }, secret: true });
}

/** It may be given again, for someone who comes late. */
export function beginEvening(state: State, { text }: Orders, io: Host): void {
  const { evenings = [] } = state;
  const last = evenings.at(-1) ?? refuse('refusal.no-evening', RULE);
  const told = (text ?? storyOfEvening(last)).trim();
  state.evenings = evenings.with(-1, { number: last.number, told });
  delete state.spotlight;
  io.record?.({
    key: 'event.evening.begins',
    values: { number: last.number + 1 },
    rule: RULE,
    tone: 'heading',
  });
  if (told) io.record?.({ key: 'event.evening.last-time', values: { text: words(told) } });
}
