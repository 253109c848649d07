// Where the camera points: after the action, or where the user puts it, and never at nothing.

import { Camera } from 'page/camera.js';
import { byId, clamp } from 'page/dom.js';
import { boxAround, toPixels, toUnits } from 'page/geometry.js';
import { BLANK } from 'page/run.js';
/** @import { Cell } from 'page/data.js' */
/** @import { Layout, Point } from 'page/geometry.js' */
/** @import { Moment } from 'page/timeline.js' */

/** Pixels a cell at which its number, gain and pieces can all be read. */
const READABLE = 48;

export class Lookout {
  camera = new Camera();
  #follows = true;

  /** @param {{layout: Layout, moment: Moment}} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /** Follow is lit exactly while this holds. */
  get follows() {
    return this.#follows;
  }

  set follows(follows) {
    this.#follows = follows;
    byId('follow').ariaPressed = String(follows);
  }

  /** Brings the action into view: all of it, or else the most telling cell, or else the nearest. */
  follow() {
    const { moment } = this.stage;
    if (!this.follows || !this.camera.isZoomed) return;
    const touched = moment.touched();
    if (touched.length === 0 || this.reveal(touched)) return;
    this.reveal([moment.focus() ?? this.#nearest(touched, this.camera.centre)]);
  }

  /**
   * Tells whether the cells fit in the view.
   * @param {Cell[]} cells
   */
  reveal(cells) {
    return this.camera.reveal(boxAround(cells.map((cell) => this.stage.layout.point(...cell))));
  }

  /**
   * Goes close up to a cell if the cells have less than `least` pixels, and shows it in any case.
   * @param {Cell} cell
   * @param {number} least
   */
  closeIn(cell, least) {
    const { camera, stage: { layout } } = this;
    if (camera.scale * layout.room < least) Object.assign(camera, { zoom: READABLE, centre: layout.point(...cell) });
    this.reveal([cell]);
  }

  /** The cell with a number that is nearest to the middle of the view. */
  get middle() {
    return this.#numberNear(this.camera.centre);
  }

  /**
   * Zooms round a cell, which stays in view.
   * @param {number} factor
   * @param {Cell} cell
   */
  zoomOn(factor, cell) {
    const { camera } = this;
    const [x, y] = toPixels(camera.view(), this.stage.layout.point(...cell));
    camera.magnify(factor, [clamp(x, 0, camera.width), clamp(y, 0, camera.height)]);
    this.reveal([cell]);
  }

  /**
   * Zooms round a pixel, or round the nearest number if no cell is drawn there.
   * @param {number} factor
   * @param {Point} pixel
   */
  zoomAt(factor, pixel) {
    const { camera, stage: { layout, moment } } = this;
    const point = toUnits(camera.view(), pixel);
    const cell = layout.cellAt(point);
    const isDrawn = moment.sides.some(({ run }) => (run.scene.blanks === 'absent' ? run.at(...cell) !== BLANK : run.has(...cell)));
    if (isDrawn) camera.magnify(factor, pixel);
    else this.zoomOn(factor, this.#numberNear(point));
    this.#stopIfLost();
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  drag(right, down) {
    this.camera.drag(right, down);
    this.#stopIfLost();
  }

  /** A user who has moved away from the action is no longer following it. */
  #stopIfLost() {
    const { camera, stage: { layout, moment } } = this;
    if (!this.follows || !camera.isZoomed) return;
    const [view, focus] = [camera.view(), moment.focus()];
    const action = focus ? [focus] : moment.touched();
    const pixels = action.map((cell) => toPixels(view, layout.point(...cell)));
    this.follows = action.length === 0 || pixels.some(([x, y]) => x > 0 && y > 0 && x < view.width && y < view.height);
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  #numberNear(point) {
    const { layout, moment } = this.stage;
    const under = layout.cellAt(point);
    const hasNumber = (/** @type {number} */ row, /** @type {number} */ col) => moment.sides.some(({ run }) => run.at(row, col) !== BLANK);
    if (hasNumber(...under)) return under;
    const numbered = moment.cellsWhere(hasNumber);
    return numbered.length > 0 ? this.#nearest(numbered, point) : [1, 1];
  }

  /**
   * @param {Cell[]} cells At least one.
   * @param {Point} point
   */
  #nearest(cells, [x, y]) {
    let [best, least] = [cells[0], Infinity];
    for (const cell of cells) {
      const [across, down] = this.stage.layout.point(...cell);
      // Of cells as near as each other, the first wins, however their distances round.
      const distance = Math.hypot(across - x, down - y);
      if (distance < least - 1e-6) [best, least] = [cell, distance];
    }
    return best;
  }
}
