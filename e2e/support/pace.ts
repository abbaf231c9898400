import type { Page } from '@playwright/test';

/** A test taps quicker than any person, which the app would take for double taps. So time leaps before each. */
export const unhurried = (page: Page) =>
  page.addInitScript(() => {
    let leapt = 0;
    const now = performance.now.bind(performance);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')!;
    performance.now = () => now() + leapt;
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        return stamp.get!.call(this) + leapt;
      },
    });
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => void (leapt += 'hurried' in window ? 0 : 5000), true);
  });

export const hurry = (page: Page, on: boolean) =>
  page.evaluate(
    (wanted) =>
      (wanted ? Object.assign(window, { hurried: true }) : Reflect.deleteProperty(window, 'hurried')) &&
      undefined,
    on,
  );
