// A sweep as a line or a heat map.
/** @import {Figure} from '../core/pictures.js' */
/** @import {Measure, Sweep, SweepPoint} from './types.js' */
import {svg} from '../core/dom.js';
import {t} from '../core/language.js';
import {lineKey, playerClass, shapeKey} from '../core/legend.js';
import {axes, exactly, isNarrow, ticks, widthOf} from '../core/plot.js';
import {arrived, measureName, parameterNames, placeOf, whyMissing, written} from './points.js';

const LINE_HEIGHT = 24,
  LEGEND_BANDS = 32;
const SHAPES = {
  change: 'm0 -5 l5 5 l-5 5 l-5 -5 z',
  unproven: 'm-4 -4 h8 v8 h-8 z',
  missing: 'm-4 -4 l8 8 m0 -8 l-8 8',
};
const MARK_TEXTS = {change: 'sweepRouteChanges', unproven: 'sweepUnproven', missing: 'sweepMissing'};

/** @typedef {keyof typeof SHAPES} Mark */

const size = () => (isNarrow() ? [480, 380] : [720, 290]);

/** It gets lighter all the way, so it reads in grey too. @param {number} share from 0 to 1 */
const colour = share => `hsl(${245 - 190 * share} 65% ${22 + 48 * share}%)`;

/** @param {SweepPoint} point @param {Measure} measure */
const heightOf = (point, measure) => Number(point[measure]) * (measure === 'success_probability' ? 100 : 1);

/** @param {SweepPoint} point @param {Measure} measure */
const tip = (point, measure) =>
  svg('title', {}, t('labelled', placeOf(point), whyMissing(point, measure) || written(point, measure)));

/** @param {Mark} mark @param {number} x @param {number} y @param {Element} [title] */
const drawMark = (mark, x, y, title) => svg('path', {d: `M${x} ${y} ${SHAPES[mark]}`, class: mark}, title);

/** @param {string} text @param {number} x @param {number} y */
const label = (text, x, y, anchor = 'middle') => svg('text', {x, y, 'text-anchor': anchor}, text);

/** @param {SweepPoint} point @param {Measure} measure @returns {Mark | undefined} */
function markOf(point, measure) {
  if (point[measure] === null) return 'missing';
  return point.status === 'feasible' ? 'unproven' : undefined;
}

/** A parameter's values, with those still to come, so that its axis holds still. @param {Sweep} sweep @param {number} axis */
function valuesOf(sweep, axis) {
  const {from, to, step} = sweep.request.vary[axis],
    length = Math.floor((to - from) / step + 1e-9) + 1;
  if (![from, to, step].every(Number.isFinite))
    return [...new Set(arrived(sweep).map(point => point.values[axis]))];
  return Array.from({length}, (_, i) => Number((from + i * step).toFixed(12)));
}

/** The line breaks where there is no answer. @param {Sweep} sweep @param {Measure} measure @param {ReturnType<typeof axes>} plot @param {number} who */
function drawLine(sweep, measure, {frame, x, y, bottom}, who) {
  const has = (/** @type {number} */ index) => typeof sweep.points[index]?.[measure] === 'number';
  const path = sweep.points.map((point, i) =>
    has(i) ? `${has(i - 1) ? 'L' : 'M'}${x(point.values[0])} ${y(heightOf(point, measure))}` : '',
  );
  const dots = sweep.points.flatMap((point, i) => {
    const mark = markOf(point, measure) ?? (point.route_changed && has(i - 1) && 'change'),
      [cx, cy] = [x(point.values[0]), mark === 'missing' ? bottom : y(heightOf(point, measure))];
    return mark
      ? drawMark(mark, cx, cy, tip(point, measure))
      : svg('circle', {cx, cy, r: 2.5, class: `dot ${playerClass(who)}`}, tip(point, measure));
  });
  frame.append(
    svg('path', {d: path.join(' '), class: `series ${playerClass(who)}`}),
    svg('g', {class: 'points'}, dots),
  );
}

/** @param {Sweep[]} sweeps @param {Measure} measure @param {number[]} heights */
function drawLines(sweeps, measure, heights) {
  const [width, height] = size(),
    plot = axes(valuesOf(sweeps[0], 0), heights, width, height);
  sweeps.forEach((sweep, who) => drawLine(sweep, measure, plot, who));
  return plot.frame;
}

/** Labels every so many cells, so that none touch. @param {number[]} values @param {number} cell @param {number} room @param {(text: string, middle: number) => Element} draw */
const cellLabels = (values, cell, room, draw) =>
  values.flatMap((value, i) => (i % Math.ceil(room / cell) ? [] : [draw(exactly(value), (i + 0.5) * cell)]));

