import { conditionParts } from '../../../engine/conditions/effects.ts';
import type { RollKind } from '../../../engine/conditions/terms.ts';
import { isDouble, PAIR, type Roll, TWO_DICE } from '../../../engine/dice.ts';
import type { GameEvent } from '../../../engine/event.ts';
import type { Host, RollPurpose } from '../../../engine/host.ts';
import { findRow } from '../../../engine/rows.ts';
import type { RuleId } from '../../../engine/state.ts';
import { NO_PARTS, type Part, part, type Parts, type Sum } from '../../../engine/sum.ts';
import { rowName, say, type StemOf, type Text } from '../../../engine/text.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { cellPart } from '../parts.ts';
import type { Character, State } from '../types.ts';

export type Outcome = {
  readonly roll: Roll;
  readonly need: Sum;
  readonly success: boolean;
  readonly special: boolean;
  readonly margin: number;
};

/** tassar/check */
const succeeds = (total: number, chance: number): boolean => total === 2 || (total !== 12 && total <= chance);

const marginOf = (total: number, chance: number): number =>
  succeeds(total, chance) ? Math.max(0, chance - total) : Math.min(0, chance - total);

function judge(roll: Roll, need: Sum, doublesCount: boolean): Outcome {
  const chance = need.total;
  const success = succeeds(roll.total, chance);
  // A result that only the automatic rule gives is an ordinary one.
  const special = doublesCount && isDouble(roll) && success === roll.total <= chance;
  return { roll, need, success, special, margin: marginOf(roll.total, chance) };
}

const FACES = [1, 2, 3, 4, 5, 6];
const TOTALS = FACES.flatMap((first) => FACES.map((second) => first + second));

/** One for each of the 36 rolls that succeeds. */
export const successfulMargins = (chance: number): number[] =>
  TOTALS.filter((total) => succeeds(total, chance)).map((total) => marginOf(total, chance));

export function check(io: Host, purpose: RollPurpose, who: Character, parts: Parts): Outcome {
  const need = io.tally('chance', who, parts);
  return judge(io.roll(purpose, who, PAIR, need), need, true);
}

/** A check that `who` must not know of, and so isn't asked to roll. */
export function unseenCheck(io: Host, purpose: RollPurpose, who: Character, parts: Parts): Outcome {
  const need = io.tally('chance', who, parts);
  return judge(io.roll(purpose, undefined, PAIR, need), need, true);
}

/** A check to withstand something, in which doubles add nothing. */
export function resist(io: Host, purpose: RollPurpose, who: Character | undefined, parts: Parts): Outcome {
  const need = io.tally('chance', who, parts);
  return judge(io.roll(purpose, who, TWO_DICE, need), need, false);
}

/** tassar/opposed: the passive side's margin, good or bad, comes off the active side's chance. */
export const opposition = (rule: RuleId, label: Text, { margin }: Outcome): Part | undefined =>
  margin === 0 ? undefined : part(rule, label, -margin);

export type CheckKey = StemOf<'success'> & StemOf<'failure'>;

type Line = Pick<GameEvent, 'rule' | 'who' | 'target' | 'values' | 'measured'> & { readonly key: CheckKey };

/** Logs a check as the message `<key>.success` or `<key>.failure`, and calls out a special result. */
export function tell(io: Host, { roll, need, success, special }: Outcome, line: Line): void {
  if (!io.record) return;
  const tone = success ? 'success' : 'failure';
  io.record({ ...line, key: `${line.key}.${tone}`, roll, sums: [need], tone });
  if (special)
    io.record({ key: `event.special.${tone}`, who: line.who, rule: 'tassar/check', tone: 'special' });
}

/** The modifiers that a group has given to serious injuries. */
function injuryParts(state: State, { status }: Character): Parts {
  if (status.injuries.length === 0) return NO_PARTS;
  let parts = NO_PARTS;
  for (const injury of status.injuries) {
    const row = findRow(state.tables.injuries, injury.part);
    if (!row || row.modifier === 0) continue;
    const label = say('part.injury', { part: rowName('injuries', row) });
    parts = parts.plus(cellPart('tassar/serious-injury', 'injuries', row, 'modifier', label));
  }
  return parts;
}

/** What their injuries and conditions add to a kind of roll. */
export const handicapParts = (state: State, character: Character, kind: RollKind): Parts =>
  injuryParts(state, character).plus(conditionParts(state, character, kind));

/** A rating as this character's chance just now. */
export const chanceOf = (
  state: State,
  character: Character,
  { parts }: Rating,
  kind: RollKind = 'checks',
): Parts => parts.plus(handicapParts(state, character, kind));

export const chanceTotal = (state: State, character: Character, rating: Rating, kind?: RollKind): number =>
  chanceOf(state, character, rating, kind).total;

/** For what the body withstands by itself, which no injury makes harder. */
export const bodyChance = (state: State, character: Character, { parts }: Rating): Parts =>
  parts.plus(conditionParts(state, character, 'checks'));

export const skillChance = (state: State, character: Character, skill: string): Parts =>
  chanceOf(state, character, derivedOf(state, character.sheet).skill(skill));

export const speedChance = (state: State, character: Character): Parts =>
  chanceOf(state, character, derivedOf(state, character.sheet).checks.speed);

/** The first wins a tie. */
export const best = (first: Rating, ...others: Rating[]): Rating =>
  others.reduce((found, other) => (other.total > found.total ? other : found), first);
