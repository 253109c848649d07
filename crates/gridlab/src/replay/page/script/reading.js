// What is on a cell, in words: a line for each thing.

import { letterOf } from 'page/data.js';
import { make } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { runName } from 'page/pane.js';
import { lastWrite } from 'page/program.js';
import { BLANK, keyOf } from 'page/run.js';
import { pileOf } from 'page/timeline.js';
import { WORDS } from 'page/words.js';
/** @import { Cell, Mark, Scene } from 'page/data.js' */
/** @import { Moment, Side } from 'page/timeline.js' */

/**
 * A section for each run.
 * @param {Moment} moment
 * @param {Cell} cell
 */
export function readCell({ sides }, cell) {
  const [row, col] = cell;
  return sides.map((side, index) => {
    const marks = side.stacks.get(keyOf(row, col)) ?? [];
    const pile = pileOf(marks);
    const line = (/** @type {Mark} */ mark) => make('li', describeMark(side.run.scene, mark));
    const list = make('ul', make('li', describeNumber(side, cell)));
    if (pile.length > 0) list.append(make('li', WORDS.stack(), make('ol', ...pile.map(line))));
    list.append(...marks.filter((mark) => !pile.includes(mark)).map(line));
    if (index === 1) list.append(...lastWrite(side.run.index, cell));
    const heading = sides.length > 1 ? WORDS.cellOfRun({ row, col, run: runName(index) }) : WORDS.cell({ row, col });
    return make('section', make('h3', heading), list);
  });
}

/**
 * @param {Side} side
 * @param {Cell} cell
 */
function describeNumber({ run, before }, cell) {
  if (!run.has(...cell)) return WORDS.offBoard();
  const spell = (/** @type {number} */ number) => {
    if (number === BLANK) return WORDS.blank();
    return number in run.scene.terrain ? LAB.terrain(number) : (letterOf(number) ?? number);
  };
  const [name, value, was] = [LAB.quantity(), spell(run.at(...cell)), before.get(keyOf(...cell))];
  return was === undefined ? WORDS.holds({ name, value }) : WORDS.holdsChanged({ name, value, before: spell(was) });
}

/**
 * @param {Scene} scene
 * @param {Mark} mark
 */
function describeMark({ layout }, [piece, , , eighths, value]) {
  const name = LAB.piece(piece);
  if (eighths === null) return value === null ? name : WORDS.holds({ name, value });
  const facing = (layout === 'rings' ? WORDS.ringFacings : WORDS.facings)[eighths]();
  return value === null ? WORDS.faces({ name, facing }) : WORDS.holdsFacing({ name, value, facing });
}
