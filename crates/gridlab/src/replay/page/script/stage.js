// The panes, one for each run, with their shared view and the chosen cell.

import { Painter } from 'page/board.js';
import { Colours } from 'page/colours.js';
import { header } from 'page/data.js';
import { byId, clamp, freshPen, make } from 'page/dom.js';
import { Grid, Rings, toPixels, toUnits } from 'page/geometry.js';
import { watchGestures } from 'page/gestures.js';
import { drawLegend } from 'page/legend.js';
import { Lookout } from 'page/lookout.js';
import { Pane } from 'page/pane.js';
import { readCell } from 'page/reading.js';
import { WORDS } from 'page/words.js';
/** @import { Cell } from 'page/data.js' */
/** @import { Layout, Point } from 'page/geometry.js' */
/** @import { Moment } from 'page/timeline.js' */

/** Below so many pixels a cell, a board is a blur; and a difference cannot be read. */
const [BLURRED, CRAMPED] = [2.5, 20];

/** Where page.css gives the reading a column. Elsewhere it moves the boards, so it waits for a tap. */
const hasColumn = matchMedia('(min-width: 900px)');

export class Stage {
  scene = header.runs[0].scene;
  colours = new Colours(this.scene);
  /** @type {Layout} */
  layout = this.scene.layout === 'rings' ? new Rings(this.scene) : new Grid();
  panes = header.runs.map((_, index) => new Pane(index));
  /** @type {Cell | null} */
  chosen = null;
  /** @type {Cell | null} */
  hovered = null;
  #isStale = false;
  /** Whether following stopped for the chosen cell, and so starts again when that is let go. */
  #isHeld = false;
  /** The legend explains piles from the first one on. */
  #hasPiled = false;

  /**
   * @param {Moment} moment
   * @param {{turn: (way: number) => void, choose: () => void}} on A swipe, and a change of the chosen cell.
   */
  constructor(moment, on) {
    this.moment = moment;
    this.on = on;
    /** @type {Lookout} */
    this.lookout = new Lookout(this);
    for (const { canvas } of this.panes) this.#watch(canvas);
    byId('panes').classList.toggle('wide', this.scene.layout === 'rings' || this.scene.cols + 2 * this.scene.margin > 6);
    byId('unroll').hidden = this.scene.layout !== 'rings';
    new ResizeObserver(() => this.#draw()).observe(this.panes[0].canvas);

    this.relabel();
    const focus = moment.focus();
    if (focus) this.lookout.closeIn(focus, moment.differs(...focus) ? CRAMPED : BLURRED);
  }

  /** @param {HTMLCanvasElement} canvas */
  #watch(canvas) {
    watchGestures(canvas, {
      hover: (pixel) => {
        this.hovered = pixel && hasColumn.matches ? this.#cellAt(pixel) : null;
        this.#inspect();
      },
      tap: (pixel) => {
        const cell = this.#cellAt(pixel);
        this.choose(String(cell) === String(this.chosen) ? null : cell);
        if (this.chosen && !hasColumn.matches) this.#uncover(canvas, this.chosen);
      },
      drag: (right, down) => {
        this.lookout.drag(right, down);
        this.#redraw();
      },
      swipe: (way) => this.lookout.camera.isZoomed || this.on.turn(way),
      magnify: (factor, pixel) => {
        this.lookout.zoomAt(factor, pixel);
        this.#redraw();
      },
    });
  }

