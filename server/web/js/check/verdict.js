// One table's verdict: what it was judged by, every violation and warning, and its own rows.
/** @import {Reply, Violation} from '../core/types.js' */
/** @import {Result} from './entries.js' */
import {nameOf} from '../core/document.js';
import {html, table, tableRow} from '../core/dom.js';
import {inFormWords} from '../core/job.js';
import {amount, skyName, t} from '../core/language.js';
import {drawStrip} from '../core/strip.js';
import {knowsWeather} from './entries.js';

const HEADINGS = ['day', 'region', 'funds', 'water', 'food'];

/** The cell to mark for a broken rule, which names no column. @type {Record<string, string>} */
const BLAMED = {
  not_adjacent: 'region',
  sandstorm: 'region',
  not_arrived: 'region',
  not_a_mine: 'funds',
  not_a_village: 'funds',
  out_of_funds: 'funds',
  out_of_water: 'water',
  out_of_food: 'food',
};

/** @param {Violation} fault */
const placeOf = ({player, day}) => (player ? t('playerOnDay', player, day) : t('dayNumber', day));

/** @param {Reply} reply */
export function summaryOf(reply) {
  const [fault] = reply.violations ?? [],
    {shortfall, warnings = []} = reply;
  const funds = (reply.players ?? [reply]).map(play => amount(play.final_funds)).join(' / ');
  return [
    reply.valid ? t('tableValid', funds) : t('tableInvalid', fault ? placeOf(fault) : ''),
    reply.valid && shortfall === 0 && t('tableIsBest'),
    reply.valid && shortfall && t('tableShortfall', amount(shortfall)),
    warnings.length > 0 && t('warningCount', warnings.length),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The replay stops at the first fault, so the rows after it are dimmed. @param {Reply} play @param {Result} result */
function drawRows({columns = [], rows = [], violations = [], valid, ledger = []}, {days, snapshot}) {
  const lastJudged = valid ? Infinity : (violations[0]?.line ?? rows[ledger.length - 1]?.line ?? 0);
  // Where a terrain has its own weather, only a day that was played says which one was charged.
  const hasLocalWeather = Object.values(snapshot.level.map.terrains ?? {}).some(terrain => terrain.weather);
  const drawn = rows.map(({line, cells}) => {
    const day = Number(cells[0]),
      sky = ledger[day]?.weather ?? (hasLocalWeather ? undefined : days[day - 1]),
      row = tableRow([line, sky && skyName(sky), ...cells]);
    row.classList.toggle('unjudged', line > lastJudged);
    for (const fault of violations.filter(fault => fault.line === line)) {
      const column = Math.max(columns.indexOf(fault.column ?? BLAMED[fault.code]), 0),
        cell = /** @type {HTMLElement} */ (row.children[2 + column]);
      if (cell.className) continue;
      Object.assign(cell, {className: 'wrong', title: fault.message});
      cell.append(fault.expected === undefined ? ' ✗' : ` ✗ → ${fault.expected}`);
    }
    return row;
  });
  const headings = columns.map(column => (HEADINGS.includes(column) ? t(column) : column));
  return [
    table([t('fileLine'), t('weather'), ...headings], drawn),
    rows.some(row => row.line > lastJudged) && html('p', {class: 'quiet'}, t('notJudged')),
  ];
}

/** @param {Result} result */
export function drawVerdict(result) {
  const {reply, snapshot, days} = result,
    {level} = snapshot;
  return html(
    'div',
    {id: 'verdict'},
    html('p', {}, summaryOf(reply)),
    reply.violations?.map(fault => html('p', {class: 'error'}, t('labelled', placeOf(fault), fault.message))),
    html(
      'ul',
      {class: 'notes'},
      reply.warnings?.map(note => html('li', {}, inFormWords(note.message))),
    ),
    (reply.players ?? [reply]).flatMap((play, who) => [
      reply.players && html('h3', {}, t('playerNumber', who + 1)),
      ...drawRows(play, result),
    ]),
    html('h3', {}, t(knowsWeather(snapshot) ? 'judgedBy' : 'judgedByGiven', nameOf(snapshot))),
    drawStrip(level, days.slice(0, level.rules.deadline)).element,
  );
}
