import { outOfAmmunition, tellAmmunition } from '../../../engine/belongings/ammunition.ts';
import { characterOf } from '../../../engine/cast.ts';
import { barIf } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { isStandIn } from '../../../engine/rows.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { listOf, nameOf, say, words } from '../../../engine/text.ts';
import type { CommandOf, Fighter, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { isInSight } from './board/measure.ts';
import { viewOf } from './board/view.ts';
import { fillHands, needHands } from './hands.ts';
import { HANDS, isPinned } from './holds.ts';
import { hasSpare, isCountedByShot, load, loadedIn, shotsLeft } from './loading.ts';
import { goneObstacle } from './status.ts';
import { tiedOf } from './tie.ts';
import { copiesOf, isArmed, namedWeapon, weaponName, weaponOf } from './weapons.ts';

const ROUNDS_A_TURN = 2;

export function targetOf({ state, io, actor }: Action, id: CharacterId): Fighter {
  const target = id === actor.id ? refuse('refusal.self') : characterOf(state, id);
  barIf(io, goneObstacle(state, target));
  return target;
}

export function barIfPinned({ io, actor, footing }: Pick<Action, 'io' | 'actor' | 'footing'>): void {
  if (isPinned(footing.holds, actor)) io.bar('tristat/pin', say('bar.pinned', { who: nameOf(actor) }));
}

/** tristat/initiative: tied actions are simultaneous, so nobody gets both a defence and what rules it out. */
export function barIfDefended({ state, io, actor }: Action): void {
  if (tiedOf(state, actor)?.defended)
    io.bar('tristat/initiative', say('bar.defended-in-tie', { who: nameOf(actor) }));
}

export function barIfNotCarried({ io, actor }: Action, weapon: Weapon, twin: boolean): void {
  if (
    !isArmed(weapon.id) ||
    (twin ? copiesOf(actor, weapon.id) > 1 : actor.sheet.weapons.includes(weapon.id))
  )
    return;
  const values = { who: nameOf(actor), weapon: weaponName(weapon) };
  io.bar('tristat/weapons', say(twin ? 'bar.no-pair' : 'bar.not-carried', values));
}

export function aim(action: Action, command: CommandOf<'aim'>): void {
  const { state, io, actor } = action;
  const target = targetOf(action, command.target);
  barIfPinned(action);
  barIfDefended(action);
  if (action.moved) io.bar('tristat/aim', 'bar.aim-still');
  if (!isInSight(viewOf(state, actor), target))
    io.bar('board/sight', say('bar.out-of-sight', { who: nameOf(target) }));
  actor.status.combat.stance = 'aim';
  actor.status.combat.aimAt = target.id;
  actor.status.combat.lastTarget = target.id;
  io.record?.({ key: 'event.aims', who: actor.id, target: target.id, rule: 'tristat/aim' });
}

export function fullDefence(action: Action): void {
  const { io, actor } = action;
  barIfPinned(action);
  actor.status.combat.stance = 'full-defence';
  io.record?.({ key: 'event.full-defence', who: actor.id, rule: 'tristat/full-defence' });
}

export function reload(action: Action, command: CommandOf<'reload'>): void {
  const { state, io, actor, footing } = action;
  const weapon =
    command.weapon === undefined ? weaponOf(state, footing.hand) : namedWeapon(state, command.weapon);
  const values = { who: nameOf(actor), weapon: weaponName(weapon) };
  // Of a matched pair, the emptier one.
  const twin =
    weapon.id === footing.hand &&
    weapon.id === footing.offHand &&
    shotsLeft(state, actor, weapon, true) < shotsLeft(state, actor, weapon);
  if (weapon.shots === 0 || shotsLeft(state, actor, weapon, twin) === weapon.shots)
    refuse(say('refusal.nothing-to-load', values), 'tristat/reload');
  barIfNotCarried(action, weapon, false);
  if (state.scene.fight && weapon.id !== footing.hand && weapon.id !== footing.offHand)
    io.bar('tristat/turn', say('bar.not-in-hand', values));
  if (!hasSpare(state, actor, weapon, twin))
    io.bar('belongings/ammunition', outOfAmmunition(actor, values.weapon));
  needHands(action, HANDS);
  load(state, actor, weapon, twin, ROUNDS_A_TURN);
  io.record?.({
    key: 'event.reloads',
    who: actor.id,
    values: { weapon: values.weapon, shots: loadedIn(actor, weapon, twin) },
    rule: 'tristat/reload',
    standIn: isStandIn(weapon, 'shots'),
  });
  if (!isCountedByShot(weapon)) tellAmmunition(state, actor, weapon.id, io);
}

/** Changes what is in both hands, which also picks up a weapon that was knocked away. */
export function draw(action: Action, command: CommandOf<'draw'>): void {
  const { state, io, actor } = action;
  const weapons = [command.weapon, command.offHand ?? null]
    .filter(isArmed)
    .map((id) => namedWeapon(state, id));
  const [main, other] = weapons;
  if (main) barIfNotCarried(action, main, false);
  if (other) barIfNotCarried(action, other, other === main);
  fillHands(action, main?.id ?? command.weapon, other?.id ?? null);
  io.record?.({
    key: main ? 'event.draws' : 'event.empties-hands',
    who: actor.id,
    values: { weapons: listOf(weapons.map(weaponName)) },
    rule: 'tristat/turn',
  });
}

export function otherAction({ io, actor }: Action, { what }: CommandOf<'other-action'>): void {
  io.record?.({
    key: what === undefined ? 'event.other-action' : 'event.other-action.told',
    who: actor.id,
    values: { what: words(what ?? '') },
    rule: 'tristat/turn',
  });
}
