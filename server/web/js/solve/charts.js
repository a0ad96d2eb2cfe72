// Funds, water, food and load by day.
/** @import {Key} from '../core/legend.js' */
/** @import {Row, Snapshot} from '../core/types.js' */
/** @import {Showing} from './types.js' */
import {html, svg} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {drawLegend, lineKey, playerClass} from '../core/legend.js';
import {axes, figure} from '../core/plot.js';
import {card} from './parts.js';
import {followDay} from './timeline.js';

/** @type {Record<string, (row: Row) => number>} */
const MEASURES = {
  funds: row => row.funds,
  water: row => row.stock.water,
  food: row => row.stock.food,
  weight: row => row.load,
};

/** @param {Snapshot} snapshot @param {string} name @param {Row[][]} ledgers @param {Key[]} keys */
function drawChart(snapshot, name, ledgers, keys) {
  const series = ledgers.map(ledger => ledger.map(MEASURES[name])),
    days = Math.max(...series.map(values => values.length - 1), 5);
  const {frame, x, y, top, bottom} = axes([0, days], [0, ...series.flat()], 290, 135);
  const cursor = svg('line', {y1: top, y2: bottom, class: 'cursor'}),
    reading = html('output', {'aria-live': 'off'});
  // Day 0 is given twice, so that it shows as a dot when it is the only day.
  frame.append(
    cursor,
    ...series.map((values, who) =>
      svg('polyline', {
        points: [values[0], ...values].map((value, i) => [x(Math.max(i - 1, 0)), y(value)]).join(' '),
        class: `series ${playerClass(who)}`,
      }),
    ),
  );
  followDay(day => {
    cursor.setAttribute('transform', `translate(${x(day)})`);
    reading.textContent = series.map(values => amount(values[Math.min(day, values.length - 1)])).join(' · ');
  });
  return figure(
    snapshot,
    name,
    {picture: frame, title: t('byDay', t(name)), keys},
    {aside: reading, sharesLegend: true},
  );
}

/** @param {Showing} shown */
export function drawCharts({snapshot, travellers}) {
  const drawn = travellers.filter(({play}) => play?.ledger?.length),
    ledgers = drawn.map(({play}) => play?.ledger ?? []),
    keys = drawn.map(({name}, who) => lineKey(name ?? t('thePlayer'), who));
  const charts = () => Object.keys(MEASURES).map(name => drawChart(snapshot, name, ledgers, keys));
  return (
    drawn.length > 0 &&
    card(
      'supplies',
      t('supplies'),
      [],
      html('div', {id: 'charts'}, charts()),
      keys.length > 1 && drawLegend(keys),
    )
  );
}
