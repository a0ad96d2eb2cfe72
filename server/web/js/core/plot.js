// Axes, for the charts, the histogram and the sweep.
/** @import {Figure} from './pictures.js' */
/** @import {Snapshot} from './types.js' */
import {html, svg} from './dom.js';
import {drawLegend} from './legend.js';
import {pictureButtons} from './pictures.js';

const MARGIN = {left: 50, right: 22, top: 8},
  GAP = 6;

export const isNarrow = () => matchMedia('(max-width: 480px)').matches;

/** As figures.css sets it for a plot. */
const fontSize = () => (isNarrow() ? 17 : 11);

/** Room for the longest of some numerals. @param {string[]} labels */
export const widthOf = labels => Math.max(...labels.map(label => label.length)) * 0.64 * fontSize();

/** A number with all its decimals, but for the noise of rounding. @param {number} value */
export const exactly = value => (value + 0).toLocaleString('en', {maximumSignificantDigits: 14});

/** Round values that cover a range. @param {number} least @param {number} most @param {number} count about how many */
export function ticks(least, most, count) {
  const isFlat = most - least <= Math.abs(most) * 1e-11,
    rough = (isFlat ? Math.abs(most) || 1 : most - least) / count,
    power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find(factor => factor * power >= rough) ?? 10),
    first = Math.floor(least / step + 1e-9);
  return Array.from({length: Math.max(Math.ceil(most / step - 1e-9) - first, 1) + 1}, (_, i) =>
    Number(((first + i) * step).toPrecision(14)),
  );
}

/** As many round values within a range as have room side by side. @param {number} left @param {number} right @param {number} room */
export function ticksAcross(left, right, room) {
  for (let count = room / 60; count >= 1; count /= 1.5) {
    const values = ticks(left, right, count).filter(value => value >= left && value <= right);
    if (values.length < 2) break;
    if (((values[1] - values[0]) / (right - left)) * room >= widthOf(values.map(exactly)) + GAP)
      return values;
  }
  return left < right && room >= widthOf([left, right].map(exactly)) + GAP ? [left, right] : [left];
}

/** @param {number[]} xs @param {number[]} ys the values that must fit @param {number} width @param {number} height */
export function axes(xs, ys, width, height) {
  const [left, right] = [Math.min(...xs), Math.max(...xs)],
    levels = ticks(Math.min(...ys), Math.max(...ys), height / 45);
  const [bottom, top] = [levels[0], levels[levels.length - 1]];
  const overhang = widthOf(ticksAcross(left, right, width).map(exactly)) / 2 + GAP,
    start = Math.max(MARGIN.left, widthOf(levels.map(exactly)) + GAP, overhang),
    end = width - Math.max(MARGIN.right, overhang);
  const x = (/** @type {number} */ value) => start + ((value - left) / (right - left || 1)) * (end - start);
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((top - value) / (top - bottom)) * (height - MARGIN.top - fontSize() * 1.9);
  const frame = svg(
    'svg',
    {viewBox: `0 0 ${width} ${height}`, class: 'plot', role: 'img'},
    levels.flatMap(value => [
      svg('line', {x1: start, x2: end, y1: y(value), y2: y(value), class: 'grid'}),
      svg('text', {x: start - GAP, y: y(value) + 4, 'text-anchor': 'end'}, exactly(value)),
    ]),
    ticksAcross(left, right, end - start).map(value =>
      svg('text', {x: x(value), y: height - 4, 'text-anchor': 'middle'}, exactly(value)),
    ),
  );
  return {frame, x, y, top: y(top), bottom: y(bottom)};
}

/**
 * A chart with its caption, the buttons that save it and, unless it shares one, its legend.
 * @param {Snapshot} snapshot @param {string} name of its files @param {Figure} chart
 * @param {{aside?: Node | string, sharesLegend?: boolean}} [more]
 */
export function figure(snapshot, name, chart, {aside, sharesLegend} = {}) {
  chart.picture.ariaLabel = chart.title;
  return html(
    'figure',
    {},
    html('figcaption', {}, html('span', {}, chart.title), aside, pictureButtons(snapshot, name, chart)),
    chart.picture,
    !sharesLegend && drawLegend(chart.keys),
  );
}
