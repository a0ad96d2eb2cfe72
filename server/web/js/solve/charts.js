// Funds, water, food and load by day.
/** @import {Row} from '../core/types.js' */
import {html, svg} from '../core/dom.js';
import {amount, t} from '../core/language.js';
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

/** @param {string} name @param {Row[][]} ledgers */
function drawChart(name, ledgers) {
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
        class: `series player-${who}`,
      }),
    ),
  );
  followDay(day => {
    cursor.setAttribute('transform', `translate(${x(day)})`);
    reading.textContent = series.map(values => amount(values[Math.min(day, values.length - 1)])).join(' · ');
  });
  return figure(frame, t(name), reading);
}

/** @param {Row[][]} ledgers */
export const drawCharts = ledgers =>
  ledgers.length > 0 &&
  card(
    'supplies',
    t('supplies'),
    [],
    html(
      'div',
      {id: 'charts'},
      Object.keys(MEASURES).map(name => drawChart(name, ledgers)),
    ),
  );
