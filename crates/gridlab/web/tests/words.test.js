// The two languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DISCS, HEATER, press, readingOf, replayJson, withHeader, withPage } from './support.js';

const HANGUL = /\p{Script=Hangul}/u;

/** Each text, tooltip and label of the page, but for the switch, which is in the other language. */
function wordsOf(page) {
  return page.evaluate(() => {
    const elements = [...document.querySelectorAll('#app *:not(#language), #keys *')];
    const texts = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const words = elements.flatMap((it) => [...texts(it), it.title, it.ariaLabel, it.ariaValueText]);
    return [document.title, ...words].filter((word) => word?.trim());
  });
}

test("in Korean, no English is left but the lab's and the names of keys", async () => {
  const data = replayJson(...DISCS);
  await withPage(DISCS, async (page) => {
    const known = `${JSON.stringify(data)} ${await page.locator('#title').textContent()} Home End Enter Space Shift Esc`;
    const labWords = new Set(known.match(/[a-z]{2,}/gi));
    const english = await wordsOf(page);
    assert.deepEqual(english.filter((word) => HANGUL.test(word)), []);

    await page.getByRole('button', { name: '한국어' }).click();
    assert.equal(await page.locator('html').getAttribute('lang'), 'ko');
    const korean = await wordsOf(page);
    assert.deepEqual(korean.join(' ').match(/[a-z]{2,}/gi).filter((word) => !labWords.has(word)), []);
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
  await withPage(HEATER, async (page) => {
    assert.equal(await langOf(page), 'ko');
    assert.deepEqual(await readingOf(page), ['칸을 선택하면 내용을 보여 줍니다.']);
    await press(page, 'l');
    assert.equal(await langOf(page), 'en');
  }, { edit: withHeader({ locale: 'ko' }) });
});

test("the lab's Korean is shown as text where there is some, and its English elsewhere", async () => {
  const { mistakes, pieces } = replayJson(...DISCS);
  const korean = { title: '<b>원판</b> {input} $&', quantity: '수', round_word: '명령', names: ['처음'], pieces: ['도는 원판'], mistakes: [{ wrong: '내림합니다.', right: null }] };
  await withPage(DISCS, async (page) => {
    const textsOf = (selector) => page.locator(selector).allTextContents();
    assert.deepEqual(await textsOf('#title, #round-word, #phases button'), [korean.title, '명령', '처음']);
    assert.ok((await page.title()).startsWith(korean.title));
    assert.deepEqual(await textsOf('#mistakes dd'), ['내림합니다.', mistakes[0].right]);
    assert.deepEqual((await textsOf('#legend li')).slice(-pieces.length), ['도는 원판', ...pieces.slice(1).map(({ name }) => name)]);
    assert.match((await readingOf(page))[1], /^수: \d+$/);
    await press(page, 'l');
    assert.deepEqual((await wordsOf(page)).filter((word) => HANGUL.test(word)), []);
  }, { edit: withHeader({ korean }), hash: '#step=0&cell=1,1&lang=ko' });
});

test('a caption is shown in the language of the page', async () => {
  const { caption } = replayJson(...HEATER).steps[0].frames[0];
  const edit = (html) => html.replace(/(?<=id="run-0">)[^<]*/, (packed) => {
    // The first caption's two texts give way to two that take as many bytes.
    const bytes = inflateRawSync(Buffer.from(packed, 'base64'));
    const [at, length] = [bytes.indexOf(caption) - 1, Buffer.byteLength(caption)];
    const room = length + bytes[at + length + 1];
    bytes.set([room - 6, ...Buffer.from('start'.padEnd(room - 6)), 6, ...Buffer.from('처음')], at);
    return deflateRawSync(bytes).toString('base64');
  });
  await withPage(HEATER, async (page) => {
    assert.match(await page.locator('.caption').textContent(), /· start *$/);
    await press(page, 'l');
    assert.match(await page.locator('.caption').textContent(), /· 처음$/);
  }, { edit });
});
