// One run's card: its name, how it ends, the step's caption and totals, and the canvas.

import { header, linesOf } from 'page/data.js';
import { byId, find, make } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { WORDS } from 'page/words.js';
/** @import { Moment, Side } from 'page/timeline.js' */

const HALTS = { crash: WORDS.crashes, endless: WORDS.neverEnds, unknown: WORDS.endUnknown };

/** @param {number} index */
export function runName(index) {
  if (header.runs.length === 1) return WORDS.onlyRun();
  return header.program ? [WORDS.rules(), header.program.name][index] : [WORDS.rightRun, WORDS.mistakenRun][index]();
}

export class Pane {
  root = find('.pane', HTMLElement, document.importNode(find('#pane', HTMLTemplateElement).content, true));
  canvas = find('canvas', HTMLCanvasElement, this.root);

  /** @param {number} index */
  constructor(index) {
    this.index = index;
    byId('panes').append(this.root);
  }

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, HTMLElement, this.root);
  }

  label() {
    const [{ outcome, answer, scene }, run] = [header.runs[this.index], runName(this.index)];
    this.#part('name').textContent = run;
    this.#part('ending').textContent = this.#part('ending').title = outcome === 'answer' ? printing(linesOf(answer)) : HALTS[outcome]();
    this.canvas.ariaLabel = WORDS.board({ run, rows: scene.rows, cols: scene.cols });
  }

  /** @param {Moment} moment */
  show({ sides, isComparable }) {
    const side = sides[this.index];
    this.root.classList.toggle('waiting', !side.moves);
    this.#part('caption').replaceChildren(...captionOf(side));
    this.#part('totals').replaceChildren(...side.totals.map(([name, value]) => {
      const total = make('span', LAB.name(name), ' ', make('b', value));
      total.classList.toggle('unlike', isComparable && sides.some((other) => other.totals.some((it) => it[0] === name && it[1] !== value)));
      return total;
    }));
  }
}

/** @param {string[]} lines */
function printing(lines) {
  if (lines.length === 0) return WORDS.printsNothing();
  return lines.length === 1 ? WORDS.prints({ answer: lines[0] }) : WORDS.printsLines({ count: lines.length });
}

/**
 * What a run did in this step.
 * @param {Side} side
 */
function captionOf(side) {
  const { index, length, phases } = side.run;
  if (!header.draws) return [LAB.caption(side)];
  if (side.moves) return [make('b', LAB.name(phases[index])), ' · ', LAB.caption(side)];
  if (header.program) return [WORDS.notSeen()];
  return [index === length - 1 ? WORDS.noMoreSteps() : WORDS.skipsPhase()];
}
