import { isPlaced } from '../../../engine/board/survey.ts';
import { protectionParts } from '../../../engine/conditions/effects.ts';
import type { Judgement } from '../../../engine/power-tactics/types.ts';
import { derivedOf } from '../derived.ts';
import { surveyFor } from '../rules/board.ts';
import { woundsWith } from '../rules/free-attacks.ts';
import { partsToResist, partsToUse } from '../rules/powers.ts';
import { isPresent } from '../rules/status.ts';
import { isMelee } from '../rules/weapons.ts';
import type { Character, State, Tassar, Weapon } from '../types.ts';
import { advance } from './advance.ts';
import { firstChoice, otherChoices } from './arms.ts';
import { gaitOf } from './openings.ts';
import { FRAY, knowsOf } from './targets.ts';

/** Most defences cost the action, so few blows meet one. */
const GUARD = 0.15;

const weaponOf = (state: State, fighter: Character): Weapon | undefined =>
  firstChoice(state, fighter) ?? otherChoices(state, fighter)[0];

export const judgement: Judgement<Tassar> = {
  fray: FRAY,
  isFree: (_state, { status }, plain) => !status.acted && !status.surprised && plain.do !== 'manoeuvre',
  isFairGame: (state, who, other) =>
    other.side !== who.side && isPresent(other) && knowsOf(state, who, other),
  needToUse: (state, user, power) => partsToUse(state, user, power).total,
  needToResist: (state, target, power) => partsToResist(state, target, power).total,
  harmOf(state, attacker, protection, bonus) {
    const weapon = weaponOf(state, attacker);
    return weapon ? woundsWith(state, attacker, weapon, protection, bonus) / 36 / (1 + weapon.reload) : 0;
  },
  guardOf: () => GUARD,
  protectionOf: (state, who) =>
    derivedOf(state, who.sheet).protection.total - protectionParts(state, who).total,
  shoots(state, who) {
    const weapon = weaponOf(state, who);
    return weapon !== undefined && !isMelee(weapon);
  },
  gaitOf(state, who) {
    const survey = surveyFor(state);
    return survey && isPlaced(who) ? gaitOf(survey, who, 'walk') : undefined;
  },
  advance(state, who, other) {
    const survey = surveyFor(state);
    return survey && isPlaced(who) && isPlaced(other) ? advance(survey, who, other, false) : undefined;
  },
};
