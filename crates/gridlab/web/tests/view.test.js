// Zooming and following.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, drawnTexts, numbersInView, press, replayJson, withPage } from './support.js';

const RINGS = ['17822', 'discs-17822/largest.in'];
const CLOSE_UP = Array(7).fill('+');

const isLit = async (page) => (await page.locator('#follow').getAttribute('aria-pressed')) === 'true';
const cellsInView = async (page) => (await numbersInView(page)).filter(({ bold }) => !bold).length;

/** Whether a grid's edges show a cell's row and column. */
async function shows(page, [row, col]) {
  const [texts] = await drawnTexts(page);
  return texts.some(({ text, x }) => text === String(row) && x < 24) && texts.some(({ text, y }) => text === String(col) && y < 24);
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, zooming into rings keeps numbers in view`, async () => {
    await withPage(RINGS, async (page) => {
      await press(page, '+', '+', '+', '+');
      for (const key of ['+', '+', '+', '+', '+', 'u', 'u', '-']) {
        await press(page, key);
        assert.ok((await cellsInView(page)) > 0, `after ${key}`);
      }
    }, device);
  });
}

test('the wheel keeps numbers in view over the middle of the rings and outside them', async () => {
  await withPage(RINGS, async (page) => {
    const { x, y, width, height } = await page.locator('.pane canvas').boundingBox();
    for (const part of [0.5, 0.05]) {
      await press(page, '0');
      await page.mouse.move(x + width * part, y + height * part);
      for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -300);
      assert.ok((await cellsInView(page)) > 0);
    }
  });
});

test('rings carry their numbers, from the inside out and close up too', async () => {
  await withPage(['17822', 'discs-17822/on-paper.in'], async (page) => {
    const [[texts], [board]] = [await drawnTexts(page), replayJson('17822', 'discs-17822/on-paper.in').boards];
    const cells = texts.slice(0, board.flat().length);
    const [x, y] = ['x', 'y'].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
    const radius = (it) => Math.hypot(it.x - x, it.y - y);
    const labels = texts.filter(({ bold }) => bold);
    assert.deepEqual(labels.map(({ text }) => Number(text)), board.map((_, row) => row + 1));
    labels.forEach((label, row) => assert.ok(Math.abs(radius(label) - radius(cells[row * board[0].length])) < 10));
  });
  await withPage(RINGS, async (page) => {
    await press(page, ...CLOSE_UP);
    assert.ok((await numbersInView(page)).some(({ text, bold }) => bold && text === '30'));
  }, { hash: '#cell=30,20' });
});

test('Follow goes dark while a chosen cell or a drag holds the view, and moves to the action when pressed', async () => {
  const args = ['16236', 'shark-16236/largest.in'];
  const { pieces, steps } = replayJson(...args);
  const [, ...shark] = steps[0].frames[0].marks.find(([piece]) => pieces[piece].look === 'token');
  const far = shark.slice(0, 2).map((at) => (at > 10 ? 1 : 20));
  await withPage(args, async (page) => {
    const state = async () => [await isLit(page), await shows(page, shark)];
    await press(page, ...CLOSE_UP);
    assert.deepEqual(await state(), [false, false]);
    await page.locator('#follow').click();
    assert.deepEqual(await state(), [true, true]);

    const { x, y, width, height } = await page.locator('.pane canvas').boundingBox();
    const [down, right] = far.map((at) => (at === 1 ? 1 : -1));
    await page.mouse.move(x + width * (0.5 - 0.45 * right), y + height * (0.5 - 0.45 * down));
    await page.mouse.down();
    await page.mouse.move(x + width * (0.5 + 0.45 * right), y + height * (0.5 + 0.45 * down));
    await page.mouse.up();
    assert.deepEqual(await state(), [false, false]);
    await press(page, 'f');
    assert.deepEqual(await state(), [true, true]);

    await press(page, 'Shift+ArrowUp');
    assert.deepEqual(await state(), [false, false]);
    await press(page, 'Escape');
    assert.deepEqual(await state(), [true, true]);
  }, { hash: `#cell=${far}` });
});

test('going to the first difference moves the view there from a chosen cell', async () => {
  await withPage(['17822', 'discs-17822/largest.in', '--mistake', 'floored-mean'], async (page) => {
    const { width, height } = await page.locator('.pane canvas').first().boundingBox();
    const signs = async () => (await drawnTexts(page))[0].filter(({ text, x, y }) => text === '≠' && x > 0 && y > 0 && x < width && y < height);
    await press(page, ...CLOSE_UP);
    assert.deepEqual(await signs(), []);
    await page.locator('#verdict').click();
    assert.ok((await signs()).length > 0);
    assert.ok(await isLit(page));
  }, { hash: '#cell=50,25' });
});
