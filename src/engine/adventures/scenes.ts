import { fallenFoes, hasSpoils } from '../belongings/fallen.ts';
import { setBoard } from '../board/editing.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import { quietly } from '../hosts/quietly.ts';
import { refuse } from '../refusal.ts';
import { given, same } from '../same.ts';
import { type CampaignCommand, type Character, isHero, type State } from '../state.ts';
import { listOf, nameOf, words } from '../text.ts';
import { noteUse, openAdventureOf, SCENE_RULE as RULE } from './bookmark.ts';
import { setList } from './showing.ts';
import { spotlightOf } from './spotlight.ts';
import type { Adventure, AdventureScene, Orders } from './types.ts';

// adventure/scenes

/** Those whom the scene has brought, but for any who have gone over to the heroes. */
const scenesFoes = ({ cast, bookmark }: State): Character[] =>
  cast.filter((each) => !isHero(each) && bookmark?.foes?.includes(each.id));

/** What leaving would lose. */
export const unsearched = (game: Game, state: State): Character[] =>
  fallenFoes(game, state).filter((each) => hasSpoils(each) && state.bookmark?.foes?.includes(each.id));

export function clearFoes(state: State, io: Host, game: Game): void {
  const [foes, rich] = [scenesFoes(state), unsearched(game, state)];
  if (rich.length > 0)
    io.record?.({ key: 'event.scene.unsearched', values: { names: listOf(rich.map(nameOf)) }, secret: true });
  state.cast = state.cast.filter((each) => !foes.includes(each));
  game.rules.tidy(state, io);
}

function hideScene(state: State): void {
  delete state.shown;
  delete state.spotlight;
  setList(
    state,
    'people',
    state.people?.filter(({ from }) => !from),
  );
}

function leave(state: State, io: Host, game: Game): void {
  const { bookmark } = state;
  if (bookmark?.scene === undefined) return;
  if (game.rules.round(state) !== null) game.rules.run(state, { do: 'end-fight' }, io);
  clearFoes(state, io, game);
  if (bookmark.board && state.board) setBoard(state, { board: null }, quietly(io), game.rules.board);
  game.staging.leave?.(state, io);
  hideScene(state);
  state.bookmark = { adventure: bookmark.adventure, ...given({ visits: bookmark.visits }) };
}

/** What a campaign that is made for an adventure shows before its first scene. */
export const coverOf = (name: string, { picture, scenery }: Adventure): State['shown'] =>
  name && (picture ?? scenery) ? { name, ...given({ picture, scenery }) } : undefined;

function close(state: State, io: Host, game: Game): void {
  leave(state, io, game);
  // Before the first scene there may be a cover.
  delete state.shown;
  const { bookmark, oldBookmarks = [] } = state;
  if (bookmark?.visits) state.oldBookmarks = [...oldBookmarks, bookmark];
  delete state.bookmark;
}

function takeBackHandouts(state: State, adventure: string): void {
  const kept = state.handouts?.filter(({ from }) => from?.adventure !== adventure);
  setList(state, 'handouts', kept);
  if (!spotlightOf(state)) delete state.spotlight;
}

export function openAdventure(state: State, orders: Orders<'open-adventure'>, io: Host, game: Game): void {
  const { id, name } =
    state.adventures?.find((each) => each.id === orders.adventure) ?? refuse('refusal.no-such-adventure');
  if (state.bookmark?.adventure === id && !orders.afresh) refuse('refusal.adventure.open', RULE);
  io.record?.({ key: 'event.adventure.opened', values: { name: words(name) }, rule: RULE, secret: true });
  close(state, io, game);
  const old = state.oldBookmarks?.find(({ adventure }) => adventure === id);
  state.bookmark = old && !orders.afresh ? old : { adventure: id };
  // Kept from an earlier run, they would give the plot away, and count as used.
  if (!state.bookmark.visits) takeBackHandouts(state, id);
  setList(
    state,
    'oldBookmarks',
    state.oldBookmarks?.filter((each) => each !== old),
  );
}

export function closeAdventure(state: State, _orders: unknown, io: Host, game: Game): void {
  const { name } = openAdventureOf(state) ?? refuse('refusal.adventure.none', RULE);
  io.record?.({ key: 'event.adventure.closed', values: { name: words(name) }, rule: RULE, secret: true });
  close(state, io, game);
}

/** Whether the scene's name or picture has been edited since players were shown them. */
export const looksDifferent = ({ shown }: State, { name, picture, scenery }: AdventureScene): boolean =>
  !same({ ...shown, text: undefined }, { name, picture, scenery });

/** For the scene where the group is already, it shows a new name or picture and changes nothing else. */
export function startScene(state: State, orders: Orders<'start-scene'>, io: Host, game: Game): void {
  const adventure = openAdventureOf(state) ?? refuse('refusal.adventure.none', RULE);
  const scene = adventure.scenes.find(({ id }) => id === orders.scene) ?? refuse('refusal.scene-gone');
  const { id, name, picture, scenery } = scene;
  const values = { name: words(name) };
  if (state.bookmark?.scene === id) {
    if (!looksDifferent(state, scene)) refuse('refusal.scene.here', RULE);
    io.record?.({ key: 'event.scene.shown', values, rule: RULE, secret: true });
  } else {
    // The headline names the action, so it comes before the end of the last scene's fight.
    io.record?.({ key: 'event.scene.started', values, rule: RULE, tone: 'heading' });
    leave(state, io, game);
    delete state.spotlight;
    state.bookmark = { ...state.bookmark, adventure: adventure.id, scene: id };
    noteUse(state, {});
  }
  state.shown = { name, ...given({ text: state.shown?.text, picture, scenery }) };
}

/**
 * Follows every campaign command. Whoever has left the cast, and a board that the GM has replaced, are no longer the
 * scene's. A deleted adventure takes its scene out of view, and leaves its fight to the GM.
 */
export function followAdventure(state: State, command: CampaignCommand): void {
  if (command.do === 'forget-adventure') {
    const isOther = ({ adventure }: { adventure: string }): boolean => adventure !== command.adventure;
    setList(state, 'oldBookmarks', state.oldBookmarks?.filter(isOther));
    if (state.bookmark && !isOther(state.bookmark)) {
      hideScene(state);
      delete state.bookmark;
    }
  }
  if (!state.bookmark) return;
  const { foes, board, ...bookmark } = state.bookmark;
  state.bookmark = {
    ...bookmark,
    ...(foes && { foes: foes.filter((id) => state.cast.some((each) => each.id === id)) }),
    ...(board && command.do !== 'set-board' && { board }),
  };
}
