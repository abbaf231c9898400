import type { Rules } from '../engine/rules.ts';
import type { GameId } from './index.ts';

/** The registry for workers, which need a game's rules but not its schemas, screens or messages. */
const RULES: Readonly<Record<GameId, () => Promise<Rules>>> = {
  tassar: async () => (await import('./tassar/rules.ts')).rules,
  tristat: async () => (await import('./tristat/rules.ts')).rules,
};

export async function loadRules(id: string): Promise<Rules> {
  if (!Object.hasOwn(RULES, id)) throw new RangeError(`There is no game called "${id}"`);
  return RULES[id as GameId]();
}
