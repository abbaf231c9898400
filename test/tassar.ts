import { tassar } from '../src/games/tassar/index.ts';
import { stageFor } from './stage.ts';

export const stage = await stageFor(tassar);

export type Stage = ReturnType<typeof stage>;

/** 6 in everything: faints at 12, dies at 18. `chances` are skills with a typed chance, at level 1. */
export const hero = (chances: Record<string, number> = {}, sheet: object = {}) => ({
  strength: 6,
  speed: 6,
  knowledge: 6,
  toughness: 6,
  skills: Object.fromEntries(Object.entries(chances).map(([id, chance]) => [id, { chance }])),
  ...sheet,
});

export const foe = (chances?: Record<string, number>, sheet?: object) => ({
  side: 'foes',
  ...hero(chances, sheet),
});

/** Initiative dice that put equally quick characters in this order. */
export const inOrder = (...names: string[]) => ({
  initiative: Object.fromEntries(names.map((name, index) => [name, [6 - index]])),
});

export const startFight = (table: Stage, ...order: string[]) =>
  table.play({ do: 'start-fight', dice: inOrder(...order) });

/** Lets whoever is left pass, and begins the next round. */
export function nextRound(table: Stage, order: string[], dice: object = {}) {
  while (table.state.scene.current !== null) table.play({ do: 'end-turn', by: table.state.scene.current });
  return table.play({ do: 'next-round', dice: { ...inOrder(...order), ...dice } });
}

/** The chance of each check in the last step, in the order rolled. */
export const chancesIn = ({ events }: Stage) =>
  events.flatMap(({ sums = [] }) =>
    sums.filter(({ purpose }) => purpose === 'chance').map(({ total }) => total),
  );

export const statusOf = (table: Stage, name: string) => table.get(name).status;

/** The message key of why a command is refused. */
export function barOf(table: Stage, command: Parameters<Stage['refusal']>[0]) {
  const reason = table.refusal(command)?.reason;
  return typeof reason === 'object' && 'key' in reason ? reason.key : reason;
}

export const woundsOf = (table: Stage, name: string) => table.get(name).status.wounds;

export const turnOf = (table: Stage) => table.state.scene.current;

/** An ordinary miss at any chance under 11. */
export const MISS = [5, 6];

/** An ordinary success at any chance over 2. */
export const PASS = [1, 2];

/** An attack that meets no defence, and misses. */
export const swing = (by: string, target: string) => ({
  do: 'attack',
  by,
  target,
  defence: 'none',
  dice: { attack: MISS },
});
