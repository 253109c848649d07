// Tokens, piles of them, arrows, outlines and amounts.

import { header } from 'page/data.js';
import { clamp } from 'page/dom.js';
import { LEGIBLE, badge, badgeWidth, dot, fitted, polygon, stroke, write } from 'page/signs.js';
/** @import { Colours } from 'page/colours.js' */
/** @import { Mark } from 'page/data.js' */
/** @import { Point } from 'page/geometry.js' */
/** @import { Pen } from 'page/signs.js' */

/** @type {Point[]} */
const POINTER = [[0, -1.5], [0.62, -0.72], [-0.62, -0.72]];
/** @type {Point[]} */
const ARROW = [[0, -1], [0.72, 0], [0.24, -0.08], [0.24, 0.9], [-0.24, 0.9], [-0.24, -0.08], [-0.72, 0]];
/** The least side, in pixels, of the place that a piece gets in a crowd. */
const LEAST_SLOT = 11;
/** The least height, in pixels, of a token in a pile at which its number can be read. */
const LEAST_SLAB = 9;
const DASHES = [[], [2, 2], [0, 2]];

const icons = header.pieces.map(({ icon }) => (icon === null ? null : new Path2D(icon)));
const outlines = header.pieces.filter(({ look }) => look === 'outline');

/**
 * Whether a mark takes room on its cell.
 * @param {Mark} mark
 */
export const stands = ([piece]) => ['token', 'arrow'].includes(header.pieces[piece].look);

/**
 * Draws tokens and arrows in reading order within a box. Those that find no room are counted.
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark[]} marks
 * @param {Point} centre
 * @param {number} width
 * @param {number} height
 * @param {number} tilt
 */
export function drawCrowd(pen, colours, marks, [x, y], width, height, tilt) {
  const room = Math.max(1, Math.floor(width / LEAST_SLOT) * Math.floor(height / LEAST_SLOT));
  const count = Math.min(marks.length, room);
  const slotWith = (/** @type {number} */ across) => Math.min(width / across, height / Math.ceil(count / across));
  let across = 1;
  for (let more = 2; more <= count; more++) if (slotWith(more) >= slotWith(across)) across = more;
  const [slot, down] = [slotWith(across), Math.ceil(count / across)];

  marks.slice(0, count).forEach((mark, index) => {
    /** @type {Point} */
    const at = [x + ((index % across) - (across - 1) / 2) * slot, y + (Math.floor(index / across) - (down - 1) / 2) * slot];
    const hidden = index === count - 1 ? marks.length - index : 1;
    const label = index === 0 ? `×${hidden}` : `+${hidden}`;
    if (hidden > 1 && badge(pen, label, at, fitted(label, 12, slot), colours.piece(mark[0]), colours.card)) return;
    const angle = mark[3] === null ? null : tilt + (mark[3] * Math.PI) / 4;
    if (header.pieces[mark[0]].look === 'token') drawToken(pen, colours, mark, at, slot, angle);
    else drawArrow(pen, colours, mark, at, slot, angle);
  });
}

/**
 * Draws a pile from the side, its first token at the bottom. It may jut out of its box a little;
 * if that is not enough, its tokens are counted.
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark[]} marks
 * @param {Point} centre
 * @param {number} width
 * @param {number} height
 * @param {number} tilt
 */
export function drawPile(pen, colours, marks, [x, y], width, height, tilt) {
  const slab = Math.max(LEAST_SLAB, Math.min(height / marks.length, width * 0.4));
  if (slab * marks.length > height * 1.6) {
    badge(pen, `×${marks.length}`, [x, y], clamp(width * 0.4, LEGIBLE, 12), colours.piece(marks[0][0]), colours.card);
    return;
  }
  const [long, floor] = [Math.max(width * 0.8, 2.4 * slab), y + Math.max(height, Math.min(slab * marks.length, height * 1.3)) / 2];
  marks.forEach(([piece, , , facing, number], level) => {
    const middle = floor - (level + 0.5) * slab;
    pen.beginPath();
    pen.roundRect(x - long / 2, middle - slab / 2, long, slab, slab * 0.3);
    pen.fillStyle = colours.piece(piece);
    pen.fill();
    stroke(pen, colours.card, 1);
    const [text, shift] = [String(number ?? header.pieces[piece].glyph), facing === null ? 0 : long * 0.22];
    write(pen, text, [x - shift * 0.85, middle], Math.max(8, fitted(text, slab * 0.8, long * 0.52)), colours.card, true);
    if (facing === null) return;
    polygon(pen, ARROW, [x + shift * 1.15, middle], slab * 0.38, tilt + (facing * Math.PI) / 4);
    pen.fillStyle = colours.card;
    pen.fill();
  });
}

