// One player's ledger as a table, with a column for each item that is ever held.
/** @import {Crowd, Place, Reply, Row} from './types.js' */
import {html, table, tableRow} from './dom.js';
import {amount, inWords, t} from './language.js';
import {GOODS} from './rules.js';

const HEADINGS = [
  'day',
  'weather',
  'action',
  'region',
  'bought',
  'income',
  'spent',
  'funds',
  'water',
  'food',
];

/** @param {Place} place */
export const placeName = ({region, toward, progress}) =>
  toward === undefined ? String(region) : `${region} → ${toward} (${progress})`;

/** @param {Row} row @param {string[]} items */
function cellsOf(row, items) {
  const {buy, stock} = row;
  const bought = [
    buy.water + buy.food > 0 && `${buy.water} / ${buy.food}`,
    ...items.map(item => buy[item] > 0 && `${inWords(item)} ${buy[item]}`),
  ];
  return [
    row.day,
    row.weather && inWords(row.weather),
    [t(`do-${row.action}`), row.use && `(${inWords(row.use)})`, row.lost && t('stillLost', row.lost)]
      .filter(Boolean)
      .join(' '),
    placeName(row),
    bought.filter(Boolean).join(', '),
    row.income > 0 && amount(row.income),
    row.spent > 0 && amount(row.spent),
    amount(row.funds),
    stock.water,
    stock.food,
    ...items.map(item => stock[item]),
    amount(row.load),
  ];
}

/** Explains why the last row differs from the headline. @param {Reply} play */
function refund({final_funds: funds, ledger}) {
  const extra = (funds ?? 0) - (ledger?.at(-1)?.funds ?? 0);
  return extra > 0 && html('p', {class: 'quiet'}, t('refunded', amount(extra), amount(funds)));
}

/** @param {Crowd[]} crowds @param {Row} row */
const crowdsOn = (crowds, row) =>
  crowds
    .filter(({day}) => day === row.day)
    .map(({kind, players}) => t('sharedBy', t(kind), players.length))
    .join(', ');

/** @param {Reply} reply @param {number} who from 0 */
export const crowdsOf = ({crowding = []}, who) => crowding.filter(({players}) => players.includes(who + 1));

/** @param {Reply} play @param {{crowds?: Crowd[], onRow?: (day: number) => void}} [more] the crowds that this player was in */
export function drawLedger(play, {crowds = [], onRow} = {}) {
  const {ledger = []} = play,
    items = Object.keys(ledger[0]?.stock ?? {}).filter(
      good => !GOODS.includes(good) && ledger.some(row => row.stock[good]),
    );
  const headings = [...HEADINGS.map(key => t(key)), ...items.map(inWords), t('weight')],
    cells = ledger.map(row => cellsOf(row, items));
  if (crowds.length) {
    const column = HEADINGS.indexOf('region') + 1;
    headings.splice(column, 0, t('crowded'));
    cells.forEach((row, day) => row.splice(column, 0, crowdsOn(crowds, ledger[day])));
  }
  const rows = cells.map(tableRow),
    box = table(headings, rows);
  rows.forEach((row, day) => row.addEventListener('click', () => onRow?.(day)));

  /** Only the table scrolls, never the page. @param {number} day */
  function showDay(day) {
    const shown = rows[Math.min(day, rows.length - 1)];
    for (const row of rows) row.ariaCurrent = row === shown ? 'step' : null;
    if (shown) box.scrollTop = shown.offsetTop - box.clientHeight / 2;
  }
  return {element: html('div', {class: 'ledger'}, box, refund(play)), showDay};
}
