import type { Command } from '../perform.ts';
import type { CharacterId, Recruit, State } from '../state.ts';

/** What brings a new hero to the table, and to the heroes' start if there is a board, as one undo. */
export const joining = (
  { board }: Pick<State, 'board'>,
  id: CharacterId,
  hero: Recruit,
): { readonly command: Command; readonly also?: Command[] } => ({
  command: { do: 'add', cast: [{ ...hero, id }] },
  ...(board && { also: [{ do: 'deploy', who: [id] }] }),
});
