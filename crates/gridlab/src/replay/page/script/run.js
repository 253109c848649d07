// One run's frames, decoded on demand.

import { Reader } from 'page/data.js';
/** @import { Cell, Mark, Scene } from 'page/data.js' */

export const BLANK = -(2 ** 31);

/**
 * A cell as one number, for maps. It may lie off the board.
 * @param {number} row
 * @param {number} col
 */
export const keyOf = (row, col) => (row + 1024) * 4096 + col + 1024;

/**
 * @param {number} key
 * @returns {Cell}
 */
export const cellOf = (key) => [(key >> 12) - 1024, (key & 4095) - 1024];

/**
 * @typedef {object} Frame
 * @property {{en: string, ko: string}} caption
 * @property {[name: number, value: string][]} totals
 * @property {Mark[]} marks
 * @property {Map<number, number>} before The earlier number of each changed cell, by key.
 */

export class Run {
  /**
   * Goes through the stream once, to note where frames start and to copy the board now and then.
   * @param {Scene} scene
   * @param {Uint8Array} bytes
   */
  constructor(scene, bytes) {
    const reader = new Reader(bytes, 0);
    this.scene = scene;
    this.bytes = bytes;
    this.length = reader.count();
    this.rounds = new Int32Array(this.length);
    this.phases = new Uint16Array(this.length);
    this.starts = new Uint32Array(this.length);
    this.board = new Int32Array(scene.rows * scene.cols).fill(BLANK);
    /** @type {{index: number, board: Int32Array}[]} */
    this.copies = [];

    // The copies then take about twice the stream's memory at most, and no seek reads far.
    const spacing = Math.max(1 << 17, this.board.byteLength / 2);
    for (let index = 0, round = 0, copied = -Infinity; index < this.length; index++) {
      this.rounds[index] = round += reader.signed();
      this.starts[index] = reader.at;
      this.#applyChanges(reader);
      const end = reader.count() + reader.at;
      this.phases[index] = reader.count();
      reader.at = end;
      if (end - copied >= spacing) {
        this.copies.push({ index, board: this.board.slice() });
        copied = end;
      }
    }
    /** The frame that `board` shows. */
    this.index = this.length - 1;
  }

  /** @param {Reader} reader */
  #applyChanges(reader) {
    for (let left = reader.count(), offset = 0; left > 0; left--) {
      offset += reader.signed();
      this.board[offset] += reader.signed();
    }
  }

  /**
   * Brings the board to a frame.
   * @param {number} index
   * @returns {Frame}
   */
  seek(index) {
    const copy = this.copies.findLast((it) => it.index <= index) ?? this.copies[0];
    if (this.index > index || this.index < copy.index) {
      this.board.set(copy.board);
      this.index = copy.index;
    }
    while (this.index < index) this.#applyChanges(new Reader(this.bytes, this.starts[++this.index]));
    return this.#frame();
  }

  #frame() {
    const reader = new Reader(this.bytes, this.starts[this.index]);
    const { cols } = this.scene;
    /** @type {Frame} */
    const frame = { caption: { en: '', ko: '' }, totals: [], marks: [], before: new Map() };
    for (let left = reader.count(), offset = 0; left > 0; left--) {
      offset += reader.signed();
      const before = (this.board[offset] - reader.signed()) | 0;
      // The start only fills the board.
      if (this.index > 0) frame.before.set(keyOf(Math.floor(offset / cols) + 1, (offset % cols) + 1), before);
    }
    // The length and the phase, which are known.
    reader.count();
    reader.count();
    frame.caption = { en: reader.text(), ko: reader.text() };
    for (let left = reader.count(); left > 0; left--) {
      frame.totals.push([reader.count(), reader.text()]);
    }
    for (let left = reader.count(), row = 0, col = 0; left > 0; left--) {
      const code = reader.count();
      const facing = (code >> 1) % 9;
      row += reader.signed();
      col += reader.signed();
      const number = code & 1 ? reader.signed() : null;
      frame.marks.push([Math.floor(code / 18), row, col, facing === 8 ? null : facing, number]);
    }
    return frame;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  has(row, col) {
    return row >= 1 && row <= this.scene.rows && col >= 1 && col <= this.scene.cols;
  }

  /**
   * The number on a cell; `BLANK` if there is none, on the board or off it.
   * @param {number} row
   * @param {number} col
   */
  at(row, col) {
    return this.has(row, col) ? this.board[(row - 1) * this.scene.cols + col - 1] : BLANK;
  }
}
