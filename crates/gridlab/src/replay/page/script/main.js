// Opens the replay, and ties buttons and keys to what they do.

import { header, unpack } from 'page/data.js';
import { byId, find, make } from 'page/dom.js';
import { readLink, writeLink } from 'page/link.js';
import { Run } from 'page/run.js';
import { Stage } from 'page/stage.js';
import { Moment, Timeline } from 'page/timeline.js';
import { Transport } from 'page/transport.js';

/** @typedef {[action: () => unknown, button: string | null, ...keys: string[]]} Command */

function showHeader() {
  document.title = `${header.title} · ${header.input}`;
  byId('title').textContent = header.title;
  byId('input').textContent = header.input;
  byId('comparison').hidden = header.verdict === null;
  byId('verdict').textContent = header.verdict;
  find('#verdict', HTMLButtonElement).disabled = header.first_difference === null;
  for (const { name, wrong, right } of header.mistakes) {
    byId('mistakes').append(make('dt', name), make('dd', wrong), make('dt', 'the rule'), make('dd', right));
  }
}

/** @param {Command[]} commands */
function bind(commands) {
  for (const [action, button] of commands) if (button) byId(button).addEventListener('click', action);
  // A clicked button would keep the focus, and take Space away from play.
  document.addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
  });
  document.addEventListener('keydown', (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest('dialog, select, #round') || (event.key === ' ' && target.matches('button'))) return;
    const key = event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key;
    const command = commands.find(([, , ...keys]) => keys.some((it) => it.toLowerCase() === key.toLowerCase()));
    if (!command) return;
    event.preventDefault();
    command[0]();
  });
}

async function openReplay() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const root = document.documentElement;
  root.dataset.theme = prefersDark.matches ? 'dark' : 'light';

  const runs = await Promise.all(header.runs.map(async ({ scene }, index) => new Run(scene, await unpack(`run-${index}`))));
  const timeline = new Timeline(runs, await unpack('steps'));
  byId('notice').hidden = true;
  byId('app').hidden = false;
  showHeader();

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

  const followLink = () => {
    const { step, cell } = readLink(timeline);
    stage.choose(cell && stage.holds(cell) ? cell : null);
    transport.go(step);
  };
  const setTheme = (/** @type {boolean} */ dark) => {
    root.dataset.theme = dark ? 'dark' : 'light';
    stage.recolour();
    transport.markDifferences(stage.colours.bad);
  };
  const copyLink = async () => {
    writeLink(transport.step, stage.chosen);
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    byId('inspector').textContent = copied ? 'The link to this step is copied.' : 'The address bar has the link to this step.';
  };

  followLink();
  transport.markDifferences(stage.colours.bad);
  addEventListener('hashchange', followLink);
  prefersDark.addEventListener('change', () => setTheme(prefersDark.matches));
  bind([
    [() => transport.go(0), 'first', 'Home'],
    [() => transport.turnRound(-1), 'previous-round', 'ArrowUp'],
    [() => transport.turn(-1), 'previous', 'ArrowLeft'],
    [() => transport.togglePlay(), 'play', ' '],
    [() => transport.turn(1), 'next', 'ArrowRight'],
    [() => transport.turnRound(1), 'next-round', 'ArrowDown'],
    [() => transport.go(timeline.last), 'last', 'End'],
    [() => transport.go(header.first_difference?.step ?? transport.step), 'verdict', 'd'],
    [() => transport.roundField.select(), null, 'g'],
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
    [() => stage.choose(null), null, 'Escape'],
    [() => setTheme(root.dataset.theme !== 'dark'), 'theme', 't'],
    [copyLink, 'link'],
    [() => find('#keys', HTMLDialogElement).showModal(), 'help', '?'],
  ]);
}

openReplay().catch((error) => {
  byId('app').hidden = true;
  byId('notice').hidden = false;
  byId('notice').textContent = `This replay cannot be opened: ${error}`;
  throw error;
});
