import type { BoardRules } from './board/types.ts';
import type { ConditionRules } from './conditions/game-rules.ts';
import type { HealthRules } from './health.ts';
import type { Host } from './host.ts';
import type { MoraleRules } from './morale/types.ts';
import type { PowerRules } from './powers/types.ts';
import type { Character, CharacterId, Shapes, State } from './state.ts';
import type { Emblem } from './terms.ts';

export type Vitals = {
  /** Wounds, or HP lost: 0 when whole, and uncapped. */
  readonly harm: number;
  /** The harm that a full health bar stands for. */
  readonly limit: number;
  /** Unconscious or dead. */
  readonly down: boolean;
  readonly dead: boolean;
  readonly maimed: boolean;
};

/** The commands that every game takes, so that shared code can run a fight. */
export type FightCommand =
  | { readonly do: 'start-fight' }
  | { readonly do: 'next-round' }
  | { readonly do: 'end-turn'; readonly by: CharacterId }
  | { readonly do: 'end-fight' };

/** A game's mechanics: all that odds and simulation need. It imports no schema and no message. */
export interface Rules<G extends Shapes = Shapes> {
  readonly id: string;

  readonly board: BoardRules<G>;

  readonly morale: MoraleRules<G>;

  readonly health: HealthRules<G>;

  readonly powers: PowerRules<G>;

  readonly conditions: ConditionRules<G>;

  /** Carries out a command. Returns whether it succeeded, if it is the kind that can fail. */
  run(state: State<G>, command: G['command'], io: Host): boolean | undefined;

  /** Follows every command: passes the turn on, and ends a fight that is decided. Odds leave it out. */
  settle(state: State<G>, io: Host): void;

  /**
   * Follows a change to the cast, the board, a table or the sheet of `edited`: drops every mention of what is gone, and seats
   * newcomers. It leaves all else alone, or a secret edit would show.
   */
  tidy(state: State<G>, io: Host, edited?: CharacterId): void;

  /** For a game in which death follows from the sheet or a table: an edit of one would have revived them. */
  keepDead?(character: Character<G>): void;

  /** The status of someone rested and whole, or what follows from the fields given, which are then laid over it. */
  freshStatus(state: State<G>, sheet: G['sheet'], given?: Partial<G['status']>): G['status'];

  /** The face of someone for whom none was chosen. */
  portraitOf(state: State<G>, of: Pick<Character<G>, 'name' | 'sheet'>, isHero: boolean): Emblem;

  /** The scene with no fight going on. */
  freshScene(): G['scene'];

  vitals(state: State<G>, character: Character<G>): Vitals;

  /** Hours of plain rest until whole, or `null` if rest alone won't do it. */
  hoursToRecover(state: State<G>, character: Character<G>): number | null;

  /** The number of the round, or `null` when there is no turn order. */
  round(state: State<G>): number | null;

  /** Whose turn it is: nobody between rounds, and several if they act at once. */
  acting(state: State<G>): readonly CharacterId[];

  /**
   * What the character's tactic does on their turn, or the GM's `morale` question when that is due. Never barred, and
   * always brings the turn nearer its end.
   */
  decide(state: State<G>, character: Character<G>): G['command'];
}
