// One table's verdict: what it was judged by, every violation and warning, and its own rows.
/** @import {Reply, Violation} from '../core/types.js' */
/** @import {Entry} from './entries.js' */
/** @import {Result} from './judging.js' */
/** @import {Mark} from './marks.js' */
import {nameOf} from '../core/document.js';
import {html, table, tableRow} from '../core/dom.js';
import {inFormWords} from '../core/job.js';
import {amount, inWords, t} from '../core/language.js';
import {hasTeams} from '../core/rules.js';
import {drawStrip} from '../core/strip.js';
import {knowsWeather} from './judging.js';
import {columnOf, marksOf} from './marks.js';

const HEADINGS = ['day', 'region', 'funds'];

/** @param {string} column */
const headingOf = column => (HEADINGS.includes(column) ? t(column) : inWords(column));

/** @param {Violation} fault */
function placeOf({player, day, line}) {
  if (day === null) return line ? t('onLine', line) : t('markNotRead');
  return player ? t('playerOnDay', player, day) : t('dayNumber', day);
}

/** @param {Violation} fault */
export const cellName = fault =>
  fault.column ? t('inColumn', placeOf(fault), headingOf(fault.column)) : placeOf(fault);

/** @param {Mark} mark @param {Reply} reply @param {boolean} isTeam */
function summaryOf({valid, violations: [fault] = [], final_funds: total, shortfall}, {players}, isTeam) {
  if (!valid) return t('tableInvalid', fault ? cellName(fault) : '');
  const funds =
    players && !isTeam ? players.map(play => amount(play.final_funds)).join(' / ') : amount(total);
  return [
    funds ? t('tableValid', funds) : t('markValid'),
    shortfall === 0 && t('tableIsBest'),
    shortfall && t('tableShortfall', amount(shortfall)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Element} cell @param {string} reason @param {unknown} [expected] */
function markWrong(cell, reason, expected) {
  if (cell.className) return;
  Object.assign(cell, {className: 'wrong', title: reason});
  cell.append(
    cell.textContent ? ' ✗' : `${t('blankCell')} ✗`,
    expected === undefined ? '' : ` → ${expected}`,
  );
}

/** The replay stops at the first fault, so the rows after it are dimmed. @param {Reply} play @param {Result} result */
function drawRows({columns = [], rows = [], violations, valid, ledger = []}, {days, judgedBy: snapshot}) {
  if (!rows.length) return [];
  const wasRead = violations && violations[0]?.code !== 'not_read',
    lastJudged = valid || !wasRead ? Infinity : (violations[0]?.line ?? rows[ledger.length - 1]?.line ?? 0);
  // Where a terrain changes the weather, only a day that was played says which one was charged.
  const hasLocalWeather = Object.values(snapshot.level.map.terrains ?? {}).some(
    terrain => terrain.weather || terrain.instead,
  );
  const drawn = rows.map(({line, cells, unread}) => {
    const day = Number(cells[0]),
      sky = ledger[day]?.weather ?? (hasLocalWeather ? undefined : days[day - 1]),
      row = tableRow([line, sky && inWords(sky), ...cells]);
    const cellIn = (/** @type {string} */ column) => row.children[2 + Math.max(columns.indexOf(column), 0)];
    row.classList.toggle('unjudged', line > lastJudged);
    for (const column of valid ? [] : unread) markWrong(cellIn(column), t('unreadCell'));
    for (const fault of violations ?? [])
      if (fault.line === line) markWrong(cellIn(columnOf(fault)), fault.message, fault.expected);
    return row;
  });
  return [
    table([t('fileLine'), t('weather'), ...columns.map(headingOf)], drawn),
    rows.some(row => row.line > lastJudged) && html('p', {class: 'quiet'}, t('notJudged')),
  ];
}

/** @param {Entry} entry @param {Result} result */
export function drawVerdict(entry, result) {
  const {reply, judgedBy: snapshot, days} = result,
    {level} = snapshot,
    plays = reply.players ?? [reply];
  const faultInWords = (/** @type {Violation} */ fault) =>
    fault.day === null
      ? inFormWords(fault.message)
      : t('labelled', placeOf(plays.length > 1 ? fault : {...fault, player: 0}), fault.message);
  return html(
    'div',
    {id: 'verdict'},
    marksOf(entry).map(mark => html('p', {}, summaryOf(mark, reply, hasTeams(level)))),
    reply.violations?.map(fault => html('p', {class: 'error'}, faultInWords(fault))),
    html(
      'ul',
      {class: 'notes'},
      reply.warnings?.map(note => html('li', {}, inFormWords(note.message))),
    ),
    plays.flatMap((play, who) => [
      plays.length > 1 && html('h3', {}, t('playerNumber', who + 1)),
      ...drawRows(play, result),
    ]),
    html('h3', {}, t(knowsWeather(snapshot) ? 'judgedBy' : 'judgedByGiven', nameOf(snapshot))),
    drawStrip(level, days.slice(0, level.rules.deadline)).element,
  );
}
