import { describe, expect, test } from 'vitest';
import { readCampaign } from '../../../test/campaigns.ts';
import { endingsAt, TV } from '../../../test/endings.ts';
import { felling, skirmish } from '../../../test/morale.ts';
import { isAtStorysEnd } from '../../engine/endings/evenings.ts';
import { STORY_LENGTH } from '../../engine/endings/schema.ts';
import type { Game } from '../../engine/game.ts';
import { translatorFor } from '../../files/catalogues.ts';
import { writeRecap } from '../../files/recap.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { loadScenario } from '../../index.ts';
import { eveningStart } from './evenings.ts';
import { recentlyKnown } from './reading.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const [tassar] = games as [Game];

const face = { emblem: 'rat', colour: 'grey' };
const scene = (id: string, name: string, more = {}) => ({ id, name, ...more });

async function adventuring(game: Game, scenes: object[], foes = {}) {
  const table = await endingsAt(game, skirmish(game, foes));
  await table.act({ do: 'save-adventure', adventure: { id: 'a', name: 'Plot', scenes } });
  await table.act({ do: 'open-adventure', adventure: 'a' });
  return table;
}

describe.each(games)('adventure/endings: an evening in $id', (game) => {
  const award = { also: [{ do: 'award-experience', points: 2, party: ['Ada'] }] };

  test('ends with experience in one undo, and its story opens the next until play moves on', async () => {
    const { act, send, view, ending } = await endingsAt(game, skirmish(game, {}));
    const before = view().state;
    await act({ do: 'end-evening', text: 'Rain.' }, award);
    expect(ending(TV)).toMatchObject({ kind: 'good-night', gained: new Map([['Ada', 2]]) });
    expect(view(TV).state.cast.map(({ sheet }) => game.endings.pointsOf(sheet))).toEqual([2, 0]);
    await send({ type: 'undo' });
    expect(view().state).toEqual(before);
    await send({ type: 'redo' });
    await act({ do: 'begin-evening' });
    expect(ending(TV)).toMatchObject({ kind: 'last-time', text: 'Rain.' });
    expect(view(TV).state.evenings).toEqual([{ number: 1, told: 'Rain.' }]);
    await act({ do: 'roll-dice', formula: '1d6' });
    expect(ending(TV)).toBeUndefined();
  });

  test('keeps its draft from players, also once it has been rewritten, and is the GM’s to end and begin', async () => {
    async function seen(text: string) {
      const { act, view, send, table } = await endingsAt(game, skirmish(game, {}));
      const all = async () =>
        JSON.stringify([view(TV).state, view(TV).recent, await table.page(TV, 99)], (key, value) =>
          key === 'at' ? 0 : value,
        );
      await act({ do: 'end-evening', text });
      const ended = await all();
      for (const name of ['end-evening', 'begin-evening'])
        expect(await send({ type: 'act', command: { do: name } }, TV)).toMatchObject({
          reason: 'refusal.not-yours',
        });
      await act({ do: 'begin-evening', text: 'Told' });
      return [ended, await all()];
    }
    expect(await seen('The miller did it')).toEqual(await seen(''));
  });

  test('is drafted as a story of what players know', async () => {
    const mill = scene('mill', 'The mill', {
      people: [
        { id: 'p', name: 'Moss', ...face },
        { id: 'q', name: 'Unmet', ...face },
      ],
      handouts: [{ id: 'h', name: 'A wet map' }],
    });
    const foes = {
      'Rat 1': { items: [{ name: 'Brass key', count: 1 }], cash: 3 },
      'Rat 2': {},
      Lurker: { hidden: true },
    };
    const { act, tales } = await adventuring(
      game,
      [mill, scene('cave', 'The cave'), scene('x', 'Unseen')],
      foes,
    );
    await act({ do: 'start-scene', scene: 'mill' });
    await act({ do: 'show-person', person: 'p' });
    await act({ do: 'show-handout', handout: 'h' });
    await act({ do: 'note', text: 'Hush' }, { secret: true });
    await act({ do: 'start-scene', scene: 'cave' });
    await act({ do: 'start-fight' });
    await act({ do: 'damage', who: 'Bo', amount: 500 });
    await act(felling(game, 'Lurker'));
    await act({ do: 'give-up', who: ['Rat 1', 'Rat 2'] });
    await act({ do: 'loot' });
    await act({ do: 'note', text: 'Ada swore revenge' });
    await act({ do: 'start-scene', scene: 'mill' });
    expect(await tales(['Ada'])).toEqual([
      'Ada and Bo set out together. It all began with “The mill”. There they met Moss. At last they came to “The cave”. They fought Rat and company, who gave up in the end. Bo died, and is missed. They came away with a find: Brass key. Ada swore revenge.',
      'Ada och Bo gav sig ut på äventyr. Allt började med ”The mill”. Där träffade de Moss. Till sist kom de fram till ”The cave”. Det blev strid mot Rat med kumpaner, som till slut gav upp. Bo dog, och saknaden är stor. De fick med sig ett fynd: Brass key. Ada swore revenge.',
      'Ada ja Bo lähtivät yhdessä matkaan. Kaiken alku oli ”The mill”. Siellä odotti Moss. Lopulta edessä oli ”The cave”. Vastaan asettui Rat kumppaneineen, mutta lopulta vastustaja antautui. Bo kuoli, ja ikävä on suuri. Mukaan lähti löytö: Brass key. Ada swore revenge.',
    ]);
    await act({ do: 'end-evening' });
    expect((await tales(['Ada']))[0]).toBe('Ada had a quiet time of it. The adventure still lies ahead.');
  });
});

