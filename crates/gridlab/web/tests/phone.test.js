// What can be reached on a small screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DISCS, NARROW, PHONE, drawnTexts, isInSight, stepOf, withPage } from './support.js';

const MISTAKES = [DISCS, ['23290', 'duplication-23290/double-counting.in', '--mistake', 'double-counting']];

for (const device of [PHONE, NARROW]) {
  for (const lang of ['en', 'ko']) {
    const { width } = device.viewport;

    test(`${width} pixels, ${lang}: the tools stay in sight, and both runs can be`, async () => {
      for (const args of MISTAKES) {
        await withPage(args, async (page) => {
          const assertTools = async () => {
            for (const tool of await page.locator('#tools button:visible, #buttons button').all()) assert.ok(await isInSight(tool), `${tool}`);
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
          };
          await assertTools();
          await page.locator('.pane canvas').first().evaluate((canvas) => canvas.scrollIntoView());
          for (const canvas of await page.locator('.pane canvas').all()) assert.ok(await isInSight(canvas));
          await assertTools();
          await page.keyboard.press('Shift+ArrowUp');
          for (const run of await page.locator('#inspector h3').all()) assert.ok(await isInSight(run));
          await assertTools();
        }, { ...device, hash: `#lang=${lang}` });
      }
    });
  }
}

test('a reading does not cover the cell that was tapped', async () => {
  await withPage(['17837', 'game-17837/largest-ends-on-1000.in', '--round', '500'], async (page) => {
    const lastRow = async () => {
      const [[texts], { x, y, width }] = [await drawnTexts(page), await page.locator('.pane canvas').boundingBox()];
      return [x + width / 2, y + texts.at(-1).y];
    };
    await page.touchscreen.tap(...(await lastRow()));
    await page.locator('#inspector h3', { hasText: '(12, ' }).waitFor();
    assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).tagName, await lastRow()), 'CANVAS');
  }, PHONE);
});

test('every phase of a long round is in sight, and a tap goes to it', async () => {
  await withPage(['17837', 'game-17837/largest-ends-on-1000.in', '--round', '500'], async (page) => {
    const [first, buttons] = [await stepOf(page), await page.locator('#phases button').all()];
    assert.equal(buttons.length, 10);
    for (const [index, button] of buttons.entries()) {
      assert.ok(await isInSight(button));
      await button.tap();
      assert.equal(await stepOf(page), first + index);
    }
  }, NARROW);
});

test('phases that outgrow a short screen scroll, and the current one is in sight', async () => {
  await withPage(['17837', 'game-17837/largest-ends-on-1000.in', '--round', '500'], async (page) => {
    assert.ok(await page.locator('#phases').evaluate((list) => list.scrollHeight > list.clientHeight));
    for (let phase = 0; phase < 10; phase++) {
      assert.ok(await isInSight(page.locator('#phases [aria-current=step]')));
      await page.keyboard.press('ArrowRight');
    }
  }, { viewport: { width: 320, height: 360 } });
});
