import { ammunitionLeft } from '../../../engine/belongings/ammunition.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { type Approach, onTurn } from './turn.ts';
import {
  aboutWeapon,
  actionsToReady,
  mustDraw,
  noAmmunition,
  notCarried,
  setUnready,
  take,
  weaponInHand,
  weaponName,
  weaponNamed,
} from './weapons.ts';

export function draw(
  state: State,
  actor: Character,
  command: CommandOf<'draw'>,
  io: Host,
  approach: Approach,
): void {
  const weapon = weaponNamed(state, command.weapon);
  barIf(io, notCarried(actor, weapon));
  io.record?.({
    key: 'event.draw',
    rule: 'tassar/turn',
    who: actor.id,
    values: { weapon: weaponName(weapon) },
  });
  if (approach.make()) take(actor, weapon);
}

export function dropWeapon(state: State, { by }: CommandOf<'drop-weapon'>, io: Host): void {
  const actor = onTurn(state, by, io);
  const weapon = weaponInHand(state, actor);
  if (!weapon || weapon.natural) refuse('refusal.nothing-in-hand');
  actor.status.inHand = null;
  actor.status.dropped.push(weapon.id);
  io.record?.({ key: 'event.drop', rule: 'tassar/turn', who: by, values: { weapon: weaponName(weapon) } });
}

/** Without a weapon it is just a thing. The GM may let them pick up a weapon that they never dropped. */
export function pickUp(
  state: State,
  actor: Character,
  command: CommandOf<'pick-up'>,
  io: Host,
  approach: Approach,
): void {
  if (command.weapon === undefined) {
    io.record?.({ key: 'event.pick-up', rule: 'tassar/turn', who: actor.id });
    approach.make();
    return;
  }
  const weapon = weaponNamed(state, command.weapon);
  const found = !actor.status.dropped.includes(weapon.id);
  barIf(io, found && aboutWeapon('tassar/turn', 'bar.not-dropped', actor, weapon));
  const values = { weapon: weaponName(weapon) };
  io.record?.({ key: 'event.pick-up.weapon', rule: 'tassar/turn', who: actor.id, values });
  if (approach.make()) take(actor, weapon);
}

/** tassar/reload: progress is kept. */
export function reload(
  state: State,
  actor: Character,
  command: CommandOf<'reload'>,
  io: Host,
  approach: Approach,
): void {
  const { inHand, unready } = actor.status;
  const stocked = unready.filter((each) => ammunitionLeft(state, actor, each.weapon) > 0);
  const first = stocked.find((each) => each.weapon === inHand) ?? stocked[0] ?? unready[0];
  const weapon = weaponNamed(
    state,
    command.weapon ?? first?.weapon ?? refuse('refusal.ready', 'tassar/reload'),
  );
  const count = actionsToReady(actor, weapon) - 1;
  if (count < 0) refuse('refusal.ready', 'tassar/reload');
  barIf(io, notCarried(actor, weapon) ?? noAmmunition(state, actor, weapon));
  barIf(io, mustDraw(actor, weapon) && aboutWeapon('tassar/turn', 'bar.not-drawn', actor, weapon));
  io.record?.({
    key: count > 0 ? 'event.reloading' : 'event.reloaded',
    rule: 'tassar/reload',
    who: actor.id,
    values: { weapon: weaponName(weapon), count },
  });
  if (approach.make()) setUnready(state, actor, weapon, count);
}
