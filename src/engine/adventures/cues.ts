import { partyOf } from '../belongings/sharing.ts';
import { charactersOf, idsOf } from '../cast.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Character, CharacterId, Shapes, State } from '../state.ts';
import { words } from '../text.ts';
import { type Here, noteUse, playedIn, preparedIn, requireScene, successesOf } from './bookmark.ts';
import { isForSomeone } from './describe-cue.ts';
import type { Order } from './schema.ts';
import type { Cue, Orders, PlayedCue } from './types.ts';

// adventure/cues

const RULE = 'adventure/cues';

export const isCheck = ({ order }: Cue): boolean => order.do === 'group-check';

/** The nearest one before it in the scene's list. */
export const checkBefore = ({ scene: { cues = [] } }: Here, cue: Cue): Cue | undefined =>
  cues.slice(0, cues.indexOf(cue)).findLast(isCheck);

/** What a cue for those who failed goes by: the check before it, or the latest if that one hasn't been played. */
export const decidingCheck = (here: Here, cue: Cue): PlayedCue | undefined =>
  playedIn(here.visit, checkBefore(here, cue)?.id) ??
  here.visit.cues?.findLast(({ id }) => here.scene.cues?.some((each) => each.id === id && isCheck(each)));

/** The heroes who are with the party: not the dead, the hidden, or one who has fled the fight that is going on. */
export const heroesHere = (game: Game, state: State): Character[] =>
  partyOf(game, state).filter(
    (each) => game.rules.round(state) === null || game.rules.morale.withdrawal(each) !== 'fled',
  );

/** Whom a cue is for, unless the GM picks others. */
export function usualParty(game: Game, state: State, here: Here, cue: Cue): Character[] {
  const heroes = heroesHere(game, state);
  if (cue.for === 'everyone' || !isForSomeone(cue.order)) return heroes;
  if (cue.for === 'one') return heroes.length === 1 ? heroes : [];
  return heroes.filter(({ id }) => decidingCheck(here, cue)?.failed?.includes(id));
}

function partyFor(game: Game, state: State, here: Here, cue: Cue, who?: readonly CharacterId[]): Character[] {
  const party = who ? charactersOf(state, who) : usualParty(game, state, here, cue);
  if (party.length > 0) return party;
  if (heroesHere(game, state).length === 0) refuse('refusal.cue.no-heroes', RULE);
  if (cue.for === 'one') refuse('refusal.cue.for-whom', RULE);
  return refuse(decidingCheck(here, cue) ? 'refusal.cue.nobody-failed' : 'refusal.cue.no-check', RULE);
}

/** The one command for the whole party, if the order has one. */
function forAll(
  { staging }: Game,
  state: State,
  order: Order,
  party: CharacterId[],
): Shapes['command'] | undefined {
  if (!isForSomeone(order)) return order as Shapes['command'];
  if (order.do === 'group-check') return { ...order, party } as Shapes['command'];
  if (order.do === 'add-condition') return { ...order, who: party } as Shapes['command'];
  return staging.together(state, order, party);
}

/** By character, whether they passed. It is empty if the order isn't one that can fail. */
function carryOut(
  game: Game,
  state: State,
  { order }: Cue,
  party: Character[],
  io: Host,
): Map<CharacterId, boolean> {
  const { rules, staging } = game;
  const command = forAll(game, state, order, idsOf(party));
  if (command?.do === 'group-check') return staging.check(state, command, io);
  const results = new Map<CharacterId, boolean>();
  const befall = ({ id }: Character): void => {
    const success = rules.run(state, { ...order, who: id } as Shapes['command'], io);
    if (success !== undefined) results.set(id, success);
  };
  if (command) rules.run(state, command, io);
  else io.each(party, befall, true);
  return results;
}

export function playCue(state: State, orders: Orders<'play-cue'>, io: Host, game: Game): void {
  const here = requireScene(state, orders.scene);
  const { scene, visit } = here;
  const cue = preparedIn(scene.cues, orders.cue);
  if (playedIn(visit, cue.id) && !orders.again) refuse('refusal.scene.used', RULE);
  const party = partyFor(game, state, here, cue, orders.who);
  const secret = cue.order['secret'] === true || party.every(({ hidden }) => hidden);
  io.record?.({ key: 'event.cue', values: { name: words(cue.name) }, rule: RULE, ...(secret && { secret }) });
  const results = carryOut(game, state, cue, party, io);

  const those = (success: boolean): CharacterId[] =>
    party.map(({ id }) => id).filter((id) => results.get(id) === success);
  const before = playedIn(visit, cue.id);
  const played = {
    id: cue.id,
    ...(results.size > 0 && { passed: those(true), failed: those(false) }),
    ...(before?.passed && { earlier: successesOf(before) }),
  };
  const others = visit.cues?.filter(({ id }) => id !== cue.id && scene.cues?.some((each) => each.id === id));
  noteUse(state, { cues: [...(others ?? []), played] });
  if (!secret) delete state.spotlight;
}
