// The colours of cells and pieces in the current theme.

import { make } from 'page/dom.js';
import { BLANK } from 'page/run.js';
/** @import { Scene } from 'page/data.js' */

/**
 * @typedef {number[]} Rgb
 * @typedef {{rgb: Rgb, fill: string, ink: string}} Shade A cell's colour, and the colour of text on it.
 */

/** From little to much, for the light theme and the dark one. */
const RAMPS = {
  heat: [['#fff0dc', '#fdc48a', '#f58551', '#b92c24'], ['#44302e', '#8a3b2b', '#dd6a2f', '#ffc878']],
  earth: [['#faf1d8', '#edd291', '#d3a24c', '#855219'], ['#3a3629', '#6d5728', '#b98b35', '#f5d88d']],
  water: [['#e2f0fb', '#acd3f2', '#63a8e0', '#1c5aa6'], ['#24384d', '#24558a', '#3f8bd1', '#addbff']],
};
const LEVELS = 48;
const DISTINCT = ['#56b4e9', '#f0a12c', '#35b88f', '#d98ab9', '#e8d94a', '#9a8cf0'];
const PIECES = [
  ['#23304a', '#00766c', '#6b3fc4', '#9a4a00', '#1f62c9', '#55690a'],
  ['#f1f4fb', '#5fe0cf', '#c6adff', '#ffc069', '#93c2ff', '#cbe36b'],
];

export class Colours {
  /** @param {Scene} scene */
  constructor(scene) {
    const style = getComputedStyle(document.documentElement);
    const variable = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    const theme = document.documentElement.dataset.theme === 'dark' ? 1 : 0;
    this.card = variable('card');
    this.line = variable('line');
    this.ink = variable('ink');
    this.faint = variable('faint');
    this.accent = variable('accent');
    this.bad = variable('bad');
    this.badRgb = parseColour(this.bad);
    this.pieces = PIECES[theme];
    this.palette = scene.palette;

    const tile = parseColour(variable('tile'));
    this.nothing = { ...shadeOf(tile), ink: this.faint };
    const muted = (/** @type {string} */ css) => shadeOf(blend(tile, parseColour(css), theme ? 0.55 : 0.75));
    if (scene.palette === 'terrain') this.shades = scene.terrain.map(([, css]) => muted(css));
    else if (scene.palette === 'distinct') this.shades = DISTINCT.map(muted);
    else this.shades = ramp(RAMPS[scene.palette][theme].map(parseColour));
  }

  /** Whether numbers are amounts, so that more is darker and a difference means something. */
  get isRamp() {
    return this.palette !== 'terrain' && this.palette !== 'distinct';
  }

  /**
   * @param {number} number
   * @param {number} most The largest on the board.
   * @returns {Shade}
   */
  cell(number, most) {
    if (this.palette === 'terrain' && number !== BLANK) return this.shades[number] ?? this.nothing;
    if (number <= 0) return this.nothing;
    if (this.palette === 'distinct') return this.shades[(number - 1) % this.shades.length];
    // A board of ones is not a board of extremes.
    return this.shades[Math.floor((number / Math.max(most, 6)) * (LEVELS - 1))];
  }

  /** @param {number} index */
  piece(index) {
    return this.pieces[index % this.pieces.length];
  }
}

/** @param {Rgb[]} stops */
function ramp(stops) {
  return Array.from({ length: LEVELS }, (_, level) => {
    const place = (level / LEVELS) * (stops.length - 1);
    return shadeOf(blend(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1));
  });
}

/** @type {(from: Rgb, to: Rgb, part: number) => Rgb} */
const blend = (from, to, part) => from.map((channel, index) => Math.round(channel + (to[index] - channel) * part));

/**
 * @param {Rgb} rgb
 * @returns {Shade}
 */
function shadeOf(rgb) {
  const [red, green, blue] = rgb.map((channel) => (channel / 255) ** 2.2);
  // At this luminance black and white contrast equally with it, by more than 4.5 to 1.
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
  return { rgb, fill: `rgb(${rgb.join(' ')})`, ink: isLight ? '#000000' : '#ffffff' };
}

/**
 * Any CSS colour, as the browser reads it.
 * @param {string} css
 * @returns {Rgb}
 */
function parseColour(css) {
  const probe = document.documentElement.appendChild(make('span'));
  probe.style.color = css;
  const channels = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return channels.slice(0, 3).map(Number);
}
