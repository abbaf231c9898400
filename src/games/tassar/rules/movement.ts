import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { derivedOf } from '../derived.ts';
import { plus } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { strike, usualSkill } from './attack.ts';
import { chanceOf } from './check.ts';
import { chooseDefence, defend, type Threat } from './defence.ts';
import { disengage, opponentsOf } from './melee.ts';
import { barIf, inability, inFight, isAble, isDown, obstacle } from './status.ts';
import { endTurn, onTurn, spendAction, spendMove } from './turn.ts';
import { handyMeleeWeapon, weaponName } from './weapons.ts';

const FLEE = 'tassar/flee';

/** tassar/turn: in dm, or `null` for a giant. Running is a second move, and the first too if that is still to come. */
export function distanceOf(state: State, { sheet, status }: Character, run: boolean): number | null {
  const { movement } = derivedOf(state, sheet);
  return movement === null ? null : movement * (run && !status.moved ? 2 : 1);
}

/** A second move takes the action. */
function setOut(state: State, actor: Character, run: boolean, io: Host): void {
  if (run) {
    spendAction(state, actor, io);
    actor.status.moved = false;
  }
  spendMove(state, actor, io);
  if (actor.status.acted) endTurn(state, actor);
}

/** tassar/turn and tassar/beasts */
export function move(state: State, { by, run = false }: CommandOf<'move'>, io: Host): void {
  const actor = onTurn(state, by, io);
  barIf(io, run && opponentsOf(state, actor).length > 0 && obstacle(FLEE, 'bar.engaged', actor));
  const distance = distanceOf(state, actor, run);
  setOut(state, actor, run, io);
  if (distance === null) return io.record?.({ key: 'event.move.anywhere', rule: 'tassar/beasts', who: by });
  io.record?.({ key: run ? 'event.run' : 'event.move', rule: 'tassar/turn', who: by, values: { distance } });
}

/** Returns whether it was dodged. */
function freeAttack(state: State, attacker: Character, target: Character, threat: Threat, io: Host): boolean {
  const weapon = handyMeleeWeapon(state, attacker);
  if (!weapon) return false;
  const values = { weapon: weaponName(weapon) };
  io.record?.({ key: 'event.free-attack', rule: FLEE, who: attacker.id, target: target.id, values });
  const defence = chooseDefence(state, target, threat, io);
  const own = chanceOf(state, attacker, usualSkill(state, attacker, weapon));
  strike(state, attacker, target, weapon, plus(own, defend(state, target, defence, threat, io)), io);
  return defence === 'dodge';
}

/** tassar/flee. Returns whether they got away on their feet. */
export function flee(state: State, { by, run = false, leave = false }: CommandOf<'flee'>, io: Host): boolean {
  if (!inFight(state)) refuse('refusal.no-fight');
  const actor = onTurn(state, by, io);
  setOut(state, actor, run, io);
  io.record?.({ key: 'event.flee', rule: FLEE, who: by });

  const { order } = state.scene;
  const attackers = opponentsOf(state, actor).filter(isAble);
  let threat: Threat = 'blow-while-fleeing';
  for (const attacker of attackers.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))) {
    if (freeAttack(state, attacker, actor, threat, io)) threat = 'blow';
    if (isDown(actor)) return false;
  }
  disengage(state, actor);
  if (leave) actor.status.absent = 'fled';
  io.record?.({ key: leave ? 'event.fled' : 'event.out-of-reach', rule: FLEE, who: by });
  return true;
}

/** Getting down costs nothing, and needs no turn. */
function getDown(state: State, by: string, posture: 'prone' | 'crouching', io: Host): void {
  const actor = characterOf(state, by);
  const { status } = actor;
  if (status.posture === posture) refuse('refusal.same-posture');
  barIf(io, inability(actor));
  barIf(io, status.posture === 'prone' && obstacle('tassar/turn', 'bar.prone', actor));
  status.posture = posture;
  io.record?.({ key: `event.${posture}`, rule: 'tassar/turn', who: by });
}

export const dropProne = (state: State, { by }: CommandOf<'drop-prone'>, io: Host): void =>
  getDown(state, by, 'prone', io);

export const crouch = (state: State, { by }: CommandOf<'crouch'>, io: Host): void =>
  getDown(state, by, 'crouching', io);

/** Rising from the ground is an action, and straightening up from a crouch is not. */
export function stand(state: State, { by, move: moves, keepTurn }: CommandOf<'stand'>, io: Host): void {
  const actor = onTurn(state, by, io);
  const { posture } = actor.status;
  if (posture === 'standing') refuse('refusal.same-posture');
  if (posture === 'prone') spendAction(state, actor, io);
  actor.status.posture = 'standing';
  if (moves) spendMove(state, actor, io);
  io.record?.({ key: 'event.standing', rule: 'tassar/turn', who: by });
  if (posture === 'prone' && !keepTurn) endTurn(state, actor);
}
