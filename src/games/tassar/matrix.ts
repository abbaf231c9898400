import { isStandIn } from '../../engine/rows.ts';
import { standInChance } from './tables.ts';
import { MATRIX_LEVELS } from './terms.ts';
import type { Tables } from './types.ts';

/** tassar/skills. Beyond the matrix, each step of attribute or level from the nearest cell counts as 1. */
export function matrixChance(
  matrix: Tables['matrix'],
  attribute: number,
  level: number,
): { readonly chance: number; readonly standIn: boolean } {
  let found = { chance: standInChance(attribute, level), standIn: true };
  let nearest = Infinity;
  for (const row of matrix) {
    for (const column of MATRIX_LEVELS) {
      const cell = row[`level${column}`];
      const distance = Math.abs(attribute - row.attribute) + Math.abs(level - column);
      if (cell === undefined || distance >= nearest) continue;
      nearest = distance;
      found = {
        chance: cell + (attribute - row.attribute) + (level - column),
        standIn: distance > 0 || isStandIn(row, `level${column}`),
      };
    }
  }
  return found;
}
