import type { Verdicts } from '../checks/group-check.ts';
import type { Host } from '../host.ts';
import type { Character, CharacterId, Shapes, State } from '../state.ts';
import type { Order } from './schema.ts';
import type { Opening } from './types.ts';

/** Those on each side are up and about. `surprised` are on one of them. */
type Meeting<G extends Shapes> = {
  readonly opening: Opening;
  readonly heroes: readonly Character<G>[];
  readonly foes: readonly Character<G>[];
  readonly surprised: readonly Character<G>[];
};

/** What a game tells the commands that run an adventure, which know no game. */
export interface Staging<G extends Shapes = Shapes> {
  /** Whether its rules have chases. If not, flight and pursuit are plain fights. */
  readonly hasChases: boolean;

  /** For an order that only this game has: the command for all at once. There is none if it befalls each, as its `who`. */
  together(state: State<G>, order: Order, party: CharacterId[]): G['command'] | undefined;

  /** Its `group-check`, with how that went. */
  check(state: State<G>, command: Extract<G['command'], { do: 'group-check' }>, io: Host): Verdicts;

  /** Starts the fight or the chase. */
  open(state: State<G>, meeting: Meeting<G>, io: Host): void;

  /** Ends what can't last once the heroes are somewhere else. */
  leave?(state: State<G>, io: Host): void;
}
