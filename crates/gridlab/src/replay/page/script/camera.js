// Which part of the board is in view. Both runs share one camera.

import { GUTTER } from 'page/board.js';
import { clamp } from 'page/dom.js';
import { toUnits } from 'page/geometry.js';
/** @import { Box, Point, View } from 'page/geometry.js' */

/** The most pixels a cell gets when the board is fitted, and when the user zooms. */
const [ROOMY, CLOSEST] = [116, 200];
/** The pixels left free to the right of the board and under it. */
const EDGE = 16;

export class Camera {
  width = 1;
  height = 1;
  /** @type {Box} All that there is to see, in units. */
  bounds = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @type {Point} */
  centre = [0, 0];
  /** @type {number | null} Pixels a unit, or null to fit the bounds. */
  zoom = null;

  /** The scale at which everything is in view. */
  get fitting() {
    const { left, top, right, bottom } = this.bounds;
    const [width, height] = this.#room;
    return clamp(Math.min(width / (right - left), height / (bottom - top)), 0.1, ROOMY);
  }

  get scale() {
    return Math.max(this.zoom ?? 0, this.fitting);
  }

  get isZoomed() {
    return this.scale > this.fitting;
  }

  /** The pixels that the board may take. */
  get #room() {
    return [this.width - GUTTER - EDGE, this.height - GUTTER - EDGE];
  }

  /** How many units are in view, across and down. */
  get #span() {
    return this.#room.map((pixels) => pixels / this.scale);
  }

  /**
   * Keeps the board from drifting out of view, and says how to draw it.
   * @returns {View}
   */
  view() {
    const { bounds, scale, width, height } = this;
    /** @type {(at: number, low: number, high: number, span: number) => number} */
    const held = (at, low, high, span) => (high - low <= span ? (low + high) / 2 : clamp(at, low + span / 2, high - span / 2));
    const [across, down] = this.#span;
    this.centre = [held(this.centre[0], bounds.left, bounds.right, across), held(this.centre[1], bounds.top, bounds.bottom, down)];
    const [x, y] = [width, height].map((side, axis) => (side + GUTTER - EDGE) / 2 - this.centre[axis] * scale);
    return { x, y, scale, width, height };
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  drag(right, down) {
    this.centre = [this.centre[0] - right / this.scale, this.centre[1] - down / this.scale];
  }

  /**
   * Zooms, keeping what is under `pixel` there.
   * @param {number} factor
   * @param {Point} pixel
   */
  magnify(factor, pixel) {
    const [anchor, before] = [toUnits(this.view(), pixel), this.scale];
    const scale = Math.min(before * factor, CLOSEST);
    this.zoom = scale > this.fitting * 1.01 ? scale : null;
    const [x, y] = anchor.map((at, axis) => at + ((this.centre[axis] - at) * before) / this.scale);
    this.centre = [x, y];
  }

  /**
   * Centres on `box` unless it is in view already. Tells whether it is small enough for that.
   * @param {Box} box
   */
  reveal({ left, top, right, bottom }) {
    const [[x, y], [across, down]] = [this.centre, this.#span];
    if (right - left > across || bottom - top > down) return false;
    if (left < x - across / 2 || right > x + across / 2 || top < y - down / 2 || bottom > y + down / 2) {
      this.centre = [(left + right) / 2, (top + bottom) / 2];
    }
    return true;
  }
}
