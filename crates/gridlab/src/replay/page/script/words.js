// The boards in words: captions, and what is on a cell.

import { header } from 'page/data.js';
import { BLANK, keyOf } from 'page/run.js';
/** @import { Cell, Mark, Scene } from 'page/data.js' */
/** @import { Moment, Side } from 'page/timeline.js' */

export const RUN_NAMES = ['Right', 'Mistaken'];
const FACINGS = ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'];
const RING_FACINGS = ['outward', 'outward and clockwise', 'clockwise', 'inward and clockwise', 'inward', 'inward and anticlockwise', 'anticlockwise', 'outward and anticlockwise'];

/**
 * What a run did in this step, as its phase and a sentence.
 * @param {Side} side
 */
export function captionOf({ run, moves, caption }) {
  if (moves) return [header.names[run.phases[run.index]], caption];
  return ['', run.index === run.length - 1 ? 'This run has no more steps.' : 'This run skips the phase.'];
}

/**
 * A line for each run.
 * @param {Moment} moment
 * @param {Cell} cell
 */
export function describeCell({ sides }, cell) {
  const lines = sides.map(({ run, before, stacks }, index) => {
    const was = before.get(keyOf(...cell));
    const parts = (stacks.get(keyOf(...cell)) ?? []).map((mark) => describeMark(run.scene, mark));
    const number = run.has(...cell) ? describeNumber(run.scene, run.at(...cell)) : 'off the board';
    parts.unshift(was === undefined ? number : `${number}, was ${was === BLANK ? 'blank' : was}`);
    return `(${cell.join(', ')})${sides.length > 1 ? ` ${RUN_NAMES[index].toLowerCase()}` : ''}: ${parts.join('; ')}`;
  });
  return lines.join('\n');
}

/**
 * @param {Scene} scene
 * @param {number} number
 */
function describeNumber({ terrain, quantity }, number) {
  return number === BLANK ? 'blank' : (terrain[number]?.[0] ?? `${quantity} ${number}`);
}

/**
 * @param {Scene} scene
 * @param {Mark} mark
 */
function describeMark({ layout }, [piece, , , facing, number]) {
  const way = facing === null ? null : `facing ${(layout === 'rings' ? RING_FACINGS : FACINGS)[facing]}`;
  return [header.pieces[piece].name, number, way].filter((part) => part !== null).join(' ');
}