/**
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark} mark
 * @param {Point} at
 * @param {number} slot
 * @param {number | null} angle
 */
function drawToken(pen, colours, [piece, , , , number], [x, y], slot, angle) {
  const [colour, icon] = [colours.piece(piece), icons[piece]];
  // However far out the view is, a token can be found.
  const radius = Math.max(3.5, slot * (angle === null ? 0.43 : 0.37));
  dot(pen, [x, y], radius + 1, colours.card);
  if (angle !== null) {
    polygon(pen, POINTER, [x, y], radius, angle);
    stroke(pen, colours.card, 2);
    pen.fillStyle = colour;
    pen.fill();
  }
  dot(pen, [x, y], radius, colour);

  const text = String(number ?? header.pieces[piece].glyph);
  const size = Math.max(fitted(text, radius * 0.75, radius * 2), Math.min(9, radius * 0.8));
  if (icon && radius >= 5 && (number === null || size >= LEGIBLE)) {
    pen.save();
    pen.translate(x - radius * 0.72, y - radius * 0.72);
    pen.scale(radius * 0.06, radius * 0.06);
    pen.fillStyle = colours.card;
    pen.fill(icon, 'evenodd');
    pen.restore();
    const font = Math.min(size, 15);
    const right = Math.min(radius * 0.85, (slot - badgeWidth(text, font)) / 2 + 2);
    if (number !== null) badge(pen, text, [x + right, y + radius * 0.7], font, colours.card, colour);
  } else {
    write(pen, text, [x, y], fitted(text, radius * 1.45, radius * 1.75), colours.card, true);
  }
}

/**
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark} mark
 * @param {Point} at
 * @param {number} slot
 * @param {number | null} angle
 */
function drawArrow(pen, colours, [piece, , , , number], [x, y], slot, angle) {
  const [colour, text] = [colours.piece(piece), String(number)];
  const size = fitted(text, clamp(slot * 0.36, 8, 14), slot * 0.92);
  const numbered = number !== null && slot >= 17 && badge(pen, text, [x, y + slot * 0.26], size, colours.card, colour);
  /** @type {Point} */
  const at = [x, numbered ? y - slot * 0.22 : y];
  const reach = Math.max(2, slot * (numbered ? 0.26 : 0.42));
  if (angle === null) return dot(pen, at, reach * 0.6, colour);
  polygon(pen, ARROW, at, reach, angle);
  if (slot >= LEAST_SLOT) stroke(pen, colours.card, 2);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * An arrow along the current path, which ends at `tip` in the direction `angle`.
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {number} piece
 * @param {Point} tip
 * @param {number} angle
 * @param {number} size
 */
export function drawSweep(pen, colours, piece, tip, angle, size) {
  const width = clamp(size * 0.045, 1.2, 4);
  stroke(pen, colours.card, width + 2);
  stroke(pen, colours.piece(piece), width);
  polygon(pen, [[0, -2], [1.8, 1.4], [-1.8, 1.4]], tip, width * 1.2, angle);
  stroke(pen, colours.card, 1.5);
  pen.fillStyle = colours.piece(piece);
  pen.fill();
}

/**
 * Strokes the current path. Each kind of outline has its own dashes and shows its glyph.
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark} mark
 * @param {Point} corner
 * @param {number} size
 */
export function drawOutline(pen, colours, [piece, , , , number], corner, size) {
  const [colour, kind] = [colours.piece(piece), header.pieces[piece]];
  if (size >= 28) stroke(pen, colours.card, clamp(size * 0.05, 1, 3) + 2);
  stroke(pen, colour, clamp(size * 0.05, 1, 3), DASHES[outlines.indexOf(kind) % DASHES.length]);
  badge(pen, kind.glyph + (number ?? ''), corner, Math.min(size * 0.19, 13), colour, colours.card);
}

/**
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {Mark} mark
 * @param {Point} at
 * @param {number} size The font's.
 * @param {number} width
 */
export function drawAmount(pen, colours, [piece, , , , number], at, size, width) {
  const [colour, text] = [colours.piece(piece), header.pieces[piece].glyph + (number ?? '')];
  if (!badge(pen, text, at, fitted(text, size, width), colour, colours.card)) dot(pen, at, Math.max(1.5, width * 0.1), colour);
}
