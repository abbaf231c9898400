import { characterOf } from '../../../engine/cast.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { part, Parts } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import type { TravelMode } from '../terms.ts';
import type { Character, CommandOf, State, Status } from '../types.ts';
import { bodyChance, check, opposition, resist, skillChance, tell } from './check.ts';
import { fallFrom } from './fall.ts';
import { goDown, harm } from './harm.ts';
import { endLapsedLinks } from './links.ts';
import { isRunner, runnerOf } from './pursuit.ts';
import { flyerOf, inFight, isAble, isDown } from './status.ts';

const DROWNING = 'tassar/drowning';
const POISON = 'tassar/poison';

/** A participant in a chase goes on by foot from here. */
function leaveBehind(state: State, character: Character, mode: TravelMode): void {
  const runner = runnerOf(state, character);
  if (isRunner(state, character) && runner?.mode === mode) runner.mode = 'on-foot';
}

/** tassar/fall */
export function fall(state: State, { who, height }: CommandOf<'fall'>, io: Host): void {
  const victim = characterOf(state, who);
  const wasUp = !isDown(victim);
  leaveBehind(state, victim, 'flying');
  fallFrom(state, victim, height, io);
  if (wasUp && isDown(victim)) goDown(state, victim, io);
}

function staysAfloat(state: State, swimmer: Character, io: Host): boolean {
  const line = { rule: DROWNING, who: swimmer.id } as const;
  if (!isAble(swimmer) || forbids(state, swimmer, 'noMove')) {
    io.record?.({ ...line, key: 'event.swim.failure', tone: 'failure' });
    return false;
  }
  const outcome = check(io, 'swim', swimmer, skillChance(state, swimmer, 'swim'));
  tell(io, outcome, { ...line, key: 'event.swim' });
  return outcome.success;
}

/** tassar/drowning: one round in dangerous water. Returns whether they kept their head above it. */
export function waterRound(state: State, swimmer: Character, io: Host): boolean {
  const { status } = swimmer;
  if (status.water !== 'held-under') {
    const afloat = staysAfloat(state, swimmer, io);
    status.water = afloat ? 'struggling' : 'drowning';
    if (afloat && state.board && inFight(state)) status.afloat = true;
    if (afloat) return true;
  }
  harm(state, swimmer, 1, DROWNING, io);
  return false;
}

/** Nobody is in the water and in the air at once. */
function plunge(state: State, swimmer: Character, water: Status['water']): void {
  const { status } = swimmer;
  if (flyerOf(state, swimmer)) Object.assign(status, { flying: false, carrier: null });
  leaveBehind(state, swimmer, 'flying');
  status.water = water;
  endLapsedLinks(state);
}

function living(state: State, who: string): Character {
  const character = characterOf(state, who);
  return character.status.dead ? refuse('refusal.dead') : character;
}

/** Outside a fight, one success gets them across. */
export function swim(state: State, { who }: CommandOf<'swim'>, io: Host): boolean {
  const swimmer = living(state, who);
  io.record?.({ key: 'event.swim', rule: DROWNING, who });
  plunge(state, swimmer, 'struggling');
  const afloat = waterRound(state, swimmer, io);
  if (afloat && state.scene.round === null) rescue(state, { who }, io);
  return afloat;
}

export function holdUnder(state: State, { who }: CommandOf<'hold-under'>, io: Host): void {
  const victim = living(state, who);
  io.record?.({ key: 'event.held-under', rule: DROWNING, who });
  plunge(state, victim, 'held-under');
  waterRound(state, victim, io);
}

export function rescue(state: State, { who }: Omit<CommandOf<'rescue'>, 'do'>, io: Host): void {
  const swimmer = characterOf(state, who);
  const { status } = swimmer;
  if (status.water === null) refuse('refusal.not-in-water', DROWNING);
  status.water = null;
  leaveBehind(state, swimmer, 'swimming');
  io.record?.({ key: 'event.rescued', rule: DROWNING, who, tone: 'success' });
}

/** tassar/poison. Returns whether the victim withstood it. */
export function poison(state: State, { who, potency, damage }: CommandOf<'poison'>, io: Host): boolean {
  const victim = living(state, who);
  io.record?.({ key: 'event.poison', rule: POISON, who });
  const venom = resist(io, 'potency', undefined, Parts.from(part(POISON, 'part.potency', potency)));
  tell(io, venom, { key: 'event.potency', rule: POISON, who });
  const parts = bodyChance(state, victim, derivedOf(state, victim.sheet).checks.toughness);
  const outcome = check(io, 'toughness', victim, parts.plus(opposition(POISON, 'part.poison', venom)));
  tell(io, outcome, { key: 'event.poison', rule: POISON, who });
  if (!outcome.success) harm(state, victim, damage, POISON, io);
  return outcome.success;
}
