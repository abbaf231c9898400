import { findCharacter } from '../../../engine/cast.ts';
import { isHero } from '../../../engine/state.ts';
import { fairPick, type Fray, looksElsewhere, seesEasierPrey } from '../../../engine/targeting.ts';
import { meleeWith } from '../rules/melee.ts';
import { isPresent } from '../rules/status.ts';
import type { Campaign, Fighter, TriStat } from '../types.ts';

export const FRAY: Fray<TriStat> = {
  order({ scene }) {
    const order: string[] = [];
    for (const slot of scene.fight?.slots ?? []) for (const id of slot.who) order.push(id);
    return order;
  },
  initiativeOf: ({ scene }, { id }) =>
    scene.fight?.slots.find(({ who }) => who.includes(id))?.initiative ?? 0,
  isPresent,
  busyWith(state, who) {
    const { lastTarget, inMeleeWith } = who.status.combat;
    const other = lastTarget ?? inMeleeWith;
    return other === null || !isPresent(state, who) ? null : other;
  },
};

export const isEnemy = (state: Campaign, who: Fighter, other: Fighter): boolean =>
  other.side !== who.side && isPresent(state, other);

/** The hidden are known only to those whom they are in melee with, and to heroes with nobody else to fight. */
const knowsOf = (state: Campaign, who: Fighter, other: Fighter): boolean =>
  !other.hidden ||
  meleeWith(state, who).includes(other) ||
  (isHero(who) && !state.cast.some((each) => !each.hidden && isEnemy(state, who, each)));

export const isFairGame = (state: Campaign, who: Fighter, other: Fighter | undefined): other is Fighter =>
  other !== undefined && isEnemy(state, who, other) && knowsOf(state, who, other);

export const enemiesOf = (state: Campaign, who: Fighter): Fighter[] =>
  state.cast.filter((other) => isFairGame(state, who, other));

/** The last target while they stand, or else one who is in melee with them. */
export function knownTarget(state: Campaign, who: Fighter): Fighter | undefined {
  const { aimAt, lastTarget } = who.status.combat;
  const known = aimAt ?? lastTarget;
  const last = known === null ? undefined : findCharacter(state, known);
  if (isFairGame(state, who, last) && (aimAt !== null || !looksElsewhere(FRAY, state, who, last)))
    return last;
  const opponents = meleeWith(state, who).filter((other) => isFairGame(state, who, other));
  const opponent = fairPick(FRAY, state, who, opponents);
  return opponent && !seesEasierPrey(FRAY, state, who, opponent) ? opponent : undefined;
}

export const likelyTarget = (state: Campaign, who: Fighter): Fighter | undefined =>
  knownTarget(state, who) ?? fairPick(FRAY, state, who, enemiesOf(state, who));
