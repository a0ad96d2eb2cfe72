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

/** @param {Sweep} sweep */
export function parameterNames({snapshot, request}) {
  const fields = parametersOf(snapshot.level);
  return request.vary.map(({pointer}) => fields.find(field => field.pointer === pointer)?.label ?? pointer);
}

/** @param {Sweep} sweep @param {Measure} measure */
export function measureName({snapshot: {level}, request}, measure) {
  if (measure !== 'objective') return t(measure === 'mean_final_funds' ? 'sweepMeanFunds' : 'success');
  if (level.players > 1 || request.vary.some(range => range.pointer === '/players'))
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

/** Each reason once, after the points that it holds for. @param {Sweep} sweep @param {Measure} measure */
export function drawReasons(sweep, measure) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const point of arrived(sweep)) {
    const why = whyMissing(point, measure);
    if (why) (places.get(why) ?? places.set(why, []).get(why))?.push(placeOf(point));
  }
  const items = [...places].map(([why, all]) => {
    const named = all.slice(0, MOST_NAMED).join('; '),
      more = all.length - MOST_NAMED;
    return html('li', {}, t('labelled', more > 0 ? t('sweepAndMore', named, more) : named, why));
  });
  return (
    items.length > 0 &&
    html('div', {}, html('h3', {}, t('sweepWhyMissing')), html('ul', {class: 'notes', tabindex: 0}, items))
  );
}

/** @param {Sweep} sweep */
const headings = sweep => [
  ...parameterNames(sweep),
  t('status'),
  ...MEASURES.map(measure => measureName(sweep, measure)),
];

/** @param {SweepPoint} point */
const statusOf = point => t(point.error ? 'sweepMissing' : point.status);

/** @param {Sweep} sweep */
export function drawTable(sweep) {
  const points = arrived(sweep);
  const rows = points
    .slice(0, MOST_ROWS)
    .map(point =>
      tableRow([
        ...point.values.map(exactly),
        statusOf(point),
        ...MEASURES.map(measure => written(point, measure)),
        point.buy && `${point.buy.water} / ${point.buy.food}`,
      ]),
    );
  return [
    table([...headings(sweep), t('firstPurchase')], rows),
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
  const rows = [
    [...headings(sweep), ...GOODS.map(good => t('sweepBought', t(good))), t('sweepRoute'), t('sweepRemark')],
    ...arrived(sweep).map(point => [
      ...point.values,
      statusOf(point),
      ...MEASURES.map(measure => point[measure]),
      ...GOODS.map(good => point.buy?.[good]),
      point.route?.join(' → '),
      whyMissing(point, 'objective') || (point.route_changed ? t('sweepRouteChanges') : ''),
    ]),
  ];
  // Excel needs the byte order mark to read UTF-8.
  return new Blob(['\ufeff', ...rows.map(row => `${row.map(csvCell).join(',')}\r\n`)], {type: 'text/csv'});
}
