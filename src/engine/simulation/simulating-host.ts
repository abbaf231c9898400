import { type Dice, type Roll, rollOf } from '../dice.ts';
import type { GameEvent } from '../event.ts';
import type { Choice, Host } from '../host.ts';
import { PlainHost } from '../hosts/plain-host.ts';
import { type Die, rollWith } from '../random.ts';
import { Refusal } from '../refusal.ts';
import type { Character, RuleId } from '../state.ts';
import { BareSum, type Parts, type Sum, type SumPurpose, sumOf } from '../sum.ts';
import type { Text } from '../text.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const SINGLES = FACES.map((face) => rollOf(6, [face]));
const PAIRS = FACES.flatMap((first) => FACES.map((second) => rollOf(6, [first, second])));
const READY = [undefined, SINGLES, PAIRS];

/** Answers with seeded dice and the tactic. With `record` the very same fight is told as well. */
export class SimulatingHost extends PlainHost implements Host {
  readonly record: ((event: GameEvent) => void) | undefined;
  private readonly die: Die;

  constructor(die: Die, record?: (event: GameEvent) => void) {
    super();
    this.die = die;
    this.record = record;
  }

  roll(_purpose: string, _by: Character | undefined, dice: Dice): Roll {
    // Nearly every roll is one or two d6, and picking a ready-made one takes a single draw.
    const ready = dice.sides === 6 ? READY[dice.count] : undefined;
    return ready?.[this.die(ready.length) - 1] ?? rollWith(this.die, dice);
  }

  choose<Id extends string>(choice: Choice<Id>): Id {
    return choice.suggested;
  }

  tally(purpose: SumPurpose, who: Character | undefined, parts: Parts): Sum {
    return this.record ? sumOf(purpose, who?.id, parts.list()) : new BareSum(purpose, who?.id, parts);
  }

  bar(rule: RuleId, reason: Text): void {
    throw new Refusal({ rule, reason });
  }
}
