import type { z } from 'zod';
import type { Host } from '../host.ts';
import type { RuleGroup } from '../reference.ts';
import type { Character, Shapes, State } from '../state.ts';
import type { moraleCommands, moraleRecord } from './schema.ts';
import type { CAUSES, WITHDRAWALS } from './terms.ts';

export type Withdrawal = (typeof WITHDRAWALS)[number];
export type Cause = (typeof CAUSES)[number];
export type MoraleRecord = z.output<typeof moraleRecord>;
export type MoraleCommand = z.output<(typeof moraleCommands)[number]>;

/** What a game tells the morale rule, which knows no game. */
export interface MoraleRules<G extends Shapes = Shapes> {
  /** Whether a fight is going on. A chase is none. */
  inFight(state: State<G>): boolean;

  /** `lost` is down, fled or given up, and `aside` is up but not taking part. */
  standing(state: State<G>, character: Character<G>): 'in' | 'lost' | 'aside';

  withdrawal(character: Character<G>): Withdrawal | undefined;

  /** Whether the question can be put at this character's turn, without cutting into what happens at once. */
  mayAsk(state: State<G>, character: Character<G>): boolean;

  isBadlyHurt(state: State<G>, character: Character<G>): boolean;

  isInMelee(state: State<G>, character: Character<G>): boolean;

  /** `company` are all who would flee together. */
  canFlee(state: State<G>, character: Character<G>, company: readonly Character<G>[]): boolean;

  /** Takes them out of the fight, with whatever that costs them. */
  flee(state: State<G>, company: readonly Character<G>[], io: Host): void;

  giveUp(state: State<G>, character: Character<G>, io: Host): void;

  /** Brings back those who are out of the fight. */
  rejoin(state: State<G>, company: readonly Character<G>[], io: Host): void;

  /** Ends the fight as one that has been won. */
  decideFight(state: State<G>, io: Host): void;
}

/** The rule in words, around what fleeing is like in one game. */
export type MoraleReference = (ownRuling: string) => RuleGroup<'morale/losing-heart' | 'morale/withdrawal'>;
