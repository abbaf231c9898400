import { deploy, setBoard } from '../board/editing.ts';
import { followVeils } from '../board/veils.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { quietly } from '../hosts/quietly.ts';
import { tellOfCompany } from '../tell-of-company.ts';
import { enlist } from '../recruit.ts';
import { refuse } from '../refusal.ts';
import { type Character, isHero, type Recruit, type State } from '../state.ts';
import { HEROES } from '../terms.ts';
import { playedIn, noteUse, requireScene } from './bookmark.ts';
import { clearFoes } from './scenes.ts';
import type { Opening, Orders, PreparedEncounter, Visit } from './types.ts';

const RULE = 'adventure/encounters';

/** The prepared cast in other numbers. */
export const inNumbers = (cast: readonly Recruit[], counts: readonly number[] = []): Recruit[] =>
  cast.map((recruit, at) => ({ ...recruit, count: counts[at] ?? recruit.count ?? 1 }));

/** How it opens in this game, after the check that it may hinge on. */
export function openingOf({ staging }: Game, { opening, check }: PreparedEncounter, visit: Visit): Opening {
  const { passed = [], failed = [] } = playedIn(visit, check) ?? {};
  if (opening === 'ambush') return passed.length > 0 && failed.length === 0 ? 'fight' : opening;
  if (opening === 'surprise') return failed.length > 0 ? 'fight' : opening;
  return staging.hasChases ? opening : 'fight';
}

/** Those with a spot of their own stand there, and the rest go to their side's start. */
function bringIn(state: State, { cast, board }: PreparedEncounter, io: Host, { rules }: Game): Character[] {
  if (board) {
    for (const each of state.cast.filter(({ at }) => at)) {
      delete each.at;
      rules.board.placed(state, each);
    }
    setBoard(state, { board }, quietly(io), rules.board);
  }
  const recruits = cast.filter(({ count }) => count !== 0);
  const joined = recruits.flatMap(({ at, ...recruit }) =>
    enlist(rules, state, board ? { ...recruit, at } : recruit, recruits),
  );
  const belongs = (each: Character): boolean =>
    joined.includes(each) || (isHero(each) && !rules.vitals(state, each).dead);
  const who = state.cast.filter((each) => !each.at && belongs(each)).map(({ id }) => id);
  if (state.board && who.length > 0) deploy(state, { who }, quietly(io), rules.board);
  for (const each of joined) followVeils(state, each);
  return joined;
}

/** adventure/encounters */
export function beginEncounter(state: State, orders: Orders<'begin-encounter'>, io: Host, game: Game): void {
  const { rules, staging } = game;
  const { bookmark, scene, visit } = requireScene(state, orders.scene);
  const encounter = scene.encounter ?? refuse('refusal.scene.not-prepared', RULE);
  if (visit.fought && !orders.again) refuse('refusal.scene.used', RULE);
  if (rules.round(state) !== null) refuse('refusal.encounter.fight-on', RULE);
  if (orders.counts && orders.counts.length !== encounter.cast.length)
    refuse('refusal.encounter.counts', RULE);
  const cast = inNumbers(encounter.cast, orders.counts);
  const hasFoes = cast.some(({ side = HEROES, count }) => side !== HEROES && count !== 0);
  const isUp = (each: Character): boolean => !rules.vitals(state, each).down;
  const chosen = orders.opening ?? encounter.opening;
  const isFight = hasFoes && chosen !== 'none';
  if (isFight && !state.cast.some((each) => isHero(each) && isUp(each)))
    refuse('refusal.encounter.no-heroes', RULE);

  const check = orders.opening ? undefined : encounter.check;
  const opening = isFight ? openingOf(game, { ...encounter, opening: chosen, check }, visit) : 'none';
  io.record?.({
    key: `event.encounter.${opening}`,
    rule: RULE,
    secret: opening === 'none' || opening === 'fight',
  });
  clearFoes(state, io, game);
  const joined = bringIn(state, { ...encounter, cast }, io, game);
  tellOfCompany(joined, { key: 'event.joined' }, io);
  const foes = joined.filter((each) => !isHero(each));
  state.bookmark = { ...bookmark, foes: foes.map(({ id }) => id), ...(encounter.board && { board: true }) };
  noteUse(state, { fought: true });
  delete state.spotlight;
  rules.tidy(state, io);
  if (opening === 'none' || !foes.some(isUp)) return;

  const heroes = state.cast.filter((each) => isHero(each) && isUp(each));
  const alert = playedIn(visit, check)?.passed ?? [];
  const ambushed = heroes.filter(({ id }) => !alert.includes(id));
  const surprised = opening === 'ambush' ? ambushed : opening === 'surprise' ? foes.filter(isUp) : [];
  staging.open(state, { opening, heroes, foes: foes.filter(isUp), surprised }, io);
}
