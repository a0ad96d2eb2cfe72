// A sweep's points in words, as a table and as CSV.
/** @import {Measure, Sweep, SweepPoint} from './types.js' */
import {html, table, tableRow} from '../core/dom.js';
import {inFormWords} from '../core/job.js';
import {amount, percent, t} from '../core/language.js';
import {exactly} from '../core/plot.js';
import {GOODS, parametersOf} from './parameters.js';

/** @type {Measure[]} */
export const MEASURES = ['objective', 'success_probability', 'mean_final_funds'];

const MOST_ROWS = 500,
  MOST_NAMED = 6;

/** @param {Sweep} sweep */
export const arrived = sweep => sweep.points.filter(Boolean);

/** Those who have figures of their own at some point, from 0. @param {Sweep} sweep */
export const playersOf = sweep => [
  ...Array(Math.max(0, ...arrived(sweep).map(point => point.players?.length ?? 0))).keys(),
];

/** The sweep with one player's figures. Where the level had only one, the point's are the first player's. @param {Sweep} sweep @param {number} player @returns {Sweep} */
export const ofPlayer = (sweep, player) => ({
  ...sweep,
  player,
  points: sweep.points.map(point => pointOf(point, player)),
});

/** @param {SweepPoint} point @param {number} player @returns {SweepPoint} */
function pointOf(point, player) {
  const none = {objective: null, success_probability: null, mean_final_funds: null},
    own = point.players ? point.players[player] : player ? undefined : point;
  return {...point, ...none, ...own, route_changed: false};
}

/** @param {Sweep} sweep */
export function parameterNames({snapshot, request}) {
  const fields = parametersOf(snapshot.level);
  return request.vary.map(({pointer}) => fields.find(field => field.pointer === pointer)?.label ?? pointer);
}

/** @param {Sweep} sweep @param {Measure} measure */
export function measureName({snapshot: {level}, request, player}, measure) {
  if (measure !== 'objective') return t(measure === 'mean_final_funds' ? 'sweepMeanFunds' : 'success');
  if (player === undefined && (level.players > 1 || request.vary.some(range => range.pointer === '/players')))
    return t(level.options.concept === 'symmetric' ? 'eachExpects' : 'total');
  if (Array.isArray(level.weather)) return t('finalFunds');
  return t('possible' in level.weather ? 'guaranteed' : 'expected');
}

/** @param {SweepPoint} point @param {Measure} measure */
export const written = (point, measure) =>
  (measure === 'success_probability' ? percent : amount)(point[measure]);

/** Why the point has no answer, in the service's words. @param {SweepPoint} point */
export const serviceMessage = point =>
  point.stopped === 'time' ? undefined : (point.error?.detail ?? point.reason?.message);

/** Empty if the point has that figure. @param {SweepPoint} point @param {Measure} measure */
export function whyMissing(point, measure) {
  if (point[measure] !== null) return '';
  if (point.stopped === 'time' && point.objective === null) return t('sweepOutOf-time');
  const message = serviceMessage(point);
  return message
    ? inFormWords(message)
    : t(point.success_probability === 0 ? 'sweepNoArrivals' : 'sweepNoFigure');
}

/** @param {SweepPoint} point */
export const placeOf = ({values}) =>
  values.length > 1 ? `(${values.map(exactly).join('; ')})` : exactly(values[0]);

/** @param {SweepPoint} point */
export const warningsOf = point => [
  ...(point.warnings ?? []).map(note => inFormWords(note.message)),
  ...(point.stopped && point.objective !== null ? [t('sweepStopped', t(point.stopped))] : []),
];

/** Each sentence once, after the points that it holds for. @param {Sweep} sweep @param {string} key of the heading @param {(point: SweepPoint) => string[]} sentencesOf */
export function drawRemarks(sweep, key, sentencesOf) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const point of arrived(sweep))
    for (const why of new Set(sentencesOf(point).filter(Boolean)))
      (places.get(why) ?? places.set(why, []).get(why))?.push(placeOf(point));
  const items = [...places].map(([why, all]) => {
    const named = all.slice(0, MOST_NAMED).join('; '),
      more = all.length - MOST_NAMED;
    return html('li', {}, t('labelled', more > 0 ? t('sweepAndMore', named, more) : named, why));
  });
  return (
    items.length > 0 &&
    html('div', {}, html('h3', {}, t(key)), html('ul', {class: 'notes', tabindex: 0}, items))
  );
}

/** @param {Sweep} sweep */
const headings = sweep => [
  ...parameterNames(sweep),
  t('status'),
  ...MEASURES.map(measure => measureName(sweep, measure)),
];

/** The headings of some figures of each player. @param {Sweep} sweep @param {Measure[]} measures */
const playerHeadings = (sweep, measures) =>
  playersOf(sweep).flatMap(player =>
    measures.map(measure =>
      t('labelled', t('playerNumber', player + 1), measureName({...sweep, player}, measure)),
    ),
  );

/** @param {SweepPoint} point */
const statusOf = point => t(point.error ? 'sweepMissing' : point.status);

/** Each player has a column for the figure on show. @param {Sweep} sweep @param {Measure} shown */
export function drawTable(sweep, shown) {
  const points = arrived(sweep),
    players = playersOf(sweep);
  const rows = points
    .slice(0, MOST_ROWS)
    .map(point =>
      tableRow([
        ...point.values.map(exactly),
        statusOf(point) + (warningsOf(point).length ? ' ⚠' : ''),
        ...MEASURES.map(measure => written(point, measure)),
        point.buy && `${point.buy.water} / ${point.buy.food}`,
        ...players.map(player => written(pointOf(point, player), shown)),
      ]),
    );
  return [
    table([...headings(sweep), t('firstPurchase'), ...playerHeadings(sweep, [shown])], rows),
    points.length > MOST_ROWS && html('p', {class: 'quiet'}, t('sweepFirstRows', MOST_ROWS)),
  ];
}

/** An apostrophe keeps a spreadsheet from taking a name for a formula. @param {unknown} value */
const csvCell = value =>
  typeof value === 'string' && value
    ? `"${value.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`
    : String(value ?? '');

/** Made from the points on show: to ask again would take as long, and a time limit could give other points. @param {Sweep} sweep */
export function csvOf(sweep) {
  const players = playersOf(sweep);
  const rows = [
    [
      ...headings(sweep),
      ...GOODS.map(good => t('sweepBought', t(good))),
      t('sweepRoute'),
      t('sweepRemark'),
      ...playerHeadings(sweep, MEASURES),
    ],
    ...arrived(sweep).map(point => [
      ...point.values,
      statusOf(point),
      ...MEASURES.map(measure => point[measure]),
      ...GOODS.map(good => point.buy?.[good]),
      point.route?.join(' → '),
      [
        whyMissing(point, 'objective') || (point.route_changed && t('sweepRouteChanges')),
        ...warningsOf(point),
      ]
        .filter(Boolean)
        .join(' '),
      ...players.flatMap(player => MEASURES.map(measure => pointOf(point, player)[measure])),
    ]),
  ];
  // Excel needs the byte order mark to read UTF-8.
  return new Blob(['\ufeff', ...rows.map(row => `${row.map(csvCell).join(',')}\r\n`)], {type: 'text/csv'});
}
