import { describe, expect, test } from 'vitest';
import { duelsWon, everyHero } from '../../test/hero-trials.ts';
import { candidatesFor, type Other } from '../engine/heroes/choices.ts';
import { suggestHero } from '../engine/heroes/suggest.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { rowsNamedIn } from '../engine/row-refs.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Recruit, State } from '../engine/state.ts';
import { LANGUAGES } from '../engine/text.ts';
import { translatorFor } from '../files/catalogues.ts';
import { GAME_IDS, loadGame } from './index.ts';
import { derivedOf, shieldClashes } from './tassar/derived.ts';
import { tassar } from './tassar/index.ts';
import { tristat } from './tristat/index.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

describe.each(games)('heroes/suggested in $id', async (game) => {
  const kit = await game.content.heroes();
  const heroes = await everyHero(game);
  const missingRows = (hero: Recruit, tables: State['tables']) =>
    rowsNamedIn(schemasOf(game).recruit, hero).filter(
      ({ table, id }) => !tables[table]?.some((row) => row.id === id),
    );

  test('every pair gives a legal, marked sheet with a weapon, things and money', () => {
    expect(heroes).toHaveLength(36);
    for (const { hero, role } of heroes) {
      expect(schemasOf(game).recruit.parse(hero)).toEqual(hero);
      expect(missingRows(hero, game.tables)).toEqual([]);
      expect(hero.suggestedAs).toBe(`role.${role}`);
      expect(game.armoury.listed(hero.sheet).length).toBeGreaterThan(0);
      expect(hero.items?.length).toBeGreaterThan(1);
      expect(hero.cash).toBeGreaterThan(0);
    }
  });

  test('no pair is a trap: each beats the average foe in four duels of five', () => {
    const traps = heroes.filter(({ hero }) => duelsWon(game, hero, 15, 'average') < 0.8);
    expect(traps.map(({ origin, role }) => `${origin} ${role}`)).toEqual([]);
  });

  test('a campaign with every other row deleted, or with none at all, still gets sheets that name only its rows', () => {
    for (const kept of [0, 1, undefined]) {
      const some = Object.entries(game.tables).map(([name, rows]) => [
        name,
        rows.filter((_, at) => at % 2 === kept),
      ]);
      const tables = Object.fromEntries(some) as State['tables'];
      for (const { id: role } of kit.roles) {
        const hero = suggestHero(
          kit,
          tables,
          { origin: kit.origins(tables)[0]!.id, role, name: 'A' },
          String,
        );
        expect(missingRows(schemasOf(game).recruit.parse(hero), tables)).toEqual([]);
        expect(game.armoury.listed(hero.sheet).length > 0).toBe(kept !== undefined);
      }
    }
  });

  test('an unknown origin or role is refused', () => {
    const { origin, role } = heroes[0]!;
    for (const picks of [
      { origin: 'dragon', role },
      { origin, role: 'dragon' },
    ])
      expect(() => suggestHero(kit, game.tables, { ...picks, name: 'A' }, String)).toThrow('no-such-pick');
  });

  test.each(LANGUAGES)('all that the maker says is worded in %s', async (language) => {
    const { has } = await translatorFor(game, language);
    const keys = [
      ...kit.origins(game.tables).flatMap(({ name, about }) => [name, about]),
      ...kit.roles.flatMap(({ id }) => [`role.${id}`, `role.${id}.about`]),
      ...heroes.flatMap(({ origin, role }) =>
        kit.talents(game.tables, origin, role).map((id) => `talent.${id}`),
      ),
      ...Object.keys(kit.talentPictures).map((id) => `talent.${id}`),
    ];
    expect(keys.filter((key) => typeof key !== 'string' || !has(key))).toEqual([]);
  });

  test('twelve of one kind get different names and looks, and the first ten different colours', () => {
    const party: Other[] = [];
    const origin = kit.origins(game.tables)[0]!;
    while (party.length < 12)
      party.push(candidatesFor(origin, kit.names.sv, party, seededDie(party.length))[0]!);
    expect(new Set(party.map(({ name }) => name)).size).toBe(12);
    expect(new Set(party.map(({ emblem, colour }) => emblem + colour)).size).toBe(12);
    expect(new Set(party.slice(0, 10).map(({ colour }) => colour)).size).toBe(10);
    expect(party[1]?.emblem).not.toBe(party[0]?.emblem);
  });
});

describe('heroes/suggested with Tassar’s tables', async () => {
  const kit = await tassar.content.heroes();
  const state = newState(tassar);
  const sheetOf = (origin: string, role: string, tables = state.tables) =>
    suggestHero(kit, tables, { origin, role, name: 'A' }, String).sheet;

  test('a hero is size 1, can use their shield, and has 6 or more in all that their card praises', () => {
    for (const { id: origin } of kit.origins(state.tables)) {
      for (const { id: role } of kit.roles) {
        const sheet = sheetOf(origin, role);
        const chances = kit
          .talents(state.tables, origin, role)
          .map((id) => derivedOf(state, sheet).skill(id).total);
        expect(Math.min(...chances), `${origin} ${role}`).toBeGreaterThanOrEqual(6);
        expect([sheet.size, shieldClashes(state, sheet, sheet.weapons[0])]).toEqual([1, false]);
      }
    }
  });

  test('the group’s own species is offered, and makes up for what the role needs', () => {
    const own = { ...state.tables.species[0]!, id: 'own-kanin', name: 'Kanin', strength: -2, speed: 3 };
    const tables = { ...state.tables, species: [own] };
    expect(kit.origins(tables)).toEqual([
      { id: 'own-kanin', name: { words: 'Kanin' }, about: 'origin.best.speed', faces: [['rabbit']] },
    ]);
    expect(sheetOf('own-kanin', 'knight', tables)).toMatchObject({
      species: 'own-kanin',
      strength: 8,
      knowledge: 4,
    });
  });

  test('a knight whose sword now takes two hands has no shield, and one with no swords gets another weapon', () => {
    const { weapons } = state.tables;
    const heavy = weapons.map((row) => (row.id === 'sword' ? { ...row, hands: 'two' as const } : row));
    expect(sheetOf('rat', 'knight', { ...state.tables, weapons: heavy })).toMatchObject({
      weapons: ['sword'],
      shield: null,
    });
    const blunt = weapons.filter(({ swordLike }) => !swordLike);
    expect(sheetOf('rat', 'knight', { ...state.tables, weapons: blunt })).toMatchObject({
      weapons: ['axe'],
      shield: 'buckler',
    });
  });
});

test('heroes/suggested: a Tri-Stat background adds a point, skills and things to the role’s', async () => {
  const picks = { origin: 'mechanic', role: 'guardian', name: 'A' };
  const hero = suggestHero(await tristat.content.heroes(), tristat.tables, picks, String);
  expect(hero.sheet).toMatchObject({
    body: 8,
    background: 'origin.mechanic',
    skills: { driving: { level: 3 } },
  });
  expect(hero.items?.map(({ kind }) => kind)).toEqual(['walkie-talkie', 'crowbar', 'torch']);
});
