import { readFile } from 'node:fs/promises';
import { seededDie } from '../src/engine/random.ts';
import { playSteps } from '../src/files/play.ts';
import { loadScenario } from '../src/files/scenario.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, locale: 'sv-SE' });

const [CAPTAIN, MAGPIE] = ['Råttkapten', 'Skata'];
const HEROES = ['Tuva', 'Kotte', 'Vilja'];
const CAST = [...HEROES, CAPTAIN, MAGPIE];

test('a Tassar adventure, by taps on a phone, goes as its scenario file does', async ({ table, page }) => {
  const scenario = await loadScenario(await readFile('examples/tassar-adventure.yaml'));
  const expectWoundsAsAfter = async (steps: number, names = CAST) => {
    const { state } = playSteps(scenario, seededDie(0), steps);
    for (const [at, name] of names.entries()) {
      const { wounds, faintLimit } = scenario.game.display.report(state, state.cast[at]!);
      await expect(table.card(name).locator('.card-health')).toHaveText(
        wounds! > faintLimit!
          ? `${wounds! - faintLimit!} KP för mycket`
          : `${faintLimit! - wounds!} av ${faintLimit} kvar`,
      );
    }
  };
  const roll = async (dice: Record<string, number[]>) => {
    for (const [purpose, faces] of Object.entries(dice)) await table.roll(faces, purpose);
  };
  const rollInitiative = async (faces: Record<string, number>) => {
    for (const [name, face] of Object.entries(faces)) await table.roll([face], 'initiative', name);
  };
  const openMenu = async (name: string) => {
    await table.select(name);
    await table.tap(page.locator('.action-head > .button-icon'));
    return page.locator('dialog[open]');
  };

  await test.step('the bandits make way for a magpie, and the foes get real dice', async () => {
    await table.openExample('tassar');
    await table.putBoardAway();
    for (const bandit of ['Rövarråtta 1', 'Rövarråtta 2']) {
      await table.send((await openMenu(bandit)).getByRole('button', { name: 'Lämnar bordet' }));
    }
    await table.tap(page.getByRole('button', { name: 'Nya motståndare' }));
    await table.tap(page.locator('.foe-list li', { hasText: MAGPIE }).getByRole('button').last());
    await table.submit();
    for (const foe of [CAPTAIN, MAGPIE]) {
      const menu = await openMenu(foe);
      await table.send(menu.getByRole('switch', { name: /Riktiga tärningar/ }));
      await table.tap(menu.getByRole('button', { name: 'Stäng' }));
    }
  });

  await test.step('a supported check', async () => {
    await table.select('Kotte');
    await table.set('helpers', 'Tuva', 'Vilja');
    await table.submit();
    await table.roll([2, 2], 'support', 'Tuva');
    await table.roll([5, 6], 'support', 'Vilja');
    await expect(table.questions).toContainText('hjälp av Tuva');
    await roll({ check: [4, 6] });
    await expect(table.log).toContainText(/Kotte får hjälp av Tuva, slår mot .+ och lyckas\./);
  });

  await test.step('an ambush, and a fight with a flyer', async () => {
    await table.openScene('ambush');
    await table.set('surprised', 'Tuva', 'Vilja');
    await table.submit();
    await rollInitiative({ Tuva: 3, Kotte: 2, Vilja: 4, [CAPTAIN]: 3, [MAGPIE]: 6 });
    await expect(table.card('Kotte')).toContainText('Chockad');

    await expect(table.actor).toHaveText(MAGPIE);
    await table.set('target', 'Tuva');
    await table.submit();
    await roll({ fly: [2, 3] });
    await table.choose('fencing');
    await roll({ defence: [3, 4], attack: [1, 2] });

    await table.set('target', MAGPIE);
    await expectAccessible(page);
    await table.submit();
    await roll({ speed: [3, 4], attack: [1, 2] });
    await table.set('target', MAGPIE);
    await table.submit();
    await roll({ speed: [2, 4], attack: [3, 4], faint: [3, 4] });
    await table.choose('0');
    await expect(table.card(MAGPIE)).toContainText('Medvetslös · 7 minuter');
  });

  await test.step('a serious injury', async () => {
    await table.send(page.getByRole('button', { name: 'Hälften är borta: fly eller ge upp?' }));
    await table.choose('fight-on', 'morale');
    await table.set('target', 'Kotte');
    await table.submit();
    await roll({ attack: [2, 2], injury: [4, 5], toughness: [1, 3], weeks: [2], 'body-part': [3] });
    await expect(table.card('Kotte')).toContainText('Vänster arm (14 dagar kvar)');
    await table.instant('snap-out');
    await roll({ surprise: [5, 6] });
    await expectWoundsAsAfter(7);
  });

  await test.step('a chase that ends in a crash', async () => {
    await table.openScene('start-chase');
    await table.set('carried', 'Kotte');
    await table.set('carrier:c2', 'Tuva');
    await table.set('mode:c1', 'vehicle');
    await table.submit();
    await rollInitiative({ Tuva: 1, Vilja: 5, [CAPTAIN]: 1 });
    const board = page.getByRole('region', { name: 'Vem jagar vem' });
    await expect(board.getByRole('list', { name: 'Förföljer' })).toContainText('Jagar Vilja och Tuva');
    await expect(board.getByRole('listitem').filter({ hasText: 'Kotte' }).getByLabel('Fordon')).toBeVisible();

    await table.open('disrupt');
    await table.submit();
    await roll({ resist: [3, 4], manoeuvre: [2, 3] });
    await expect(board).toContainText('Råttkapten: Störd −2*');
    await expectAccessible(page);
    await table.submit();
    await roll({ resist: [1, 2], manoeuvre: [4, 5] });
    await table.instant('snap-out');
    await roll({ surprise: [1, 2] });
    await table.instant('end-turn');

    await table.open('trick');
    await table.set('target', 'Tuva');
    await table.submit();
    await roll({ resist: [3, 4], manoeuvre: [4, 5], crash: [5, 6] });
    await rollInitiative({ Tuva: 1, Kotte: 1, Vilja: 1, [CAPTAIN]: 1 });
    await expect(page.getByRole('heading', { name: 'Strid, runda 1' })).toBeVisible();
    await expect(board).toBeHidden();
    await expectWoundsAsAfter(13);
    await table.select(CAPTAIN);
    await table.instant('surrender');
  });

  await test.step('a night in camp, and experience spent', async () => {
    await table.screen('camp');
    await table.submit();
    await roll({ 'first-aid': [2, 3], healing: [2] });
    await roll({ 'first-aid': [5, 6], cooking: [3, 4] });
    await table.open('award-experience');
    await table.submit();
    await table.open('improve');
    await table.set('by', 'Vilja');
    await table.set('trait', 'skill:ranged');
    await table.submit();
    await table.screen('play');
    await expect(table.log).toContainText('Vilja höjer Avståndsvapen till N3.');
    await expect(table.card('Kotte')).toContainText('Vänster arm');
    await expectWoundsAsAfter(17, HEROES);
  });
  console.log(`The adventure took ${table.taps} taps`);
});
