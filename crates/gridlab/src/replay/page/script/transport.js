// Moving along the timeline: the slider, the round and its phases, and playing.

import { header } from 'page/data.js';
import { byId, clamp, find, make, penOf } from 'page/dom.js';
/** @import { Timeline } from 'page/timeline.js' */

export class Transport {
  slider = find('#timeline', HTMLInputElement);
  roundField = find('#round', HTMLInputElement);
  speed = find('#speed', HTMLSelectElement);
  step = 0;
  /** @type {number | null} The pending animation frame, while playing. */
  #playing = null;
  /** The first step of the round whose phases are listed. */
  #listed = -1;

  /**
   * @param {Timeline} timeline
   * @param {(step: number) => void} onMove
   */
  constructor(timeline, onMove) {
    this.timeline = timeline;
    this.onMove = onMove;
    const rounds = String(timeline.label(timeline.last).round);
    byId('round-word').textContent = header.runs[0].scene.round_word;
    byId('rounds').textContent = `of ${rounds}`;
    this.roundField.max = rounds;
    this.roundField.style.width = `${rounds.length + 2}ch`;
    this.slider.max = String(timeline.last);
    this.slider.addEventListener('input', () => this.go(this.slider.valueAsNumber));
    this.roundField.addEventListener('focus', () => this.pause());
    this.roundField.addEventListener('change', () => {
      const round = this.roundField.valueAsNumber;
      this.go(Number.isNaN(round) ? this.step : timeline.startOf(round));
      this.roundField.blur();
    });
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
    this.slider.ariaValueText = `${header.runs[0].scene.round_word} ${round}, ${phase}`;
    this.roundField.value = String(round);
    this.#showPhases(round);
    this.onMove(this.step);
  }

  /** @param {number} round */
  #showPhases(round) {
    const [{ timeline }, list] = [this, byId('phases')];
    const first = timeline.startOf(round);
    if (first !== this.#listed) {
      this.#listed = first;
      list.replaceChildren();
      const phases = Array.from({ length: timeline.startOf(round + 1) - first }, (_, at) => timeline.label(first + at).phase);
      const seen = new Map();
      phases.forEach((phase, at) => {
        seen.set(phase, (seen.get(phase) ?? 0) + 1);
        const name = phases.indexOf(phase) === phases.lastIndexOf(phase) ? phase : `${phase} ${seen.get(phase)}`;
        const button = make('button', `${timeline.differs(first + at) ? '≠ ' : ''}${name}`);
        button.addEventListener('click', () => this.go(first + at));
        list.append(button);
      });
    }
    list.querySelectorAll('button').forEach((button, index) => {
      button.ariaCurrent = first + index === this.step ? 'step' : null;
      if (button.ariaCurrent) list.scrollLeft = button.offsetLeft - (list.clientWidth - button.offsetWidth) / 2;
    });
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
