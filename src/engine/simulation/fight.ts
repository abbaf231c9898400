import { followVeils } from '../board/veils.ts';
import { spansSides } from '../cast.ts';
import type { Host } from '../host.ts';
import { isOut } from '../morale/losses.ts';
import type { MoraleCommand } from '../morale/types.ts';
import { nextCommand } from '../next-command.ts';
import { seededDie } from '../random.ts';
import type { FightCommand, Rules } from '../rules.ts';
import type { CharacterId, Shapes, State } from '../state.ts';
import { SimulatingHost } from './simulating-host.ts';

/** A fight that is still undecided after this many rounds is a draw. */
export const MOST_ROUNDS = 100;

/** Far more than any tactic needs, and only here so that a faulty one can't hang the simulator. */
const MOST_COMMANDS_A_TURN = 20;

const START_FIGHT: FightCommand = { do: 'start-fight' };
const END_FIGHT: FightCommand = { do: 'end-fight' };

export type Fought = {
  readonly state: State;
  readonly rounds: number;
  readonly attacks: number;
  /** Those who left by their own tactic. Heroes are back once the fight is over, and haven't won it for that. */
  readonly withdrawn: readonly CharacterId[];
};

const isWithdrawal = (
  command: Shapes['command'],
): command is Extract<MoraleCommand, { do: 'run-away' | 'give-up' }> =>
  command.do === 'run-away' || command.do === 'give-up';

function play(rules: Rules, state: State, command: Shapes['command'], io: Host): void {
  rules.run(state, command, io);
  rules.settle(state, io);
}

/**
 * A deep copy whose strings have been used as keys. That interns them, so that the rules compare ids by address
 * instead of letter by letter.
 */
const interned = (state: State): State =>
  JSON.parse(JSON.stringify(state), (_key, value: unknown) =>
    typeof value === 'string' ? Object.keys({ [value]: true })[0] : value,
  ) as State;

/** Leaves out what no fight reads, since the state is copied and sent to other threads. */
export const forFighting = (campaign: State): State => ({
  ...campaign,
  notes: '',
  bestiary: [],
  encounters: [],
  archive: [],
  adventures: undefined,
  handouts: undefined,
  people: undefined,
  shown: undefined,
});

/** The state from which every fight sets out: nobody is under a veil or spared, nor in a turn order unless it `goesOn`. */
export function startingPoint(rules: Rules, campaign: State, goesOn = false): State {
  const state = interned({
    ...forFighting(campaign),
    settings: { ...campaign.settings, gentle: false },
  });
  if (state.board) state.board = { ...state.board, veils: [] };
  for (const character of state.cast) followVeils(state, character);
  if (!goesOn && rules.round(state) !== null) play(rules, state, END_FIGHT, new SimulatingHost(seededDie(0)));
  return state;
}

/** The one side that has anyone in the fight: `null` if there is none, and `undefined` while there are several. */
export function lastStanding(rules: Rules, state: State, among = state.cast): string | null | undefined {
  let side: string | null = null;
  for (const character of among) {
    if (character.side === side || isOut(rules, state, character)) continue;
    if (side !== null) return undefined;
    side = character.side;
  }
  return side;
}

/** Whether a new fight has two sides. Its start brings back those who have left, if there is none without them. */
export const canBegin = (rules: Rules, state: State): boolean =>
  spansSides(state, (_, character) => !rules.vitals(state, character).down);

/** Those who are up but out of the fight once it has begun, since its start may bring some back. It changes `state`. */
export function onlookersOf(rules: Rules, state: State): CharacterId[] {
  if (rules.round(state) === null && canBegin(rules, state))
    rules.run(state, START_FIGHT, new SimulatingHost(seededDie(0)));
  return state.cast
    .filter((each) => !rules.vitals(state, each).down && rules.morale.standing(state, each) !== 'in')
    .map(({ id }) => id);
}

/** Lets the tactics fight it out, changing `state` in place. A fight that is going on is taken up where it stands. */
export function fightItOut(rules: Rules, state: State, io: Host, beforeAction?: () => void): Fought {
  const begun = rules.round(state);
  const withdrawn: CharacterId[] = [];
  if (begun === null && !canBegin(rules, state)) return { state, rounds: 0, attacks: 0, withdrawn };
  const mostCommands = state.cast.length * MOST_COMMANDS_A_TURN;
  let rounds = begun ?? 0;
  let attacks = 0;
  let commands = 0;
  for (let command = begun === null ? START_FIGHT : nextCommand(rules, state, rules.acting(state)[0]); ;) {
    beforeAction?.();
    if (isWithdrawal(command)) withdrawn.push(...command.who);
    play(rules, state, command, io);
    const round = rules.round(state);
    if (round === null) break;
    rounds = round;
    const actor = rules.acting(state)[0];
    command = nextCommand(rules, state, actor);
    if (actor === undefined) {
      if (round >= MOST_ROUNDS) break;
      commands = 0;
    } else {
      if (command.do === 'attack') attacks++;
      if (++commands > mostCommands) throw new Error(`A tactic is stuck on "${command.do}"`);
    }
  }
  return { state, rounds, attacks, withdrawn };
}
