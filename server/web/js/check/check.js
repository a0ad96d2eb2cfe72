// Checks a pasted result table, and marks its first wrong cell.
/** @import {Reply, Violation} from '../core/types.js' */
import {ask} from '../core/api.js';
import {byId, html, inputById, replace, table, tableRow} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {placeName} from '../solve/ledger.js';
import {clearProblems, hasProblem, showProblem} from '../core/problems.js';
import {on, skies, store} from '../core/store.js';

const COLUMNS = ['day', 'region', 'funds', 'water', 'food'];
/** The cell to mark for a broken rule, which names no column. @type {Record<string, string>} */
const BLAMED = {
  not_adjacent: 'region',
  sandstorm: 'region',
  out_of_water: 'water',
  out_of_food: 'food',
  out_of_funds: 'funds',
};
const panel = byId('panel-check');

/** The rows that were right, and then the one that was not. @param {Reply} reply @param {Violation} fault */
function markedTable(reply, fault) {
  const {ledger = []} = (fault.player && reply.players?.[fault.player - 1]) || reply;
  const cellsOf = (/** @type {(typeof ledger)[0]} */ row) => [
    row.day,
    placeName(row),
    amount(row.funds),
    row.stock.water,
    row.stock.food,
  ];
  const wrong = tableRow(ledger[fault.day] ? cellsOf(ledger[fault.day]) : [fault.day, '', '', '', '']);
  const cell = wrong.children[Math.max(COLUMNS.indexOf(fault.column ?? BLAMED[fault.code]), 0)];
  cell.className = 'wrong';
  cell.textContent =
    fault.expected === undefined
      ? `${fault.found ?? cell.textContent} ✗`
      : t('shouldBe', fault.found, fault.expected);
  return table(
    COLUMNS.map(key => t(key)),
    [...ledger.slice(Math.max(fault.day - 4, 0), fault.day).map(row => tableRow(cellsOf(row))), wrong],
  );
}

async function check() {
  clearProblems(panel);
  replace(byId('verdict'));
  try {
    /** @type {Reply} */
    const reply = await ask('simulate', {
      ...store.level,
      options: {weather: skies()},
      table: inputById('check-text').value,
      table_index: inputById('check-index').value || undefined,
    });
    const [fault] = reply.violations ?? [];
    replace(
      byId('verdict'),
      fault
        ? [
            html('p', {class: 'error'}, `${t('dayNumber', fault.day)}: ${fault.message}`),
            markedTable(reply, fault),
          ]
        : html(
            'p',
            {},
            t('valid', (reply.players ?? [reply]).map(play => amount(play.final_funds)).join(', ')),
            ' ',
            typeof reply.shortfall === 'number' && t('shortfall', amount(reply.shortfall)),
          ),
    );
  } catch (error) {
    showProblem(error, [panel]);
  }
}

panel.addEventListener('submit', check);
on(['loaded', 'edited'], () => replace(byId('verdict')));
on(['language'], () => (hasProblem(panel) || byId('verdict').hasChildNodes()) && check());
