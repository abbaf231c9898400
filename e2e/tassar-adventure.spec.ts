import { stagesOf } from './support/campaigns.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, locale: 'sv-SE' });

const [CAPTAIN, MAGPIE] = ['Råttkapten', 'Skata'];
const CAST = ['Tuva', 'Kotte', 'Vilja', CAPTAIN, MAGPIE];

// test/evenings-by-forms.test.ts plays all of it. These are the stretches that draw something of their own.
test('a Tassar adventure’s help, ambush, chase and camp are played by taps on a phone', async ({
  begin,
  table,
  page,
}) => {
  const { after, reportsAfter } = await stagesOf('tassar-adventure.yaml', CAST);
  const expectWoundsAsAfter = async (steps: number, names: readonly string[]) => {
    const reports = reportsAfter(steps);
    for (const name of names) {
      const { wounds, faintLimit } = reports[CAST.indexOf(name)]!;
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

  await test.step('a supported check', async () => {
    await begin(after(0));
    await table.select('Kotte');
    await table.set('helpers', 'Tuva', 'Vilja');
    await table.submit();
    await table.roll([2, 2], 'support', 'Tuva');
    await table.roll([5, 6], 'support', 'Vilja');
    await expect(table.questions).toContainText('hjälp av Tuva');
    await roll({ check: [4, 6] });
    await expect(table.log).toContainText(/Kotte får hjälp av Tuva, slår mot .+ och lyckas\./);
  });

  await test.step('an ambush', async () => {
    await table.openScene('ambush');
    await table.set('surprised', 'Tuva', 'Vilja');
    await table.submit();
    await table.answerAll();
    await expect(table.card('Kotte')).toContainText('Chockad');
  });

  await test.step('a flyer is brought down', async () => {
    await begin(after(4));
    await table.set('target', MAGPIE);
    await expectAccessible(page);
    await table.submit();
    await roll({ speed: [2, 4], attack: [3, 4], faint: [3, 4] });
    await table.choose('0');
    await expect(table.card(MAGPIE)).toContainText('Medvetslös · 7 minuter');
  });

  await test.step('a chase', async () => {
    await begin(after(7));
    await expect(table.card('Kotte')).toContainText('Vänster arm (14 dagar kvar)');
    await expectWoundsAsAfter(7, CAST);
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
    await table.scene('stand-and-fight');
    await table.answerAll();
    await expect(board).toBeHidden();
  });

  await test.step('a night in camp, and experience spent', async () => {
    await begin(after(14), 'camp');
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
    await expect(table.log).toContainText('Vilja höjer Avståndsvapen till nivå 3.');
    await expect(table.card('Kotte')).toContainText('Vänster arm');
    await expectWoundsAsAfter(17, CAST.slice(0, 3));
  });
});
