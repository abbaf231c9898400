import { setTimeout as sleep } from 'node:timers/promises';
import type { Pixel, Tab } from './driver.ts';
import { until } from './until.ts';

/** Sooner than this, the app takes a tap for the second half of a double one. */
const BETWEEN_TAPS_MS = 400;

/** Runs in the page. The middle of the first match that a finger could reach. */
async function spotOf(selector: string): Promise<Pixel | null> {
  // The app scrolls in the next frame, which may be long in coming to a window with no GPU.
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  for (const element of document.querySelectorAll(selector)) {
    if (element.matches(':disabled')) continue;
    for (const scrolls of [false, true]) {
      if (scrolls) element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}

/** What a person does with a tab: looks, waits and taps, by CSS selectors. */
export class Screen {
  readonly tab: Tab;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** The function is sent as text, so it can use nothing from around it. */
  run<Args extends unknown[], T>(inPage: (...args: Args) => T, ...args: Args): Promise<Awaited<T>> {
    return this.tab.evaluate(`(${inPage.toString()})(...${JSON.stringify(args)})`) as Promise<Awaited<T>>;
  }

  /** The text of each match that is drawn. */
  texts(selector: string): Promise<string[]> {
    return this.run(
      (wanted) =>
        [...document.querySelectorAll(wanted)]
          .filter((each) => each.getClientRects().length > 0)
          .map((each) => each.textContent),
      selector,
    );
  }

  async has(selector: string): Promise<boolean> {
    return (await this.texts(selector)).length > 0;
  }

  async sees(selector: string, text = /(?:)/): Promise<void> {
    await until(`${selector} with ${text}`, async () =>
      (await this.texts(selector)).some((each) => text.test(each)),
    );
  }

  attribute(selector: string, name: string): Promise<string | null> {
    return this.run(
      (wanted, named) => document.querySelector(wanted)?.getAttribute(named) ?? null,
      selector,
      name,
    );
  }

  /** Waits until it stands still, since what loads late moves what is under it. */
  async spot(selector: string): Promise<Pixel> {
    let last: Pixel | null = null;
    return until(`${selector} to be in reach`, async () => {
      const [before, now] = [last, await this.run(spotOf, selector)];
      last = now;
      return now?.x === before?.x && now?.y === before?.y ? now : null;
    });
  }

  async press(from: Pixel, ...through: Pixel[]): Promise<void> {
    await this.tab.press(from, ...through);
    await sleep(BETWEEN_TAPS_MS);
  }

  async tap(selector: string): Promise<void> {
    await this.press(await this.spot(selector));
  }

  /** It changes with each request that the table takes. */
  async progress(): Promise<string> {
    return `${await this.attribute('.shell', 'data-revision')} ${await this.attribute('.shell', 'data-asked')}`;
  }

  /** Taps something that sends a request, and waits for the table to have taken it. */
  async send(selector: string): Promise<void> {
    const before = await this.progress();
    await this.tap(selector);
    await until(`the table to take ${selector}`, async () => (await this.progress()) !== before);
    // The app counts from its answer, when that is slow.
    await sleep(BETWEEN_TAPS_MS);
  }

  /** By a tap outside it. */
  async closeDialog(): Promise<void> {
    await this.press({ x: 4, y: 4 });
    await until('the dialog to close', async () => !(await this.has('dialog[open]')));
  }
}
