import type { ReadyFoe } from '../../engine/game.ts';
import type { Colour, Emblem } from '../../engine/terms.ts';
import type { Sheet, TriStat } from './types.ts';

/** A level, then any specialisations. */
export type Skills = Readonly<Record<string, number | readonly [number, ...string[]]>>;

export function sheetOf(
  [body, mind, soul]: readonly [number, number, number],
  skills: Skills,
  weapons: string[],
  rest: Partial<Sheet> = {},
): Sheet {
  const entries = Object.entries(skills).map(([id, skill]) => {
    const [level, ...specialisations] = typeof skill === 'number' ? [skill] : skill;
    return [id, { level, specialisations }] as const;
  });
  const blank = { traits: {}, features: [], armour: [], points: 0, background: '', overrides: {} };
  return { body, mind, soul, ...blank, skills: Object.fromEntries(entries), weapons, ...rest };
}

export const wearing = (...kinds: string[]): Pick<Sheet, 'armour'> => ({
  armour: kinds.map((kind) => ({ kind })),
});

export const foe = (
  id: string,
  emblem: Emblem,
  colour: Colour,
  sheet: Sheet,
  rest?: Partial<ReadyFoe<TriStat>>,
): ReadyFoe<TriStat> => ({ id, emblem, colour, sheet, ...rest });
