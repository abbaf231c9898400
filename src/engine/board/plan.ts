import type { Character, CharacterId, Shapes, State } from '../state.ts';
import type { Text } from '../text.ts';
import type { Circle, Way } from './types.ts';

/** One blow or shot, as the board measures it from where the actor will stand. */
export type Aim = {
  readonly target: CharacterId;
  readonly kind: 'blow' | 'shot';
  readonly distance: number;
  readonly covered: boolean;
  /** Whom a miss could hit. */
  readonly endangered: readonly CharacterId[];
};

/** What a command would do on the board, whether or not a rule bars it. */
export type Plan = {
  readonly by: CharacterId | undefined;
  /** The move that comes first, as far as it goes. */
  readonly move?: Way & {
    readonly pace: 'walk' | 'run' | 'too-far';
    /** Those who get a free attack. */
    readonly provokes: readonly CharacterId[];
    readonly endsInCurrent: boolean;
  };
  readonly aims: readonly Aim[];
  /** One that `helps` is meant for friends. */
  readonly area?: Circle & { readonly caught: readonly CharacterId[]; readonly helps?: boolean };
};

/** How far someone can still go this turn. It is 0 for a pace that they can't use, and `Infinity` with no limit. */
export type Paces = { readonly walk: number; readonly run: number; readonly passesWater?: boolean };

export interface BoardDisplay<G extends Shapes = Shapes> {
  /** Such as "4.5 dm". */
  length(units: number): Text;
  paces(state: State<G>, character: Character<G>): Paces;
  /** There is none for a command that the board has no part in. It never throws. */
  plan(state: State<G>, command: G['command']): Plan | undefined;
}
