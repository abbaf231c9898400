import { findRow } from '../rows.ts';
import type { Character, Shapes, State } from '../state.ts';

/** What a game tells of its weapons, so that they can change hands. They are rows of the table `weapons`. */
export interface Armoury<G extends Shapes = Shapes> {
  /** How many a sheet has room for. */
  readonly most: number;

  listed(sheet: G['sheet']): readonly string[];

  withWeapons(sheet: G['sheet'], weapons: string[]): G['sheet'];

  /** Whether it is part of the body. */
  isNatural(state: State<G>, id: string): boolean;

  /** Whether it is shot or thrown, and so can have ammunition. */
  shoots(state: State<G>, id: string): boolean;

  /** Whether it is its own ammunition. */
  isThrown(state: State<G>, id: string): boolean;
}

/** The weapons that could be taken from someone. */
export const looseWeapons = (armoury: Armoury, state: State, { sheet }: Character): string[] =>
  armoury
    .listed(sheet)
    .filter((id) => findRow(state.tables['weapons'] ?? [], id) && !armoury.isNatural(state, id));

/** Returns whether there was room for it. */
export function addWeapon(armoury: Armoury, who: Character, id: string): boolean {
  const listed = armoury.listed(who.sheet);
  if (listed.length < armoury.most) who.sheet = armoury.withWeapons(who.sheet, [...listed, id]);
  return listed.length < armoury.most;
}

export function removeWeapon(armoury: Armoury, who: Character, id: string): void {
  const listed = armoury.listed(who.sheet);
  who.sheet = armoury.withWeapons(who.sheet, listed.toSpliced(listed.lastIndexOf(id), 1));
}
