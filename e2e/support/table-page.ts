import { expect, type Locator, type Page } from '@playwright/test';
import { unhurried } from './pace.ts';

/** Taps through the app by its ids, so that a test works in any language. It counts the taps. */
export class TablePage {
  readonly page: Page;
  taps = 0;

  private constructor(page: Page) {
    this.page = page;
  }

  /** Make it before the page loads, or the app takes a test's quick taps for double ones. */
  static async on(page: Page) {
    await unhurried(page);
    // It would fight a few hundred fights after each action of every test.
    await page.addInitScript(() => {
      if (location.protocol.startsWith('http')) localStorage['rollunder.v1.outlook'] ??= 'away';
    });
    return new TablePage(page);
  }

  get log() {
    return this.page.locator('.log');
  }

  get questions() {
    return this.page.locator('[data-question]');
  }

  /** The name of whoever's actions are shown. */
  get actor() {
    return this.page.locator('.action-head h2');
  }

  /** Someone's card, or their mark on their crowd's. */
  card(name: string) {
    return this.page.getByRole('article', { name, exact: true }).or(this.mark(name));
  }

  mark(name: string) {
    return this.page.locator(`[data-mark="${name}"]`);
  }

  /** The open dialog, or else the page. */
  async front() {
    const dialog = this.page.locator('dialog[open]').last();
    return (await dialog.count()) > 0 ? dialog : this.page.locator('main');
  }

  async tap(target: Locator) {
    this.taps++;
    await target.click();
  }

  private async changing(action: () => Promise<void>) {
    // A player's revision stays the same while people answer.
    const { revision, asked } = await this.page.evaluate(async () => {
      let shell;
      while (!(shell = document.querySelector<HTMLElement>('.shell[data-revision]')))
        await new Promise(requestAnimationFrame);
      return { revision: shell.dataset['revision'], asked: shell.dataset['asked'] };
    });
    await action();
    await this.page.locator(`.shell:not([data-revision="${revision}"][data-asked="${asked}"])`).waitFor();
  }

  /** Taps something that sends a request, and waits for the table to have taken it. */
  send(target: Locator) {
    return this.changing(() => this.tap(target));
  }

  /** The same with keys. */
  press(...keys: string[]) {
    return this.changing(async () => {
      for (const key of keys) await this.page.keyboard.press(key);
    });
  }

  async openExample(game: string, address = '/') {
    await this.page.goto(address);
    await this.tap(this.page.locator(`[data-example="${game}"]`));
    await this.page.locator('.play').waitFor();
  }

  /** For a test of play with no board. It isn't counted. */
  async putBoardAway() {
    await this.page.locator('[data-board-menu]').click();
    await this.changing(() => this.page.locator('dialog [data-board="none"]').click());
  }

  async screen(id: 'play' | 'camp' | 'cast' | 'lab' | 'rules') {
    await this.tap(this.page.locator(`.screen-tabs a[href$="/${id}"]`));
  }

  async select(name: string) {
    await this.tap(this.card(name).locator('.card-name').or(this.mark(name)));
  }

  private async find(offer: string, within: string, menu: string) {
    const inView = this.page.locator(`${within} [data-offer="${offer}"]`);
    await expect(this.page.locator(within).first()).toBeVisible();
    if ((await inView.count()) === 0) await this.tap(this.page.locator(menu));
    return inView;
  }

  /** Opens the form of a character's or the camp's offer. */
  async open(offer: string) {
    const button = await this.find(offer, ':is(.action-panel, .camp .panel[aria-label])', '[data-more]');
    if ((await button.getAttribute('aria-pressed')) !== 'true') await this.tap(button);
  }

  /** Takes up a character's offer that has no form. */
  async instant(offer: string) {
    await this.send(await this.find(offer, '.action-panel', '[data-more]'));
  }

  /** Takes up a scene's offer with its defaults, such as `start-fight` or `next-round`. */
  async scene(offer: string) {
    await this.send(await this.find(offer, '.scene-bar', '[data-scene-menu]'));
  }

  /** Opens the form of a scene's offer. */
  async openScene(offer: string) {
    await this.tap(this.page.locator('[data-scene-menu]'));
    await this.tap(this.page.locator(`dialog [data-offer="${offer}"]`));
  }

  /** Sets a field of the open form: taps a toggle, taps the chips with these texts or ids, or types a value. */
  async set(name: string, ...values: (string | number)[]) {
    const front = await this.front();
    const field = front.locator(`[data-field="${name}"]`);
    await expect(front.locator('[data-form]')).toBeVisible();
    if ((await field.count()) === 0) await this.tap(front.locator('[data-expander]'));
    await expect(field).toBeVisible();
    if (values.length === 0) await this.tap(field.getByRole('button'));
    const control = field.locator('input, select');
    for (const value of values.map(String)) {
      if ((await control.count()) === 0) {
        const chip = field
          .locator(`[data-option="${value}"]`)
          .or(field.getByRole('button', { name: value, exact: true }));
        const rest = field.locator('[data-rest][aria-expanded="false"]');
        if ((await chip.count()) === 0 && (await rest.count()) > 0) await this.tap(rest);
        await this.tap(chip);
      } else {
        this.taps += 2;
        await ((await field.locator('select').count()) > 0
          ? control.selectOption(value)
          : control.fill(value));
      }
    }
  }

  async submit() {
    await this.send((await this.front()).locator('[data-submit]'));
  }

  private question(purpose?: string, by?: string) {
    const filter = `${purpose ? `[data-question="${purpose}"]` : '[data-question]'}${by ? `[data-by="${by}"]` : ''}`;
    return this.page.locator(filter).first();
  }

  /** Enters real dice for the first question that matches. */
  async roll(faces: number[], purpose?: string, by?: string) {
    const face = (value: number) => this.question(purpose, by).locator(`[data-face="${value}"]`);
    for (const value of faces.slice(0, -1)) await this.tap(face(value));
    await this.send(face(faces.at(-1)!));
  }

  async choose(option: string, purpose?: string, by?: string) {
    await this.send(this.question(purpose, by).locator(`[data-option="${option}"]`));
  }

  /** Lets the app roll, and takes each suggested choice, until nothing more is asked here. */
  async answerAll() {
    while ((await this.questions.count()) > 0)
      await this.send(this.page.locator('.question-panel [data-next]').first());
  }

  async undo() {
    await this.send(this.page.locator('.undo'));
  }
}
