import { whereNow } from '../src/engine/adventures/bookmark.ts';
import { OPENINGS } from '../src/engine/adventures/terms.ts';
import type { Adventure } from '../src/engine/adventures/types.ts';
import { blankBoard } from '../src/engine/board/shapes.ts';
import type { Game } from '../src/engine/game.ts';
import type { Command } from '../src/engine/perform.ts';
import type { Die } from '../src/engine/random.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { State } from '../src/engine/state.ts';

const pick = <T>(die: Die, items: readonly T[]): T => items[die(items.length) - 1]!;

const ORDERS = {
  tassar: {
    check: { do: 'group-check', attribute: 'speed' },
    others: [
      { do: 'swim' },
      { do: 'poison', potency: 5, damage: 1 },
      { do: 'fall', height: 4 },
      { do: 'camp' },
    ],
  },
  tristat: {
    check: { do: 'group-check', stat: 'mind' },
    others: [
      { do: 'collision', speed: 10 },
      { do: 'fall', height: 5 },
      { do: 'pass-time', hours: 8, resting: true },
    ],
  },
};

/**
 * Three scenes with one of everything. All that is never to reach a player, even once every scene has been played,
 * begins with `secret`.
 */
export function smallAdventure(game: Game, secret = 'Secret'): Adventure {
  const { check, others } = ORDERS[game.id as keyof typeof ORDERS];
  const foe = { name: 'Bandit', side: 'foes', sheet: game.content.templates.weak, cash: 3 };
  return schemasOf(game).adventure.parse({
    id: 'mill',
    name: `${secret}-adventure`,
    notes: `${secret}-plot`,
    scenes: [
      {
        id: 'village',
        name: 'The village',
        text: 'Smoke rises.',
        notes: `${secret}-scene-notes`,
        recap: `${secret}-recap`,
        scenery: 'village',
        people: [
          {
            id: `${secret}-person-id`,
            name: 'Granny',
            emblem: 'cat',
            colour: 'pink',
            notes: `${secret}-person-notes`,
          },
        ],
        handouts: [{ id: `${secret}-handout-id`, name: 'A letter', text: 'Come at dusk.' }],
        loot: { cash: 7, items: [{ name: 'Key' }] },
      },
      {
        id: 'ford',
        name: 'The ford',
        cues: [
          {
            id: 'look',
            name: 'Look out',
            order: check,
            text: `${secret}-cue-text`,
            passed: `${secret}-passed`,
            failed: `${secret}-failed`,
          },
          { id: 'thorns', name: 'Thorns', for: 'failed', order: { do: 'damage', amount: 1 } },
          {
            id: 'scare',
            name: 'A scare',
            for: 'one',
            order: { do: 'add-condition', condition: 'frightened' },
          },
          {
            id: 'curse',
            name: `${secret}-cue`,
            order: { do: 'add-condition', madeUp: { name: `${secret}-curse` }, secret: true },
          },
          ...others.map((order) => ({ id: order.do, name: order.do, order })),
        ],
        encounter: {
          cast: [
            { ...foe, id: 'first', notes: `${secret}-foe-notes`, at: [15, 5] },
            { ...foe, id: 'second' },
          ],
          board: { ...blankBoard(20, 10), starts: { heroes: [3, 5], foes: [17, 5] } },
          opening: 'ambush',
          check: 'look',
        },
      },
      { id: 'road', name: 'The road', encounter: { cast: [{ ...foe, id: 'third' }], opening: 'flight' } },
    ],
  });
}

export const withAdventure = <S extends object>(
  game: Game,
  state: S,
  adventure = smallAdventure(game),
): S => ({
  ...state,
  adventures: [adventure],
});

/** What the GM's panel might send for `smallAdventure`. It may well be refused. */
export function randomStoryCommand(state: State, die: Die): Command {
  const here = whereNow(state);
  const start = { do: 'start-scene', scene: pick(die, ['village', 'ford', 'ford', 'road']) } as const;
  if (!state.bookmark) return { do: 'open-adventure', adventure: 'mill', afresh: die(2) === 1 };
  if (!here || die(5) === 1) return die(8) === 1 ? { do: 'close-adventure' } : start;
  const { people = [], handouts = [], cues = [], encounter } = here.scene;
  const who = die(3) === 1 ? [pick(die, state.cast).id] : undefined;
  const opening = die(2) === 1 ? pick(die, [...OPENINGS, 'none' as const]) : undefined;
  const begin = { do: 'begin-encounter', opening, again: true } as const;
  return pick<Command>(die, [
    { do: pick(die, ['show-text', 'put-away', 'hand-out-loot'] as const) },
    ...people.map(({ id }) => ({ do: 'show-person', person: id }) as const),
    ...handouts.map(({ id }) => ({ do: 'show-handout', handout: id }) as const),
    ...(state.people ?? []).map(({ id }) => ({
      do: pick(die, ['send-away', 'spotlight'] as const),
      person: id,
    })),
    ...cues.map(({ id }) => ({ do: 'play-cue', scene: here.scene.id, cue: id, who, again: true }) as const),
    ...(encounter ? [begin, begin] : []),
  ]);
}
