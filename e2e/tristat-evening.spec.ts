import { readFile } from 'node:fs/promises';
import { seededDie } from '../src/engine/random.ts';
import { playSteps } from '../src/files/play.ts';
import { loadScenario } from '../src/files/scenario.ts';
import { postCampaign } from '../test/live/client.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, locale: 'fi-FI' });

const [ENFORCER, GUNMAN_1, GUNMAN_2] = ['Torpedo', 'Pyssymies 1', 'Pyssymies 2'];
const CAST = ['Saara', 'Reino', 'Ilona', ENFORCER, GUNMAN_1, GUNMAN_2];

test('a Tri-Stat evening, by taps on a phone, goes as its scenario file does', async ({
  table,
  page,
  server,
}) => {
  const scenario = await loadScenario(await readFile('examples/tristat-evening.yaml'));
  const expectHpAsAfter = async (steps: number) => {
    const { state } = playSteps(scenario, seededDie(0), steps);
    for (const [at, name] of CAST.entries()) {
      const { hp, maxHp } = scenario.game.display.report(state, state.cast[at]!);
      await expect(table.card(name)).toContainText(`${hp!.toLocaleString('fi')}/${maxHp} HP`);
    }
  };
  const defend = async (option: string, faces: number[]) => {
    await table.choose(option, 'defence');
    await table.roll(faces, 'defence');
  };

  const cast = scenario.state.cast.map((each, at) => ({ ...each, name: CAST[at]! }));
  await page.goto(
    `/#/server/${await postCampaign(server.url, { ...scenario.state, name: 'Ilta', cast })}/play`,
  );
  for (const foe of [ENFORCER, GUNMAN_1, GUNMAN_2]) {
    await table.select(foe);
    await page.locator('.action-head > .button-icon').click();
    await table.send(page.locator('dialog[open]').getByRole('switch', { name: /Oikeat nopat/ }));
    await page.keyboard.press('Escape');
  }

  await test.step('a grenade, and shock', async () => {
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
    await table.open('draw');
    await table.submit();
  });

  await test.step('a burst, in a tie in which both fall', async () => {
    await table.scene('start-fight');
    for (const [at, face] of [5, 2, 1, 6, 1, 6].entries()) await table.roll([face], 'initiative', CAST[at]);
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
    await table.set('target', 'Saara');
    await table.submit();
    await table.roll([1, 1], 'attack');
    await defend('ranged-defence', [2, 3]);
    await table.roll([3, 3, 3], 'damage');
    await table.roll([6], 'critical');
    await expect(table.card('Saara')).toContainText('Tajuton');
    await expectHpAsAfter(5);
  });

  await test.step('a grab and an escape', async () => {
    await table.open('grab');
    await table.set('target', 'Reino');
    await table.submit();
    await table.roll([1, 2], 'attack');
    await defend('unarmed-defence', [5, 6]);
    await expect(page.locator('.hold b')).toHaveText([GUNMAN_2, 'Reino']);
    await expectAccessible(page);

    await table.submit();
    await table.roll([2, 2], 'escape');
    await table.roll([4, 4], 'hold');
    await expect(page.locator('.hold')).toHaveCount(0);
    await table.submit();
    await table.roll([2, 3], 'attack');
    await table.roll([4, 4], 'defence');
    await table.roll([4, 4, 4], 'damage');
    await table.roll([5, 5], 'shock');
    await table.open('tend');
    await table.submit();
    await table.scene('end-fight');
  });

  await test.step('a car crash', async () => {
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
  console.log(`The evening took ${table.taps} taps`);
});

test('Enter takes the turn of someone who waits alone, and doesn’t drop it for a new round', async ({
  table,
  page,
}) => {
  await table.openExample('tristat');
  await table.scene('start-fight');
  await table.send(page.locator('[data-roll]'));
  const waiter = (await table.actor.textContent())!;
  await table.instant('wait');
  for (let others = CAST.length - 1; others > 0; others--) await table.instant('end-turn');

  await expect(table.actor).toHaveText(waiter);
  await expect(page.locator('[data-next]')).toHaveAttribute('data-submit');
  await expect(page.locator('[data-next]')).toBeFocused();
  await table.press('Enter');
  await expect(page.locator('.scene-head h2')).toContainText('kierros 1');
});
