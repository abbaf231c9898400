import { expect, test } from 'vitest';
import { chancesIn, foe, hero, MISS, stage } from '../../../test/tassar.ts';
import { duel } from '../../../test/tristat-stage.ts';
import { tassar } from '../../games/tassar/index.ts';
import { sheetSchema } from '../../games/tassar/schemas/sheet.ts';
import { tristat } from '../../games/tristat/index.ts';
import { rangesOf } from '../cast/editor/ranges.ts';
import type { Layout } from '../cast/sheet/layout.ts';
import { layout as tassarLayout } from './tassar/sheet/layout.ts';
import { layout as tristatLayout } from './tristat/sheet/layout.ts';
import { RANGES } from './tristat/sheet/ranges.ts';

const lineOf = ({ columns }: Layout, name: string) =>
  columns
    .flat()
    .flatMap((block) => ('lines' in block ? block.lines : []))
    .find(({ cells }) => cells[0] === name)!.cells;

test('a fencer’s sheet gives the sword the chance that the attack is rolled against', () => {
  const table = stage({ Tilda: hero({ melee: 6, fencing: 9 }, { weapons: ['sword', 'axe'] }), Rat: foe() });
  const sheet = tassarLayout({ game: tassar, state: table.state }, table.get('Tilda').sheet);
  const rolled = (weapon: string) =>
    chancesIn(
      table.play({
        do: 'attack',
        by: 'Tilda',
        target: 'Rat',
        weapon,
        defence: 'none',
        dice: { attack: MISS },
      }),
    )[0];
  expect([lineOf(sheet, 'weapons.sword')[1], lineOf(sheet, 'weapons.axe')[1]]).toEqual([9, 6]);
  expect([rolled('sword'), rolled('axe')]).toEqual([9, 6]);
});

test('a Tri-Stat sheet gives a skill the number that its check is rolled against', () => {
  const scene = duel({ Aino: { mind: 7, skills: { medical: 2 } } });
  const sheet = tristatLayout({ game: tristat, state: scene.state }, scene.get('Aino').sheet);
  scene.play({ do: 'check', by: 'Aino', skill: 'medical', dice: { check: MISS } });
  expect([lineOf(sheet, 'skills.medical')[3], ...scene.needs('check')]).toEqual([9, 9]);
});

test('the editors allow what the sheets’ schemas do', () => {
  expect(RANGES).toMatchObject({
    body: { min: 1, max: 12 },
    overrides: { acv: { min: -99, max: 99 }, maxHp: { min: 1, max: 10_000 } },
    traitLevel: { min: 0, max: 20 },
    skillLevel: { min: 0, max: 20 },
    featureModifier: { min: -99, max: 99 },
    armourValue: { min: 0, max: 999 },
    specialisations: { max: 20 },
    weapons: { max: 50 },
  });
  expect(rangesOf(sheetSchema)).toMatchObject({ size: { min: 0, max: 20 }, money: { max: 20_000 } });
});
