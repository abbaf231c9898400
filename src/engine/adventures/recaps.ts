import type { State } from '../state.ts';
import type { AdventureScene } from './types.ts';

export type Recapped = Pick<AdventureScene, 'name' | 'recap'>;

/**
 * For each adventure, the scenes that the group has been to, the latest last. A recap says how a scene went, so the
 * one that they are still in has none unless the story ends there.
 */
export function scenesVisited(
  { adventures = [], oldBookmarks = [], bookmark }: State,
  isFinale: boolean,
): Recapped[][] {
  return [...oldBookmarks, ...(bookmark ? [bookmark] : [])].map(({ adventure, scene: here, visits = [] }) => {
    const scenes = adventures.find(({ id }) => id === adventure)?.scenes ?? [];
    return visits
      .flatMap(({ scene }) => scenes.find(({ id }) => id === scene) ?? [])
      .map(({ id, name, recap }) => (id === here && !isFinale ? { name } : { name, recap }));
  });
}
