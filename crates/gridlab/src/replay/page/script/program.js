// A learner's own program beside the rules: where it leaves them, and which line wrote a cell.

import { header } from 'page/data.js';
import { byId, make } from 'page/dom.js';
import { pick } from 'page/lab.js';
import { WORDS } from 'page/words.js';
/** @import { Cell } from 'page/data.js' */

const { program } = header;

/** @param {number} line */
const quote = (line) => make('code', `${line} | ${program?.writes.lines[line]}`);

export function showProgram() {
  byId('program').hidden = program === null;
  if (program === null) return;
  const quoted = program.quoted === null ? [] : [quote(program.quoted)];
  byId('program').replaceChildren(make('b', pick(...program.verdict)), ' ', pick(...program.findings), ...quoted);
}

/**
 * The line that last wrote a cell, up to this frame of the program's, as a list item if it is known.
 * @param {number} frame
 * @param {Cell} cell
 */
export function lastWrite(frame, [row, col]) {
  const write = program?.writes.frames.slice(0, frame + 1).flat().findLast((it) => it[0] === row && it[1] === col);
  return write ? [make('li', WORDS.writtenBy(), quote(write[2]))] : [];
}
