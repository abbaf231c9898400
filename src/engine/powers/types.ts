import type { z } from 'zod';
import type { Survey } from '../board/survey.ts';
import type { Placed, Point } from '../board/types.ts';
import type { Host } from '../host.ts';
import type { Obstacle } from '../obstacle.ts';
import type { RuleGroup } from '../reference.ts';
import type { Character, Filled, Shapes, State } from '../state.ts';
import type { powerOrders, setUsesCommand } from './schema.ts';
import type { Power } from './row.ts';

export type { Power };

export type PowerOrders = Readonly<Filled<z.output<z.ZodObject<typeof powerOrders>>>>;
export type SetUses = z.output<typeof setUsesCommand>;

/** The board as the user of a power finds it, from where they will stand. */
export type Outlook<G extends Shapes = Shapes> = {
  readonly survey: Survey<G>;
  readonly self: Placed<G>;
  /** Someone where the power finds them, if they are on the board. */
  find(other: Character<G>): Placed<G> | undefined;
  gapTo(other: Placed<G>): number;
};

/** What a game tells the rule of powers, which knows no game. */
export interface PowerRules<G extends Shapes = Shapes> {
  /** The sign of a modifier that helps a roll. */
  readonly bonusSign: 1 | -1;

  /** In a game whose powers cost EP. */
  readonly energy?: {
    left(state: State<G>, who: Character<G>): number;
    spend(who: Character<G>, amount: number): void;
  };

  /** There is none without a board, or for someone who isn't on it. `from` is where a move takes them first. */
  outlook(state: State<G>, user: Character<G>, from?: Point): Outlook<G> | undefined;

  /** What keeps a power from someone, other than the board: they have fled, say, or are in the air. */
  hindrance(state: State<G>, user: Character<G>, target: Character<G>, power: Power): Obstacle | undefined;

  /** The game's own check on the power's `resist`, which logs its dice. Returns whether they resist. */
  resists(state: State<G>, target: Character<G>, power: Power, orders: PowerOrders, io: Host): boolean;

  /** Whether harm to them may harm others too, as it does a flyer's passengers. */
  dragsOthers?(state: State<G>, target: Character<G>): boolean;
}

/** The rule in words, around what using a power and paying for it are like in one game. */
export type PowerReference = (own: {
  readonly use: string;
  readonly cost: string;
}) => RuleGroup<`power/${'use' | 'cost' | 'targets' | 'area' | 'resist' | 'effects'}`>;
