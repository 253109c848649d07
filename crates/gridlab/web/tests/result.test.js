// Answers of several lines or none, a search's best choice, and a problem that draws nothing.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, DISCS, HEATER, NARROW, isInSight, press, replayJson, stepOf, withHeader, withPage } from './support.js';

const answering = (...answers) => withHeader(({ runs }) => ({ runs: runs.map((run, index) => ({ ...run, answer: answers[index] })) }));

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: NARROW })) {
  test(`on a ${name}, long answers are counted, and open side by side where they part`, async () => {
    const lines = Array.from({ length: 300 }, (_, index) => `w${index}\n`);
    await withPage(DISCS, async (page) => {
      assert.deepEqual(await page.locator('.ending').allTextContents(), ['prints 300 lines', 'prints 299 lines']);
      assert.equal(await page.locator('#findings').textContent(), 'The output first differs on line 200.');
      await page.getByRole('button', { name: 'Show the whole answer' }).click();
      assert.equal(await page.locator('#lines tbody tr').count(), 300);
      assert.deepEqual(await page.locator('#lines .unlike > *').allTextContents(), ['≠ 200', 'w199', '<b>', '≠ 300', 'w299', '']);
      assert.ok(await isInSight(page.locator('#lines .unlike').first()));
      assert.ok(await isInSight(page.locator('#close-answers')));
      await press(page, 'Escape', 'Home');
      assert.equal(await stepOf(page), 0);
      await press(page, 'a');
      assert.ok(await page.locator('#answers').isVisible());
    }, { ...device, edit: answering(lines.join(''), lines.with(199, '<b>\n').slice(0, -1).join('')) });
  });
}

test('an answer of no lines is said to be none, and a short one needs no table', async () => {
  await withPage(DISCS, async (page) => {
    assert.deepEqual(await page.locator('.ending').allTextContents(), ['prints 7', 'prints nothing']);
    assert.ok(await page.locator('#result').isHidden());
  }, { edit: answering('7\n', '') });
});

test('with nothing to draw there is no board, and nothing to step with', async () => {
  await withPage(HEATER, async (page) => {
    assert.equal(await page.locator('canvas:visible, #dock button:visible').count(), 0);
    assert.ok(await isInSight(page.locator('.caption')));
  }, { edit: withHeader(() => ({ draws: false })) });
});

test("a search's best choice is told in the page's language", async () => {
  const args = ['14502', 'walls-14502/on-paper.in'];
  const { witness } = replayJson(...args);
  await withPage(args, async (page) => {
    assert.equal(await page.locator('#result').innerText(), `A best choice: ${witness.sentence}`);
    await press(page, 'l');
    assert.match(await page.locator('#result').innerText(), /^최선의 선택: .*벽.*8개/);
    assert.ok((await page.locator('#legend li').allTextContents()).includes('바이러스'));
  });
});

test("a lab's answer of several lines is listed as it is printed", async () => {
  await withPage(['5373', 'cube-5373/on-paper.in'], async (page) => {
    await press(page, 'a');
    assert.deepEqual(await page.locator('#lines td').allTextContents(), ['www', 'www', 'wbb']);
  });
});
