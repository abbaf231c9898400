import { characterOf } from '../../engine/cast.ts';
import { same } from '../../engine/same.ts';
import { visibleLayers } from './rules/armour.ts';
import { isBelowZero, isDead, isIncapacitated, isShocked } from './rules/status.ts';
import { guardNow } from './rules/tie.ts';
import { footingNow } from './rules/turn.ts';
import { inHand, isArmed } from './rules/weapons.ts';
import { addWound } from './rules/wounds.ts';
import { statsOf } from './stats.ts';
import type { Campaign, Fighter } from './types.ts';

/** That a clock is running shows, but not how long it has left. */
export function disguise(state: Campaign, seen: Fighter, real: Fighter): void {
  if (seen.hidden) {
    // The typical foe's weapon would pass for theirs.
    seen.sheet = { ...seen.sheet, weapons: [] };
    seen.status.hand = null;
    return;
  }
  const { status } = seen;
  status.hand = inHand(state, real).id;
  status.dead = isDead(state, real);
  status.knockedOut = Math.min(1, real.status.knockedOut);
  status.shockRounds = Number(isShocked(real));
  status.incapacitated = isIncapacitated(real);
  const armour = visibleLayers(state, real).map(({ value, partial }) => ({ value, partial }));
  seen.sheet = { ...seen.sheet, weapons: [status.hand, status.offHand].filter(isArmed), armour };
  if (isBelowZero(state, real)) addWound(status, statsOf(state, seen).maxHp + 1, 1);
}

/** A tie with none but the hidden is a turn of one's own, until something in it has changed how one stands. */
export function disguiseScene(state: Campaign): void {
  const { fight, holds } = state.scene;
  const [member, ...others] = fight?.tie?.members ?? [];
  const turn = fight?.turns.find(({ who }) => who === member?.who);
  if (!fight || !member || !turn || others.length > 0) return;
  const who = characterOf(state, member.who);
  if (!same(turn.footing, { ...footingNow(state, who), holds })) return;
  const hasBegun = turn.acted || turn.moved !== null || turn.usedDoor === true;
  fight.underway = hasBegun || !same(member.guard, guardNow(state, who));
  fight.tie = null;
  turn.footing = null;
}

export function withKnownInitiative(state: Campaign): Campaign {
  const { fight } = state.scene;
  if (!fight) return state;
  const slots = fight.slots.map(({ unseenInitiative = 0, ...slot }) => ({
    ...slot,
    initiative: slot.initiative === null ? null : slot.initiative - unseenInitiative,
  }));
  return { ...state, scene: { ...state.scene, fight: { ...fight, slots } } };
}
