import { runOut } from '../conditions/countdown.ts';
import type { GameEvent } from '../event.ts';
import { fork } from '../fork.ts';
import type { Host } from '../host.ts';
import { type Seed, seededDie } from '../random.ts';
import type { Rules, Vitals } from '../rules.ts';
import { stampOf } from '../stamp.ts';
import { type CharacterId, isHero, type State } from '../state.ts';
import { fightItOut, type Fought, lastStanding, onlookersOf, startingPoint } from './fight.ts';
import { PairedHost } from './paired-host.ts';
import { SimulatingHost } from './simulating-host.ts';
import { addEnding, addTo, emptyTally, type Recovery, type Tally } from './tally.ts';

/** Fights are numbered, and each has dice of its own, so that it comes out the same wherever it is fought. */
export type Batch = {
  readonly seed: Seed;
  readonly fights: number;
  readonly from?: number;
  /** A fight that is going on is taken up where it stands, and not begun anew. */
  readonly goesOn?: boolean;
  /** For a comparison: the dice are those that keep variants in step, and the tally has each fight's ending. */
  readonly paired?: boolean;
};

type Dicing = Pick<Batch, 'seed' | 'paired'> & { readonly number: number };

const hostFor = (
  rules: Rules,
  state: State,
  { seed, number, paired }: Dicing,
  record?: (event: GameEvent) => void,
): Host =>
  paired
    ? new PairedHost({ seed, number, round: () => rules.round(state) }, record)
    : new SimulatingHost(seededDie(seed, number), record);

function addRest(recovery: Recovery, hours: number): void {
  if (hours === Infinity) recovery.needsCare++;
  else addTo(recovery.hours, hours, 1);
}

type Outset = {
  readonly before: readonly Vitals[];
  /** Those who are up but out of the fight. They may be back once it is over, and haven't won it for that. */
  readonly onlookers: readonly CharacterId[];
};

/** Poison and fire go on after the last blow. They may kill, but don't change who won. */
function letConditionsRunOut(rules: Rules, state: State, io: Host): void {
  if (rules.round(state) === null) runOut(rules.conditions, state, io);
}

function winnerOf(rules: Rules, { state, withdrawn }: Fought, { onlookers }: Outset): string | null {
  const away = withdrawn.length > 0 ? [...onlookers, ...withdrawn] : onlookers;
  const fighters = away.length > 0 ? state.cast.filter(({ id }) => !away.includes(id)) : state.cast;
  return lastStanding(rules, state, fighters) ?? null;
}

function count(rules: Rules, tally: Tally, outset: Outset, fought: Fought, number: number, io: Host): void {
  const { state, rounds } = fought;
  const { before } = outset;
  const winner = winnerOf(rules, fought, outset);
  letConditionsRunOut(rules, state, io);
  let heroesDown = 0;
  let heroesDead = 0;
  let longestRest = -1;
  state.cast.forEach((character, index) => {
    const fate = tally.cast[index];
    const start = before[index];
    if (!fate || !start) return;
    const { harm, down, dead, maimed } = rules.vitals(state, character);
    const hero = isHero(character);
    fate.harm += harm - start.harm;
    if (maimed && !start.maimed) fate.maimed++;
    if (down) fate.down++;
    if (dead) fate.dead++;
    if (hero && down && !start.down) heroesDown++;
    if (hero && dead && !start.dead) heroesDead++;
    if (dead) return;
    const hours = Math.ceil(rules.hoursToRecover(state, character) ?? Infinity);
    addRest(fate.recovery, hours);
    if (hero) longestRest = Math.max(longestRest, hours);
  });
  if (longestRest >= 0) addRest(tally.recovery, longestRest);
  tally.fights++;
  tally.attacks += fought.attacks;
  const ending = { winner, rounds, heroesDown, heroesDead, fights: 1, first: number };
  addEnding(tally, ending);
  tally.inOrder?.push(ending);
}

/** Sets a fight up once, with the whole cast as they are, for any number of batches. */
export function simulationOf(rules: Rules, campaign: State, goesOn?: boolean): (batch: Batch) => Tally {
  const stamp = stampOf(rules, startingPoint(rules, campaign, goesOn));
  const start = stamp();
  const before = start.cast.map((character) => rules.vitals(start, character));
  const outset = { before, onlookers: onlookersOf(rules, stamp()) };
  return ({ seed, fights, from = 0, paired }) => {
    const tally = emptyTally(start.cast);
    if (paired) tally.inOrder = [];
    for (let number = from; number < from + fights; number++) {
      const state = stamp();
      const io = hostFor(rules, state, { seed, number, paired });
      count(rules, tally, outset, fightItOut(rules, state, io), number, io);
    }
    return tally;
  };
}

/** Fights it out many times on this thread. */
export const simulate = (rules: Rules, campaign: State, batch: Batch): Tally =>
  simulationOf(rules, campaign, batch.goesOn)(batch);

export type Replayed = {
  /** The events of each action, and the state that it left. */
  readonly actions: readonly GameEvent[][];
  readonly after: readonly State[];
  readonly state: State;
};

/** One fight of a simulation over again. */
export function replayFight(
  rules: Rules,
  campaign: State,
  seed: Seed,
  number: number,
  paired?: boolean,
): Replayed {
  const state = startingPoint(rules, campaign);
  const actions: GameEvent[][] = [];
  const after: State[] = [];
  let events: GameEvent[] = [];
  const close = (): void => {
    if (events.length === 0) return;
    actions.push(events);
    after.push(fork(state));
    events = [];
  };
  const io = hostFor(rules, state, { seed, number, paired }, (event) => events.push(event));
  fightItOut(rules, state, io, close);
  close();
  letConditionsRunOut(rules, state, io);
  close();
  return { actions, after, state };
}
