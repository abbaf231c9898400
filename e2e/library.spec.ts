import { build, type Rolldown } from 'vite';
import type * as Library from '../src/index.ts';
import { expect, test } from './support/fixtures.ts';

/** The same program runs here and, as text, in the page. */
async function program({ loadScenario }: typeof Library) {
  const scenario = await loadScenario(
    new TextEncoder().encode('Nimi;body;mind;soul;puoli;ase\nAava;6;5;4;;puukko\nRosvo;5;4;4;foes;club'),
    { seed: 5, language: 'fi' },
  );
  const attack = { do: 'attack', by: 'Aava', target: 'Rosvo' };
  const scripted = await loadScenario(
    'game: tassar\ncast: [{ name: Vide, STY: 6, SNA: 6, KUN: 6, TÅL: 6, wounds: 2 }]',
  );
  return [
    scenario.odds(attack),
    scenario.run(attack),
    await scenario.simulate({ fights: 100 }),
    scripted.cast,
  ];
}

test('the library, once bundled, gives the same results in a browser as in Node', async ({ page }) => {
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'src/index.ts', formats: ['iife'], name: 'rollunder' },
    },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: bundle!.output[0].code });
  const inBrowser = await page.evaluate(`(${program.toString()})(rollunder)`);
  expect(inBrowser).toEqual(await program(await import('../src/index.ts')));
});
