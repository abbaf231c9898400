import type { Dice, Roll } from '../dice.ts';
import type { Choice, Host, Note } from '../host.ts';
import { PlainHost } from '../hosts/plain-host.ts';
import { Tallies } from '../hosts/tallies.ts';
import { Refusal } from '../refusal.ts';
import type { Character, CharacterId, RuleId } from '../state.ts';
import { BareSum, type Parts, type Sum, type SumPurpose } from '../sum.ts';
import type { Text } from '../text.ts';
import { Given, givesAnything, type Known } from './given.ts';

/** Takes what is settled as it is, leaves other choices to the tactic, and keeps no log. Other rolls are left open. */
export abstract class OddsHost extends PlainHost implements Host {
  readonly record = undefined;
  /** The purposes that any run has asked for. */
  readonly asked = new Set<string>();
  /** Those of this run. */
  readonly notes: { readonly who: CharacterId; readonly what: Note }[] = [];
  private readonly known: Known;
  private readonly anythingGiven: boolean;
  private given: Given | undefined;
  private tallies: Tallies | undefined;

  constructor(known: Known) {
    super();
    this.known = known;
    this.anythingGiven = givesAnything(known);
  }

  protected abstract openRoll(dice: Dice): Roll;

  /** Call this before each run. */
  begin(): void {
    if (this.notes.length > 0) this.notes.length = 0;
    if (this.anythingGiven) this.given = new Given(this.known);
    if (this.known.waive?.length || this.known.totals) this.tallies = new Tallies(this.known);
  }

  /** How far this run has come through what is known. */
  protected get progress(): readonly unknown[] {
    return [this.given, this.tallies];
  }

  get unused(): string | undefined {
    return this.given?.unused;
  }

  roll(purpose: string, by: Character | undefined, dice: Dice): Roll {
    if (this.given) this.asked.add(purpose);
    return this.given?.roll(purpose, by, dice) ?? this.openRoll(dice);
  }

  choose<Id extends string>(choice: Choice<Id>): Id {
    if (this.given) this.asked.add(choice.purpose);
    return this.given?.choice(choice) ?? choice.suggested;
  }

  tally(purpose: SumPurpose, who: Character | undefined, parts: Parts): Sum {
    return this.tallies?.add(purpose, who, parts)[0] ?? new BareSum(purpose, who?.id, parts);
  }

  bar(rule: RuleId, reason: Text): void {
    if (!this.known.force) throw new Refusal({ rule, reason, forcible: true });
  }

  note({ id }: Character, what: Note): void {
    this.notes.push({ who: id, what });
  }
}
