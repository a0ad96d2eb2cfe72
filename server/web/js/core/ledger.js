// One player's ledger as a table, with a column for each item.
/** @import {Place, Reply, Row} from './types.js' */
import {html, table, tableRow} from './dom.js';
import {amount, skyName, t} from './language.js';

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
    ...items.map(item => buy[item] > 0 && `${item} ${buy[item]}`),
  ];
  return [
    row.day,
    row.weather && skyName(row.weather),
    t(`do-${row.action}`) + (row.use ? ` (${row.use})` : ''),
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

/** @param {Reply} play @param {(day: number) => void} [onRow] */
export function drawLedger(play, onRow) {
  const {ledger = []} = play,
    items = Object.keys(ledger[0]?.stock ?? {}).filter(good => good !== 'water' && good !== 'food');
  const rows = ledger.map(row => tableRow(cellsOf(row, items)));
  rows.forEach((row, day) => row.addEventListener('click', () => onRow?.(day)));
  const box = table([...HEADINGS.map(key => t(key)), ...items, t('weight')], rows);

  /** Only the table scrolls, never the page. @param {number} day */
  function showDay(day) {
    const shown = rows[Math.min(day, rows.length - 1)];
    for (const row of rows) row.ariaCurrent = row === shown ? 'step' : null;
    if (shown) box.scrollTop = shown.offsetTop - box.clientHeight / 2;
  }
  return {element: html('div', {class: 'ledger'}, box, refund(play)), showDay};
}
