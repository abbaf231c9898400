import { findRow } from '../../../engine/rows.ts';
import { targetObstacle } from '../rules/attack.ts';
import { isOnTheBoard, surveyFor } from '../rules/board.ts';
import { weaponObstacle, weaponsOf } from '../rules/weapons.ts';
import { fairGameFor, likelyOpening, type Opening, openingOn } from '../tactics/openings.ts';
import { likelyTarget } from '../tactics/targets.ts';
import type { Character, State, Weapon } from '../types.ts';

// What the attack's form starts with.

export const isOwn = ({ sheet, status }: Character, { id }: Weapon): boolean =>
  status.inHand === id || sheet.weapons.includes(id);

export const isMeasured = (state: State, attacker: Character, target: Character): boolean =>
  isOnTheBoard(state, attacker) && isOnTheBoard(state, target);

/** The weapon last used comes first, if it is ready. */
function readyWeapons(state: State, attacker: Character): Weapon[] {
  const { lastWeapon, inHand } = attacker.status;
  const last = findRow(state.tables.weapons, lastWeapon);
  const again = last && (inHand === null || isOwn(attacker, last)) ? [last] : [];
  return [...again, ...weaponsOf(state, attacker)].filter((each) => !weaponObstacle(state, attacker, each));
}

type Likely = { readonly weapon: Weapon | undefined; readonly target: Character | undefined };

/** The first ready weapon that can be used on someone. On a board, that is this turn if any can. */
export function likelyAttack(state: State, attacker: Character): Likely {
  const ready = readyWeapons(state, attacker);
  const survey = surveyFor(state);
  const onBoard =
    survey && isOnTheBoard(state, attacker)
      ? [
          (weapon: Weapon) => likelyOpening(survey, attacker, weapon)?.target,
          (weapon: Weapon) => fairGameFor(survey, attacker, weapon)[0],
        ]
      : undefined;
  for (const targetFor of onBoard ?? [(weapon: Weapon) => likelyTarget(state, attacker, weapon)]) {
    for (const weapon of ready) {
      const target = targetFor(weapon);
      if (target) return { weapon, target };
    }
  }
  const weapon = ready[0] ?? weaponsOf(state, attacker)[0];
  return { weapon, target: weapon && likelyTarget(state, attacker, weapon) };
}

export function openingWith(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
): Opening | undefined {
  const survey = surveyFor(state);
  return survey && isOnTheBoard(state, attacker) ? openingOn(survey, attacker, target, weapon) : undefined;
}

/** On a board, a ready weapon that gets to the target who was picked, where the likely one doesn't. */
export function weaponFor(state: State, attacker: Character, target: Character, likely: Weapon): Weapon {
  const getsThere = (weapon: Weapon): boolean =>
    !targetObstacle(state, attacker, target, weapon, true) && !!openingWith(state, attacker, target, weapon);
  return (
    (isMeasured(state, attacker, target) ? readyWeapons(state, attacker).find(getsThere) : undefined) ??
    likely
  );
}
