import { powerIn } from '../../engine/belongings/items.ts';
import type { Profile, State } from '../../engine/state.ts';

type Owner = Pick<Profile, 'powers' | 'items'>;

/** In place of a power's id, which is never empty. */
export const EVERY_POWER = '';

const isMeant = (wanted: string, id: string | undefined): boolean =>
  id !== undefined && (wanted === id || wanted === EVERY_POWER);

/** Of their own, or in an item. */
export const hasPower = (state: State, { powers = [], items = [] }: Owner, wanted: string): boolean =>
  powers.some((id) => isMeant(wanted, id)) ||
  items.some((item) => item.count > 0 && isMeant(wanted, powerIn(state, item)));

export function givePower(owner: Owner, id: string): void {
  owner.powers = [...new Set(owner.powers).add(id)];
}

export function takePower(state: State, owner: Owner, wanted: string): void {
  owner.powers &&= owner.powers.filter((id) => !isMeant(wanted, id));
  owner.items &&= owner.items.map((item) =>
    isMeant(wanted, powerIn(state, item)) ? { ...item, count: 0 } : item,
  );
}
