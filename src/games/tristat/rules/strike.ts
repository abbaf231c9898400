import { outOfAmmunition } from '../../../engine/belongings/ammunition.ts';
import { requireOnBoard } from '../../../engine/board/moves.ts';
import { nameFromId } from '../../../engine/deleted-rows.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import type { Part, Parts } from '../../../engine/sum.ts';
import { nameOf, rowName, say, type Values, words } from '../../../engine/text.ts';
import { skillParts } from '../skills.ts';
import { statsOf } from '../stats.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { barIfNotCarried } from './actions.ts';
import { aimBonus, isAimingAt } from './attack-roll.ts';
import { barIfCutOff, type Figures, HALF_COVER, measure, NO_COVER } from './board/measure.ts';
import { requireView, viewOf } from './board/view.ts';
import { barWrongCalledShot, calledShotPenalty } from './called-shots.ts';
import { barWrongDefence, type Threat } from './defence.ts';
import { intoMeleeParts, friendAtRisk, isSafeShot } from './into-melee.ts';
import { hasSpare, isEmpty, load, shotsLeft } from './loading.ts';
import { onRoll } from './roll.ts';
import { canFastDraw, isArmed, isRanged, longestShot, mustPickUp, traitsOf, weaponName } from './weapons.ts';

const FAST_DRAW = onRoll('tristat/fast-draw', 'part.fast-draw', 3);
const BUTT = onRoll('tristat/rifle-butt', 'part.rifle-butt', 1);
const ACCURATE = onRoll('tristat/weapons', 'part.accurate', -2);
const INACCURATE = onRoll('tristat/weapons', 'part.inaccurate', 2);
const SPREADING = onRoll('tristat/weapons', 'part.spreading', 1);
const LONG_RANGE = onRoll('tristat/attack', 'part.long-range', 2);
export const SHAKY_GRIP = onRoll('tristat/disarm', 'part.shaky-grip', 2);

const RIFLE_BUTT: Weapon = { ...UNARMED, id: 'rifle-butt', damage: 'd4' };

type Orders = CommandOf<'attack'>;

/** One weapon's part of an attack, checked and ready to roll. */
export type Strike = {
  /** There is none for an area attack at a point. */
  readonly target: Fighter | undefined;
  /** There are none unless both ends are on the board. */
  readonly figures: Figures | undefined;
  /** What is in the hand, and what does the damage. They differ for a rifle's butt. */
  readonly held: Weapon;
  readonly weapon: Weapon;
  /** The second of a matched pair. */
  readonly twin: boolean;
  /** It was empty, and has just been loaded for this. */
  readonly reloaded: boolean;
  /** The rounds it fires, and so the most hits it can score. */
  readonly rounds: number;
  readonly burst: boolean;
  readonly called: Orders['called'];
  readonly friend: Fighter | undefined;
  readonly threat: Threat;
  readonly parts: Parts;
};

export type Choice = {
  readonly target: Fighter | undefined;
  readonly held: Weapon;
  readonly twin: boolean;
  /** With two weapons, only the first can be aimed or struck with the butt, and only it must be able to burst. */
  readonly first: boolean;
};

const about = ({ actor }: Action, weapon: Weapon): Values => ({
  who: nameOf(actor),
  weapon: weaponName(weapon),
});

export const threatOf = (weapon: Weapon, orders: Threat['orders']): Threat => ({
  ranged: isRanged(weapon) || weapon.area,
  penalty: weapon.spreading ? SPREADING : undefined,
  orders,
});

/** Returns whether it takes a fast draw. Outside a fight there is time to take anything in hand. */
function reachFor(action: Action, { held, twin }: Choice, { fastDraw }: Orders): boolean {
  const { state, io, actor, footing } = action;
  const inHand = held.id === footing.offHand || (held.id === footing.hand && !twin);
  if (inHand || !isArmed(held.id)) return false;
  barIfNotCarried(action, held, twin);
  if (!state.scene.fight && !fastDraw) return false;
  if (canFastDraw(actor, held, twin)) return true;
  if (mustPickUp(actor, held.id, twin ? 2 : 1))
    io.bar('tristat/disarm', say('bar.dropped', about(action, held)));
  else io.bar('tristat/fast-draw', say('bar.not-in-hand', about(action, held)));
  return held.quickDraw;
}

function rangePart(action: Action, weapon: Weapon, distance: number | undefined): Part | undefined {
  if (distance === undefined || distance <= weapon.range) return undefined;
  if (distance > longestShot(weapon))
    action.io.bar(
      'tristat/attack',
      say('bar.too-far', { ...about(action, weapon), range: longestShot(weapon) }),
    );
  return isStandIn(weapon, 'range') ? { ...LONG_RANGE, standIn: true } : LONG_RANGE;
}

