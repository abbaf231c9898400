import { describe, expect, test, vi } from 'vitest';
import type { Adventure, AdventureScene } from '../src/engine/adventures/types.ts';
import { wayBetween } from '../src/engine/board/geometry/ways.ts';
import { isInCurrent } from '../src/engine/board/water.ts';
import { findRow } from '../src/engine/rows.ts';
import type { Game } from '../src/engine/game.ts';
import { drawParty } from '../src/engine/heroes/party.ts';
import { playScripted } from '../src/engine/hosts/script-host.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import { replayFight } from '../src/engine/simulation/simulate.ts';
import { isHero, type State } from '../src/engine/state.ts';
import { type Language, LANGUAGES, type MessageKey } from '../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { eventLines } from '../src/text/narrate.ts';
import { namesIn } from '../src/text/translator.ts';
import wordings from '../src/web/adventures/run/wordings.ts';
import { lookOf } from '../src/web/games/index.ts';
import { adventureFigures } from './adventure-trials.ts';
import { endingsAt } from './endings.ts';
import { strictTranslators } from './translators.ts';

// The app reads the browser's languages as it loads.
vi.stubGlobal('navigator', { languages: [] });
const { tellAdventure } = await import('../src/web/adventures/ready/tell.ts');
const { translatorFor } = await import('../src/web/app/language.tsx');

/** What fits one page of the stage in large type. */
const MOST_LETTERS = 450;

const [tassar, tristat] = await Promise.all([loadGame('tassar'), loadGame('tristat')]);

const preparedIn = ({ people = [], cues = [], handouts = [] }: AdventureScene) => [
  ...people,
  ...cues,
  ...handouts,
];

/** A campaign with three heroes and the adventure open. Each command is checked, and its log read, as at the table. */
async function opened(game: Game, adventure: Adventure, language: Language) {
  const t = (await strictTranslators(game))[LANGUAGES.indexOf(language)]!;
  const die = seededDie(1);
  let state = newState(game, { cast: drawParty(await game.content.heroes(), game.tables, 3, t, die) });
  const play = (command: object): State => {
    const played = playScripted(game, state, schemasOf(game).command.parse(command), {}, die);
    for (const event of played.events) eventLines(t, event, namesIn(played.state.cast, state.cast));
    return (state = played.state);
  };
  play({ do: 'save-adventure', adventure });
  play({ do: 'open-adventure', adventure: adventure.id });
  return play;
}

