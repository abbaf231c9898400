import type { GameEvent } from '../event.ts';
import { fork } from '../fork.ts';
import { type Seed, seededDie } from '../random.ts';
import type { Rules, Vitals } from '../rules.ts';
import { stampOf } from '../stamp.ts';
import { isHero, type State } from '../state.ts';
import { fightItOut, type Fought, lastStanding, startingPoint } from './fight.ts';
import { SimulatingHost } from './simulating-host.ts';
import { addEnding, addTo, emptyTally, type Recovery, type Tally } from './tally.ts';

/** Fights are numbered, and each has dice of its own, so that it comes out the same wherever it is fought. */
export type Batch = {
  readonly seed: Seed;
  readonly fights: number;
  readonly from?: number;
  /** A fight that is going on is taken up where it stands, and not begun anew. */
  readonly goesOn?: boolean;
};

function addRest(recovery: Recovery, hours: number): void {
  if (hours === Infinity) recovery.needsCare++;
  else addTo(recovery.hours, hours, 1);
}

function count(rules: Rules, tally: Tally, before: readonly Vitals[], fought: Fought, number: number): void {
  const { state, rounds } = fought;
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
  addEnding(tally, {
    winner: lastStanding(rules, state) ?? null,
    rounds,
    heroesDown,
    heroesDead,
    fights: 1,
    first: number,
  });
}

/** Fights it out many times on this thread, with the whole cast as they are. */
export function simulate(rules: Rules, campaign: State, { seed, fights, from = 0, goesOn }: Batch): Tally {
  const stamp = stampOf(rules, startingPoint(rules, campaign, goesOn));
  const start = stamp();
  const before = start.cast.map((character) => rules.vitals(start, character));
  const tally = emptyTally(start.cast);
  for (let number = from; number < from + fights; number++) {
    count(
      rules,
      tally,
      before,
      fightItOut(rules, stamp(), new SimulatingHost(seededDie(seed, number))),
      number,
    );
  }
  return tally;
}

export type Replayed = {
  /** The events of each action, and the state that it left. */
  readonly actions: readonly GameEvent[][];
  readonly after: readonly State[];
  readonly state: State;
};

/** One fight of a simulation over again. */
export function replayFight(rules: Rules, campaign: State, seed: Seed, number: number): Replayed {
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
  fightItOut(rules, state, new SimulatingHost(seededDie(seed, number), (event) => events.push(event)), close);
  close();
  return { actions, after, state };
}