test('a scene’s recap is told once the scene is left or the story ends, on whichever evening that is', async () => {
  const scenes = ['Mill', 'Ford', 'Cave', 'Home'].map((name) =>
    scene(name, name, {
      recap: `All went\nwell at the ${name}`,
      people: [{ id: 'p', name: `${name} rat`, ...face }],
    }),
  );
  const { act, tales } = await adventuring(tassar, scenes);
  const visit = async (id: string) => {
    await act({ do: 'start-scene', scene: id });
    await act({ do: 'show-person', person: 'p' });
  };
  await visit('Mill');
  await visit('Ford');
  expect((await tales())[0]).toBe(
    'Ada and Bo set out together. All went well at the Mill. Then came “Ford”. There they met Ford rat.',
  );
  await act({ do: 'end-evening' });
  await visit('Home');
  const ford = 'Ada and Bo carried on together. All went well at the Ford.';
  expect((await tales())[0]).toBe(`${ford} Then came “Home”. There they met Home rat.`);
  expect((await tales(undefined, true))[0]).toBe(`${ford} All went well at the Home.`);
  await act({ do: 'close-adventure' });
  expect((await tales())[0]).toBe(`${ford} All went well at the Home.`);
});

test('a draft has a deed for each hero, and names only the first and the last scene', async () => {
  const check = (id: string) => ({
    id,
    name: id,
    for: 'one',
    order: { do: 'group-check', attribute: 'speed' },
  });
  const scenes = ['Mill', 'Ford', 'Cave'].map((name) =>
    scene(name, name, {
      people: [{ id: 'p', name: `${name} rat`, ...face }],
      cues: ['Jump', 'Swim'].map(check),
    }),
  );
  const byHand = { side: 'heroes', rolls: 'hand' };
  const { act, tales } = await adventuring(tassar, scenes, { Ada: byHand, Bo: byHand });
  for (const { id } of scenes) {
    await act({ do: 'start-scene', scene: id });
    await act({ do: 'show-person', person: 'p' });
  }
  await act({ do: 'play-cue', cue: 'Jump', who: ['Bo'] }, { answers: [[1, 2]] });
  await act({ do: 'play-cue', cue: 'Swim', who: ['Ada'] }, { answers: [[1, 1]] });
  expect((await tales())[0]).toBe(
    'Ada and Bo set out together. It all began with “Mill”. There they met Mill rat. On the way they got to know Ford rat. At last they came to “Cave”. There they met Cave rat. Nobody will forget how Bo rose to the challenge “Jump” and Ada shone in “Swim”.',
  );
});

test('the story is at its end once the last scene’s fight is over, and a finale says so to the TV', async () => {
  const cast = [{ name: 'Rat', side: 'foes', sheet: tassar.content.templates.weak }];
  const scenes = [scene('a', 'A'), scene('b', 'B', { encounter: { opening: 'fight', cast } })];
  const { act, view, ending, send } = await adventuring(tassar, scenes);
  const ends: boolean[] = [];
  for (const command of [
    { do: 'start-scene', scene: 'a' },
    { do: 'start-scene', scene: 'b' },
    { do: 'begin-encounter' },
    { do: 'end-fight' },
    { do: 'close-adventure' },
  ]) {
    await act(command);
    ends.push(isAtStorysEnd(tassar, view().state));
  }
  expect(ends).toEqual([false, false, false, true, true]);
  await act({ do: 'end-evening', finale: true });
  expect(ending(TV)).toMatchObject({ isFinale: true });
  await send({ type: 'undo' });
  await act({ do: 'end-evening' });
  expect(ending(TV)).toMatchObject({ isFinale: false });
});

