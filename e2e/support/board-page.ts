import { expect } from '@playwright/test';
import type { Board, Point } from '../../src/engine/board/types.ts';
import type { TablePage } from './table-page.ts';

/** Taps and drags on the board, by its own units. Its taps count with the table's. */
export class BoardPage {
  readonly table: TablePage;
  private readonly width: number;

  constructor(table: TablePage, { width }: Pick<Board, 'width'>) {
    this.table = table;
    this.width = width;
  }

  token(id: string) {
    return this.table.page.locator(`[data-token="${id}"]`);
  }

  tag(kind: string) {
    return this.table.page.locator(`[data-tag="${kind}"]`);
  }

  get dragged() {
    return this.table.page.locator('.board-drag');
  }

  get facts() {
    return this.table.page.locator('.plan-facts');
  }

  private async world() {
    const front = await this.table.front();
    await front.locator('.board-frame').last().scrollIntoViewIfNeeded();
    const { x, y, width } = (await front.locator('.board-world').last().boundingBox())!;
    return { x, y, unit: width / this.width };
  }

  async unit() {
    return (await this.world()).unit;
  }

  async pixelOf([across, down]: Point) {
    const { x, y, unit } = await this.world();
    return { x: x + across * unit, y: y + down * unit };
  }

  async expectAt(id: string, at: Point) {
    await expect
      .poll(async () => {
        const [wanted, box] = [await this.pixelOf(at), (await this.token(id).boundingBox())!];
        return Math.hypot(box.x + box.width / 2 - wanted.x, box.y + box.height / 2 - wanted.y);
      })
      .toBeLessThan(4);
  }

  async tap(at: Point) {
    const { x, y } = await this.pixelOf(at);
    this.table.taps++;
    await this.table.page.mouse.click(x, y);
  }

  /** With the mouse. It is still down afterwards. */
  async drag(from: Point, to: Point, steps = 3) {
    const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
    const { mouse } = this.table.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps });
  }

  /** Real touches: each finger goes from its first point to its second, and `whileDown` runs before they lift. */
  async touch(fingers: (readonly [Point, Point])[], whileDown?: () => Promise<void>) {
    const { page } = this.table;
    const session = await page.context().newCDPSession(page);
    const ends = await Promise.all(
      fingers.map((finger) => Promise.all(finger.map((at) => this.pixelOf(at)))),
    );
    for (const share of [0, 0.3, 0.6, 1]) {
      const touchPoints = ends.map(([from, to], id) => ({
        id,
        x: from!.x + (to!.x - from!.x) * share,
        y: from!.y + (to!.y - from!.y) * share,
      }));
      await session.send('Input.dispatchTouchEvent', {
        type: share === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await whileDown?.();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }
}
