// What each number of the level is worth, as a tornado chart and in sentences.
/** @import {Reply} from '../core/types.js' */
import {html, svg} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {amount, t} from '../core/language.js';
import {barKey, shapeKey} from '../core/legend.js';
import {exactly, figure, isNarrow, ticksAcross} from '../core/plot.js';
import {Inquiry, solvingWith} from './inquiry.js';
import {aside, listOf} from './parts.js';

/** @typedef {{value: number, status: string, objective: number | null}} Side */
/** @typedef {{name: string, lower: Side | null, higher: Side | null, text: string}} Parameter */

const SIDES = /** @type {const} */ (['lower', 'higher']),
  MOST_BARS = 10,
  CROSS = 'm-4 -4l8 8m0 -8l-8 8';

const drawDownloads = downloads('sensitivity');

/** On a phone a name stands over its bars, and elsewhere beside them. */
const layout = () =>
  isNarrow()
    ? {width: 480, left: 0, label: 22, bar: 17, room: 150}
    : {width: 620, left: 180, label: 0, bar: 12, room: 100};

/** @param {Side} side @param {number} base @param {{x: (change: number) => number, y: number, bar: number}} place @param {string} className */
function drawSide({value, status, objective}, base, {x, y, bar}, className) {
  const change = objective === null ? 0 : objective - base,
    [from, to] = [x(0), x(change)].sort((a, b) => a - b);
  const tip = svg(
    'title',
    {},
    t('labelled', exactly(value), objective === null ? t(status) : amount(objective)),
  );
  const words = (/** @type {number} */ at, /** @type {string} */ text) =>
    svg('text', {x: at, y: y + bar - 2, 'text-anchor': change < 0 ? 'end' : 'start'}, text);
  if (objective === null)
    return [
      svg('path', {d: `M${to + 7} ${y + bar / 2}${CROSS}`, class: 'missing'}, tip),
      words(to + 16, `${t(status)} (${exactly(value)})`),
    ];
  return [
    svg('rect', {x: from, y, width: Math.max(to - from, 1), height: bar - 1, class: className}, tip),
    words(
      change < 0 ? from - 4 : to + 4,
      `${change > 0 ? '+' : ''}${amount(Math.abs(change) < 100 ? change : Math.round(change))} (${exactly(value)})`,
    ),
  ];
}

/** @param {Parameter[]} parameters @param {number} base the level's own objective */
function drawTornado(parameters, base) {
  const {width, left, label, bar, room} = layout(),
    pitch = label + 2 * bar + 8,
    foot = parameters.length * pitch;
  const changes = parameters.flatMap(row => SIDES.map(side => (row[side]?.objective ?? base) - base)),
    [least, most] = [Math.min(0, ...changes), Math.max(0, ...changes)],
    span = width - left - 2 * room;
  const x = (/** @type {number} */ change) => left + room + ((change - least) / (most - least || 1)) * span;
  return svg(
    'svg',
    {viewBox: `0 0 ${width} ${foot + 2 * bar}`, class: 'plot', role: 'img'},
    ticksAcross(least, most, span).flatMap(change => [
      svg('line', {x1: x(change), x2: x(change), y2: foot, class: 'grid'}),
      svg('text', {x: x(change), y: foot + bar + 2, 'text-anchor': 'middle'}, exactly(change)),
    ]),
    svg('line', {x1: x(0), x2: x(0), y2: foot, class: 'axis'}),
    parameters.flatMap((row, i) => [
      svg('text', {y: i * pitch + (label ? label - 5 : bar + 4), class: 'name'}, row.name),
      ...SIDES.flatMap((side, k) => {
        const place = {x, y: i * pitch + label + k * bar, bar};
        return row[side] ? drawSide(row[side], base, place, side) : [];
      }),
    ]),
  );
}

/** @param {() => void} redraw */
export function sensitivityCard(redraw) {
  /** @type {Inquiry<Reply & {sensitivity?: Parameter[]}>} */
  const inquiry = new Inquiry('sensitivity', solvingWith({extras: ['sensitivity']}), redraw);
  return () =>
    inquiry.draw((reply, snapshot) => {
      const {sensitivity} = reply,
        base = (reply.players?.[0] ?? reply).objective;
      if (!sensitivity?.length || typeof base !== 'number') return [aside(t('noSensitivity'))];
      const picture = drawTornado(sensitivity.slice(0, MOST_BARS), base),
        keys = SIDES.map(side => barKey(t(`side-${side}`), side));
      if (picture.querySelector('.missing')) keys.push(shapeKey(t('sideMissing'), CROSS, 'missing'));
      return [
        figure(snapshot, 'sensitivity', {picture, title: t('changeFrom', amount(base)), keys}),
        html(
          'details',
          {},
          html('summary', {}, t('allParameters', sensitivity.length)),
          listOf(sensitivity.map(row => row.text)),
        ),
        drawDownloads(snapshot, () => reply),
      ];
    });
}
