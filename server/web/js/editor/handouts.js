// A set of levels as two documents to print: the handouts, which hold no solution, and the answer key.
/** @import {Child} from '../core/dom.js' */
/** @import {Service} from '../core/job.js' */
/** @import {Reply, Snapshot} from '../core/types.js' */
import {mapOf, nameOf} from '../core/document.js';
import {html, table, tableRow} from '../core/dom.js';
import {regionsOf} from '../core/geometry.js';
import {amount, inWords, t} from '../core/language.js';
import {drawLedger} from '../core/ledger.js';
import {fragmentOf} from '../core/link.js';
import {drawMap} from '../core/map.js';
import {onPaper} from '../core/pictures.js';
import {drawRuleSheet} from '../core/rulesheet.js';

const DAYS_A_ROW = 10;

const STYLE = `
body { font: 10pt/1.35 system-ui, sans-serif; margin: 2em auto; max-width: 52em; }
section + section { break-before: page; }
section > svg { display: block; height: auto; max-height: 26em; max-width: 100%; }
h1, h2 { margin: 0.6em 0 0.2em; }
h2 { font-size: 1.1em; }
table { border-collapse: collapse; margin: 0.5em 0; }
th, td { border: 1px solid #bbb; padding: 1px 6px; text-align: center; }
.days td { width: 6em; }
.figures, .strip { display: flex; flex-wrap: wrap; gap: 0 1.5em; }
.strip { gap: 0 0.8em; }
.legend span { margin-right: 1em; }
.figures div { display: flex; gap: 0.5em; }
dd { font-weight: bold; margin: 0; }
small { color: #666; display: block; }
`;

/** It needs no other file. @param {string} title @param {HTMLElement[]} sections */
function documentOf(title, sections) {
  const head = [html('meta', {charset: 'utf-8'}), html('title', {}, title)].map(element => element.outerHTML),
    body = html('body', {}, sections).outerHTML;
  return new Blob(
    [
      `<!doctype html>\n<html lang="${document.documentElement.lang}">`,
      ...head,
      `<style>${STYLE}</style>`,
      body,
    ],
    {type: 'text/html'},
  );
}

/** @param {Snapshot} snapshot @param {Reply} [play] to draw on the map @param {...(Child | Child[])} content */
function sheetOf(snapshot, play, ...content) {
  const map = drawMap(snapshot, play?.ledger && {journeys: [play.ledger], names: [t('bestPlan')]});
  return html('section', {}, html('h1', {}, nameOf(snapshot)), onPaper({...map, title: ''}), ...content);
}

/** @param {Snapshot} snapshot */
function drawDays({level}) {
  const days = /** @type {string[]} */ (level.weather).map((sky, i) =>
      html('td', {}, html('small', {}, t('dayNumber', i + 1)), inWords(sky)),
    ),
    rows = Map.groupBy(days, (_, i) => Math.floor(i / DAYS_A_ROW));
  return html(
    'table',
    {class: 'days'},
    [...rows.values()].map(cells => html('tr', {}, cells)),
  );
}

/** For students who type the map into a program. @param {Snapshot} snapshot */
function neighboursInWords(snapshot) {
  const map = mapOf(snapshot),
    edges = map.edges ?? [];
  return regionsOf(map)
    .map(
      region =>
        `${region}: ${edges.flatMap(([a, b]) => (a === region ? b : b === region ? a : [])).join(', ')}`,
    )
    .join('; ');
}

/** @param {string} title @param {Snapshot[]} snapshots */
export const handouts = (title, snapshots) =>
  documentOf(
    title,
    snapshots.map(snapshot =>
      sheetOf(
        snapshot,
        undefined,
        html(
          'p',
          {},
          t(
            'handoutTask',
            ['day', 'region', 'funds', 'water', 'food']
              .map(key => t(key))
              .concat(Object.keys(snapshot.level.rules.items ?? {}).map(inWords))
              .join(', '),
          ),
        ),
        html('h2', {}, t('weather')),
        drawDays(snapshot),
        html('h2', {}, t('levelRules')),
        drawRuleSheet(snapshot.level),
        html('h2', {}, t('handoutNeighbours')),
        html('p', {}, neighboursInWords(snapshot)),
      ),
    ),
  );

/** @param {Snapshot} snapshot @param {Reply} play */
function keyRow(snapshot, play) {
  const name = nameOf(snapshot),
    href = new URL(fragmentOf({name, ...snapshot.level}), location.href).href;
  return tableRow([
    html('a', {href}, name),
    amount(play.final_funds),
    t(play.status ?? ''),
    play.arrival_day,
    play.strategy && `${play.strategy.buy.water} / ${play.strategy.buy.food}`,
  ]);
}

/** Teams are answered for the one that comes home first. @param {Service} service @param {string} title @param {Snapshot[]} snapshots */
export async function answerKey(service, title, snapshots) {
  /** @type {Reply[]} */
  const plays = [];
  for (const {level} of snapshots) plays.push(await service.ask('solve', {...level, players: 1}));
  const summary = table(
    ['level', 'finalFunds', 'status', 'dayHome', 'firstPurchase'].map(key => t(key)),
    snapshots.map((snapshot, i) => keyRow(snapshot, plays[i])),
  );
  return documentOf(title, [
    html('section', {}, html('h1', {}, title), html('p', {}, t('answerKeyLinks')), summary),
    ...snapshots.map((snapshot, i) => sheetOf(snapshot, plays[i], drawLedger(plays[i]).element)),
  ]);
}