describe.each(GAME_IDS)('the ready adventure of %s', async (id) => {
  const game = await loadGame(id);

  describe.each(LANGUAGES)('in %s', async (language) => {
    const adventure = await tellAdventure(game, language);
    const t = await translatorFor(language, game, wordings);

    test('has the name and the picture that the home screen gives it', () => {
      expect(adventure).toMatchObject({ ...lookOf(id).adventure, name: t.text(`game.${id}.adventure`) });
    });

    test('plays every prepared thing', async () => {
      const play = await opened(game, adventure, language);
      for (const { id: scene, people = [], cues = [], handouts = [], encounter, loot } of adventure.scenes) {
        const who = play({ do: 'start-scene', scene }).cast.map((hero) => hero.id);
        let state = play({ do: 'show-text' });
        for (const person of people) state = play({ do: 'show-person', person: person.id });
        for (const cue of cues) state = play({ do: 'play-cue', cue: cue.id, who });
        for (const handout of handouts) state = play({ do: 'show-handout', handout: handout.id });
        if (loot) state = play({ do: 'hand-out-loot' });
        if (encounter) state = play({ do: 'begin-encounter' });
        expect(state.bookmark?.visits?.at(-1)?.cues).toHaveLength(cues.length);
        expect(game.rules.round(state)).toBe(encounter ? 1 : null);
        const onBoard = encounter ? state.cast : [];
        expect(onBoard.filter(({ at }) => !at || isInCurrent(state.board!, at))).toEqual([]);
      }
    });

    test('is drafted for next time as its whole plot, with its last fight', async () => {
      const cast = drawParty(await game.content.heroes(), game.tables, 3, t, seededDie(1));
      const state = { ...newState(game, { cast }), adventures: [adventure] };
      const { act, fightItOut, tales } = await endingsAt(game, state);
      await act({ do: 'open-adventure', adventure: adventure.id });
      const lastFight = adventure.scenes.findLast(({ encounter }) => encounter)!;
      for (const scene of adventure.scenes) {
        await act({ do: 'start-scene', scene: scene.id });
        if (scene !== lastFight) continue;
        await act({ do: 'begin-encounter' });
        await fightItOut();
      }
      const tale = (
        await tales(
          cast.map(({ name }) => name),
          true,
        )
      )[LANGUAGES.indexOf(language)]!;
      for (const { recap } of adventure.scenes) expect(tale).toContain(recap);
      expect(tale).toContain(lastFight.encounter!.cast[0]!.name);
    });

    test('names only buttons that are there, and every prepared check, hazard and handout', async () => {
      const labels: string[] = [];
      const keys: MessageKey[] = [];
      await game.content.adventure(language, (key) => (keys.push(key), labels.push(t.text(key)), ''));
      expect(keys.filter((key) => !t.has(key))).toEqual([]);
      for (const scene of adventure.scenes) {
        const bold = [...scene.notes!.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name!);
        const names = preparedIn({ ...scene, people: [] }).map(({ name }) => name);
        expect(new Set(bold.filter((name) => !labels.includes(name) || names.includes(name)))).toEqual(
          new Set(names),
        );
      }
    });

    test('has short texts that end in a question, and words for both ends of a check', () => {
      for (const { text, recap, cues = [] } of adventure.scenes) {
        expect(recap).toMatch(/^.{20,80}$/);
        expect(text!.length).toBeLessThanOrEqual(MOST_LETTERS);
        expect(text!.split('\n').at(-1)).toContain('?');
        const checks = cues.filter(({ order }) => order.do === 'group-check');
        expect(checks.filter(({ passed, failed }) => !passed || !failed)).toEqual([]);
      }
    });
  });

  test('has six scenes with pictures, and boards with a dry way between their starts', async () => {
    const { scenes } = await tellAdventure(game, 'en');
    expect(scenes.filter(({ scenery }) => scenery)).toHaveLength(6);
    for (const { encounter, notes } of scenes.filter((scene) => scene.encounter)) {
      const { heroes, foes } = encounter!.board!.starts!;
      expect(wayBetween(encounter!.board!, heroes, foes, { keepsDry: true })?.length).toBeLessThan(15);
      expect(notes).toMatch(/If the heroes lose[^]*\*Two/);
    }
  });

  test('is usually won by three suggested heroes, who are hurt on the way', async () => {
    for (const { won, hurt } of Object.values(await adventureFigures(game, 3, 40))) {
      expect(won).toBeGreaterThanOrEqual(id === 'tassar' ? 0.9 : 0.7);
      expect(hurt).toBeGreaterThanOrEqual(0.5);
    }
  });
});

test('between them they use checks, a hazard, an ambush, a flyer, a chase, a power, loot and camp', async () => {
  const adventures = await Promise.all([tassar, tristat].map((game) => tellAdventure(game, 'en')));
  const scenes = adventures.flatMap((each) => each.scenes);
  const foes = scenes.flatMap(({ encounter }) => encounter?.cast ?? []);
  expect([
    ...scenes.flatMap(({ cues = [], encounter, loot }) => [
      ...cues.map(({ order }) => order.do),
      encounter?.opening,
      loot && 'loot',
    ]),
    ...foes.flatMap(({ powers = [], sheet }) => [...powers, 'flies' in sheet && sheet.flies && 'flyer']),
  ]).toEqual(
    expect.arrayContaining([
      'group-check',
      'poison',
      'fall',
      'ambush',
      'flyer',
      'flight',
      'wail',
      'loot',
      'camp',
    ]),
  );
});

test.each([
  ['warehouse', 'weapons.grenade'],
  ['bog', 'powers.wail'],
])('the foes of the %s, left to themselves, do use %s', async (scene, used) => {
  const play = await opened(tristat, await tellAdventure(tristat, 'en'), 'en');
  play({ do: 'start-scene', scene });
  const state = play({ do: 'begin-encounter', opening: 'none' });
  const foes = state.cast.filter((each) => !isHero(each)).map(({ id }) => id);
  const events = [0, 1, 2].flatMap((number) => replayFight(tristat.rules, state, 1, number).actions.flat());
  expect(JSON.stringify(events.filter(({ who }) => foes.includes(who!)))).toContain(used);
});

test.each([
  [tassar, 'conditions', 'chilled', { checks: -1, minutes: 60 }],
  [tristat, 'conditions', 'inspired', { attacks: -1, defences: -1, checks: -1, minutes: 10 }],
  [tristat, 'cover', 'half', { penalty: 2 }],
  [tristat, 'weapons', 'grenade', { radius: 5 }],
  [tristat, 'powers', 'wail', { range: 15, resist: 'soul', armour: false }],
  [tristat, 'items', 'flash-grenade', { power: 'flash' }],
])('the figures that the notes quote are the tables’ (%#)', (game, table, id, cells) => {
  expect(findRow(game.tables[table]!, id)).toMatchObject(cells);
});
