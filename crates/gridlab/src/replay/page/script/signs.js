// The small drawings on a cell, each centred on a pixel. The board and the legend share them.

/** @import { Colours } from 'page/colours.js' */
/** @import { Point } from 'page/geometry.js' */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Text smaller than this, in pixels, is left out. */
export const LEGIBLE = 7.5;
/** A bound on a digit's width, as a part of the font size. */
export const DIGIT = 0.64;

/**
 * Writes `text` if it would be legible, and tells whether it did.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {string} colour
 * @param {boolean} [bold]
 */
export function write(pen, text, [x, y], size, colour, bold = false) {
  if (size < LEGIBLE) return false;
  pen.font = `${bold ? 700 : 400} ${Math.round(size)}px system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;
  pen.fillStyle = colour;
  // Digits are about 0.72 high, and the "middle" baseline would centre lower-case letters instead.
  pen.fillText(text, x, y + size * 0.36);
  return true;
}

/**
 * The largest font size, up to `size`, at which `text` fits in `width`.
 * @param {string} text
 * @param {number} size
 * @param {number} width
 */
export const fitted = (text, size, width) => Math.min(size, width / (text.length * DIGIT));

/** @type {(text: string, size: number) => number} */
export const badgeWidth = (text, size) => size * Math.max(1.2, text.length * DIGIT + 0.6);

/**
 * Text on a lozenge.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {string} fill
 * @param {string} ink
 */
export function badge(pen, text, [x, y], size, fill, ink) {
  if (size < LEGIBLE) return false;
  const [width, height] = [badgeWidth(text, size), size * 1.2];
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fillStyle = fill;
  pen.fill();
  return write(pen, text, [x, y], size, ink, true);
}

/**
 * Strokes the current path as the frame of a cell on which the runs differ.
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {number} width
 */
export function differenceFrame(pen, colours, width) {
  if (width >= 1.5) stroke(pen, colours.card, width + 2);
  stroke(pen, colours.bad, width);
}

/**
 * @param {Pen} pen
 * @param {Colours} colours
 * @param {number} ring
 * @param {Point} at
 * @param {number} size
 */
export const ringNumber = (pen, colours, ring, at, size) => badge(pen, String(ring), at, size, colours.faint, colours.card);

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {number} radius
 * @param {string} fill
 */
export function dot(pen, [x, y], radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Starts a path round a polygon that is given pointing up, in multiples of `size`.
 * @param {Pen} pen
 * @param {Point[]} corners
 * @param {Point} at
 * @param {number} size
 * @param {number} angle Clockwise.
 */
export function polygon(pen, corners, [x, y], size, angle) {
  const [sin, cos] = [Math.sin(angle) * size, Math.cos(angle) * size];
  pen.beginPath();
  for (const [right, down] of corners) pen.lineTo(x + right * cos - down * sin, y + right * sin + down * cos);
  pen.closePath();
}

/**
 * Strokes the current path.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dashes] In multiples of the width.
 */
export function stroke(pen, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes.map((length) => length * width));
  pen.stroke();
}

/**
 * Tells a kind of terrain without colour: kind 0 is plain, and each other has its own hatching.
 * @param {Pen} pen
 * @param {number} kind
 * @param {Point} at
 * @param {number} size
 * @param {string} ink
 */
export function hatch(pen, kind, [x, y], size, ink) {
  const reach = size * 0.4;
  pen.beginPath();
  for (const shift of [-1.5, -1, -0.5, 0, 0.5, 1, 1.5]) {
    const [low, high] = [Math.max(-1, shift - 1) * reach, Math.min(1, shift + 1) * reach];
    if (kind & 1) {
      pen.moveTo(x + low, y + high);
      pen.lineTo(x + high, y + low);
    }
    if (kind & 2 && Math.abs(shift) <= 1) {
      pen.moveTo(x - reach, y + shift * reach);
      pen.lineTo(x + reach, y + shift * reach);
    }
    if (kind & 4 && Math.abs(shift) <= 1) {
      pen.moveTo(x + shift * reach, y - reach);
      pen.lineTo(x + shift * reach, y + reach);
    }
  }
  stroke(pen, `${ink}30`, 1);
}
