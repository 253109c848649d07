// The address names what is shown: #step=12, or #round=3, with &cell=2,5 for a chosen cell,
// and &lang=ko for a language other than the one that the page was written in.

import { header } from 'page/data.js';
import { locale } from 'page/locale.js';
/** @import { Cell } from 'page/data.js' */
/** @import { Timeline } from 'page/timeline.js' */

const linkFields = () => new URLSearchParams(location.hash.slice(1));

export function linkedLocale() {
  const asked = linkFields().get('lang');
  return asked === 'en' || asked === 'ko' ? asked : header.locale;
}

/**
 * What the address asks for. Whatever makes no sense in it is ignored.
 * @param {Timeline} timeline
 * @returns {{step: number, cell: Cell | null}}
 */
export function readLink(timeline) {
  const fields = linkFields();
  const [step, round] = ['step', 'round'].map((name) => fields.get(name)?.match(/^\d+$/)?.[0]);
  const cell = fields.get('cell')?.match(/^(-?\d+),(-?\d+)$/);
  const asked = step ?? (round === undefined ? header.opening : timeline.startOf(Number(round)));
  return { step: Math.min(Number(asked), timeline.last), cell: cell ? [Number(cell[1]), Number(cell[2])] : null };
}

/**
 * @param {number} step
 * @param {Cell | null} cell
 */
export function writeLink(step, cell) {
  history.replaceState(null, '', `#step=${step}${cell ? `&cell=${cell}` : ''}${locale === header.locale ? '' : `&lang=${locale}`}`);
}
