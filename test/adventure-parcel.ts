import type { Game } from '../src/engine/game.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { Row, State } from '../src/engine/state.ts';
import { parcelOf, writeAdventure } from '../src/files/adventure/write.ts';
import { boardWith, png } from './pictures.ts';

export const PICTURES = {
  cover: png([1]),
  scene: png([2]),
  face: png([3]),
  foe: png([4]),
  board: png([5]),
  handout: png([6]),
};

/** A game's tables with these cells changed or these rows added, or with `null` these rows deleted. */
export function tablesWith(
  game: Game,
  changes: Record<string, Record<string, object | null>>,
): State['tables'] {
  const tables: Record<string, readonly Row[]> = { ...game.tables };
  for (const [table, rows] of Object.entries(changes))
    for (const [id, cells] of Object.entries(rows)) {
      const all = tables[table]!;
      const old = all.find((row) => row.id === id);
      const row = cells && (game.schemas.tables[table]!.parse({ id, ...old, ...cells }) as Row);
      tables[table] = old ? all.flatMap((each) => (each === old ? (row ?? []) : each)) : [...all, row!];
    }
  return tables as State['tables'];
}

/** The loot names the charm, which names the hex, which names the itch and the lore. */
export const OWN_ROWS = {
  weapons: {
    sword: { attackValue: 9 },
    'own-needle': { name: 'Nål', attackValue: 2 },
    'own-unused': { name: 'Spare' },
  },
  skills: { 'own-lore': { name: 'Lore', attribute: 'knowledge' } },
  conditions: { 'own-itch': { name: 'Itch', checks: -1 } },
  powers: { 'own-hex': { name: 'Hex', skill: 'own-lore', condition: 'own-itch', rounds: 2 } },
  items: { 'own-charm': { name: 'Charm', power: 'own-hex' } },
};

/** For Tassar, with a picture in each place that takes one. */
export const millAdventure = (game: Game) =>
  schemasOf(game).adventure.parse({
    id: 'mill',
    name: 'Möllan',
    notes: 'The miller is **lying**.',
    picture: PICTURES.cover.id,
    scenes: [
      {
        id: 'yard',
        name: 'The yard',
        text: 'Flour everywhere.',
        picture: PICTURES.scene.id,
        scenery: 'mill',
        people: [
          { id: 'miller', name: 'Mjölnaren', emblem: 'rat', colour: 'brown', photo: PICTURES.face.id },
        ],
        cues: [{ id: 'runes', name: 'The runes', order: { do: 'group-check', skill: 'own-lore' } }],
        handouts: [{ id: 'map', name: 'A map', picture: PICTURES.handout.id }],
      },
      {
        id: 'loft',
        name: 'The loft',
        encounter: {
          board: boardWith(PICTURES.board.id),
          cast: [
            {
              name: 'Rat',
              count: 2,
              at: [3, 4],
              photo: PICTURES.foe.id,
              sheet: {
                strength: 6,
                speed: 6,
                knowledge: 4,
                toughness: 8,
                weapons: ['sword', 'own-needle', 'bow'],
                skills: { melee: { level: 2 }, 'own-lore': { level: 1 } },
              },
            },
          ],
        },
        loot: { cash: 12, items: [{ kind: 'own-charm' }, { kind: 'arrow', count: 5 }] },
      },
    ],
  });

export const millFile = (game: Game, tables = tablesWith(game, OWN_ROWS)) =>
  writeAdventure(
    game,
    parcelOf(game, tables, millAdventure(game)),
    async (id) => Object.values(PICTURES).find((picture) => picture.id === id)?.bytes,
  );
