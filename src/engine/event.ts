import type { Circle } from './board/types.ts';
import type { Roll } from './dice.ts';
import type { CharacterId, RuleId } from './state.ts';
import type { Sum } from './sum.ts';
import type { MessageKey, Values } from './text.ts';

/** One line of the log. An action's first event is its headline, and names it for undo. */
export type GameEvent = {
  /** A message, in which `{{who}}` and `{{target}}` are names. */
  readonly key: MessageKey;
  /** Numbers here count as `who`'s, so players get "?" for a foe's. */
  readonly values?: Values;
  /** What players get instead, where an `unseen` part of a sum has changed those. */
  readonly seenValues?: Values;
  readonly rule?: RuleId;
  readonly who?: CharacterId;
  readonly target?: CharacterId;
  readonly roll?: Roll;
  readonly sums?: readonly Sum[];
  /** Harm that `who` took, or healed if negative. Shown beside the message. */
  readonly harm?: number;
  /** `special` calls the line out for the GM to narrate. */
  readonly tone?: 'success' | 'failure' | 'special' | 'grave' | 'heading';
  /** A stand-in decided this, other than through a part of `sums`. */
  readonly standIn?: boolean;
  /**
   * It is read off the board, so it is for those who see `who` and `target`, and they may have its numbers. A move out of
   * hiding is not, since its length would tell where it began.
   */
  readonly measured?: boolean;
  /** What the board shows of it: a blow or a shot from `who` at `target`, or a blast. */
  readonly motion?: 'blow' | 'shot' | Circle;
  /** For the GM alone. */
  readonly secret?: boolean;
};