test('a last fight that was talked away stays so, though a later try fails', async () => {
  const cast = [{ name: 'Rat', side: 'foes', sheet: tassar.content.templates.weak }];
  const cues = [{ id: 'talk', name: 'Talk', for: 'one', order: { do: 'group-check', attribute: 'speed' } }];
  const last = scene('a', 'A', { cues, encounter: { opening: 'fight', cast, unless: 'talk' } });
  const { act, view } = await adventuring(tassar, [last], { Ada: { side: 'heroes', rolls: 'hand' } });
  await act({ do: 'start-scene', scene: 'a' });
  const ends: boolean[] = [];
  for (const faces of [
    [6, 5],
    [1, 2],
    [6, 5],
  ]) {
    await act({ do: 'play-cue', cue: 'talk', who: ['Ada'], again: true }, { answers: [faces] });
    ends.push(isAtStorysEnd(tassar, view().state));
  }
  expect(ends).toEqual([false, true, true]);
});

test('a long evening’s draft is short, keeps its first and last scene, and says nothing twice', async () => {
  const scenes = Array.from({ length: 12 }, (_, at) =>
    scene(`s${at}`, `Scene ${at} ${'x'.repeat(50)}`, {
      people: [{ id: 'p', name: `Person ${at}`, ...face }],
    }),
  );
  const { act, tales } = await adventuring(tassar, scenes, { Rat: {} });
  for (const { id } of scenes) {
    await act({ do: 'start-scene', scene: id });
    await act({ do: 'show-person', person: 'p' });
    await act({ do: 'note', text: `${id} ${'and so on '.repeat(100)}` });
    await act({ do: 'start-fight' });
    await act({ do: 'end-fight' });
  }
  for (const tale of await tales()) {
    expect(tale.length).toBeLessThanOrEqual(STORY_LENGTH * 0.6);
    expect(tale).toMatch(/Scene 0 .*Scene 11 /);
    expect(tale.match(/Rat/g)).toHaveLength(1);
  }
});

test('a long pause ends an evening, unless nothing has been played since', async () => {
  const { act, view } = await endingsAt(tassar, skirmish(tassar, {}));
  for (const command of [
    { do: 'roll-dice', formula: '1d6' },
    { do: 'roll-dice', formula: '2d6' },
    { do: 'award-experience' },
  ])
    await act(command);
  const onDays = (...days: number[]) =>
    eveningStart(
      tassar.endings.signs,
      recentlyKnown(view()).map((entry, at) => ({ ...entry, at: `2031-03-0${days[at]}T18:00:00Z` })),
    );
  expect([onDays(1, 8, 8), onDays(1, 1, 2), onDays(1, 8, 9)]).toEqual([1, undefined, 1]);
});

test('the recap has each evening’s story under its heading, and the players’ only those told', async () => {
  const { act, store, id } = await endingsAt(tassar, skirmish(tassar, {}));
  await act({ do: 'end-evening', text: 'Draft' });
  await act({ do: 'begin-evening', text: '# One\nTwo' });
  await act({ do: 'note', text: 'Rain' });
  await act({ do: 'end-evening', text: 'Untold' });
  const [campaign, t] = [await readCampaign(store, id), await translatorFor(tassar, 'en')];
  const lines = (forPlayers: boolean) =>
    writeRecap(tassar, campaign, t, { forPlayers })
      .replaceAll(/, \d+ \w+ \d{4}/g, '')
      .split(/\n+/)
      .slice(1, -4);
  const told = ['## Evening 1', String.raw`> \# One`, '>', '> Two', '## Evening 2'];
  expect(lines(false)).toEqual([...told, '> Untold', '- Rain']);
  expect(lines(true)).toEqual([...told, '- Rain']);
});

test('a scenario file can end and begin an evening, but not begin one before any has ended', async () => {
  const scenario = await loadScenario(
    `
game: tassar
cast: [{ name: Tilda, strength: 6, speed: 6, knowledge: 6, toughness: 6 }]
steps:
  - { do: avsluta kvällen, text: Det regnade. }
  - begin-evening
`,
    { seed: 1 },
  );
  expect(() => scenario.run({ do: 'begin-evening' })).toThrow('No evening has ended yet');
  expect(JSON.stringify(scenario.play())).toContain('Last time: Det regnade.');
});
