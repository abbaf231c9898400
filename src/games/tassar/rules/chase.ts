import { characterOf } from '../../../engine/cast.ts';
import { barIfForbidden } from '../../../engine/conditions/effects.ts';
import type { GameEvent } from '../../../engine/event.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted, nameOf } from '../../../engine/text.ts';
import type { TravelMode } from '../terms.ts';
import type { Character, CommandOf, Runner, State } from '../types.ts';
import { crashCheck } from './crash.ts';
import { endLapsedLinks } from './links.ts';
import { isRunner, runnerOf } from './pursuit.ts';
import { takeOnBoard } from './riding.ts';
import { admit, beginRound } from './round.ts';
import { inability, inFight, isDown, isPresent } from './status.ts';

const RULE = 'tassar/chase-start';

export const usualMode = ({ status }: Character): TravelMode =>
  status.flying ? 'flying' : status.water === null ? 'on-foot' : 'swimming';

/** tassar/chase-start: in a fight, only the one with the highest initiative may start a chase. */
export const firstToAct = (state: State): Character | undefined =>
  state.scene.order.map((id) => characterOf(state, id)).find(isPresent);

/** She does so between rounds, or on her own turn before her action, so that nobody loses a turn by it. */
function fightObstacle(state: State, leader: Character): Obstacle | undefined {
  if (firstToAct(state) !== leader) return obstacle(RULE, 'bar.not-first', leader);
  const { current } = state.scene;
  const inTime = current === null || (current === leader.id && !leader.status.acted);
  return inTime ? undefined : obstacle(RULE, 'bar.too-late-to-run', leader);
}

function travel(character: Character, runner: Runner, mode: TravelMode, vehicleSize = 1): void {
  const { status } = character;
  runner.mode = mode;
  runner.vehicleSize = vehicleSize;
  status.flying = mode === 'flying';
  if (mode !== 'swimming') status.water = null;
}

export function joinChase(state: State, character: Character, role: Runner['role']): Runner {
  const runner: Runner = { who: character.id, role, mode: usualMode(character), vehicleSize: 1, escaped: [] };
  state.scene.chase?.runners.push(runner);
  return runner;
}

function sidesOf(
  state: State,
  leader: Character,
  command: CommandOf<'start-chase'>,
): [Character[], Character[]] {
  const named = (ids?: readonly string[]): Character[] | undefined =>
    ids?.map((id) => characterOf(state, id));
  const present = state.cast.filter(isPresent);
  const pursuers = named(command.pursuers);
  const friends =
    named(command.fleeing) ??
    present.filter((each) => each.side === leader.side && !pursuers?.includes(each));
  const fleeing = new Set([leader, ...friends]);
  const pursuing = new Set(
    pursuers ?? present.filter((each) => each.side !== leader.side && !fleeing.has(each)),
  );
  if ([...pursuing].some((each) => fleeing.has(each))) refuse('refusal.both-roles', RULE);
  // A passenger brings the carrier along.
  const runners = (group: Set<Character>): Character[] => [
    ...new Set([...group].map((each) => characterOf(state, each.status.carrier ?? each.id))),
  ];
  const ahead = runners(fleeing);
  return [ahead, runners(pursuing).filter((each) => !ahead.includes(each))];
}

/** Even a nameless "someone" would tell players that a hidden one runs too. */
function headingOf(leader: Character, fleeing: readonly Character[]): GameEvent {
  const seen = fleeing.filter(({ hidden }) => !hidden);
  const values = counted(seen.map(nameOf));
  return {
    key: 'event.chase',
    rule: RULE,
    who: leader.id,
    tone: 'heading',
    ...(seen.length > 1 && { values }),
  };
}

export function startChase(state: State, command: CommandOf<'start-chase'>, io: Host): void {
  if (state.scene.chase) refuse('refusal.chase-on', RULE);
  const leader = characterOf(state, command.by);
  barIf(io, inability(leader));
  barIf(io, inFight(state) && fightObstacle(state, leader));
  for (const { who, carrier } of command.passengers ?? []) {
    takeOnBoard(state, characterOf(state, who), characterOf(state, carrier));
  }
  const [fleeing, pursuing] = sidesOf(state, leader, command);
  if (pursuing.length === 0) refuse('refusal.no-pursuers', RULE);
  const runners = [...fleeing, ...pursuing];
  if (fleeing.includes(leader)) barIfForbidden(state, leader, 'noMove', io);
  for (const each of runners) barIf(io, isDown(each) && inability(each));

  io.record?.(headingOf(leader, fleeing));
  state.scene.chase = { runners: [], bonuses: [], crashed: [] };
  for (const character of runners) {
    const runner = joinChase(state, character, fleeing.includes(character) ? 'fleeing' : 'pursuing');
    const given = command.travel?.find(({ who }) => who === character.id);
    travel(character, runner, given?.mode ?? runner.mode, given?.vehicleSize);
    character.status.posture = 'standing';
    character.status.hiding = false;
  }
  admit(
    state,
    state.cast.filter((each) => runnerOf(state, each)),
  );
  beginRound(state, 1, io);
}

function participant(state: State, who: string): [Character, Runner] {
  const character = characterOf(state, who);
  const runner = runnerOf(state, character);
  return runner && isRunner(state, character) ? [character, runner] : refuse('refusal.not-in-chase', RULE);
}

export function setTravel(state: State, { who, mode, vehicleSize }: CommandOf<'set-travel'>, io: Host): void {
  travel(...participant(state, who), mode, vehicleSize);
  endLapsedLinks(state);
  io.record?.({ key: 'event.travel', rule: RULE, who, values: { mode: `crashes.${mode}` } });
}

/** For an obstacle that the GM puts in the way. */
export function callCrashCheck(state: State, { who }: CommandOf<'crash-check'>, io: Host): boolean {
  const [character] = participant(state, who);
  io.record?.({ key: 'event.crash', rule: 'tassar/crash', who });
  crashCheck(state, character, io);
  return state.scene.chase?.crashed.length === 0;
}
