// The class's table: a row for each mark, which opens its verdict.
/** @import {Child} from '../core/dom.js' */
/** @import {Entry} from './entries.js' */
/** @import {Mark} from './marks.js' */
import {current, level} from '../core/document.js';
import {html, table, tableRow} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {amount, t} from '../core/language.js';
import {hasTeams} from '../core/rules.js';
import {remove, state} from './entries.js';
import {asReply, classMarks, isCurrent, ownLevelOf, ranking} from './marks.js';
import {cellName} from './verdict.js';

const drawDownloads = downloads('ranking', ['xlsx', 'csv', 'markdown', 'latex']);

/** @param {Mark} mark */
function drawVerdictCell({entry, valid, violations: [fault] = []}) {
  if (entry.unread) return html('span', {class: 'error'}, entry.unread);
  if (!entry.result)
    return entry.job.state === 'idle' ? html('span', {class: 'quiet'}, t('notChecked')) : entry.job.element;
  const words = valid
    ? t('markValid')
    : `✗ ${fault?.line ? cellName(fault) : t(fault ? 'markNotRead' : 'markNotJudged')}`;
  return isCurrent(entry)
    ? html('span', {class: !valid && 'invalid', title: fault?.message}, words)
    : html('span', {class: 'quiet'}, t('outdated', words));
}

/** @param {Mark} mark @param {(entry: Entry) => void} select */
function drawMark(mark, select) {
  const {entry, name} = mark,
    figure = (/** @type {number | null | undefined} */ value) => isCurrent(entry) && amount(value);
  const row = tableRow([
    mark.place,
    html(
      'button',
      {type: 'button', 'data-key': `table ${state.entries.indexOf(entry)}`, click: () => select(entry)},
      name,
    ),
    html(
      'div',
      {},
      drawVerdictCell(mark),
      ownLevelOf(mark) && html('div', {class: 'quiet'}, ownLevelOf(mark)),
    ),
    figure(mark.final_funds),
    figure(mark.shortfall),
    ...(hasTeams(level()) ? [figure(mark.arrival_day), figure(mark.rank)] : []),
    html('button', {type: 'button', 'aria-label': t('removeTable', name), click: () => remove([entry])}, '×'),
  ]);
  row.ariaCurrent = entry === state.selected ? 'true' : null;
  return row;
}

/** @param {(entry: Entry) => void} select @returns {Child[]} */
export function drawRegister(select) {
  const marks = classMarks();
  if (!marks.length) return [];
  const headings = [
    'markPlace',
    'markTable',
    'markVerdict',
    level().players > 1 && !hasTeams(level()) ? 'total' : 'finalFunds',
    'markShortfall',
    ...(hasTeams(level()) ? ['dayHome', 'orderHome'] : []),
    '',
  ];
  const isFinal =
    marks.some(mark => isCurrent(mark.entry)) &&
    ranking.state !== 'running' &&
    state.entries.every(({job}) => job.state !== 'running');
  return [
    html(
      'div',
      {class: 'row spread'},
      html(
        'h3',
        {},
        t('markCount', marks.filter(mark => mark.valid && isCurrent(mark.entry)).length, marks.length),
      ),
      isFinal && drawDownloads(current(), () => asReply(marks)),
    ),
    ranking.element,
    table(
      headings.map(key => t(key)),
      marks.map(mark => drawMark(mark, select)),
    ),
  ];
}
