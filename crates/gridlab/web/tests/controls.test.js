// Keys, the round's field, the speed, the link and the theme.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DISCS, HEATER, press, replayJson, stepOf, withPage } from './support.js';

const LONG = ['17822', 'discs-17822/largest.in'];

const isPlaying = async (page) => (await page.locator('#play').getAttribute('aria-pressed')) === 'true';
const themeOf = (page) => page.evaluate(() => getComputedStyle(document.body).colorScheme);

async function reload(page) {
  await page.reload();
  await page.locator('#app').waitFor();
}

test('a typed round replaces the last one, and the keys step again after it', async () => {
  const { steps } = replayJson(...LONG);
  await withPage(LONG, async (page) => {
    const check = async (round) => {
      const start = steps.findIndex((step) => step.round === round);
      assert.equal(await stepOf(page), start);
      await press(page, 'ArrowRight');
      assert.equal(await stepOf(page), start + 1);
    };
    for (const round of [3, 4, 4, 10]) {
      await page.locator('#round').click();
      await page.keyboard.type(`${round}\n`);
      await check(round);
    }
    for (const [keys, round] of [['g2\n', 2], ['g2\n', 2], ['7\n', 7], ['20\n', 20], ['g0\n', 0]]) {
      await page.keyboard.type(keys);
      await check(round);
    }
    await press(page, 'Home', '9', 'Escape');
    await check(0);
    await press(page, '5', 'Tab');
    await check(5);
    await press(page, 'g', 'Space');
    assert.ok(await isPlaying(page));
  });
});

test('after a speed is chosen or the keys are shown, arrows and Space go to the replay', async () => {
  await withPage(LONG, async (page) => {
    await page.locator('#speed').focus();
    await page.locator('#speed').selectOption('1');
    await press(page, 'ArrowRight');
    assert.equal(await stepOf(page), 1);
    await press(page, 'ArrowDown', 'Space');
    assert.ok(await isPlaying(page));
    assert.equal(await page.locator('#speed').inputValue(), '1');

    await page.locator('#help').click();
    await press(page, 'Escape', 'Space');
    assert.deepEqual([await isPlaying(page), await page.locator('#keys').isVisible()], [false, false]);
  });
});

test('a dialog gives the keys back as it closes, before the page is drawn again', async () => {
  await withPage(LONG, async (page) => {
    await page.locator('#keys').evaluate((dialog) => {
      dialog.showModal();
      dialog.close();
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
    });
    assert.equal(await stepOf(page), 1);
  });
});

test('keys work under a Korean input method, and by their letter on another layout', async () => {
  await withPage(DISCS, async (page) => {
    const session = await page.context().newCDPSession(page);
    const send = (key, code) => session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code });
    for (const [key, code, theme] of [['ㅅ', 'KeyT', 'dark'], ['Process', 'KeyT', 'light'], ['t', 'KeyK', 'dark'], ['y', 'KeyT', 'dark']]) {
      await send(key, code);
      assert.equal(await themeOf(page), theme);
    }
    await send('Process', 'BracketRight');
    assert.equal(await page.locator('#speed').inputValue(), '5');
    await press(page, 'Home');
    await send('ㅇ', 'KeyD');
    assert.equal(await stepOf(page), replayJson(...DISCS).first_difference.step);
  });
});

test('the message that the link is copied goes, and leaves the reading alone', async () => {
  await withPage(HEATER, async (page) => {
    await page.locator('#link').click();
    const message = page.getByText('link to this step');
    await message.waitFor();
    assert.equal(await page.locator('#inspector h3').textContent(), '(1, 1)');
    await message.waitFor({ state: 'hidden' });
  }, { hash: '#cell=1,1' });
});

test("a chosen theme is kept, until the system's is chosen again", async () => {
  await withPage(HEATER, async (page) => {
    await page.locator('#theme').click();
    await reload(page);
    assert.equal(await themeOf(page), 'dark');
    await page.locator('#theme').click();
    await reload(page);
    assert.equal(await themeOf(page), 'light');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator(':root[data-theme=dark]').waitFor();
  });
});

test('the theme changes in a browser that refuses storage', async () => {
  const prepare = () => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('', 'SecurityError'); } });
  await withPage(HEATER, async (page) => {
    await press(page, 't');
    assert.equal(await themeOf(page), 'dark');
  }, { prepare });
});
