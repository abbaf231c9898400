import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { isHero } from '../../../engine/state.ts';
import type { Character, CommandOf, Scene, State } from '../types.ts';
import { waterRound } from './hazards.ts';
import { rollInitiative } from './initiative.ts';
import { rivalsOf, runnerOf, takesPart } from './pursuit.ts';
import { barIf, ground, inFight, isDown, isPresent } from './status.ts';
import { passTurn, requireRound } from './turn.ts';

export const freshScene = (): Scene => ({
  round: null,
  order: [],
  current: null,
  upcoming: [],
  waiting: [],
  interrupting: [],
  chase: null,
});

function refresh({ status }: Character): void {
  status.initiative = null;
  status.acted = false;
  status.moved = false;
  status.flyCheck = null;
}

/** Whatever is left of the last round lapses, waits too. */
export function beginRound(state: State, round: number, io: Host): void {
  const { scene } = state;
  scene.round = round;
  for (const character of state.cast) refresh(character);
  scene.current = null;
  scene.waiting = [];
  scene.interrupting = [];
  io.aftermath(() => {
    scene.order = rollInitiative(state, io);
    scene.upcoming = scene.order.slice();
  });
}

/** When a chase ends, passengers get off a vehicle, and off whoever is down or has crashed. */
const carriesNoFurther = (state: State, carrier: Character): boolean =>
  isDown(carrier) ||
  runnerOf(state, carrier)?.mode === 'vehicle' ||
  !!state.scene.chase?.crashed.includes(carrier.id);

/** Clears all that lasts only as long as a fight or a chase. Foes who have fled or given up stay that way. */
export function leaveRounds(state: State, character: Character): void {
  const { status } = character;
  refresh(character);
  status.surprised = false;
  status.engaged = [];
  status.unready = [];
  status.prey = null;
  status.failedCheck = null;
  if (status.absent === 'aside' || isHero(character)) status.absent = null;
  if (state.scene.chase && carriesNoFurther(state, character)) ground(state, character);
}

function endRounds(state: State): void {
  for (const character of state.cast) leaveRounds(state, character);
  state.scene = freshScene();
}

/** Looks from both ends of the cast, since sides tend to sit together. */
function hasTwoSides({ cast }: State): boolean {
  const side = cast.find(isPresent)?.side;
  for (let at = cast.length - 1, other; (other = cast[at]); at--) {
    if (isPresent(other) && other.side !== side) return true;
  }
  return false;
}

/** Exactly these take part. */
export function admit(state: State, taking: readonly Character[]): void {
  for (const character of state.cast) {
    const { status } = character;
    status.absent = taking.includes(character) ? null : (status.absent ?? 'aside');
  }
}

/** tassar/chase-end: the fight is among those still in the chase. */
function leaveChase(state: State): void {
  const still = state.cast.filter((each) => takesPart(state, each) || isDown(each));
  admit(state, still);
  for (const each of state.cast.filter((one) => carriesNoFurther(state, one))) ground(state, each);
  state.scene.chase = null;
}

/** Unless the fighters are named, everyone joins in, or everyone who is still in the chase. */
export function startFight(state: State, command: CommandOf<'start-fight'>, io: Host): void {
  if (inFight(state)) refuse('refusal.fight-on');
  const fighters = command.fighters?.map((id) => characterOf(state, id));
  if (state.scene.chase) leaveChase(state);
  else if (!fighters) for (const { status } of state.cast) status.absent = null;
  if (fighters) admit(state, fighters);
  barIf(io, !hasTwoSides(state) && { rule: 'tassar/initiative', reason: 'bar.one-side' });
  io.record?.({ key: 'event.fight', rule: 'tassar/initiative', tone: 'heading' });
  for (const who of new Set(command.surprised)) {
    characterOf(state, who).status.surprised = true;
    io.record?.({ key: 'event.surprised', rule: 'tassar/surprise', who });
  }
  beginRound(state, 1, io);
}

export function nextRound(state: State, _command: CommandOf<'next-round'>, io: Host): void {
  requireRound(state);
  const round = (state.scene.round ?? 0) + 1;
  barIf(io, state.scene.current !== null && { rule: 'tassar/turn', reason: 'bar.round-not-over' });
  io.record?.({ key: 'event.round', values: { round }, rule: 'tassar/initiative', tone: 'heading' });
  for (const character of state.cast) if (character.status.water !== null) waterRound(state, character, io);
  beginRound(state, round, io);
}

export function endFight(state: State, _command: unknown, io: Host): void {
  requireRound(state);
  io.record?.({ key: state.scene.chase ? 'event.chase-over' : 'event.fight-over', tone: 'heading' });
  endRounds(state);
}

function isDecided(state: State): boolean {
  const { chase } = state.scene;
  return chase ? chase.runners.every((runner) => rivalsOf(state, runner).length === 0) : !hasTwoSides(state);
}

export function settle(state: State, io: Host): void {
  const { round, chase } = state.scene;
  if (round === null) return;
  if (chase && chase.crashed.length > 0) {
    leaveChase(state);
    if (!hasTwoSides(state)) {
      io.record?.({ key: 'event.chase-over', tone: 'heading' });
      return endRounds(state);
    }
    io.record?.({ key: 'event.crash-fight', rule: 'tassar/chase-end', tone: 'heading' });
    beginRound(state, 1, io);
  }
  if (isDecided(state)) endFight(state, undefined, io);
  else passTurn(state);
}
