// The panes, one for each run, with their shared camera and the chosen cell.

import { Painter } from 'page/board.js';
import { Camera } from 'page/camera.js';
import { Colours } from 'page/colours.js';
import { header } from 'page/data.js';
import { byId, clamp, find, freshPen, make } from 'page/dom.js';
import { Grid, Rings, boxAround, toPixels, toUnits } from 'page/geometry.js';
import { watchGestures } from 'page/gestures.js';
import { drawLegend } from 'page/legend.js';
import { RUN_NAMES, captionOf, describeCell } from 'page/words.js';
/** @import { Cell } from 'page/data.js' */
/** @import { Layout, Point } from 'page/geometry.js' */
/** @import { Moment } from 'page/timeline.js' */

/** Pixels a cell at which its number, gain and pieces can all be read. */
const READABLE = 48;

export class Stage {
  scene = header.runs[0].scene;
  camera = new Camera();
  colours = new Colours(this.scene);
  /** @type {Layout} */
  layout = this.scene.layout === 'rings' ? new Rings(this.scene) : new Grid();
  follows = true;
  /** @type {Cell | null} */
  chosen = null;
  /** @type {Cell | null} */
  hovered = null;
  #isStale = false;

  /**
   * @param {Moment} moment
   * @param {{turn: (way: number) => void, choose: () => void}} on A swipe, and a change of the chosen cell.
   */
  constructor(moment, on) {
    this.moment = moment;
    this.on = on;
    this.panes = header.endings.map((ending, index) => this.#addPane(ending, index));
    byId('panes').classList.toggle('wide', this.scene.layout === 'rings' || this.scene.cols + 2 * this.scene.margin > 6);
    byId('unroll').hidden = this.scene.layout !== 'rings';
    drawLegend(this.scene, this.colours);
    new ResizeObserver(() => this.#draw()).observe(this.panes[0].canvas);

    // Open close up if the whole board would be a blur, or would hide the difference that it opens on.
    this.show(moment);
    const focus = moment.focus();
    const isHidden = focus && moment.differs(...focus) && this.camera.fitting * this.layout.room < 20;
    if (focus && (isHidden || this.camera.fitting < 2.5)) {
      this.camera.zoom = READABLE;
      this.camera.centre = this.layout.point(...focus);
    }
  }

  /**
   * @param {string} ending
   * @param {number} index
   */
  #addPane(ending, index) {
    const root = find('.pane', HTMLElement, document.importNode(find('#pane', HTMLTemplateElement).content, true));
    const part = (/** @type {string} */ name) => find(name, HTMLElement, root);
    const canvas = find('canvas', HTMLCanvasElement, root);
    const name = header.runs.length > 1 ? `${RUN_NAMES[index]} run` : 'A right program';
    part('.name').textContent = name;
    part('.ending').textContent = ending;
    canvas.ariaLabel = `${name}: a board of ${this.scene.rows} by ${this.scene.cols}. Hold Shift and press the arrow keys to read its cells.`;
    watchGestures(canvas, {
      hover: (pixel) => {
        this.hovered = pixel && this.#cellAt(pixel);
        this.#inspect();
      },
      tap: (pixel) => this.choose(String(this.#cellAt(pixel)) === String(this.chosen) ? null : this.#cellAt(pixel)),
      drag: (right, down) => {
        this.camera.drag(right, down);
        this.#redraw();
      },
      swipe: (way) => this.camera.isZoomed || this.on.turn(way),
      magnify: (factor, pixel) => {
        this.camera.magnify(factor, pixel);
        this.#redraw();
      },
    });
    byId('panes').append(root);
    return { root, canvas, caption: part('.caption'), totals: part('.totals') };
  }

  /** @param {Moment} moment */
  show(moment) {
    this.moment = moment;
    moment.sides.forEach((side, index) => {
      const { root, caption, totals } = this.panes[index];
      const [phase, sentence] = captionOf(side);
      root.classList.toggle('waiting', !side.moves);
      caption.replaceChildren(...(phase ? [make('b', phase), ' · '] : []), sentence);
      totals.replaceChildren(...side.totals.map(([name, value]) => {
        const total = make('span', `${name} `, make('b', value));
        const isUnlike = moment.sides.some((other) => other.totals.some((it) => it[0] === name && it[1] !== value));
        total.classList.toggle('unlike', isUnlike);
        return total;
      }));
    });
    this.#inspect();
    this.#measure();
    if (this.follows && !this.chosen && this.camera.isZoomed) this.#follow();
    this.#redraw();
  }

  #follow() {
    const touched = this.moment.touched();
    if (touched.length === 0 || this.#reveal(touched)) return;
    const focus = this.moment.focus();
    if (focus) this.#reveal([focus]);
  }

  /** @param {Cell[]} cells */
  #reveal(cells) {
    return this.camera.reveal(boxAround(cells.map((cell) => this.layout.point(...cell))));
  }

  /** @param {Cell | null} cell */
  choose(cell) {
    this.chosen = cell;
    this.hovered = null;
    if (cell) this.#reveal([cell]);
    this.#inspect();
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

  /** @param {number} factor Zero fits the board. */
  zoom(factor) {
    const { camera } = this;
    const focus = this.chosen ?? (this.follows ? this.moment.focus() : null);
    const [x, y] = toPixels(camera.view(), focus ? this.layout.point(...focus) : camera.centre);
    camera.magnify(factor, [clamp(x, 0, camera.width), clamp(y, 0, camera.height)]);
    this.#redraw();
  }

  toggleFollow() {
    this.follows = !this.follows;
    byId('follow').ariaPressed = String(this.follows);
    this.show(this.moment);
  }

  toggleRings() {
    if (this.scene.layout !== 'rings') return;
    this.layout = this.layout instanceof Rings ? new Grid() : new Rings(this.scene);
    byId('unroll').ariaPressed = String(this.layout instanceof Grid);
    this.show(this.moment);
  }

  recolour() {
    this.colours = new Colours(this.scene);
    drawLegend(this.scene, this.colours);
    this.#redraw();
  }

  /** @param {Point} pixel */
  #cellAt(pixel) {
    const [row, col] = this.layout.cellAt(toUnits(this.camera.view(), pixel));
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
    const [inspector, cell] = [byId('inspector'), this.hovered ?? this.chosen];
    inspector.textContent = cell ? describeCell(this.moment, cell) : 'Choose a cell to read it.';
    inspector.classList.toggle('hint', !cell);
  }

  #measure() {
    const { width, height } = this.panes[0].canvas.getBoundingClientRect();
    Object.assign(this.camera, { width, height, bounds: this.layout.bounds(this.moment.extent()) });
  }

  /** Draws once, however many things change before the next frame. */
  #redraw() {
    if (!this.#isStale) requestAnimationFrame(() => this.#draw());
    this.#isStale = true;
  }

  #draw() {
    this.#isStale = false;
    this.#measure();
    const { layout, colours, moment } = this;
    const view = this.camera.view();
    byId('panes').classList.toggle('zoomed', this.camera.isZoomed);
    this.panes.forEach(({ canvas }, index) => {
      const pen = freshPen(canvas, view.width, view.height);
      new Painter(pen, { view, layout, colours, moment }, moment.sides[index]).paint(this.chosen);
    });
  }
}
