import type { Command } from '../perform.ts';
import type { Rules } from '../rules.ts';
import type { CharacterId, Recruit, State } from '../state.ts';

type Commands = { readonly command: Command; readonly also?: Command[] };

/**
 * What brings a new hero to the table, and to the heroes' start if there is a board, as one undo. In a fight the app rolls
 * their first initiative: until that is known there is no hero, and so no player to ask for it.
 */
export function joining(rules: Rules, state: State, id: CharacterId, hero: Recruit): Commands {
  const isFight = rules.round(state) !== null;
  const also: Command[] = [];
  if (state.board) also.push({ do: 'deploy', who: [id] });
  if (isFight) also.push({ do: 'set-rolls', who: [id], rolls: 'hand' });
  return {
    command: { do: 'add', cast: [{ ...hero, id, ...(isFight && { rolls: 'app' }) }] },
    ...(also.length > 0 && { also }),
  };
}
