import { heroesInView } from '../cast.ts';
import type { Command } from '../perform.ts';
import type { Rules } from '../rules.ts';
import type { CharacterId, Recruit, State } from '../state.ts';

type Commands = { readonly command: Command; readonly also?: Command[] };

/**
 * What brings a new hero to the table, and to the heroes' start if there is a board, as one undo. They use real dice
 * if the party does. In a fight the app rolls their first initiative: until then there is no hero, and no player to ask.
 */
export function joining(rules: Rules, state: State, id: CharacterId, hero: Recruit): Commands {
  const isFight = rules.round(state) !== null;
  const party = heroesInView(state);
  const hasRealDice = party.length === 0 || party.some(({ rolls }) => rolls === 'hand');
  const also: Command[] = [];
  if (state.board) also.push({ do: 'deploy', who: [id] });
  if (isFight && hasRealDice) also.push({ do: 'set-rolls', who: [id], rolls: 'hand' });
  return {
    command: { do: 'add', cast: [{ ...hero, id, rolls: hasRealDice && !isFight ? 'hand' : 'app' }] },
    ...(also.length > 0 && { also }),
  };
}