/** @param {number[]} levels @param {number} x @param {number} top @param {number} bottom */
function drawScale(levels, x, top, bottom) {
  const band = (bottom - top) / LEGEND_BANDS;
  return svg(
    'g',
    {class: 'scale'},
    Array.from({length: LEGEND_BANDS}, (_, i) =>
      svg('rect', {
        x,
        y: bottom - (i + 1) * band,
        width: 14,
        height: band + 0.5,
        fill: colour((i + 0.5) / LEGEND_BANDS),
      }),
    ),
    levels.map((value, i) =>
      label(exactly(value), x + 18, bottom + 4 - ((bottom - top) * i) / (levels.length - 1), 'start'),
    ),
  );
}

/** @param {Sweep} sweep @param {Measure} measure @param {number[]} heights */
function drawHeatMap(sweep, measure, heights) {
  const [width, height] = size(),
    [columns, rows] = [valuesOf(sweep, 0), valuesOf(sweep, 1)],
    levels = ticks(Math.min(...heights), Math.max(...heights), 5);
  const [left, right] = [widthOf(rows.map(exactly)) + 16, width - widthOf(levels.map(exactly)) - 34],
    [top, bottom] = [8, height - 20];
  const [wide, high] = [(right - left) / columns.length, (bottom - top) / rows.length],
    span = levels[levels.length - 1] - levels[0];
  const cells = sweep.points.flatMap((point, index) => {
    const [x, y] = [
        left + Math.floor(index / rows.length) * wide,
        bottom - ((index % rows.length) + 1) * high,
      ],
      mark = markOf(point, measure);
    const fill = mark === 'missing' ? 'transparent' : colour((heightOf(point, measure) - levels[0]) / span);
    const cell = svg(
      'rect',
      {x, y, width: wide, height: high, fill, 'shape-rendering': 'crispEdges'},
      tip(point, measure),
    );
    // A mark would cover a small cell's neighbours.
    return mark && Math.min(wide, high) >= 9
      ? [cell, drawMark(mark, x + wide / 2, y + high / 2, tip(point, measure))]
      : [cell];
  });
  return svg(
    'svg',
    {class: 'plot', role: 'img'},
    svg('g', {class: 'points'}, cells),
    cellLabels(columns, wide, widthOf(columns.map(exactly)) + 10, (text, x) =>
      label(text, left + x, height - 3),
    ),
    cellLabels(rows, high, LINE_HEIGHT, (text, y) => label(text, left - 6, bottom - y + 4, 'end')),
    drawScale(levels, right + 12, top, bottom),
  );
}

/**
 * A line for each of the sweeps, which differ only in whose figures they have, or a heat map of the first.
 * @param {Sweep[]} sweeps @param {Measure} measure @returns {Figure | undefined} undefined while no point has the figure
 */
export function drawChart(sweeps, measure) {
  const heights = sweeps
    .flatMap(arrived)
    .flatMap(point => (point[measure] === null ? [] : [heightOf(point, measure)]));
  if (!heights.length) return undefined;
  const [width, height] = size(),
    [sweep] = sweeps,
    [across, up] = parameterNames(sweep),
    name = measureName(sweep, measure) + (measure === 'success_probability' ? ' (%)' : '');
  const picture = up ? drawHeatMap(sweep, measure, heights) : drawLines(sweeps, measure, heights),
    marks = /** @type {Mark[]} */ (Object.keys(SHAPES)).filter(mark => picture.querySelector(`.${mark}`));
  const nameOf = (/** @type {Sweep} */ {player}) =>
    player === undefined ? name : t('labelled', t('playerNumber', player + 1), name);
  picture.append(
    label(across, width / 2, height + 18),
    svg('g', {transform: 'rotate(-90)'}, label(up ?? name, -height / 2, -8)),
    up ? label(nameOf(sweep), width - 2, -8, 'end') : '',
  );
  const margin = LINE_HEIGHT + 2;
  picture.setAttribute('viewBox', `${-margin} ${-margin} ${width + margin} ${height + 2 * margin}`);
  const keys = [
    ...(up ? [] : sweeps.map((each, who) => lineKey(nameOf(each), who))),
    ...marks.map(mark => shapeKey(t(MARK_TEXTS[mark]), SHAPES[mark], mark)),
  ];
  return {picture, title: t('sweepTitle', name, parameterNames(sweep).join(' × ')), keys};
}
