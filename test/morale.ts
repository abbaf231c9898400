import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import type { Recruit, State } from '../src/engine/state.ts';

type Member = Partial<Recruit>;

/** Ada and Bo against foes whose ids are their names. The app rolls for all, and morale is on. */
export function skirmish(game: Game, foes: Record<string, Member>, setup: object = {}) {
  const sheet = game.content.templates.average;
  const members = Object.entries({ Ada: { side: 'heroes' }, Bo: { side: 'heroes' }, ...foes });
  const cast = members.map(([id, member]: [string, Member]) => ({
    id,
    name: id,
    side: 'foes',
    rolls: 'app' as const,
    asked: false,
    sheet,
    ...member,
  }));
  const state = newState(game, { cast, options: { morale: 'on' }, ...setup });
  return { ...state, settings: { ...state.settings, gentle: false } };
}

/** The command that puts someone down without a roll. */
export const felling = (game: Game, who: string) =>
  ({
    do: 'set-status',
    who,
    ...(game.id === 'tassar' ? { unconscious: true } : { knockedOut: 60 }),
  }) as const;

/** Initiative dice by which these act one at a time, in this order. */
export const oneByOne = (ids: readonly string[]) => ({
  initiative: Object.fromEntries(ids.map((id, at) => [id, [6 - at]])),
});

export const conditionsOf = (game: Game, state: State, id: string) =>
  game.display.card(state, characterOf(state, id)).conditions.map((condition) => condition.id);

/** What must hold after any command, for the random-play tests. */
export function moraleFaults({ rules, display }: Game, state: State) {
  const isFighting = rules.morale.inFight(state);
  const away = state.cast.filter((each) => rules.morale.withdrawal(each)).map(({ id }) => id);
  const order = display.scene(state).order.flatMap(({ who }) => who);
  const orders = rules.acting(state).map((id) => rules.decide(state, characterOf(state, id)));
  const faults = {
    'a turn for someone who is out': away.some(
      (id) => order.includes(id) || rules.acting(state).includes(id),
    ),
    'an attack on someone who is out': orders.some(
      (each) => each.do === 'attack' && away.includes(each.target),
    ),
    'heroes who are told to flee': orders.some((each) => each.do === 'morale' && each.side === 'heroes'),
    'a count without a fight, or the other way':
      'morale' in state.scene !== (isFighting && state.options['morale'] === 'on'),
  };
  return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? fault : []));
}
