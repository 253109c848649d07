// Mouse, pen and touch on a board.

/** @import { Point } from 'page/geometry.js' */

/**
 * @typedef {object} Gestures
 * @property {(pixel: Point | null) => void} hover
 * @property {(pixel: Point) => void} tap
 * @property {(right: number, down: number) => void} drag
 * @property {(way: number) => void} swipe 1 is towards the left, as one turns a page.
 * @property {(factor: number, pixel: Point) => void} magnify
 */

/** A press that strays less than this many pixels is a tap; one that goes this far sideways, a swipe. */
const [TAP, SWIPE] = [6, 40];

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {Point | null} Where the press began, as long as only one pointer took part. */
  let origin = null;
  /** @type {(event: MouseEvent) => Point} */
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  /** @type {(one: Point, other: Point) => number} */
  const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    origin = pressed.size === 1 ? pixelOf(event) : null;
  });
  element.addEventListener('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) return on.hover(to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, to);
    if (other) on.magnify(distance(to, other) / Math.max(1, distance(from, other)), other);
    else on.drag(to[0] - from[0], to[1] - from[1]);
  });
  element.addEventListener('pointerup', (event) => {
    const end = pixelOf(event);
    if (!pressed.delete(event.pointerId) || !origin) return;
    const [right, down] = [end[0] - origin[0], end[1] - origin[1]];
    if (distance(origin, end) < TAP) on.tap(end);
    else if (Math.abs(right) > Math.max(SWIPE, 2 * Math.abs(down))) on.swipe(-Math.sign(right));
  });
  element.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  element.addEventListener('pointerleave', () => on.hover(null));
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller amounts.
      on.magnify(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
    },
    { passive: false },
  );
}
