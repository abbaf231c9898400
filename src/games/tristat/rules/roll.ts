import { conditionParts } from '../../../engine/conditions/effects.ts';
import { type Roll, TWO_DICE } from '../../../engine/dice.ts';
import type { GameEvent } from '../../../engine/event.ts';
import type { Host, RollPurpose } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { NamedModifier, RuleId } from '../../../engine/state.ts';
import {
  NO_PARTS,
  type Part,
  part,
  type Parts,
  type Sum,
  type SumPurpose,
  withoutUnseen,
} from '../../../engine/sum.ts';
import { nameOf, say, type StemOf, type Text, UNKNOWN, words } from '../../../engine/text.ts';
import type { Campaign, Fighter } from '../types.ts';

export type Check = {
  readonly who: Fighter;
  readonly roll: Roll;
  readonly need: Sum;
  /** Below 0 for a failure. */
  readonly margin: number;
  readonly success: boolean;
  readonly critical: boolean;
  readonly fumble: boolean;
};

/** A modifier on the dice: plus is a penalty. */
export const onRoll = (rule: RuleId, label: Text, amount: number): Part =>
  part(rule, label, amount, 'on-roll');

export const SHOCKED = onRoll('tristat/shock', 'part.shock', 1);

function marginOf(need: Sum, roll: Roll): number {
  const margin = need.total - roll.total;
  if (roll.total === 2) return Math.max(0, margin);
  return roll.total === 12 ? Math.min(-1, margin) : margin;
}

/** condition/secret: the margin that players would reckon, or none if the secret has turned the result. */
function seenMargin({ need, roll, success }: Check): Pick<GameEvent, 'seenValues'> | undefined {
  const seen = withoutUnseen(need);
  if (seen === need) return undefined;
  const margin = marginOf(seen, roll);
  return { seenValues: { margin: margin >= 0 === success ? Math.abs(margin) : UNKNOWN } };
}

export function rollUnder(purpose: RollPurpose & SumPurpose, who: Fighter, parts: Parts, io: Host): Check {
  const need = io.tally(purpose, who, parts);
  const roll = io.roll(purpose, who, TWO_DICE, need);
  // [1,1] and [6,6] are the only 2 and 12.
  const critical = roll.total === 2;
  const fumble = roll.total === 12;
  const margin = marginOf(need, roll);
  return { who, roll, need, margin, success: margin >= 0, critical, fumble };
}

/** The log's line for a roll: the message `<stem>.critical`, `.success`, `.failure` or `.fumble`. */
export function told(stem: StemOf<'critical'> & StemOf<'fumble'>, rule: RuleId, check: Check): GameEvent {
  const { who, roll, need, margin, success, critical, fumble } = check;
  const plain = success ? 'success' : 'failure';
  const special = critical ? 'critical' : fumble ? 'fumble' : undefined;
  return {
    key: `${stem}.${special ?? plain}`,
    values: { margin: Math.abs(margin) },
    ...seenMargin(check),
    rule,
    who: who.id,
    roll,
    sums: [need],
    tone: special ? 'special' : plain,
  };
}

export const namedParts = (modifiers: readonly NamedModifier[] | undefined): Parts =>
  modifiers
    ? NO_PARTS.plusEach(modifiers.map(({ name, amount }) => onRoll('tristat/roll', words(name), amount)))
    : NO_PARTS;

/** condition/effects */
export const bearerParts = (state: Campaign, who: Fighter, kind: 'attacks' | 'defences' | 'checks'): Parts =>
  conditionParts(state, who, kind, 'on-roll');

/** The GM's modifiers for the whole scene. */
export function sceneParts(state: Campaign, kind: 'attacks' | 'defences' | 'checks'): Parts {
  const { modifiers } = state.scene;
  return modifiers.length === 0
    ? NO_PARTS
    : namedParts(modifiers.filter(({ on }) => on === 'all' || on === kind));
}

export type Chosen = {
  readonly modifiers?: readonly NamedModifier[];
  readonly features?: readonly string[];
};

function featurePart(who: Fighter, name: string): Part {
  const { modifier } =
    who.sheet.features.find((feature) => feature.name === name) ??
    refuse(say('refusal.no-such-feature', { who: nameOf(who), name: words(name) }));
  return onRoll('tristat/traits', words(name), modifier);
}

/** What a command names for this one roll: the GM's modifiers, and free entries from the sheet. */
export function chosenParts(who: Fighter, { modifiers, features }: Chosen): Parts {
  const named = namedParts(modifiers);
  return features ? named.plusEach([...new Set(features)].map((name) => featurePart(who, name))) : named;
}
