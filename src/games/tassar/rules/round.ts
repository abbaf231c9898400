import { characterOf, spansSides } from '../../../engine/cast.ts';
import { countDown, finishRound, makeDue } from '../../../engine/conditions/countdown.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, Scene, State } from '../types.ts';
import { conditions } from './conditions.ts';
import { enterCurrent } from './currents.ts';
import { waterRound } from './hazards.ts';
import { rollInitiative } from './initiative.ts';
import { endLapsedLinks, endRide, leaveRound, leaveRounds } from './links.ts';
import { rivalsOf, takesPart } from './pursuit.ts';
import { inFight, isDown, isPresent } from './status.ts';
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

/** Whatever is left of the last round lapses, waits too. */
export function beginRound(state: State, round: number, io: Host): void {
  const { scene } = state;
  scene.round = round;
  for (const character of state.cast) {
    leaveRound(character);
    makeDue(character);
  }
  scene.current = null;
  scene.waiting = [];
  scene.interrupting = [];
  if (round === 1) endLapsedLinks(state);
  io.aftermath(() => {
    scene.order = rollInitiative(state, io);
    scene.upcoming = scene.order.slice();
  });
}

/** tassar/reload: weapons start every fight ready. */
function beginFight(state: State, io: Host): void {
  for (const { status } of state.cast) status.unready = [];
  if (state.board) for (const character of state.cast) enterCurrent(state, character, io);
  beginRound(state, 1, io);
}

function endRounds(state: State): void {
  for (const character of state.cast) leaveRounds(state, character);
  state.scene = freshScene();
}

const isInIt = (_state: State, character: Character): boolean => isPresent(character);

/** Whether those who are up and present are of more than one side. */
export const hasTwoSides = (state: State): boolean => spansSides(state, isInIt);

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
  for (const each of state.cast) endRide(state, each);
  state.scene.chase = null;
}

/** morale/withdrawal: with its switch on, those who fled or gave up stay out if there is a fight without them. */
function admitEveryone(state: State): void {
  for (const { status } of state.cast) if (status.absent === 'aside') status.absent = null;
  if (state.options.morale === 'off' || !hasTwoSides(state)) admit(state, state.cast);
}

/** Unless the fighters are named, everyone joins in, or everyone who is still in the chase. */
export function startFight(state: State, command: CommandOf<'start-fight'>, io: Host): void {
  if (inFight(state)) refuse('refusal.fight-on');
  const fighters = command.fighters?.map((id) => characterOf(state, id));
  if (state.scene.chase) leaveChase(state);
  else if (!fighters) admitEveryone(state);
  if (fighters) admit(state, fighters);
  barIf(io, !hasTwoSides(state) && { rule: 'tassar/initiative', reason: 'bar.one-side' });
  io.record?.({ key: 'event.fight', rule: 'tassar/initiative', tone: 'heading' });
  for (const who of new Set(command.surprised)) {
    characterOf(state, who).status.surprised = true;
    io.record?.({ key: 'event.surprised', rule: 'tassar/surprise', who });
  }
  beginFight(state, io);
}

export const hasCrash = ({ scene }: State): boolean => (scene.chase?.crashed.length ?? 0) > 0;

export function nextRound(state: State, _command: CommandOf<'next-round'>, io: Host): void {
  requireRound(state);
  const round = (state.scene.round ?? 0) + 1;
  barIf(io, state.scene.current !== null && { rule: 'tassar/turn', reason: 'bar.round-not-over' });
  io.record?.({ key: 'event.round', values: { round }, rule: 'tassar/initiative', tone: 'heading' });
  // `settle` then ends it, and nobody rolls initiative for nothing.
  if (finishRound(conditions, state, io) && !hasCrash(state) && isDecided(state)) return;
  for (const character of state.cast) {
    if (character.status.afloat) delete character.status.afloat;
    if (character.status.water !== null) waterRound(state, character, io);
  }
  if (!hasCrash(state)) beginRound(state, round, io);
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

/** tassar/chase-end: a crash ends the chase, and starts a fight if two sides are left. */
export function fightAfterCrash(state: State, io: Host): void {
  countDown(conditions, state, io);
  leaveChase(state);
  if (!hasTwoSides(state)) {
    io.record?.({ key: 'event.chase-over', tone: 'heading' });
    return endRounds(state);
  }
  io.record?.({ key: 'event.crash-fight', rule: 'tassar/chase-end', tone: 'heading' });
  beginFight(state, io);
}

export function settle(state: State, io: Host): void {
  if (state.scene.round === null) return;
  if (isDecided(state)) endFight(state, undefined, io);
  else passTurn(state);
}
