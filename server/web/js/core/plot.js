// Axes, for the charts, the histogram and the sweep.
import {html, svg} from './dom.js';
import {amount} from './language.js';

const MARGIN = {left: 50, right: 22, top: 8, bottom: 20};

/** Round values that cover a range. @param {number} least @param {number} most @param {number} count about how many */
function ticks(least, most, count) {
  const rough = (most - least || Math.abs(most) || 1) / count,
    power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find(factor => factor * power >= rough) ?? 10),
    first = Math.floor(least / step + 1e-9);
  return Array.from(
    {length: Math.max(Math.ceil(most / step - 1e-9) - first, 1) + 1},
    (_, i) => (first + i) * step,
  );
}

/** @param {number[]} xs @param {number[]} ys the values that must fit @param {number} width @param {number} height */
export function axes(xs, ys, width, height) {
  const [left, right] = [Math.min(...xs), Math.max(...xs)],
    levels = ticks(Math.min(...ys), Math.max(...ys), height / 45);
  const [bottom, top] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ value) =>
    MARGIN.left + ((value - left) / (right - left || 1)) * (width - MARGIN.left - MARGIN.right);
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((top - value) / (top - bottom)) * (height - MARGIN.top - MARGIN.bottom);
  const frame = svg(
    'svg',
    {viewBox: `0 0 ${width} ${height}`, class: 'plot', role: 'img'},
    levels.flatMap(value => [
      svg('line', {x1: MARGIN.left, x2: width - MARGIN.right, y1: y(value), y2: y(value), class: 'grid'}),
      svg('text', {x: MARGIN.left - 6, y: y(value) + 4, 'text-anchor': 'end'}, amount(value)),
    ]),
    ticks(left, right, width / 70)
      .filter(value => value >= left && value <= right + 1e-9)
      .map(value => svg('text', {x: x(value), y: height - 4, 'text-anchor': 'middle'}, amount(value))),
  );
  return {frame, x, y, top: y(top), bottom: y(bottom)};
}

/** @param {Element} frame @param {string} title @param {Node | string} [aside] */
export function figure(frame, title, aside) {
  frame.ariaLabel = title;
  return html('figure', {}, html('figcaption', {}, html('span', {}, title), aside), frame);
}
