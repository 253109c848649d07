// A button for each phase of the round. They wrap, and past a few rows they scroll.

import { byId, make } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { WORDS } from 'page/words.js';
/** @import { Timeline } from 'page/timeline.js' */

export class Phases {
  list = byId('phases');
  place = byId('place');
  /** The first step of the round that is listed. */
  #first = -1;

  /**
   * @param {Timeline} timeline
   * @param {(step: number) => void} go
   */
  constructor(timeline, go) {
    this.timeline = timeline;
    this.go = go;
    addEventListener('resize', () => this.place.style.removeProperty('min-height'));
  }

  /** Has the next `show` make the buttons again. */
  forget() {
    this.#first = -1;
    this.place.style.removeProperty('min-height');
  }

  /** @param {number} step */
  show(step) {
    const { timeline, list } = this;
    const { round } = timeline.label(step);
    const first = timeline.startOf(round);
    if (first !== this.#first) this.#fill(first, timeline.startOf(round + 1));
    list.querySelectorAll('button').forEach((button, index) => {
      button.ariaCurrent = first + index === step ? 'step' : null;
      if (button.ariaCurrent) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
    });
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  #fill(first, end) {
    const { timeline, place } = this;
    const phases = Array.from({ length: end - first }, (_, at) => timeline.label(first + at).phase);
    /** @type {number[]} */
    const seen = [];
    this.#first = first;
    this.list.replaceChildren(...phases.map((index, at) => {
      const [phase, count] = [LAB.name(index), (seen[index] = (seen[index] ?? 0) + 1)];
      const name = phases.indexOf(index) === phases.lastIndexOf(index) ? phase : WORDS.repeatedPhase({ phase, count });
      const button = make('button', timeline.differs(first + at) ? '≠ ' : '', name);
      button.addEventListener('click', () => this.go(first + at));
      return button;
    }));
    // It never shrinks again, or the boards would jump from round to round.
    place.style.minHeight = `${place.getBoundingClientRect().height}px`;
  }
}
