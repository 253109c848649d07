// The words that come from the lab, in the page's language where the lab has them.

import { header } from 'page/data.js';
import { locale } from 'page/locale.js';
/** @import { Frame } from 'page/run.js' */

/** @type {(en: string, ko: string) => string} */
export const pick = (en, ko) => (locale === 'ko' && ko) || en;

const { korean, runs: [{ scene }] } = header;

export const LAB = {
  title: () => pick(header.title, korean.title),
  input: () => pick(header.input, korean.input),
  witness: () => pick(header.witness?.sentence ?? '', korean.witness ?? ''),
  quantity: () => pick(scene.quantity, korean.quantity),
  roundWord: () => pick(scene.round_word, korean.round_word),
  /** What a round's title has before its number, and after it. */
  aroundRound: () => pick(header.round_title, korean.round_title).split('{round}'),
  /** @type {(round: number) => string} */
  round: (round) => LAB.aroundRound().join(String(round)),
  /** @param {number} index Of a phase or a total. */
  name: (index) => pick(header.names[index], korean.names[index]),
  /** @param {number} index */
  piece: (index) => pick(header.pieces[index].name, korean.pieces[index]),
  /** @param {number} index */
  terrain: (index) => pick(scene.terrain[index][0], korean.terrain[index]),
  /**
   * @param {number} index
   * @param {'wrong' | 'right'} half
   */
  mistake: (index, half) => pick(header.mistakes[index][half], korean.mistakes[index][half]),
  /** @param {Frame} frame */
  caption: ({ caption }) => pick(caption.en, caption.ko),
};