/** board/cover. A group may have deleted the rows that the board gives. */
function coverPart({ tables }: Campaign, cover: string | undefined): Part | undefined {
  if (cover === undefined) return undefined;
  const row = findRow(tables.cover, cover);
  if (!row && cover !== HALF_COVER && cover !== NO_COVER)
    refuse(say('refusal.no-such-cover', { cover: words(nameFromId(cover)) }), 'board/cover');
  if (!row?.penalty) return undefined;
  return { ...onRoll('board/cover', rowName('cover', row), row.penalty), standIn: isStandIn(row, 'penalty') };
}

function readBoard(
  { state, io, actor }: Action,
  target: Fighter | undefined,
  weapon: Weapon,
  orders: Orders,
): Figures | undefined {
  const view = target ? viewOf(state, actor) : requireView(state, actor);
  if (orders.at) requireOnBoard(state.board, orders.at);
  const figures = view && measure(view, target, weapon, orders);
  if (figures) barIfCutOff(figures, target, weapon, io);
  return figures;
}

/** What does the damage. */
export const usedAs = (held: Weapon, butt: boolean | undefined): Weapon => (butt ? RIFLE_BUTT : held);

/** Outside a fight there is time to reload. Returns whether they did. */
function loadFirst({ state, actor }: Action, weapon: Weapon, twin: boolean): boolean {
  if (state.scene.fight || !isEmpty(state, actor, weapon, twin) || !hasSpare(state, actor, weapon, twin))
    return false;
  load(state, actor, weapon, twin);
  return true;
}

function roundsFor(action: Action, weapon: Weapon, twin: boolean, burst: boolean): number {
  const { state, io, actor } = action;
  const wanted = burst ? Math.max(1, weapon.burst) : 1;
  const left = shotsLeft(state, actor, weapon, twin);
  if (left > 0) return Math.min(wanted, left);
  if (hasSpare(state, actor, weapon, twin)) io.bar('tristat/reload', say('bar.empty', about(action, weapon)));
  else io.bar('belongings/ammunition', outOfAmmunition(actor, weaponName(weapon)));
  return wanted;
}

/** The attacker's own part of the roll. `weapon` is `held`, or else its butt. */
function ownParts(state: Campaign, actor: Fighter, held: Weapon, weapon: Weapon, burst: boolean): Parts {
  const { acv } = statsOf(state, actor).base;
  return acv
    .plus(skillParts(state, actor, held.skill, burst ? traitsOf(held).fitsBurst : traitsOf(held).fits))
    .plus(weapon === RIFLE_BUTT && BUTT)
    .plus(weapon.accuracy === 'accurate' && ACCURATE)
    .plus(weapon.accuracy === 'inaccurate' && INACCURATE);
}

/** The number to roll under for a plain attack, before any circumstance. */
export const attackValue = (state: Campaign, actor: Fighter, weapon: Weapon): number =>
  ownParts(state, actor, weapon, weapon, false).total;

/** Meets every bar, and gathers the modifiers that come from the weapon and its use. It rolls nothing. */
export function planStrike(action: Action, choice: Choice, orders: Orders): Strike {
  const { state, io, actor } = action;
  const { target, held, twin, first } = choice;
  const { called } = orders;
  const butt = first && orders.butt === true;
  const weapon = usedAs(held, butt);
  const burst = orders.burst === true && (first || weapon.burst > 0);
  const threat = threatOf(weapon, orders);

  if (!target && !weapon.area) refuse('refusal.spot-needs-area', 'board/area');
  const figures = readBoard(action, target, weapon, orders);
  const drawn = reachFor(action, choice, orders);
  if (butt && !held.rifle) io.bar('tristat/rifle-butt', say('bar.no-butt', about(action, held)));
  if (burst && weapon.burst === 0) io.bar('tristat/auto-fire', say('bar.no-burst', about(action, weapon)));
  if (called) barWrongCalledShot(action, target, weapon, orders);
  const reloaded = loadFirst(action, weapon, twin);
  const rounds = roundsFor(action, weapon, twin, burst);
  if (target) barWrongDefence(state, target, threat, io);

  const aimed = first && !drawn && target !== undefined && isAimingAt(actor, target);
  let parts = ownParts(state, actor, held, weapon, burst)
    .plus(drawn && FAST_DRAW)
    .plus(aimed && aimBonus(weapon.scope))
    .plus(called && calledShotPenalty(called, weapon))
    .plus(actor.status.combat.shaky === held.id && SHAKY_GRIP);

  let friend: Fighter | undefined;
  if (isRanged(weapon)) {
    const { distance, cover } = figures ?? orders;
    parts = parts.plus(rangePart(action, weapon, distance)).plus(coverPart(state, cover));
    const named = target?.id === orders.target ? orders.friend : undefined;
    friend = weapon.area || !target ? undefined : friendAtRisk(action, target, named);
    parts = parts.plus(friend && intoMeleeParts(orders));
    if (isSafeShot(aimed, orders)) friend = undefined;
  }
  return { target, figures, held, weapon, twin, reloaded, rounds, burst, called, friend, threat, parts };
}
