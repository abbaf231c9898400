import { expect, type Locator, type Page } from '@playwright/test';

type Picks = {
  readonly origin: string;
  readonly role: string;
  /** It is typed. Without it, the first name on offer is tapped. */
  readonly name?: string;
};

/** `another` leaves the maker open at its first question. */
type Ending = 'done' | 'another';

/** Makes heroes in any language, and counts the inputs: a tap, or a box filled in. */
export class HeroPage {
  readonly page: Page;
  inputs = 0;

  constructor(page: Page) {
    this.page = page;
  }

  get maker() {
    return this.page.locator('dialog[open]:has(.maker)');
  }

  async tap(target: Locator) {
    this.inputs++;
    await target.click();
  }

  /** From Cast, Play's empty state or the join screen. */
  open() {
    return this.tap(this.page.locator('[data-make-hero]:visible').first());
  }

  pick(id: string) {
    return this.tap(this.maker.locator(`[data-pick="${id}"]`));
  }

  /** Returns the hero's name. */
  async make({ origin, role, name }: Picks, ending: Ending = 'done') {
    await this.pick(origin);
    await this.pick(role);
    const step = this.maker.locator('[data-step="name"]');
    if (name === undefined) await this.tap(step.locator('[data-pick]').first());
    else {
      this.inputs++;
      await step.getByRole('textbox').fill(name);
      await this.tap(step.locator('[type="submit"]'));
    }
    return this.keep(ending);
  }

  async surprise(ending: Ending = 'done') {
    await this.tap(this.maker.locator('[data-surprise]'));
    return this.keep(ending);
  }

  async keep(ending: Ending = 'done') {
    const name = (await this.maker.locator('[data-hero-name]').textContent()) ?? '';
    await this.tap(this.maker.locator(`[data-keep="${ending}"]`));
    await expect(this.maker.locator('[data-step="card"]')).toHaveCount(0);
    return name;
  }
}
