// A learner's own program beside the rules.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, NARROW, assertShows, isInSight, press, readingOf, scratch, stepOf, withPage } from './support.js';

const LINE = 'baskets[row][col] += 2  # </script><img src=x onerror=alert(1)>';
const [program, input] = ['<i>rain.py', 'dry.in'].map((name) => join(scratch, name));
const demo = readFileSync(new URL('../../demo/rain.py', import.meta.url), 'utf8');
writeFileSync(program, demo.replace('//= 2', '-= 2').replace('baskets[row][col] += 1', LINE));
writeFileSync(input, '2 2\n0 0\n0 0\n1 1\n3 1\n');
const RAIN = ['21610', input, '--program', program];
const all = (number) => [[number, number], [number, number]];

for (const [name, device] of Object.entries({ DESKTOP, NARROW })) {
  test(`it opens at the difference, and the source stays text (${name})`, () => withPage(RAIN, async (page) => {
    assert.equal(await stepOf(page), 3);
    await assertShows(page, [all(2), all(3)]);
    assert.equal(await page.locator('#program code').innerText(), `11 | ${LINE}`);
    assert.deepEqual(await page.locator('.pane .name').allTextContents(), ['The rules', '<i>rain.py']);
    assert.ok(await isInSight(page.locator('#program')));
    await press(page, 'l');
    assert.match(await page.locator('#program').innerText(), /11번째 줄에서 쓴 값입니다/);
  }, device));
}

test('a cell is read with the line that last wrote it', () => withPage(RAIN, async (page) => {
  assert.equal((await readingOf(page)).at(-1), `11 | ${LINE}`);
  await press(page, 'ArrowLeft');
  assert.equal((await readingOf(page)).at(-1), '23 | baskets[r][c] += 1');
}, { hash: '#step=3&cell=1,2' }));

test('after the difference, the program is said not to have been seen', () => withPage(RAIN, async (page) => {
  await press(page, 'End');
  assert.match(await page.locator('.waiting .caption').innerText(), /was not seen/);
  await page.locator('#verdict').click();
  assert.equal(await stepOf(page), 3);
}));
