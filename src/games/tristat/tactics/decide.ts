import { findCharacter } from '../../../engine/cast.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import { wayOut } from '../../../engine/morale/caution.ts';
import { hasGap } from '../rules/armour.ts';
import { isAimingAt } from '../rules/attack-roll.ts';
import { viewOf } from '../rules/board/view.ts';
import { holdBy, holdOn, isPinned } from '../rules/holds.ts';
import { friendInMelee, isSafeShot } from '../rules/into-melee.ts';
import { hasSpare, isEmpty } from '../rules/loading.ts';
import { meleeWith } from '../rules/melee.ts';
import { morale } from '../rules/morale.ts';
import { canStand } from '../rules/movement.ts';
import { tiedOf } from '../rules/tie.ts';
import { footingNow, turnOf } from '../rules/turn.ts';
import { canFastDraw, carried, isArmed, isRanged, weaponOf } from '../rules/weapons.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Command, CommandOf, Fighter, Footing, Turn, Weapon } from '../types.ts';
import { decideOnBoard } from './on-board.ts';
import { prowessWith, seenArmour, skillNow, wardOf } from './size-up.ts';
import { isFairGame, likelyTarget } from './targets.ts';

const punch = (who: Fighter, target: Fighter): Command => ({
  do: 'attack',
  by: who.id,
  target: target.id,
  weapon: UNARMED.id,
});

/** What to do with empty hands or an empty weapon: a fast draw if it is likely to hit, else an action. */
function rearm(state: Campaign, who: Fighter, held: Weapon, target: Fighter): Command | undefined {
  const by = who.id;
  const spares = carried(state, who).filter((spare) => spare !== held && !isEmpty(state, who, spare));
  const quick = spares.find((spare) => canFastDraw(who, spare));
  if (quick && skillNow(state, who, quick) >= 8)
    return { do: 'attack', by, target: target.id, weapon: quick.id };
  const singleShot = held.shots === 1 && spares.length > 0;
  const isDry = isArmed(held.id) && !hasSpare(state, who, held);
  if (isArmed(held.id) && !singleShot && !isDry) return { do: 'reload', by };
  const next = spares[0] ?? (isDry && carried(state, who).find((spare) => hasSpare(state, who, spare)));
  if (next) return { do: 'draw', by, weapon: next.id };
  return isDry ? punch(who, target) : undefined;
}

function bestAttack(state: Campaign, who: Fighter, held: Weapon, target: Fighter): CommandOf<'attack'> {
  const skill = skillNow(state, who, held);
  const { damage } = prowessWith(state, who, held);
  const attack: CommandOf<'attack'> = { do: 'attack', by: who.id, target: target.id };
  if (held.area) return attack;
  const armour = seenArmour(state, target, held);
  const ward = wardOf(state, target);
  const blunted = 2 * (armour + ward) >= damage;
  if (blunted && armour >= ward && skill >= 7 && hasGap(state, target)) attack.called = 'armour-gap';
  else if (held.burst > 0 && !blunted) attack.burst = true;
  else if (skill >= (blunted ? 8 : 10)) attack.called = 'aimed';
  if (isRanged(held) && !isSafeShot(isAimingAt(who, target), attack) && friendInMelee(state, who, target))
    attack.careful = true;
  return attack;
}

/** A turn of aiming pays for someone who would otherwise hardly ever hit. */
function shouldAim(state: Campaign, who: Fighter, held: Weapon, target: Fighter): boolean {
  if (!isRanged(held) || isAimingAt(who, target)) return false;
  if (meleeWith(state, who).length > 0 || tiedOf(state, who)?.defended) return false;
  return skillNow(state, who, held) <= (held.scope ? 4 : 2);
}

function thinkItOver(state: Campaign, who: Fighter, footing: Footing, target: Fighter, turn?: Turn): Command {
  const by = who.id;
  const held = weaponOf(state, footing.hand);
  if (holdOn(footing.holds, who) && isArmed(held.id)) return { do: 'escape', by };
  if (canStand(state, who, turn)) return { do: 'stand', by };
  const hold = holdBy(footing.holds, who);
  if (hold) {
    const isWorthIt = isFairGame(state, who, findCharacter(state, hold.held));
    return { do: isWorthIt ? 'choke' : 'release', by, target: hold.held };
  }
  if (isEmpty(state, who, held) || (!isArmed(held.id) && who.sheet.weapons.length > 0)) {
    const command = rearm(state, who, held, target);
    if (command) return command;
  }
  if (!turn?.moved && shouldAim(state, who, held, target)) return { do: 'aim', by, target: target.id };
  return bestAttack(state, who, held, target);
}

/** What they would do about this target if nothing stood between the two. */
function choose(state: Campaign, who: Fighter, footing: Footing, target: Fighter, turn?: Turn): Command {
  const by = who.id;
  if (who.tactics !== 'reckless') return thinkItOver(state, who, footing, target, turn);
  const held = weaponOf(state, footing.hand);
  if (!isEmpty(state, who, held)) return { do: 'attack', by, target: target.id };
  if (holdBy(footing.holds, who)) return { do: 'release', by };
  return hasSpare(state, who, held) ? { do: 'reload', by } : punch(who, target);
}

export function decide(state: Campaign, who: Fighter): Command {
  const by = who.id;
  const retreat = wayOut(morale, state, who);
  if (retreat) return retreat;
  const turn = turnOf(state, who);
  const footing = turn?.footing ?? footingNow(state, who);
  const target = likelyTarget(state, who);
  if (!target || turn?.acted || who.status.combat.subdued) return { do: 'end-turn', by };
  if (forbids(state, who, 'noAction')) return { do: canStand(state, who, turn) ? 'stand' : 'end-turn', by };
  if (isPinned(footing.holds, who)) return { do: 'escape', by };
  const view = viewOf(state, who);
  if (!view) return choose(state, who, footing, target, turn);
  return decideOnBoard({ state, view, turn, footing }, target, (other) =>
    choose(state, who, footing, other, turn),
  );
}
