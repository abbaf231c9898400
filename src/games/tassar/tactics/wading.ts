import { wayBetween } from '../../../engine/board/geometry/ways.ts';
import { REACH } from '../../../engine/board/survey.ts';
import { untilCurrent } from '../../../engine/board/water.ts';
import type { Tactic } from '../../../engine/terms.ts';
import type { Placed, Survey } from '../rules/board.ts';
import { skillChance } from '../rules/check.ts';
import type { Character, Command } from '../types.ts';
import { advance, quarryOf } from './advance.ts';

/** The swimming chance that it takes to go into a strong current, where whoever faints drowns. */
const DARES: Readonly<Record<Tactic, number>> = { reckless: 6, sensible: 8, cautious: 10 };

function isAtTheBank({ board }: Survey, fighter: Placed, quarry: Placed): boolean {
  const way = wayBetween(board, fighter.at, quarry.at);
  const dry = way && untilCurrent(board, way);
  return dry !== undefined && dry !== way && dry.length <= 2 * REACH;
}

/** With no dry way to anyone: up to the bank, and from there only good swimmers go on. */
export function wade(survey: Survey, fighter: Placed, enemies: readonly Character[]): Command | undefined {
  if (!survey.board.water.some(({ current }) => current) || quarryOf(survey, fighter, enemies, true))
    return undefined;
  const quarry = quarryOf(survey, fighter, enemies, false);
  if (!quarry) return undefined;
  const toBank = isAtTheBank(survey, fighter, quarry) ? undefined : advance(survey, fighter, quarry, false);
  if (toBank) return toBank;
  const dares = skillChance(survey.state, fighter, 'swim').total >= DARES[fighter.tactics];
  return dares ? advance(survey, fighter, quarry, true) : undefined;
}
