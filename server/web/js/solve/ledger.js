// A table for each player, whose current row follows the slider.
/** @import {Place, Reply, Row} from '../core/types.js' */
import {byId, html, replace, table, tableRow} from '../core/dom.js';
import {amount, skyName, t} from '../core/language.js';
import {on, plays, showDay, store} from '../core/store.js';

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
  'weight',
];

/** @param {Place} place */
export const placeName = ({region, toward, progress}) =>
  toward === undefined ? String(region) : `${region} → ${toward} (${progress})`;

/** @param {Row} row */
function drawRow(row) {
  const {buy, stock} = row;
  const element = tableRow([
    row.day,
    row.weather && skyName(row.weather),
    t(`do-${row.action}`),
    placeName(row),
    buy.water + buy.food > 0 && `${buy.water} / ${buy.food}`,
    row.income > 0 && amount(row.income),
    row.spent > 0 && amount(row.spent),
    amount(row.funds),
    stock.water,
    stock.food,
    amount(row.load),
  ]);
  element.addEventListener('click', () => showDay(row.day));
  return element;
}

/** Explains why the last row differs from the headline. @param {Reply} play */
function refund({final_funds: funds, ledger}) {
  const extra = (funds ?? 0) - (ledger?.at(-1)?.funds ?? 0);
  return extra > 0 && html('p', {class: 'quiet'}, t('refunded', amount(extra), amount(funds)));
}

function follow() {
  for (const body of byId('ledger').querySelectorAll('tbody')) {
    const current = body.rows[Math.min(store.day, body.rows.length - 1)],
      box = /** @type {HTMLElement} */ (body.closest('.scroll'));
    for (const row of body.rows) row.ariaCurrent = row === current ? 'step' : null;
    // Only the table scrolls, never the page.
    box.scrollTop = current.offsetTop - box.clientHeight / 2;
  }
}

on(['shown'], () => {
  replace(
    byId('ledger'),
    plays().flatMap((play, who, all) => [
      all.length > 1 && html('h3', {}, t('playerNumber', who + 1)),
      table(
        HEADINGS.map(key => t(key)),
        (play.ledger ?? []).map(drawRow),
      ),
      refund(play),
    ]),
  );
  follow();
});
on(['day'], follow);
