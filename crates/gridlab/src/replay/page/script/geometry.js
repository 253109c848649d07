// Where cells lie, as a grid or as rings. A cell is about one unit across; a view turns units
// into pixels. Rows and columns may be fractions: (1.5, 1) is on the edge between two cells.

import { clamp } from 'page/dom.js';
/** @import { Cell, Scene } from 'page/data.js' */

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {Grid | Rings} Layout
 *
 * A pixel is `origin + unit * scale`, on a canvas of `width` by `height`.
 * @typedef {{x: number, y: number, scale: number, width: number, height: number}} View
 */

const TURN = 2 * Math.PI;

/**
 * The box round the cells whose centres are `points`.
 * @param {Point[]} points
 */
export function boxAround(points) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x - 0.5);
    box.top = Math.min(box.top, y - 0.5);
    box.right = Math.max(box.right, x + 0.5);
    box.bottom = Math.max(box.bottom, y + 0.5);
  }
  return box;
}

/**
 * @param {View} view
 * @param {Point} point
 * @returns {Point}
 */
export const toPixels = (view, [x, y]) => [view.x + x * view.scale, view.y + y * view.scale];

/**
 * @param {View} view
 * @param {Point} pixel
 * @returns {Point}
 */
export const toUnits = (view, [x, y]) => [(x - view.x) / view.scale, (y - view.y) / view.scale];

export class Grid {
  /** The side of the upright square that fits in every cell. */
  room = 1;

  /**
   * @param {number} row
   * @param {number} col
   * @returns {Point}
   */
  point(row, col) {
    return [col, row];
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  cellAt([x, y]) {
    return [Math.round(y), Math.round(x)];
  }

  /** How far a piece's north is turned from straight up. */
  tilt() {
    return 0;
  }

  /** @param {Cell[]} extent */
  bounds(extent) {
    return boxAround(extent.map((cell) => this.point(...cell)));
  }

  /**
   * The rows and columns that may be in view.
   * @param {View} view
   * @param {Scene} scene
   * @returns {Box}
   */
  visible(view, { rows, cols }) {
    const [top, left] = this.cellAt(toUnits(view, [0, 0]));
    const [bottom, right] = this.cellAt(toUnits(view, [view.width, view.height]));
    return { top: clamp(top, 1, rows), left: clamp(left, 1, cols), bottom: clamp(bottom, 1, rows), right: clamp(right, 1, cols) };
  }

  /**
   * Starts a path round a cell, `inset` pixels inside it.
   * @param {CanvasRenderingContext2D} pen
   * @param {View} view
   * @param {Cell} cell
   * @param {number} inset
   */
  trace(pen, view, [row, col], inset) {
    const [x, y] = toPixels(view, [col - 0.5, row - 0.5]);
    const side = Math.max(1, view.scale - 2 * inset);
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, side, side, view.scale < 24 ? 0 : Math.max(0, view.scale * 0.11 - inset));
  }
}

export class Rings {
  room = 0.8;

  /** @param {Scene} scene */
  constructor({ rows, cols }) {
    this.rows = rows;
    this.cols = cols;
    /** The hole is just large enough to give the cells of row 1 their room. */
    this.hole = Math.max(0.3, cols / TURN - 0.5);
  }

  /** @param {number} row */
  radius(row) {
    return this.hole + row - 0.5;
  }

  /**
   * @param {number} row
   * @param {number} col
   * @returns {Point}
   */
  point(row, col) {
    return [this.radius(row) * Math.sin(this.tilt(col)), -this.radius(row) * Math.cos(this.tilt(col))];
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  cellAt([x, y]) {
    const turns = Math.atan2(x, -y) / TURN + 1;
    return [Math.ceil(Math.hypot(x, y) - this.hole), (Math.round(turns * this.cols) % this.cols) + 1];
  }

  /** @param {number} col */
  tilt(col) {
    return ((col - 1) / this.cols) * TURN;
  }

  bounds() {
    const reach = this.hole + this.rows + 0.1;
    return { left: -reach, top: -reach, right: reach, bottom: reach };
  }

  visible() {
    return { top: 1, left: 1, bottom: this.rows, right: this.cols };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {View} view
   * @param {Cell} cell
   * @param {number} inset
   */
  trace(pen, view, [row, col], inset) {
    const [from, to] = [col - 0.5, col + 0.5].map((edge) => this.tilt(edge) - TURN / 4);
    // A wider gap between rings than within one shows which cells turn together.
    const gap = Math.min(inset + view.scale * 0.025, view.scale * 0.4);
    const [inner, outer] = [this.radius(row - 0.5) * view.scale + gap, this.radius(row + 0.5) * view.scale - gap];
    pen.beginPath();
    pen.arc(view.x, view.y, outer, from + inset / outer, to - inset / outer);
    pen.arc(view.x, view.y, inner, to - inset / outer, from + inset / outer, true);
    pen.closePath();
  }
}

/**
 * Adds to the path a line through `cells`, which bends as the layout does.
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Layout} layout
 * @param {Cell[]} cells
 */
export function traceThrough(pen, view, layout, cells) {
  const parts = layout instanceof Rings ? 48 : 1;
  cells.forEach(([row, col], index) => {
    if (index === 0) return pen.moveTo(...toPixels(view, layout.point(row, col)));
    const [down, along] = [row - cells[index - 1][0], col - cells[index - 1][1]];
    for (let left = parts - 1; left >= 0; left--) {
      pen.lineTo(...toPixels(view, layout.point(row - (down * left) / parts, col - (along * left) / parts)));
    }
  });
}
