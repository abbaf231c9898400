import { expect } from '@playwright/test';
import type { TablePage } from './table-page.ts';

type Kind = 'text' | 'person' | 'handout' | 'cue' | 'encounter' | 'loot' | 'next';

/** Runs an adventure from the GM's panel on Play, and reads what a phone has been shown. It works in any language. */
export class AdventurePage {
  readonly table: TablePage;

  constructor(table: TablePage) {
    this.table = table;
  }

  /** The GM's. It is folded away in a fight. */
  get panel() {
    return this.table.page.locator('.story-panel');
  }

  /** A phone's. */
  get shown() {
    return this.table.page.locator('.shown-panel');
  }

  /** The scene's name, on the GM's screen or on a phone. */
  get title() {
    return this.table.page.locator('.story-banner h2');
  }

  /** The step that the panel suggests. There is none at the end of the last scene. */
  get suggested() {
    return this.panel.locator('[data-step][data-standing="next"]');
  }

  step(kind: Kind, name?: string) {
    return this.panel.locator(`[data-step="${kind}"]`, { hasText: name }).first();
  }

  /** Taps a prepared thing. Any dice are then the table's `questions`. */
  use(kind: Kind, name?: string) {
    return this.table.send(this.step(kind, name));
  }

  /** Taps what the panel suggests, lets the app roll, and says what kind of step it was. */
  async useSuggested() {
    const kind = (await this.suggested.getAttribute('data-step')) as Kind;
    const heroes = this.panel.locator('li:has([data-standing="next"]) [data-cue-for]');
    await this.table.send((await heroes.count()) > 0 ? heroes.first() : this.suggested);
    await this.table.answerAll();
    return kind;
  }

  /** Goes to any scene, by the list of all. */
  async goTo(scene: string) {
    await this.table.tap(this.panel.locator('[data-scene-list]'));
    await this.table.send(this.table.page.locator(`dialog [data-start="${scene}"]`));
    await expect(this.title).toHaveText(scene);
  }
}
