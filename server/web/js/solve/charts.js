// Funds, water, food and load by day.
/** @import {Row} from '../core/types.js' */
import {byId, html, replace, svg} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {axes, figure} from '../core/plot.js';
import {lastDay, on, plays, store} from '../core/store.js';

/** @type {Record<string, (row: Row) => number>} */
const MEASURES = {
  funds: row => row.funds,
  water: row => row.stock.water,
  food: row => row.stock.food,
  weight: row => row.load,
};

/** @type {(() => void)[]} */
let followers = [];

/** @param {string} name */
function drawChart(name) {
  const series = plays().map(play => (play.ledger ?? []).map(MEASURES[name]));
  // With no card of outcomes below them, the charts take its room.
  const height = store.solution?.kind === 'known' ? 205 : 118;
  const {frame, x, y, top, bottom} = axes([0, Math.max(lastDay(), 5)], [0, ...series.flat()], 290, height);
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
  followers.push(() => {
    cursor.setAttribute('transform', `translate(${x(store.day)})`);
    reading.textContent = series
      .map(values => amount(values[Math.min(store.day, values.length - 1)]))
      .join(' · ');
  });
  return figure(frame, t(name), reading);
}

const follow = () => followers.forEach(follower => follower());

on(['shown'], () => {
  followers = [];
  /** @type {HTMLElement} */ (byId('charts').parentElement).hidden = !plays().length;
  replace(byId('charts'), plays().length ? Object.keys(MEASURES).map(drawChart) : []);
  follow();
});
on(['day'], follow);