  /**
   * Scrolls the page if the reading has risen over the cell that it is of.
   * @param {HTMLCanvasElement} canvas
   * @param {Cell} cell
   */
  #uncover(canvas, cell) {
    const view = this.lookout.camera.view();
    const foot = canvas.getBoundingClientRect().top + toPixels(view, this.layout.point(...cell))[1] + view.scale * 0.6;
    scrollBy(0, Math.max(0, foot - byId('dock').getBoundingClientRect().top));
  }

  /** @param {Moment} moment */
  show(moment) {
    this.moment = moment;
    for (const pane of this.panes) pane.show(moment);
    if (!this.#hasPiled && moment.hasPile()) {
      this.#hasPiled = true;
      this.#explain();
    }
    this.#inspect();
    this.#measure();
    this.lookout.follow();
    this.#redraw();
  }

  /** Follows the action again, starting from a cell on which the runs differ. */
  showDifference() {
    this.#setFollow(true);
    const cell = this.moment.difference();
    if (cell) this.lookout.closeIn(cell, CRAMPED);
  }

  /**
   * The view stays with a chosen cell until Follow is pressed.
   * @param {Cell | null} cell
   */
  choose(cell) {
    this.chosen = cell;
    this.hovered = null;
    if (cell) {
      this.#isHeld ||= this.lookout.follows;
      this.lookout.follows = false;
    } else if (this.#isHeld) {
      this.#setFollow(true);
    }
    this.#inspect();
    this.#measure();
    if (cell) this.lookout.reveal([cell]);
    this.#redraw();
    this.on.choose();
  }

  /**
   * Chooses the next cell, or at first the most telling one.
   * @param {number} down
   * @param {number} right
   */
  nudge(down, right) {
    if (!this.chosen) return this.choose(this.moment.focus() ?? [1, 1]);
    const [{ rows, cols, layout }, [row, col]] = [this.scene, this.chosen];
    const next = layout === 'rings' ? ((col + right + cols - 1) % cols) + 1 : clamp(col + right, 1, cols);
    this.choose([clamp(row + down, 1, rows), next]);
  }

  /** The cell that the user is looking at. */
  get #subject() {
    return (this.lookout.follows ? this.moment.focus() : this.chosen) ?? this.lookout.middle;
  }

  /** @param {number} factor Zero fits the board. */
  zoom(factor) {
    this.lookout.zoomOn(factor, this.#subject);
    this.#redraw();
  }

  toggleFollow() {
    this.#setFollow(!this.lookout.follows);
  }

  /** @param {boolean} follows */
  #setFollow(follows) {
    this.#isHeld = false;
    this.lookout.follows = follows;
    this.show(this.moment);
  }

  toggleRings() {
    if (this.scene.layout !== 'rings') return;
    const subject = this.#subject;
    this.layout = this.layout instanceof Rings ? new Grid() : new Rings(this.scene);
    this.lookout.camera.centre = this.layout.point(...subject);
    byId('unroll').ariaPressed = String(this.layout instanceof Grid);
    this.show(this.moment);
  }

  recolour() {
    this.colours = new Colours(this.scene);
    this.#explain();
    this.#redraw();
  }

  relabel() {
    for (const pane of this.panes) pane.label();
    this.#explain();
    this.show(this.moment);
  }

  #explain() {
    drawLegend(this.scene, this.colours, this.#hasPiled);
  }

  /** @param {Point} pixel */
  #cellAt(pixel) {
    const [row, col] = this.layout.cellAt(toUnits(this.lookout.camera.view(), pixel));
    return this.holds([row, col]) ? /** @type {Cell} */ ([row, col]) : null;
  }

  /**
   * Whether a cell is on the board or in its margin.
   * @param {Cell} cell
   */
  holds([row, col]) {
    const { rows, cols, margin } = this.scene;
    return Math.min(row, col) > -margin && row <= rows + margin && col <= cols + margin;
  }

  #inspect() {
    const cell = this.hovered ?? this.chosen;
    byId('inspector').replaceChildren(...(cell ? readCell(this.moment, cell) : [make('p', WORDS.chooseCell())]));
    byId('reading').classList.toggle('chosen', this.chosen !== null);
  }

  #measure() {
    const { width, height } = this.panes[0].canvas.getBoundingClientRect();
    Object.assign(this.lookout.camera, { width, height, bounds: this.layout.bounds(this.moment.extent()) });
  }

  /** Draws once, however many things change before the next frame. */
  #redraw() {
    if (!this.#isStale) requestAnimationFrame(() => this.#draw());
    this.#isStale = true;
  }

  #draw() {
    this.#isStale = false;
    this.#measure();
    const { layout, colours, moment, lookout: { camera } } = this;
    const view = camera.view();
    byId('panes').classList.toggle('zoomed', camera.isZoomed);
    this.panes.forEach(({ canvas }, index) => {
      const pen = freshPen(canvas, view.width, view.height);
      new Painter(pen, { view, layout, colours, moment }, moment.sides[index]).paint(this.chosen);
    });
  }
}
