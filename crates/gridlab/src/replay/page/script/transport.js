// Moving along the timeline: the slider, the round and its phases, and playing.

import { byId, clamp, find, penOf } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { Phases } from 'page/phases.js';
import { WORDS } from 'page/words.js';
/** @import { Timeline } from 'page/timeline.js' */

export class Transport {
  slider = find('#timeline', HTMLInputElement);
  roundField = find('#round', HTMLInputElement);
  speed = find('#speed', HTMLSelectElement);
  step = 0;
  /** @type {number | null} The pending animation frame, while playing. */
  #playing = null;

  /**
   * @param {Timeline} timeline
   * @param {(step: number) => void} onMove
   */
  constructor(timeline, onMove) {
    this.timeline = timeline;
    this.onMove = onMove;
    this.phases = new Phases(timeline, (step) => this.go(step));
    this.slider.max = String(timeline.last);
    this.slider.addEventListener('input', () => this.go(this.slider.valueAsNumber));
    this.#watchRoundField();
  }

  /** What is typed replaces the number. Enter goes there, Escape does not, and both give the keys back. */
  #watchRoundField() {
    const { roundField: field, timeline } = this;
    const goThere = () => this.go(Number.isNaN(field.valueAsNumber) ? this.step : timeline.startOf(field.valueAsNumber));
    field.max = String(timeline.lastRound);
    field.style.width = `${field.max.length + 2}ch`;
    field.addEventListener('focus', () => {
      this.pause();
      field.select();
    });
    field.addEventListener('click', () => field.select());
    field.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') goThere();
      if (key === 'Escape') this.go(this.step);
      if (key === 'Enter' || key === 'Escape') field.blur();
    });
    field.addEventListener('blur', () => field.valueAsNumber === timeline.label(this.step).round || goThere());
  }

  /** @param {string} [digit] The first, if it has been typed. */
  askForRound(digit) {
    this.roundField.focus();
    if (digit) this.roundField.value = digit;
  }

  relabel() {
    this.phases.forget();
    this.#move(this.step);
  }

  /** @param {number} step */
  go(step) {
    this.pause();
    this.#move(step);
  }

  /** @param {number} way */
  turn(way) {
    this.go(this.step + way);
  }

  /**
   * Goes to the end of the next round or of the previous one, where programs print their boards.
   * @param {number} way
   */
  turnRound(way) {
    const { timeline } = this;
    const { round } = timeline.label(way > 0 ? Math.min(this.step + 1, timeline.last) : this.step);
    this.go(timeline.startOf(way > 0 ? round + 1 : round) - 1);
  }

  /** @param {number} way */
  changeSpeed(way) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + way, 0, this.speed.length - 1);
  }

  togglePlay() {
    if (this.#playing !== null) return this.pause();
    if (this.step === this.timeline.last) this.#move(0);
    let [then, due] = [performance.now(), 0.7];
    const tick = () => {
      // A hidden tab gets no frames, and should not leap when it returns.
      due += (Math.min(performance.now() - then, 250) / 1000) * Number(this.speed.value);
      then = performance.now();
      if (due >= 1) this.#move(this.step + Math.floor(due));
      due %= 1;
      if (this.step === this.timeline.last) this.pause();
      else this.#setPlaying(requestAnimationFrame(tick));
    };
    tick();
  }

  pause() {
    if (this.#playing !== null) cancelAnimationFrame(this.#playing);
    this.#setPlaying(null);
  }

  /** @param {number | null} frame */
  #setPlaying(frame) {
    this.#playing = frame;
    byId('play').ariaPressed = String(frame !== null);
    // A screen reader cannot keep up with play.
    byId('panes').ariaBusy = String(frame !== null);
  }

  /** @param {number} step */
  #move(step) {
    this.step = clamp(step, 0, this.timeline.last);
    const { round, phase } = this.timeline.label(this.step);
    this.slider.value = String(this.step);
    this.slider.ariaValueText = round === 0 ? LAB.name(phase) : WORDS.place({ round: LAB.round(round), phase: LAB.name(phase) });
    this.roundField.value = String(round);
    this.phases.show(this.step);
    this.onMove(this.step);
  }

  /**
   * Colours the stretches of the slider's track over which the runs differ.
   * @param {string} colour
   */
  markDifferences(colour) {
    const [canvas, { last }] = [find('#differences', HTMLCanvasElement), this.timeline];
    canvas.width = 1000;
    const pen = penOf(canvas);
    const place = (/** @type {number} */ step) => (step / Math.max(1, last)) * canvas.width;
    pen.fillStyle = colour;
    for (let step = 0; step <= last; step++) {
      const from = step;
      while (this.timeline.differs(step)) step++;
      if (step > from) pen.fillRect(place(from - 0.5) - 1, 0, place(step - from) + 2, 1);
    }
  }
}
