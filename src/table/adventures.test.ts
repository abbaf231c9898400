import { describe, expect, test } from 'vitest';
import { randomStoryCommand, smallAdventure, withAdventure } from '../../test/adventure.ts';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import { strictTranslators } from '../../test/translators.ts';
import type { Command } from '../engine/perform.ts';
import { seededDie } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { loadScenario } from '../index.ts';
import { storyOf, storyText } from '../text/story.ts';
import { namesIn } from '../text/translator.ts';
import type { Seat } from './seat.ts';

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('an adventure of $id', async (game) => {
  const translators = await strictTranslators(game);
  const example = exampleState(game);
  const heroes = example.cast.filter(isHero).map((hero) => ({ ...hero, rolls: 'hand' as const }));
  const seat: Seat = { role: 'player', name: 'Ada', characters: [heroes[0]!.id] };

  async function atTheFord(adventure = smallAdventure(game)) {
    const table = await openTable(game, withAdventure(game, { ...example, cast: heroes }, adventure));
    const act = (command: Command, from?: Seat) => table.send({ type: 'act', command }, from);
    await act({ do: 'open-adventure', adventure: 'mill' });
    await act({ do: 'start-scene', scene: 'ford' });
    const rollAll = () =>
      table.send({ type: 'answer', answers: randomAnswers(table.view().pending!.questions, seededDie(1)) });
    return { ...table, act, rollAll };
  }

  test.each<Command>([{ do: 'play-cue', cue: 'look' }, { do: 'begin-encounter' }])(
    '$do asks each phone for its own dice, takes no second tap, and is one undo',
    async (command) => {
      const { act, view, send, rollAll } = await atTheFord();
      const before = view().state;
      expect(await act(command, seat)).toMatchObject({ ok: false, reason: 'refusal.not-yours' });
      await act(command);
      expect(await act(command)).toMatchObject({ ok: false, reason: 'refusal.waiting' });
      const [question, ...others] = view(seat).pending!.questions;
      expect([question?.by, others]).toEqual([heroes[0]!.id, []]);
      expect(question?.kind === 'roll' && question.need !== undefined, 'with its chance').toBe(
        command.do === 'play-cue',
      );
      while (view().pending) await rollAll();
      expect(await act(command)).toMatchObject({ ok: false, reason: 'refusal.scene.used' });
      await send({ type: 'undo' });
      expect(view().state).toEqual(before);
    },
  );

  test('what was shown leaves a seat’s view, log and pictures when it is undone', async () => {
    const adventure = smallAdventure(game);
    const [village, ...others] = adventure.scenes;
    const picture = 'c'.repeat(64);
    const scenes = [{ ...village!, handouts: [{ ...village!.handouts![0]!, picture }] }, ...others];
    const { act, send, table, view } = await atTheFord({ ...adventure, scenes });
    const seen = async () =>
      JSON.stringify([view(seat), await table.page(seat, 99), table.shows(seat, picture)]);
    const before = await seen();
    const commands: Command[] = [
      { do: 'start-scene', scene: 'village' },
      { do: 'show-text' },
      { do: 'show-person', person: 'Secret-person-id' },
      { do: 'show-handout', handout: 'Secret-handout-id' },
    ];
    for (const command of commands) await act(command);
    expect(await seen()).toMatch(/Smoke rises.*Come at dusk.*true]$/);
    for (const _ of commands) await send({ type: 'undo' });
    expect(await seen()).toBe(before);
  });

  test('while initiative is awaited the foes in view have names, and nothing tells of the hidden or of numbers', async () => {
    const adventure = smallAdventure(game);
    const ford = adventure.scenes[1]!;
    const [first, second] = ford.encounter!.cast;
    const cast = [first!, { ...second!, id: 'Secret-id', name: 'Secret-lurker', hidden: true }];
    const { act, view } = await atTheFord({
      ...adventure,
      scenes: [{ ...ford, encounter: { ...ford.encounter!, cast } }],
    });
    await act({ do: 'begin-encounter', opening: 'surprise' });
    const { pending } = view(seat);
    expect(pending?.cast.map(({ name }) => name)).toContain('Bandit');
    expect(JSON.stringify(view(seat))).not.toContain('Secret');
    expect(pending?.events.flatMap(({ sums = [] }) => sums).filter(({ who }) => who === 'first')).toEqual([]);
  });

  test('a check that waits lapses with its scene, even if the next has a cue of the same id', async () => {
    const adventure = smallAdventure(game);
    const twin = { ...adventure.scenes[1]!, id: 'twin' };
    const { act, view } = await atTheFord({ ...adventure, scenes: [...adventure.scenes, twin] });
    await act({ do: 'play-cue', scene: 'ford', cue: 'look' });
    await act({ do: 'start-scene', scene: 'twin' });
    expect([view().pending, view(seat).pending]).toEqual([null, null]);
    expect(view().last?.events).toMatchObject([
      { key: 'event.lapsed', values: { reason: 'refusal.scene.left' } },
    ]);
  });

  test('in random play it reads in every language, keeps its secrets, leaves nothing behind, and undoes whole', async () => {
    const { act, view, send } = await atTheFord();
    const die = seededDie(game.id);
    const done = new Set<string>();
    for (let step = 0; step < 130 * FUZZ_ROUNDS; step++) {
      const { state, pending } = view();
      const command = die(4) > 1 ? randomStoryCommand(state, die) : randomCommand(game, state, die);
      const reply = await (pending
        ? send({ type: 'answer', answers: randomAnswers(pending.questions, die) })
        : act(command));
      if (!reply.ok) for (const t of translators) t.text(reply.reason);
      const { last, state: after } = view();
      if (!reply.ok || view().pending || !last) continue;
      done.add(last.action.command.do);
      for (const t of translators)
        expect(
          storyText(storyOf({ t, names: namesIn(last.cast), retell: game.display.retell }, last)),
        ).toMatch(/\p{L}/u);
      expect(JSON.stringify(view(seat))).not.toContain('Secret');
      const brought = [after.board, after.people, after.shown, ...after.cast.slice(heroes.length)].filter(
        Boolean,
      );
      expect(after.bookmark?.scene === undefined ? brought : []).toEqual([]);
      if (die(8) > 1) continue;
      await send({ type: 'undo' });
      expect(view().state).toEqual(state);
    }
    expect([...done]).toEqual(
      expect.arrayContaining([
        'play-cue',
        'begin-encounter',
        'show-person',
        'show-handout',
        'close-adventure',
      ]),
    );
  });
});

