import type { Gait } from '../board/tactics/approach.ts';
import type { Point } from '../board/types.ts';
import type { Power, PowerOrders } from '../powers/types.ts';
import type { Character, CharacterId, Shapes, State } from '../state.ts';
import type { Fray } from '../targeting.ts';

/** What a game tells the tactic that weighs powers, which knows no game. Its figures are estimates. */
export interface Judgement<G extends Shapes = Shapes> {
  readonly fray: Fray<G>;

  /** Whether they have an action to give to a power, and nothing more pressing in `plain`. */
  isFree(state: State<G>, who: Character<G>, plain: G['command']): boolean;

  /** An enemy who is in the fight, and whom they know of. */
  isFairGame(state: State<G>, who: Character<G>, other: Character<G>): boolean;

  /** The numbers to roll under. */
  needToUse(state: State<G>, user: Character<G>, power: Power): number;
  needToResist(state: State<G>, target: Character<G>, power: Power): number;

  /** The mean harm of a turn's plain attack that meets no defence. A `bonus` above 0 helps it to hit. */
  harmOf(state: State<G>, attacker: Character<G>, protection: number, bonus: number): number;

  /** The share of attacks that their defence turns away. */
  guardOf(state: State<G>, who: Character<G>): number;

  protectionOf(state: State<G>, who: Character<G>): number;

  shoots(state: State<G>, who: Character<G>): boolean;

  /** The move on a board that can go with an action. */
  gaitOf(state: State<G>, who: Character<G>): Gait | undefined;

  /** The door or the move that brings them nearer to someone on a board. */
  advance(state: State<G>, who: Character<G>, other: Character<G>): G['command'] | undefined;
}

export type Aim = { readonly targets?: CharacterId[]; readonly at?: Point; readonly to?: Point };

export type UsePower = { readonly do: 'use-power'; readonly by: CharacterId } & Aim &
  Pick<PowerOrders, 'power' | 'item'>;
