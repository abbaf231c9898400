import { describe, expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { strictTranslators } from '../../test/translators.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { storyOf, storyText } from '../text/story.ts';
import { namesIn } from '../text/translator.ts';
import { GM, type Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['tilda'] };
const TV: Seat = { role: 'player', name: '', characters: [] };
const OK = { ok: true };
const NOT_YOURS = { ok: false, reason: 'refusal.not-yours' };

const SHEETS = {
  tassar: {
    strength: 5,
    speed: 6,
    knowledge: 5,
    toughness: 5,
    skills: { climbing: 1 },
    weapons: ['club', 'axe'],
  },
  tristat: { body: 6, mind: 6, soul: 6, skills: { medical: 1 }, armour: [{ kind: 'thick-clothes' }] },
};

async function tableOf(game: Game) {
  const sheet = game.schemas.sheet.parse(SHEETS[game.id]);
  const cast = [
    { id: 'tilda', name: 'Tilda', sheet, items: [{ name: 'Nut', count: 2 }] },
    { id: 'bo', name: 'Bo', sheet },
    { id: 'rat', name: 'Rat', side: 'foes', sheet },
  ];
  const opened = await openTable(game, newState(game, { cast }));
  const translators = await strictTranslators(game);
  const { send, view } = opened;
  const act = (command: object, seat = GM) => send({ type: 'act', command }, seat);
  /** The last line of a seat's log, in English. The other languages must have it too. */
  const line = (seat = GM) => {
    const last = Object.values(view(seat).recent).at(-1);
    const { retell } = game.display;
    return translators.map(
      (t) => last && storyText(storyOf({ t, names: namesIn(last.cast), retell }, last)),
    )[0];
  };
  return {
    ...opened,
    act,
    line,
    edit: (edit: object, seat = GM) => act({ do: 'edit', who: 'tilda', ...edit }, seat),
    allow: (ownSheets = true) => act({ do: 'configure', settings: { ownSheets } }),
  };
}

const games = await Promise.all(GAME_IDS.map(loadGame));

describe.each(games)('a player in $id', (game) => {
  const [figure, other] = game.id === 'tassar' ? ['speed', 'strength'] : ['body', 'mind'];

  test('edits their own notes, and the rest only while the GM allows it', async () => {
    const { edit, allow, line, view } = await tableOf(game);
    const rest = [
      { changes: { [figure]: 7 } },
      { profile: { name: 'Til', colour: 'pink' } },
      { profile: { powers: [] } },
    ];
    expect(await edit({ profile: { ownNotes: 'Owe Bo a nut' } }, ADA)).toEqual(OK);
    expect(line(ADA)).toBe('Tilda: “Owe Bo a nut” added to Player’s notes.');
    for (const each of rest) expect(await edit(each, ADA)).toEqual(NOT_YOURS);
    await allow();
    for (const each of rest) expect(await edit(each, ADA)).toEqual(OK);
    expect(view(TV).state.cast[0]).toMatchObject({
      name: 'Til',
      ownNotes: 'Owe Bo a nut',
      sheet: { [figure]: 7 },
    });
    await allow(false);
    expect(await edit({ changes: { [figure]: 8 } }, ADA)).toEqual(NOT_YOURS);
  });

  test('never edits another, what is the GM’s, or the permission itself', async () => {
    const { edit, act, allow } = await tableOf(game);
    expect(await act({ do: 'configure', settings: { ownSheets: true } }, ADA)).toEqual(NOT_YOURS);
    await allow();
    const gms = {
      side: 'foes',
      hidden: false,
      notes: '',
      tactics: 'reckless',
      asked: false,
      leader: false,
      takenOver: true,
    };
    for (const entry of Object.entries(gms))
      expect(await edit({ profile: { ownNotes: 'Hi', ...Object.fromEntries([entry]) } }, ADA)).toEqual(
        NOT_YOURS,
      );
    for (const who of ['bo', 'rat', 'nobody'])
      expect(await edit({ who, profile: { ownNotes: 'Hi' } }, ADA)).toEqual(NOT_YOURS);
    expect(await edit({ profile: { ownNotes: 'Hi' } }, TV)).toEqual(NOT_YOURS);
  });

  test('and the GM may save at once, unless both have changed the same field', async () => {
    const { table, edit, allow, view } = await tableOf(game);
    await allow();
    const { revision } = view(ADA);
    const late = (id: string, more: object) =>
      table.handle(ADA, {
        id,
        revision,
        request: { type: 'act', command: { do: 'edit', who: 'tilda', ...more } },
      });
    await edit({ changes: { [figure]: 9 }, profile: { cash: 4 } });
    for (const more of [{ changes: { [figure]: 7 } }, { profile: { cash: 1 } }])
      expect(await late(JSON.stringify(more), more)).toEqual({ ok: false, reason: 'refusal.stale' });
    expect(await late('other', { changes: { [other]: 2 } })).toEqual(OK);
    expect(view().state.cast[0]).toMatchObject({
      cash: 4,
      sheet: { ...table.state.cast[1]!.sheet, [figure]: 9, [other]: 2 },
    });
  });

  test('is told of a hero’s sheet, but not of the GM’s notes or of a foe', async () => {
    const { edit, line, view } = await tableOf(game);
    const items = [
      { name: 'Nut', count: 1 },
      { kind: 'rope', count: 3 },
    ];
    await edit({ profile: { items, cash: 5, notes: 'A SECRET heir', tactics: 'cautious' } });
    const told = 'Tilda: Nut 2 → 1, gained Rope ×3, Cash 0 → 5.';
    expect(line()).toBe(`${told} Tilda: Tactic Sensible → Cautious, “A SECRET heir” added to GM’s notes.`);
    await edit({
      who: 'rat',
      profile: { items: [{ name: 'SECRET key' }], powers: [game.tables.powers[0]!.id] },
    });
    expect(line()).toMatch(/^Rat: gained .+, gained SECRET key\.$/);
    await edit({ who: 'bo', profile: { side: 'foes', ownNotes: 'SECRET traitor' } });
    expect([line(ADA), line(TV)]).toEqual([told, told]);
    expect(JSON.stringify([view(ADA), view(TV)])).not.toContain('SECRET');
  });

  test('is told that an item changed, though its name and count are the same', async () => {
    const { edit, line } = await tableOf(game);
    await edit({ profile: { items: [{ name: 'Nut', count: 2, power: game.tables.powers[0]!.id }] } });
    expect(line(ADA)).toBe('Tilda: Items changed.');
  });

  test('who is hidden reads their own edit, and nobody else does', async () => {
    const { edit, line } = await tableOf(game);
    await edit({ profile: { hidden: true } });
    await edit({ profile: { ownNotes: 'Psst' } }, ADA);
    expect([line(ADA), line(TV)]).toEqual([expect.stringContaining('Psst'), undefined]);
  });
});

test('a player in Tassar edits money, equipment and home with no permission', async () => {
  const { edit, line } = await tableOf(games.find(({ id }) => id === 'tassar')!);
  const kit = 'A needle, a thimble, two yards of thread, a map of the mill';
  expect(await edit({ changes: { money: '3 nuts', equipment: kit, home: 'The oak' } }, ADA)).toEqual(OK);
  await edit(
    { changes: { money: '5 nuts', equipment: kit.replace('a thimble, ', ''), home: 'The  oak' } },
    ADA,
  );
  expect(line(ADA)).toBe(
    'Tilda: Money “3 nuts” → “5 nuts”, “a thimble,” struck from Equipment, Home changed.',
  );
  await edit({ changes: { home: `The oak ${'🌳'.repeat(500)}` } }, ADA);
  expect(line(ADA)).toBe(`Tilda: “${'🌳'.repeat(20)}…” added to Home.`);
  expect(await edit({ changes: { money: '', experience: 9 } }, ADA)).toEqual(NOT_YOURS);
});

test('tristat/growth: a player buys a power of the group’s own only once it has a cost of its own', async () => {
  const game = games.find(({ id }) => id === 'tristat')!;
  const { act, line } = await tableOf(game);
  const buy = () => act({ do: 'improve', by: 'tilda', power: 'howl' }, ADA);
  await act({
    do: 'set-table',
    table: 'powers',
    rows: [...game.tables.powers, { id: 'howl', name: 'Howl', damage: 'd6' }],
  });
  await act({ do: 'award-experience', points: 6 });
  expect(await buy()).toEqual(NOT_YOURS);
  await act({
    do: 'set-table',
    table: 'costs',
    rows: [{ id: 'howl', buys: 'power', only: 'howl', cost: 3 }],
  });
  expect([await buy(), line(ADA)]).toEqual([OK, 'Tilda spends 3 points: Howl.']);
});

test.each([
  [
    'tassar',
    { speed: 7, skills: { climbing: 2 }, weapons: ['club', 'axe', 'sword'] },
    'Speed 6 → 7, Climbing 1 → 2, gained Sword',
  ],
  ['tassar', { weapons: ['axe', 'club'], flies: true }, 'Flying beast no → yes, Weapons changed'],
  ['tassar', { species: 'mouse', strength: 6, speed: 5 }, 'Species none → Mouse'],
  [
    'tassar',
    { skills: { climbing: { chance: 8 } }, weapons: ['axe'] },
    'Chance (Climbing) by the rules → 8, lost Club',
  ],
  [
    'tristat',
    { skills: { medical: { level: 1, specialisations: ['Toxins'] } }, overrides: { maxHp: 70 } },
    'HP by the rules → 70, gained Medical (Toxins)',
  ],
  [
    'tristat',
    { features: [{ name: 'Lame', modifier: 2 }], armour: [{ kind: 'thick-clothes', value: 2 }] },
    'gained Lame +2, Thick clothes 1 → 2',
  ],
  ['tristat', { points: 3, background: 'A vet' }, 'Points to spend 0 → 3, “A vet” added to Background'],
])('the log of %s tells %j', async (id, changes, told) => {
  const { edit, line } = await tableOf(games.find((game) => game.id === id)!);
  await edit({ changes });
  expect(line(ADA)).toBe(`Tilda: ${told}.`);
});
