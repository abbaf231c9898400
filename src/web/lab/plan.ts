import type { Board } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { Game } from '../../engine/game.ts';
import { isOut } from '../../engine/morale/losses.ts';
import { perform } from '../../engine/perform.ts';
import { seededDie } from '../../engine/random.ts';
import { startingPoint } from '../../engine/simulation/fight.ts';
import type { Risk } from '../../engine/simulation/report.ts';
import { SimulatingHost } from '../../engine/simulation/simulating-host.ts';
import { type Character, type CharacterId, isHero, type Recruit, type State } from '../../engine/state.ts';
import type { Tactic } from '../../engine/terms.ts';
import type { MessageKey } from '../../engine/text.ts';
import { bringingIn, deploy } from '../board/deploy.ts';
import { givePower, takePower } from './power-changes.ts';

export const QUESTIONS = ['outcome', 'capacity', 'compare'] as const;

export const MOST_FOES = 60;

export const TEAMS = ['heroes', 'foes'] as const;
export type Team = (typeof TEAMS)[number];

/** What a comparison alters. `gear` counts in the game's list of gear, and `who` may also be a team. */
export type Change = { readonly value: string } & (
  | { readonly kind: 'gear'; readonly gear: number; readonly who: CharacterId }
  | { readonly kind: 'tactic' | 'with-power' | 'without-power'; readonly who: CharacterId }
  | { readonly kind: 'option'; readonly option: string }
);

/** All that the GM has set up in the lab. */
export type Plan = {
  readonly question: (typeof QUESTIONS)[number];
  /** Those at the table who sit this one out. */
  readonly leftOut: readonly CharacterId[];
  readonly fresh: boolean;
  /** The fight at the table is taken up where it stands. */
  readonly goesOn: boolean;
  /** Foes who aren't at the table. */
  readonly newcomers: readonly Recruit[];
  /** That of a saved encounter among the newcomers, in place of the table's. */
  readonly board: Board | undefined;
  readonly usesBoard: boolean;
  readonly tactics: Readonly<Record<Team, Tactic | 'own'>>;
  /** How near, of 1, the shares must be before a run stops. */
  readonly within: number;
  readonly seed: string;
  /** For "how many?": which of `foeChoices`, and the risk that the GM accepts. */
  readonly foe: string;
  readonly risk: Risk;
  readonly accepted: number;
  readonly change: Change | undefined;
};

export const FIRST_PLAN: Plan = {
  question: 'outcome',
  leftOut: [],
  fresh: false,
  goesOn: false,
  newcomers: [],
  board: undefined,
  usesBoard: true,
  tactics: { heroes: 'own', foes: 'own' },
  within: 0.01,
  seed: '1',
  foe: '',
  risk: 'defeat',
  accepted: 0.1,
  change: undefined,
};

export const teamOf = (character: Character): Team => (isHero(character) ? 'heroes' : 'foes');

export const takesPart = ({ leftOut }: Plan, { id }: Character): boolean => !leftOut.includes(id);

/** The board that comes with the newcomers. */
export const boardBrought = ({ board, usesBoard, newcomers, question }: Plan): Board | undefined =>
  usesBoard && newcomers.length > 0 && question !== 'capacity' ? board : undefined;

/** A copy of the campaign with only those who fight: the plan's, or its heroes against `onlyFoes`. */
export function stageFight(game: Game, campaign: State, plan: Plan, onlyFoes?: Recruit): State {
  const { rules } = game;
  const io = new SimulatingHost(seededDie(plan.seed));
  const state = startingPoint(rules, campaign, plan.goesOn);
  state.cast = state.cast.filter(
    (character) => takesPart(plan, character) && (isHero(character) || !onlyFoes),
  );
  if (plan.fresh) {
    state.scene = rules.freshScene();
    for (const character of state.cast) character.status = rules.freshStatus(state, character.sheet);
  }
  rules.tidy(state, io);
  if (state.board && !plan.usesBoard) perform(game, state, { do: 'set-board', board: null }, io);
  const newcomers = onlyFoes ? [onlyFoes] : plan.newcomers;
  const board = boardBrought(plan);
  for (const command of bringingIn(game, state, newcomers, board && { ...board, veils: [] }))
    perform(game, state, command, io);
  // Whoever had no position could reach everyone.
  const strays = state.board && !plan.goesOn ? state.cast.filter(({ at }) => !at) : [];
  for (const command of deploy(strays)) perform(game, state, command, io);
  for (const character of state.cast) {
    const tactic = plan.tactics[teamOf(character)];
    if (tactic !== 'own') character.tactics = tactic;
  }
  return state;
}

/** Why the plan is no fight. */
export function lackOf(game: Game, campaign: State, plan: Plan): MessageKey | undefined {
  const state = stageFight(game, campaign, { ...plan, newcomers: [] });
  const bringsFoes = plan.question === 'capacity' || plan.newcomers.length > 0;
  for (const team of bringsFoes ? (['heroes'] as const) : TEAMS) {
    const members = state.cast.filter((character) => teamOf(character) === team);
    if (members.length === 0) return `lab.no-${team}`;
    if (members.every((member) => isOut(game.rules, state, member))) return `lab.${team}-down`;
  }
  return undefined;
}

/** All of a campaign that a fight depends on, to compare. */
export const groundsOf = ({ cast, tables, options, scene, clock, bestiary, board }: State): string =>
  JSON.stringify([cast, tables, options, scene, clock, bestiary, board]);

export function withChange(game: Game, staged: State, change: Change): State {
  const state = startingPoint(game.rules, staged);
  if (change.kind === 'option')
    return { ...state, options: { ...state.options, [change.option]: change.value } };
  const one = findCharacter(state, change.who);
  for (const character of one ? [one] : state.cast.filter((each) => teamOf(each) === change.who)) {
    if (change.kind === 'tactic') character.tactics = change.value as Tactic;
    else if (change.kind === 'gear') game.display.gear(state)[change.gear]?.equip(character, change.value);
    else if (change.kind === 'with-power') givePower(character, change.value);
    else takePower(state, character, change.value);
  }
  return state;
}
