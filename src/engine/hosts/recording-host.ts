import type { Dice, Roll } from '../dice.ts';
import type { GameEvent } from '../event.ts';
import type { Choice, Host } from '../host.ts';
import { Refusal } from '../refusal.ts';
import type { Character, RuleId } from '../state.ts';
import type { Parts, Sum, SumPurpose } from '../sum.ts';
import type { Text } from '../text.ts';
import { PlainHost } from './plain-host.ts';
import { type Adjustments, Tallies } from './tallies.ts';

/** What the GM overrules in one action. */
export type Overrides = Adjustments & {
  /** Do it even though a rule bars it. */
  readonly force?: boolean;
};

/** What every host that keeps a log has in common. Where dice and choices come from is left open. */
export abstract class RecordingHost extends PlainHost implements Host {
  protected readonly tallies: Tallies;
  private readonly recorded: GameEvent[] = [];
  private readonly forced: GameEvent[] = [];
  private readonly overrides: Overrides;

  constructor(overrides: Overrides = {}) {
    super();
    this.overrides = overrides;
    this.tallies = new Tallies(overrides);
  }

  abstract roll(purpose: string, by: Character | undefined, dice: Dice, need?: Sum): Roll;

  abstract choose<Id extends string>(choice: Choice<Id>): Id;

  readonly record = (event: GameEvent): void => {
    this.recorded.push(event);
  };

  /** Bars are met before anything happens, but are told after the headline. */
  get events(): GameEvent[] {
    return this.recorded.toSpliced(1, 0, ...this.forced);
  }

  tally(purpose: SumPurpose, who: Character | undefined, parts: Parts): Sum {
    return this.tallies.add(purpose, who, parts)[0];
  }

  bar(rule: RuleId, reason: Text): void {
    if (!this.overrides.force) throw new Refusal({ rule, reason, forcible: true });
    this.forced.push({ key: 'event.forced', values: { reason }, rule, secret: true });
  }
}
