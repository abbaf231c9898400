import { characterOf } from './cast.ts';
import type { FightCommand, Rules } from './rules.ts';
import type { CharacterId, Shapes, State } from './state.ts';

const NEXT_ROUND: FightCommand = { do: 'next-round' };

/** How a fight goes on by itself, in the simulator and at the table: the actor's tactic, or with no actor a new round. */
export const nextCommand = (rules: Rules, state: State, actor: CharacterId | undefined): Shapes['command'] =>
  actor === undefined ? NEXT_ROUND : rules.decide(state, characterOf(state, actor));
