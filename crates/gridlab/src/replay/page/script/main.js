// Opens the replay, and says what each button and key does.

import { header, unpack } from 'page/data.js';
import { byId, find } from 'page/dom.js';
import { bind } from 'page/keys.js';
import { showLabels } from 'page/labels.js';
import { linkedLocale, readLink, writeLink } from 'page/link.js';
import { locale, setLocale } from 'page/locale.js';
import { openAnswers } from 'page/result.js';
import { Run } from 'page/run.js';
import { Stage } from 'page/stage.js';
import { startTheme, toggleTheme } from 'page/theme.js';
import { Moment, Timeline } from 'page/timeline.js';
import { Transport } from 'page/transport.js';
import { WORDS } from 'page/words.js';
/** @import { Locale } from 'page/locale.js' */

let fading = 0;

/** @param {string} message Shown for a few seconds. */
function flash(message) {
  byId('message').textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => byId('message').replaceChildren(), 2500);
}

async function openReplay() {
  let recolour = () => {};
  startTheme(() => recolour());
  setLocale(linkedLocale());
  byId('notice').textContent = WORDS.opening();

  const runs = await Promise.all(header.runs.map(async ({ scene }, index) => new Run(scene, await unpack(`run-${index}`))));
  const timeline = new Timeline(runs, await unpack('steps'));
  byId('notice').hidden = true;
  byId('app').hidden = false;
  showLabels(timeline);

  // Browsers limit how often the address may change, so it is written once things are still.
  let settling = 0;
  const relink = () => {
    clearTimeout(settling);
    settling = setTimeout(() => writeLink(transport.step, stage.chosen), 200);
  };
  const transport = new Transport(timeline, (step) => {
    stage.show(new Moment(timeline, step));
    relink();
  });
  /** @type {Stage} */
  const stage = new Stage(new Moment(timeline, readLink(timeline).step), { turn: (way) => transport.turn(way), choose: relink });

  const speak = (/** @type {Locale} */ next) => {
    setLocale(next);
    byId('message').replaceChildren();
    showLabels(timeline);
    stage.relabel();
    transport.relabel();
  };
  const followLink = () => {
    const { step, cell } = readLink(timeline);
    if (linkedLocale() !== locale) speak(linkedLocale());
    stage.choose(cell && stage.holds(cell) ? cell : null);
    transport.go(step);
  };
  recolour = () => {
    stage.recolour();
    transport.markDifferences(stage.colours.bad);
  };
  const switchTheme = () => {
    toggleTheme();
    recolour();
  };
  const switchLanguage = () => {
    speak(locale === 'en' ? 'ko' : 'en');
    writeLink(transport.step, stage.chosen);
  };
  const goToDifference = () => {
    if (header.first_difference === null) return;
    transport.go(header.first_difference.step);
    stage.showDifference();
  };
  const copyLink = async () => {
    writeLink(transport.step, stage.chosen);
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    flash(copied ? WORDS.linkCopied() : WORDS.linkInAddress());
  };

  followLink();
  byId('app').classList.toggle('undrawn', !header.draws);
  transport.markDifferences(stage.colours.bad);
  addEventListener('hashchange', followLink);
  bind([
    [() => transport.go(0), 'first', 'Home'],
    [() => transport.turnRound(-1), 'previous-round', 'ArrowUp'],
    [() => transport.turn(-1), 'previous', 'ArrowLeft'],
    [() => transport.togglePlay(), 'play', ' '],
    [() => transport.turn(1), 'next', 'ArrowRight'],
    [() => transport.turnRound(1), 'next-round', 'ArrowDown'],
    [() => transport.go(timeline.last), 'last', 'End'],
    [goToDifference, 'verdict', 'd'],
    [openAnswers, 'show-answers', 'a'],
    [() => transport.askForRound(), null, 'g'],
    [(digit) => transport.askForRound(digit), null, ...'123456789'],
    [() => transport.changeSpeed(-1), null, '['],
    [() => transport.changeSpeed(1), null, ']'],
    [() => stage.zoom(1.6), 'zoom-in', '+', '='],
    [() => stage.zoom(1 / 1.6), 'zoom-out', '-'],
    [() => stage.zoom(0), 'fit', '0'],
    [() => stage.toggleFollow(), 'follow', 'f'],
    [() => stage.toggleRings(), 'unroll', 'u'],
    [() => stage.nudge(-1, 0), null, 'Shift+ArrowUp'],
    [() => stage.nudge(1, 0), null, 'Shift+ArrowDown'],
    [() => stage.nudge(0, -1), null, 'Shift+ArrowLeft'],
    [() => stage.nudge(0, 1), null, 'Shift+ArrowRight'],
    [() => stage.choose(null), 'let-go', 'Escape'],
    [switchTheme, 'theme', 't'],
    [switchLanguage, 'language', 'l'],
    [copyLink, 'link'],
    [() => find('#keys', HTMLDialogElement).showModal(), 'help', '?'],
  ]);
}

openReplay().catch((error) => {
  byId('app').hidden = true;
  byId('notice').hidden = false;
  byId('notice').textContent = WORDS.cannotOpen({ error: String(error) });
  throw error;
});
