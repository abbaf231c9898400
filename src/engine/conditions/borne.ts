import { findRow } from '../rows.ts';
import type { Character, State } from '../state.ts';
import { rowName, type Text } from '../text.ts';
import type { ConditionRow, Effect } from './types.ts';

type Bearer = Pick<Character, 'status'>;
type WithTables = Pick<State, 'tables'>;
type Which = Pick<Effect, 'condition' | 'madeUp'>;

/** A condition that someone has, with its row. A made-up one's id is its name. */
export type Borne = { readonly effect: Effect; readonly row: ConditionRow; readonly secret: boolean };

const NONE: readonly never[] = [];

/** The quick way out of every rule about conditions. */
export const isAffected = ({ status }: Bearer): boolean =>
  status.conditions !== undefined || status.secretConditions !== undefined;

export const listOn = ({ status }: Bearer, secret: boolean): readonly Effect[] =>
  (secret ? status.secretConditions : status.conditions) ?? NONE;

/** An empty list is left out of the status. */
export function setList({ status }: Bearer, secret: boolean, effects: Effect[]): void {
  const field = secret ? 'secretConditions' : 'conditions';
  if (effects.length > 0) status[field] = effects;
  else delete status[field];
}

export const keepOnList = (who: Bearer, secret: boolean, stays: (effect: Effect) => unknown): void =>
  setList(who, secret, listOn(who, secret).filter(stays));

/** The secret ones too. */
export const effectsOn = (who: Bearer): readonly Effect[] =>
  isAffected(who) ? [...listOn(who, false), ...listOn(who, true)] : NONE;

/** Whether they have this row of the table, openly or not. */
export const hasCondition = (who: Bearer, condition: string): boolean =>
  effectsOn(who).some((effect) => effect.condition === condition);

export const isSame = (one: Which, other: Which): boolean =>
  one.condition === other.condition && one.madeUp?.name.toLowerCase() === other.madeUp?.name.toLowerCase();

export const rowOf = ({ tables }: WithTables, { condition, madeUp }: Which): ConditionRow | undefined =>
  madeUp ? { ...madeUp, id: madeUp.name, source: 'own' } : findRow(tables.conditions, condition);

export const conditionName = (row: ConditionRow): Text => rowName('conditions', row);

/** The open ones first. One whose row is gone is left out. */
export function borneBy(state: WithTables, who: Bearer): readonly Borne[] {
  if (!isAffected(who)) return NONE;
  const all: Borne[] = [];
  for (const secret of [false, true]) {
    for (const effect of listOn(who, secret)) {
      const row = rowOf(state, effect);
      if (row) all.push({ effect, row, secret });
    }
  }
  return all;
}

/** Those that have their effect now. Having one both openly and in secret is having it once. */
export function inForce(state: WithTables, who: Bearer): readonly Borne[] {
  if (!isAffected(who)) return NONE;
  const begun = borneBy(state, who).filter(({ effect }) => effect.phase !== 'after-tie');
  return begun.filter((each) => each === begun.find(({ effect }) => isSame(effect, each.effect)));
}
