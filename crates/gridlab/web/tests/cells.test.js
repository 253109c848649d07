// What is drawn on a cell, and how it reads.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, HEATER, PHONE, drawnTexts, readingOf, replayJson, withHeader, withPage } from './support.js';

const HUNT = ['23290', 'duplication-23290/double-counting.in', '--mistake', 'double-counting'];

/** The most marks that any cell has at any step, with that step and cell. */
function fullest({ steps }, counts = () => true) {
  const crowds = steps.flatMap(({ step, frames: [frame] }) => {
    const marks = frame.marks.filter(counts);
    return marks.map(([, row, col]) => ({ hash: `#step=${step}&cell=${row},${col}`, marks: marks.filter((it) => it[1] === row && it[2] === col) }));
  });
  return crowds.reduce((most, crowd) => (crowd.marks.length > most.marks.length ? crowd : most));
}

/** How many pixels of each canvas have the colour of a difference. */
function framePixels(canvases) {
  return canvases.evaluateAll((all) => all.map((canvas) => {
    const bad = getComputedStyle(canvas).getPropertyValue('--bad').match(/\w\w/g).map((byte) => parseInt(byte, 16));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && bad.every((byte, channel) => data[at + channel] === byte)).length;
  }));
}

test('the frame round a differing cell is over its outlines, and in the legend', async () => {
  await withPage(HUNT, async (page) => {
    await drawnTexts(page);
    // Both boards frame the same cells, and one has the shark's route on more of them.
    const [right, mistaken] = await framePixels(page.locator('.pane canvas'));
    assert.ok(right > 1000 && Math.abs(right - mistaken) < right / 50, `${right} and ${mistaken} pixels`);
    const sample = page.locator('#legend li', { hasText: 'the runs differ' }).locator('canvas');
    const edge = await sample.evaluate((canvas) => [...canvas.getContext('2d').getImageData(12, 2, 1, 1).data]);
    assert.deepEqual(edge, [0xc2, 0x12, 0x7a, 0xff]);
  });
});

test('a reading has one line for each thing on the cell, and does not move the board', async () => {
  const args = ['23290', 'duplication-23290/hundred-rounds.in'];
  const data = replayJson(...args);
  const { hash, marks } = fullest(data);
  assert.ok(marks.length >= 5);
  await withPage(args, async (page) => {
    const [, , ...lines] = await readingOf(page);
    assert.equal(lines.length, marks.length);
    marks.forEach(([piece, , , , number], index) => {
      assert.ok(lines[index].startsWith(data.pieces[piece].name) && lines[index].includes(number ?? ''), lines[index]);
    });
    const box = await page.locator('.pane canvas').boundingBox();
    await page.locator('#let-go').click();
    assert.deepEqual(await readingOf(page), ['Choose a cell to read it.']);
    assert.deepEqual(await page.locator('.pane canvas').boundingBox(), box);
  }, { hash });
});

test("a scene's letters stand for its numbers", async () => {
  await withPage(HEATER, async (page) => {
    assert.deepEqual((await readingOf(page)).slice(0, 2), ['(1, 1)', 'temperature: b, was a']);
    assert.ok((await drawnTexts(page))[0].some(({ text }) => text === 'b'));
  }, { edit: withHeader(({ runs: [run] }) => ({ runs: [{ ...run, scene: { ...run.scene, letters: 'ab' } }] })), hash: '#step=2&cell=1,1' });
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, a stack is drawn and read from the bottom up`, async () => {
    const args = ['17837', 'game-17837/largest-ends-on-1000.in'];
    const data = replayJson(...args);
    const { hash, marks } = fullest(data, ([piece]) => data.pieces[piece].look === 'token');
    const order = marks.map((mark) => String(mark[4]));
    assert.ok(order.length >= 4);
    await withPage(args, async (page) => {
      const lines = await page.locator('#inspector ol li').allTextContents();
      assert.deepEqual(lines.map((line) => line.match(/: (\d+)/)[1]), order);
      const drawn = (await drawnTexts(page))[0].filter(({ text, bold }) => bold && order.includes(text));
      assert.equal(new Set(drawn.map(({ x }) => x)).size, 1);
      assert.deepEqual(drawn.sort((a, b) => b.y - a.y).map(({ text }) => text), order);
      await page.locator('#legend').getByText('a stack').waitFor();
    }, { ...device, hash });
  });
}
