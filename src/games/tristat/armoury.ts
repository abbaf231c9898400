import type { Armoury } from '../../engine/belongings/armoury.ts';
import { findRow } from '../../engine/rows.ts';
import { isRanged } from './rules/weapons.ts';
import { MOST_WEAPONS } from './schemas/sheet.ts';
import type { TriStat } from './types.ts';

export const armoury: Armoury<TriStat> = {
  most: MOST_WEAPONS,
  listed: ({ weapons }) => weapons,
  withWeapons: (sheet, weapons) => ({ ...sheet, weapons }),
  isNatural: ({ tables }, id) => findRow(tables.weapons, id)?.skill === 'unarmed-attack',
  shoots: ({ tables }, id) => tables.weapons.some((row) => row.id === id && (isRanged(row) || row.shots > 0)),
  isThrown: ({ tables }, id) => findRow(tables.weapons, id)?.skill === 'thrown-weapons',
};
