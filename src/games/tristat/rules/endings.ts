import { tellAmmunition } from '../../../engine/belongings/ammunition.ts';
import { characterOf } from '../../../engine/cast.ts';
import { dropCount } from '../../../engine/conditions/countdown.ts';
import type { Host } from '../../../engine/host.ts';
import { isHero } from '../../../engine/state.ts';
import type { Campaign, Fighter, Footing, Miss } from '../types.ts';
import { canRoll } from './ability.ts';
import { breakHolds, letGo } from './holds.ts';
import { loadAtLeisure } from './loading.ts';
import { areOnBoard, leaveMelee, pair, unpair, walkOut } from './melee.ts';
import { tickShock } from './shock.ts';
import { freshCombat, hasFled, isDead, isDown } from './status.ts';
import { tieOf } from './tie.ts';
import { dropWeapon, setDropped } from './weapons.ts';

// What ends when someone moves, is hurt or falls, and when a tie, a fight or some time is over. For those who leave
// the cast there is `tidy`.

/** Only the GM can move someone who is in a hold, and that is the end of it. */
export function endByMoving(state: Campaign, who: Fighter, footing: Footing): void {
  leaveMelee(state, who);
  for (const hold of footing.holds)
    if (hold.holder === who.id || hold.held === who.id) letGo(state, footing, hold);
}

/** tristat/escape: damage of at least their SV. */
export function endByHurt(state: Campaign, who: Fighter, io: Host): void {
  const tie = tieOf(state);
  if (!tie) breakHolds(state, ({ holder }) => holder === who.id, io);
  else if (!tie.hurt.includes(who.id)) tie.hurt.push(who.id);
}

/** For someone who is incapacitated, down or dead. Each of these ends more than the one before. */
export function endByFalling(state: Campaign, who: Fighter, io: Host): void {
  const { status, id } = who;
  status.combat.stance = null;
  status.combat.aimAt = null;
  breakHolds(state, ({ holder, held }) => holder === id || (held === id && isDead(state, who)), io);
  if (!isDown(state, who)) return;
  status.prone = true;
  unpair(state, who);
}

/** morale/withdrawal: someone who has given up can still be held. */
export function endByLeaving(state: Campaign, who: Fighter, io: Host): void {
  const { status, id } = who;
  status.combat.stance = null;
  status.combat.aimAt = null;
  breakHolds(state, ({ holder, held }) => holder === id || (held === id && hasFled(who)), io);
  unpair(state, who);
}

/** Follows every command, except in the middle of a tie. */
export function endForTheFallen(state: Campaign, io: Host): void {
  if (tieOf(state)) return;
  for (const who of state.cast) {
    if (!canRoll(state, who)) endByFalling(state, who, io);
    if (who.status.absent && state.scene.fight) endByLeaving(state, who, io);
  }
}

/** All that was put off while the tie lasted. Off the board, a blow at someone who moved meanwhile leaves no melee. */
export function endTie(state: Campaign, io: Host): void {
  const { fight } = state.scene;
  const tie = fight?.tie;
  if (!tie) return;
  fight.tie = null;
  const movers = tie.members.filter(({ moved }) => moved).map(({ who }) => who);
  for (const id of movers) walkOut(state, characterOf(state, id));
  for (const member of tie.members) {
    const who = characterOf(state, member.who);
    for (const id of member.struck ?? []) {
      const other = characterOf(state, id);
      if (!movers.includes(id) || areOnBoard(state, who, other)) pair(who, other);
    }
    for (const weapon of member.lost ?? []) dropWeapon(state, who, weapon);
    if (member.floored) who.status.prone = true;
    if (member.shockTicks) tickShock(state, who, io);
  }
  breakHolds(state, ({ holder }) => tie.hurt.includes(holder), io);
  endForTheFallen(state, io);
}

/** A miss that the GM hasn't placed by the end of its round has landed where it does no harm. */
export function forgetMisses({ scene }: Campaign, isOver: (miss: Miss) => boolean = () => true): void {
  if (!scene.misses) return;
  scene.misses = scene.misses.filter((miss) => !isOver(miss));
  if (scene.misses.length === 0) delete scene.misses;
}

/** Wounds, shock and holds outlast a fight; its own clocks and its melees don't. Foes who fled or gave up stay that way. */
export function endWithTheFight(state: Campaign, io: Host): void {
  endTie(state, io);
  forgetMisses(state);
  state.scene.fight = null;
  for (const who of state.cast) {
    who.status.combat = freshCombat();
    dropCount(who);
    if (who.status.absent && isHero(who)) who.status.absent = null;
  }
}

/** Even a minute outlasts holds and all that is counted in rounds, and is enough to get up, pick up and reload. */
export function endWithTime(state: Campaign, io: Host): void {
  endTie(state, io);
  forgetMisses(state);
  breakHolds(state, () => true, io);
  for (const who of state.cast) {
    who.status.combat = freshCombat();
    if (isDead(state, who)) continue;
    Object.assign(who.status, { shockRounds: 0, incapacitated: false, prone: false });
    for (const { id } of loadAtLeisure(state, who)) tellAmmunition(state, who, id, io);
    setDropped(who, []);
  }
}
