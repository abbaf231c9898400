import { playScripted } from '../src/engine/hosts/script-host.ts';
import { loadGame } from '../src/games/index.ts';
import { oneByOne, skirmish } from '../test/morale.ts';
import { stagesOf } from './support/campaigns.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, locale: 'fi-FI' });

const [ENFORCER, GUNMAN_1, GUNMAN_2] = ['Torpedo', 'Pyssymies 1', 'Pyssymies 2'];
const CAST = ['Saara', 'Reino', 'Ilona', ENFORCER, GUNMAN_1, GUNMAN_2];

// test/evenings-by-forms.test.ts plays all of it. These are the stretches that draw something of their own.
test('a Tri-Stat evening’s grenade, tie, hold and recovery are played by taps on a phone', async ({
  begin,
  table,
  page,
}) => {
  const { after, reportsAfter } = await stagesOf('tristat-evening.yaml', CAST);
  const expectHpAsAfter = async (steps: number) => {
    for (const [at, { hp, maxHp }] of reportsAfter(steps).entries())
      await expect(table.card(CAST[at]!)).toContainText(`${hp!.toLocaleString('fi')}/${maxHp} HP`);
  };

  await test.step('a grenade, and shock', async () => {
    await begin(after(0));
    await table.select('Saara');
    await table.open('attack');
    await table.set('target', GUNMAN_1);
    await table.set('weapon', 'grenade');
    await table.set('others', GUNMAN_2);
    await table.submit();
    await table.roll([2, 3], 'attack');
    await table.roll([2, 3], 'damage');
    await expect(table.questions).toHaveCount(2);
    await table.roll([1, 1], 'defence', GUNMAN_2);
    await table.roll([4, 5], 'defence', GUNMAN_1);
    await table.roll([3, 3], 'shock');
    await expect(table.card(GUNMAN_1)).toContainText('Toimintakyvytön · 3 kierrosta');
  });

  await test.step('a burst, in a tie', async () => {
    await begin(after(3));
    await expect(page.locator('.turn-slot[data-phase="now"] button')).toHaveText(['Saara', ENFORCER]);
    await table.select('Saara');
    await table.set('target', ENFORCER);
    await expect(page.locator('[data-submit]')).toBeInViewport();
    await table.set('manner', 'burst');
    await table.submit();
    await table.roll([1, 1], 'attack');
    await table.roll([3, 4], 'defence');
    await table.roll([2], 'damage');
    await table.roll([1], 'critical');
    await expect(table.card(ENFORCER)).toContainText('Tajuton');

    await expect(table.actor).toHaveText(ENFORCER);
    await expectHpAsAfter(4);
  });

  await test.step('an escape from a hold', async () => {
    await begin(after(6));
    await expect(page.locator('.hold b')).toHaveText([GUNMAN_2, 'Reino']);
    await expectAccessible(page);

    await table.submit();
    await table.roll([2, 2], 'escape');
    await table.roll([4, 4], 'hold');
    await expect(page.locator('.hold')).toHaveCount(0);
  });

  await test.step('a car crash', async () => {
    await begin(after(10));
    await table.openScene('collision');
    await table.set('speed', 60);
    await table.set('airbags', 'Saara', 'Reino');
    await table.submit();
    await table.roll([3, 4], 'driving', 'Reino');
    await table.roll([3, 4, 2, 5, 1, 3], 'damage');
    await expectHpAsAfter(11);
  });

  await test.step('first aid, and a day’s recovery', async () => {
    await table.screen('camp');
    const saara = page.locator('[data-patient="Saara"]');
    await expect(saara).toContainText('Hoivassa. Heräämiseen');
    await table.open('first-aid');
    await table.submit();
    await table.roll([3, 3], 'medical');
    await table.submit();
    await table.roll([4, 5], 'medical');
    await expect(saara.locator('.wound-queue li')).toHaveText(['59 HP ×3', '1 HP ×1']);
    await expect(saara).toContainText('16 tuntia');
    await expect(table.card('Saara')).toContainText('Hoivaa tarvitaan 16 tuntia');
    await table.tap(page.locator('.recovery-panel [data-option="resting"]'));
    await expect(saara).not.toContainText('16 tuntia');
    await expectAccessible(page);

    await table.open('pass-time');
    await table.set('hours', 24);
    await table.submit();
    await table.screen('play');
    await expectHpAsAfter(14);
  });
});

test('Enter takes the turn of someone who waits alone, and doesn’t drop it for a new round', async ({
  begin,
  table,
  page,
}) => {
  const game = await loadGame('tristat');
  const dice = oneByOne(['Ada', 'Bo', 'Rat']);
  await begin(playScripted(game, skirmish(game, { Rat: {} }), { do: 'start-fight' }, { dice }).state);
  await table.instant('wait');
  for (const _other of ['Bo', 'Rat']) await table.instant('end-turn');

  await expect(table.actor).toHaveText('Ada');
  await expect(page.locator('[data-next]')).toHaveAttribute('data-submit');
  await expect(page.locator('[data-next]')).toBeFocused();
  await table.press('Enter');
  await expect(page.locator('.scene-head h2')).toContainText('kierros 1');
});
