// The two languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DISCS, HEATER, press, readingOf, withHeader, withPage } from './support.js';

const IN_KOREAN = ['--locale', 'ko'];
const HANGUL = /\p{Script=Hangul}/u;

/** Each text, tooltip and label of the page, but for the switch, which is in the other language. */
function wordsOf(page) {
  return page.evaluate(() => {
    const elements = [...document.querySelectorAll('#app *:not(#language), dialog *')];
    const texts = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const words = elements.flatMap((it) => [...texts(it), it.title, it.ariaLabel, it.ariaValueText]);
    return [document.title, ...words].filter((word) => word?.trim());
  });
}

test("in Korean, no English is left but the names of the file, the mistake and the keys", async () => {
  await withPage(DISCS, async (page) => {
    const names = new Set('floored mean in Home End Enter Space Shift Esc'.split(' '));
    const english = await wordsOf(page);
    assert.deepEqual(english.filter((word) => HANGUL.test(word)), []);

    await page.getByRole('button', { name: '한국어' }).click();
    assert.equal(await page.locator('html').getAttribute('lang'), 'ko');
    const korean = await wordsOf(page);
    assert.deepEqual(korean.join(' ').match(/[a-z]{2,}/gi).filter((word) => !names.has(word)), []);
    assert.deepEqual(await page.locator('.name').allTextContents(), ['올바른 실행', '실수한 실행']);
    assert.deepEqual(await page.locator('.ending').allTextContents(), ['출력: 6', '출력: 4']);
    assert.equal(await page.locator('#verdict').evaluate((it) => getComputedStyle(it).wordBreak), 'keep-all');

    await page.reload();
    await page.getByRole('button', { name: 'English' }).click();
    assert.deepEqual(await wordsOf(page), english);
  }, { hash: '#cell=1,1' });
});

test('every control has a name', async () => {
  await withPage(DISCS, async (page) => {
    const nameless = await page.locator('button, select, input').evaluateAll((all) =>
      all.filter((it) => !(it.ariaLabel || it.labels[0]?.innerText.trim() || (it.matches('button') && it.textContent))).map((it) => it.id));
    assert.deepEqual(nameless, []);
  });
});

test("a page opens in the language that it was written in, whatever the browser's", async () => {
  const langOf = (page) => page.locator('html').getAttribute('lang');
  await withPage(HEATER, async (page) => assert.equal(await langOf(page), 'en'), { locale: 'ko-KR', hash: '#lang=fr' });
  await withPage([...HEATER, ...IN_KOREAN], async (page) => {
    assert.equal(await langOf(page), 'ko');
    assert.deepEqual(await readingOf(page), ['칸을 선택하면 내용을 보여 줍니다.']);
    await press(page, 'l');
    assert.equal(await langOf(page), 'en');
  }, { locale: 'en-US' });
});

test("a lab's words are in the page's language, whichever it was written in", async () => {
  const shown = [];
  for (const [args, hash] of [[[...DISCS, ...IN_KOREAN], '#cell=1,1'], [DISCS, '#cell=1,1&lang=ko']]) {
    await withPage(args, async (page) => {
      const textsOf = (selector) => page.locator(selector).allTextContents();
      assert.deepEqual(await textsOf('#title, #before-round, #after-round, #phases button'), ['17822 원판 돌리기', '', '번째 명령', '회전', '≠ 평균']);
      assert.deepEqual(await textsOf('#verdict'), ['두 실행이 처음 달라지는 곳은 1번째 명령, 평균입니다.']);
      assert.equal(await page.locator('#timeline').getAttribute('aria-valuetext'), '1번째 명령, 평균');
      assert.match((await textsOf('.caption'))[0], /^평균 · 평균이 6\/4/);
      assert.deepEqual(await textsOf('.totals'), ['합 6', '합 4']);
      assert.ok((await textsOf('#legend li')).includes('회전하는 원판'));
      assert.match((await readingOf(page))[1], /^적힌 수: 2/);
      await press(page, 'l');
      assert.deepEqual(await textsOf('#before-round, #after-round, #verdict'), ['The runs first differ at command 1, mean.', 'command ', '']);
      shown.push(await wordsOf(page));
    }, { hash });
  }
  assert.deepEqual(shown[0], shown[1]);
});

test("a lab's Korean stays text", async () => {
  const title = '<b>원판</b> {input} $&';
  await withPage([...DISCS, ...IN_KOREAN], async (page) => {
    assert.equal(await page.locator('#title').textContent(), title);
    assert.ok((await page.title()).startsWith(title));
  }, { edit: withHeader(({ korean }) => ({ korean: { ...korean, title } })) });
});
