import { refuse } from '../refusal.ts';
import type { State } from '../state.ts';
import type { Adventure, AdventureScene, Bookmark, PlayedCue, Visit } from './types.ts';

export const SCENE_RULE = 'adventure/scenes';

/** Where the group is. */
export type Here = {
  readonly bookmark: Bookmark;
  readonly adventure: Adventure;
  readonly scene: AdventureScene;
  readonly visit: Visit;
};

export const openAdventureOf = ({ adventures, bookmark }: State): Adventure | undefined =>
  bookmark && adventures?.find(({ id }) => id === bookmark.adventure);

export const visitTo = (bookmark: Bookmark | undefined, scene: string): Visit | undefined =>
  bookmark?.visits?.find((each) => each.scene === scene);

/** Nowhere before the first scene, and when the scene has been deleted. */
export function whereNow(state: State): Here | undefined {
  const { bookmark } = state;
  const adventure = openAdventureOf(state);
  const scene = adventure?.scenes.find(({ id }) => id === bookmark?.scene);
  if (!bookmark || !adventure || !scene) return undefined;
  return { bookmark, adventure, scene, visit: visitTo(bookmark, scene.id) ?? { scene: scene.id } };
}

/** `meant` is the scene that a command was given in. */
export function requireScene(state: State, meant?: string): Here {
  const here = whereNow(state);
  if (meant !== undefined && meant !== here?.scene.id) refuse('refusal.scene.left', SCENE_RULE);
  return here ?? refuse('refusal.scene.none', SCENE_RULE);
}

export const preparedIn = <Thing extends { readonly id: string }>(
  things: readonly Thing[] | undefined,
  id: string,
): Thing => things?.find((each) => each.id === id) ?? refuse('refusal.scene.not-prepared', SCENE_RULE);

/** Notes what has been used in the scene, which makes it the latest visit. */
export function noteUse(state: State, used: Omit<Visit, 'scene'>): void {
  const { bookmark, adventure, visit } = requireScene(state);
  const others = (bookmark.visits ?? []).filter(
    ({ scene }) => scene !== visit.scene && adventure.scenes.some(({ id }) => id === scene),
  );
  state.bookmark = { ...bookmark, visits: [...others, { ...visit, ...used }] };
}

export const playedIn = ({ cues }: Visit, cue: string | undefined): PlayedCue | undefined =>
  cues?.find(({ id }) => id === cue);

/** Over all its tries. Each hero's roll counts. */
export const successesOf = (played: PlayedCue | undefined): number =>
  (played?.earlier ?? 0) + (played?.passed?.length ?? 0);

/** Whether the heroes have found a way round the encounter. A later failure doesn't undo that. */
export const isAvoided = ({ scene, visit }: Pick<Here, 'scene' | 'visit'>): boolean =>
  successesOf(playedIn(visit, scene.encounter?.unless)) > 0;

/** From where the group is or last was: the first that it hasn't been to, or else simply the next. */
export function nextScene({ scenes }: Adventure, bookmark: Bookmark): AdventureScene | undefined {
  const last = bookmark.scene ?? bookmark.visits?.at(-1)?.scene;
  const after = scenes.slice(scenes.findIndex(({ id }) => id === last) + 1);
  return after.find(({ id }) => !visitTo(bookmark, id)) ?? after[0];
}
