import { BoardPage } from './support/board-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

const spots = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));

test('a board is sketched, changed and undone, and a map file is imported', async ({ table, page }) => {
  // Answers are held back at will, to see what is shown while edits are on their way.
  let [held, release] = [Promise.resolve(), () => {}];
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => void held.then(() => socket.send(message)));
  });
  const board = new BoardPage(table, { width: 24 });
  const stroke = async (...ends: Parameters<BoardPage['drag']>) => {
    await board.drag(...ends);
    await page.mouse.up();
  };
  const saved = page.locator('.terrain:not(dialog *)');
  const expectWalls = (path: string, terrain = saved) =>
    expect(terrain.locator('.terrain-wall')).toHaveAttribute('d', path);
  const editor = page.getByRole('dialog', { name: 'Draw' });

  await table.openExample('tassar');
  await table.tap(page.locator('[data-board-menu]'));
  await table.send(page.locator('[data-board="blank"]'));
  await editor.waitFor();

  held = new Promise((resolve) => (release = resolve));
  await stroke([2.1, 3.2], [9.9, 2.9]);
  await stroke([10.2, 3.1], [10.1, 8.1]);
  await editor.locator('[data-tool="doors"]').click();
  await board.tap([5, 3]);
  const sketch = 'M10 3 10 8M2 3 4 3M6 3 10 3';
  await expectWalls(sketch, editor);
  await expectWalls('');
  release();
  await expectWalls(sketch);
  await expectAccessible(page);

  await editor.locator('[data-tool="select"]').click();
  await stroke([10, 6], [14, 6]);
  await expectWalls('M2 3 4 3M6 3 10 3M14 3 14 8');
  for (const key of ['0', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expectWalls('M2 3 4 3M6 3 10 3');
  await page.keyboard.press('ControlOrMeta+z');
  await editor.getByRole('button', { name: 'Undo' }).click();
  await expectWalls(sketch);
  await editor.getByRole('button', { name: 'Close' }).click();

  const map = {
    resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 12, y: 8 } },
    line_of_sight: [spots([7, 1], [7, 4])],
    portals: [{ bounds: spots([7, 4], [7, 5]), closed: true }],
  };
  await table.tap(page.locator('[data-board-menu]'));
  await page.locator('[data-source="map"] input').setInputFiles({
    name: 'hut.dd2vtt',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(map)),
  });
  await page.getByLabel('Length of a cell').fill('2');
  await table.send(page.getByRole('button', { name: 'Lay it out' }));
  await expectWalls('M12 0 12 6');
  await board.expectAt('c1', [6, 8]);
  await table.undo();
  await expectWalls(sketch);
});
