// What the runs come to: a search's best choice, and the answers line by line.

import { header, linesOf } from 'page/data.js';
import { byId, find, make } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { runName } from 'page/pane.js';
import { WORDS } from 'page/words.js';

/** Of each run that ends with an answer, which the right run always does. */
const answers = header.runs.filter(({ outcome }) => outcome === 'answer').map(({ answer }) => linesOf(answer));

const rows = Array.from({ length: Math.max(...answers.map((lines) => lines.length)) }, (_, index) => answers.map((lines) => lines[index]));

/** @param {(string | undefined)[]} row */
const differs = (row) => row.some((line) => line !== row[0]);

export function showResult() {
  const [areLong, line] = [rows.length > 1, rows.findIndex(differs) + 1];
  const sentences = [];
  if (header.witness) sentences.push((header.runs.length > 1 ? WORDS.rightBestChoice : WORDS.bestChoice)({ choice: LAB.witness() }));
  if (areLong && line > 0) sentences.push(WORDS.firstWrongLine({ line }));
  byId('result').hidden = !areLong && !header.witness;
  byId('findings').textContent = sentences.join(' ');
  byId('show-answers').hidden = !areLong;
}

/** Opens the table of lines, at the first that differs. */
export function openAnswers() {
  const headings = [WORDS.line(), ...answers.map((_, index) => runName(index))];
  const body = rows.map((row, index) => {
    const element = make('tr', make('th', `${differs(row) ? '≠ ' : ''}${index + 1}`), ...row.map((line) => make('td', line ?? '')));
    element.classList.toggle('unlike', differs(row));
    return element;
  });
  byId('lines').replaceChildren(make('thead', make('tr', ...headings.map((it) => make('th', it)))), make('tbody', ...body));
  find('#answers', HTMLDialogElement).showModal();
  body[rows.findIndex(differs)]?.scrollIntoView({ block: 'center' });
}
