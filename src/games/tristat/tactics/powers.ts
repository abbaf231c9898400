import { chanceUnder } from '../../../engine/power-tactics/situation.ts';
import type { Judgement } from '../../../engine/power-tactics/types.ts';
import { found, viewOf } from '../rules/board/view.ts';
import { AIMED_SHOT } from '../rules/called-shots.ts';
import { MEAN_MULTIPLIER } from '../rules/damage.ts';
import { isPinned } from '../rules/holds.ts';
import { partsToResist, partsToUse } from '../rules/powers.ts';
import { footingOf, turnOf } from '../rules/turn.ts';
import { inHand, isRanged, usualHits } from '../rules/weapons.ts';
import { statsOf } from '../stats.ts';
import { UNARMED } from '../tables.ts';
import type { TriStat } from '../types.ts';
import { gaitOf } from './approach.ts';
import { advance } from './manoeuvres.ts';
import { prowessWith, seenArmour, skillNow, wardOf } from './size-up.ts';
import { FRAY, isFairGame } from './targets.ts';

/** Each defence in a round is harder than the one before. */
const OF_THE_FIRST = 0.8;

export const judgement: Judgement<TriStat> = {
  fray: FRAY,
  // Getting up takes only the move, so the action is decided after it.
  isFree: (state, who, plain) =>
    plain.do !== 'stand' &&
    !turnOf(state, who)?.acted &&
    !who.status.combat.subdued &&
    !isPinned(footingOf(state, who).holds, who),
  isFairGame,
  needToUse: (state, user, power) => partsToUse(state, user, power).total,
  needToResist: (state, target, power) => partsToResist(state, target, power).total,
  harmOf(state, attacker, protection, bonus) {
    const weapon = inHand(state, attacker);
    const skill = skillNow(state, attacker, weapon) + bonus;
    const plain = chanceUnder(skill) * usualHits(weapon);
    const aimed = chanceUnder(skill - AIMED_SHOT.amount) * MEAN_MULTIPLIER;
    const hits = attacker.tactics === 'reckless' ? plain : Math.max(plain, aimed);
    return hits * Math.max(0, prowessWith(state, attacker, weapon).damage - protection);
  },
  guardOf: (state, who) =>
    who.tactics === 'reckless' ? 0 : OF_THE_FIRST * chanceUnder(statsOf(state, who).dcv + 1),
  protectionOf: (state, who) => seenArmour(state, who, UNARMED) + wardOf(state, who),
  shoots: (state, who) => isRanged(inHand(state, who)),
  gaitOf,
  advance(state, who, other) {
    const view = viewOf(state, who);
    const mark = view && found(view, other);
    return mark && advance({ state, view, turn: turnOf(state, who), footing: footingOf(state, who) }, [mark]);
  },
};
