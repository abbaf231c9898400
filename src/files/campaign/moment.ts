import type { Game } from '../../engine/game.ts';
import type { Action } from '../../engine/hosts/table-host.ts';
import { refuse } from '../../engine/refusal.ts';
import type { State } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { actionOf } from '../../table/entry.ts';
import { patched } from '../../table/patch.ts';
import type { Campaign, Entry } from '../../table/record.ts';
import { wholeState } from '../../table/stored-state.ts';
import { unlessDamaged } from './inspect.ts';

/** The state when this many actions were in force. It needs only the entries between there and the cursor. */
export function stateAt(game: Game, { state, cursor, journal }: Campaign, actions: number): State {
  const patches = [
    ...journal
      .flatMap(({ number, undo }) => (number > actions && number <= cursor ? [undo] : []))
      .toReversed(),
    ...journal.flatMap(({ number, redo }) => (number > cursor && number <= actions ? [redo] : [])),
  ];
  const patch = patches.flatMap((each) => each ?? refuse('refusal.broken-journal'));
  return unlessDamaged(() => wholeState(game, patched(state, patch))) ?? refuse('refusal.broken-journal');
}

/** One action of the journal, ready to be played again: the state before it, and its commands in today's form. */
export function momentOf(
  game: Game,
  campaign: Campaign,
  number: number,
): { readonly state: State; readonly entry: Entry; readonly action: Action } {
  const { journal, cursor } = campaign;
  const entry =
    journal.find((each) => each.number === number) ??
    refuse(say('problem.no-such-action', { last: journal.at(-1)?.number ?? cursor }));
  const action = actionOf(game, entry, stateAt(game, campaign, number));
  return { state: stateAt(game, campaign, number - 1), entry, action };
}
