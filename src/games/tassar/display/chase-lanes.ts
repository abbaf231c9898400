import { characterOf } from '../../../engine/cast.ts';
import { findRow } from '../../../engine/rows.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { listOf, rowName, say, type Text } from '../../../engine/text.ts';
import { rivalsOf } from '../rules/pursuit.ts';
import { isPresent, passengersOf } from '../rules/status.ts';
import type { TravelMode } from '../terms.ts';
import type { Chase, Character, Runner, State } from '../types.ts';
import { bonusText } from './chase-offers.ts';

export type Racer = {
  readonly character: Character;
  readonly mode: TravelMode;
  readonly passengers: readonly Character[];
  readonly rivals: readonly CharacterId[];
  /** Whom a pursuer is after, or why someone is out of the chase. */
  readonly standing: Text | undefined;
  /** It is their turn, or a passenger's. */
  readonly acting: boolean;
};

type Bonus = { readonly text: Text; readonly helps: boolean };

function standingOf(
  character: Character,
  { role }: Runner,
  rivals: readonly CharacterId[],
): Text | undefined {
  if (!isPresent(character)) return 'board.dropped-out';
  if (rivals.length === 0) return role === 'fleeing' ? 'board.got-away' : 'board.left-behind';
  return role === 'pursuing'
    ? say('board.after', { names: listOf(rivals.map((who) => ({ who }))) })
    : undefined;
}

function racerOf(state: State, runner: Runner): Racer {
  const character = characterOf(state, runner.who);
  const passengers = passengersOf(state, character);
  const rivals = rivalsOf(state, runner).map(({ who }) => who);
  const acting = [character, ...passengers].some(({ id }) => id === state.scene.current);
  return {
    character,
    mode: runner.mode,
    passengers,
    rivals,
    standing: standingOf(character, runner, rivals),
    acting,
  };
}

function bonusOf(state: State, { kind, who, against }: Chase['bonuses'][number]): Bonus[] {
  const row = findRow(state.tables.chaseBonuses, kind);
  if (!row) return [];
  const values = { who: { who }, name: rowName('chaseBonuses', row), amount: bonusText(state, kind) };
  const text =
    against === null
      ? say('board.bonus', values)
      : say('board.bonus.against', { ...values, target: { who: against } });
  return [{ text, helps: row.modifier >= 0 }];
}

/** What the chase board draws, if there is a chase. */
export function chaseLanes(
  state: State,
): (Record<Runner['role'], Racer[]> & { bonuses: Bonus[] }) | undefined {
  const { chase } = state.scene;
  if (!chase) return undefined;
  const lane = (role: Runner['role']): Racer[] =>
    chase.runners.filter((runner) => runner.role === role).map((runner) => racerOf(state, runner));
  return {
    pursuing: lane('pursuing'),
    fleeing: lane('fleeing'),
    bonuses: chase.bonuses.flatMap((bonus) => bonusOf(state, bonus)),
  };
}