const FILE = `
game: tassar
cast:
  - { name: Tilda, strength: 6, speed: 6, knowledge: 6, toughness: 6 }
  - { name: Hazel, strength: 6, speed: 6, knowledge: 6, toughness: 6 }
steps:
  - do: save-adventure
    adventure:
      id: mill
      name: The mill
      scenes:
        - id: ford
          name: The ford
          text: The water is high.
          people: [{ id: otter, name: Otter, emblem: fish, colour: blue }]
          handouts: [{ id: map, name: A map }]
          cues:
            - { id: jump, name: Jump, order: { do: group-check, attribute: speed } }
            - { id: stones, name: Stones, for: failed, order: { do: damage, amount: 2 } }
          encounter:
            cast: [{ name: Rat, side: foes, strength: 3, speed: 3, knowledge: 3, toughness: 3 }]
          loot: { cash: 4 }
  - { do: open-adventure, adventure: mill }
  - { do: starta scen, scene: ford }
  - show-text
  - { do: show-person, person: otter }
  - { do: show-handout, handout: map }
  - put-away
  - { do: play-cue, cue: jump, dice: { check: { Tilda: [1, 2], Hazel: [6, 5] } } }
  - { do: play-cue, cue: stones }
  - { do: begin-encounter, counts: [2] }
  - { do: damage, who: Rat 2, amount: 1 }
  - hand-out-loot
  - close-adventure
`;

test('adventure/scenes are played from a scenario file', async () => {
  const scenario = await loadScenario(FILE, { seed: 1 });
  scenario.play();
  expect(scenario.cast).toMatchObject([
    { name: 'Tilda', cash: 2, wounds: 0 },
    { name: 'Hazel', cash: 2, wounds: 2 },
  ]);
});
