import { tristat } from '../src/games/tristat/index.ts';
import { stageFor } from './stage.ts';

const stage = await stageFor(tristat);

type Member = Parameters<typeof stage>[0][string];

/** 6/6/6: HP 60, EP 60, ACV 6, DCV 4, SV 12. */
const SIXES = { body: 6, mind: 6, soul: 6 };

/** For a target that never rolls for shock. */
export const STEADY = { overrides: { sv: 999 } };

/** Aino is a hero, and Boris a foe who never rolls for shock. Others are foes unless they say otherwise. */
export function duel(members: Record<string, Member> = {}, options: Record<string, string> = {}) {
  const { Aino, Boris, ...others } = members;
  const table = stage(
    {
      Aino: { ...SIXES, side: 'heroes', ...Aino },
      Boris: { ...SIXES, side: 'foes', ...STEADY, ...Boris },
      ...Object.fromEntries(
        Object.entries(others).map(([name, member]) => [
          name,
          { ...SIXES, side: 'foes', ...STEADY, ...member },
        ]),
      ),
    },
    options,
  );
  type Step = Parameters<typeof table.play>[0];
  const attack = { do: 'attack', by: 'Aino', target: 'Boris' };
  const initiative = (faces: Record<string, number>) => ({
    initiative: Object.fromEntries(Object.entries(faces).map(([name, face]) => [name, [face]])),
  });
  const helpers = {
    report: (name: string) => tristat.display.report(table.state, table.get(name)),
    hp: (name: string) => helpers.report(name).hp!,
    lost: (name: string) => tristat.rules.vitals(table.state, table.get(name)).harm,
    wounds: (name: string) =>
      table.get(name).status.wounds.map(({ points, multiplier }) => [points, multiplier]),
    conditions: (name: string) =>
      tristat.display.card(table.state, table.get(name)).conditions.map(({ id }) => id),
    acting: () => tristat.rules.acting(table.state),
    /** The numbers to roll under in the last step. */
    needs: (purpose: string) =>
      table.events.flatMap(({ sums = [] }) =>
        sums.filter((sum) => sum.purpose === purpose).map(({ total }) => total),
      ),
    /** Aino attacks Boris, unless the step says otherwise. */
    attack: (step: Partial<Step>) => void table.play({ ...attack, ...step }),
    /** The rule that bars a command, by default Aino's attack on Boris. */
    barred: (command: Record<string, unknown> = {}) => {
      const refused = table.refusal(('do' in command ? command : { ...attack, ...command }) as Step);
      return refused && (refused.forcible ? refused.rule : 'impossible');
    },
    start: (faces: Record<string, number>) => void table.play({ do: 'start-fight', dice: initiative(faces) }),
    next: (faces: Record<string, number>) => void table.play({ do: 'next-round', dice: initiative(faces) }),
    pass: (...names: string[]) => names.forEach((by) => table.play({ do: 'end-turn', by })),
  };
  return Object.assign(table, helpers);
}

/** Dice that miss without a fumble. */
export const MISS = [5, 6];

/** A duel on a board of 40 by 40 m, with each member `at` a place or off the board. */
export function onBoard(members: Record<string, Member & { at?: number[] }>, board: object = {}) {
  const entries = Object.entries(members);
  const table = duel(Object.fromEntries(entries.map(([name, { at: _at, ...member }]) => [name, member])));
  table.play({ do: 'set-board', board: { width: 40, height: 40, ...board } });
  for (const [who, { at }] of entries) if (at) table.play({ do: 'place', who, at });
  return table;
}
