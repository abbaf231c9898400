import type { Armoury } from '../../engine/belongings/armoury.ts';
import { findRow } from '../../engine/rows.ts';
import { isMelee, isThrown } from './rules/weapons.ts';
import { MOST_WEAPONS } from './schemas/sheet.ts';
import type { Tassar } from './types.ts';

export const armoury: Armoury<Tassar> = {
  most: MOST_WEAPONS,
  listed: ({ weapons }) => weapons,
  withWeapons: (sheet, weapons) => ({ ...sheet, weapons }),
  isNatural: ({ tables }, id) => findRow(tables.weapons, id)?.natural === true,
  shoots: ({ tables }, id) => tables.weapons.some((row) => row.id === id && !isMelee(row)),
  isThrown: ({ tables }, id) => tables.weapons.some((row) => row.id === id && isThrown(row)),
};
