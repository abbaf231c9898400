import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TestServer } from '../../e2e/support/server.ts';
import { StaticHost } from '../../e2e/support/static-host.ts';
import type { Browser, Driver } from './driver.ts';
import { play, type Room } from './scenario.ts';
import { Screen } from './screen.ts';
import { until } from './until.ts';

/** For fonts, pictures and animations, before a screenshot. */
const SETTLING_MS = 1000;

const CANARY = 'thrown on purpose by check:browsers';

/** A driver that hears of no errors would pass anything. */
async function expectToHearErrors(screen: Screen, heard: readonly string[]): Promise<void> {
  await screen.run((message) => {
    const textContent = `throw new Error(${JSON.stringify(message)})`;
    document.head.append(Object.assign(document.createElement('script'), { textContent }));
  }, CANARY);
  await until(
    'the driver to report an error in a page',
    async () => (await screen.has('body')) && heard.some((each) => each.includes(CANARY)),
  );
  await screen.tab.close();
}

/** Plays the scenario in one browser, and gives all that went wrong. It leaves only its screenshots behind. */
export async function check(driver: Driver, interrupted: Promise<never>): Promise<string[]> {
  const folder = join('test-results', 'browsers', driver.name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const keep = async (name: string, { tab }: Screen): Promise<void> =>
    writeFileSync(join(folder, `${name.replaceAll(' ', '-')}.png`), await tab.screenshot());

  const heard: string[] = [];
  const faults = (): string[] => heard.filter((each) => !each.includes(CANARY));
  const screens: Screen[] = [];
  const [server, host] = [new TestServer(), new StaticHost()];

  const roomIn = (browser: Browser): Room => ({
    server: server.url,
    host: host.url,
    stopHost: () => host.stop(),
    async open(url, size) {
      const screen = new Screen(await browser.open(size));
      screens.push(screen);
      await screen.tab.goto(url);
      return screen;
    },
    async passed(step, screen) {
      if (faults().length > 0) throw new Error(`A page had an error before "${step}"`);
      await sleep(SETTLING_MS);
      await keep(step, screen);
      console.log(`  ✓ ${step}`);
    },
  });

  let browser: Browser | undefined;
  try {
    await server.start();
    await host.start();
    browser = await driver.launch((fault) => heard.push(fault));
    console.log(browser.version);
    const room = roomIn(browser);
    // Not the app, which would begin to cache itself and be cut short.
    await expectToHearErrors(await room.open(`${host.url}licences.txt`, { width: 800, height: 600 }), heard);
    await Promise.race([play(room), interrupted]);
    return faults();
  } catch (error) {
    const found = [...faults(), String(error)];
    // Those that are closed have nothing to show.
    for (const [at, screen] of screens.entries()) await keep(`failed ${at}`, screen).catch(() => {});
    return found;
  } finally {
    await browser?.close();
    host.stop();
    await server.dispose();
  }
}
