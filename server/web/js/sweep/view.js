// Plots the best result against one or two numbers of the level, point by point as they are solved.
/** @import {Measure, Sweep, SweepPoint} from './types.js' */
import './strings.js';
import {current, nameOf} from '../core/document.js';
import {byId, html, keepFocus, replace} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {Job} from '../core/job.js';
import {language, t} from '../core/language.js';
import {figure} from '../core/plot.js';
import {save} from '../core/saving.js';
import {keep, recall} from '../core/storage.js';
import {addView, staleNote} from '../core/views.js';
import {drawChart} from './charts.js';
import {drawFields, formRequest, variesPurchase} from './form.js';
import {
  MEASURES,
  arrived,
  csvOf,
  drawRemarks,
  drawTable,
  measureName,
  ofPlayer,
  playersOf,
  serviceMessage,
  warningsOf,
  whyMissing,
} from './points.js';

const DRAWING_MILLISECONDS = 150;

const sweeping = new Job(() => byId('panel-sweep')),
  translating = new Job(),
  drawDownloads = downloads('points', ['markdown', 'latex', 'xlsx']);

// Points redraw only these, so the form and the buttons can be used while they come.
const chart = html('div', {id: 'sweep-chart'}),
  details = html('div', {id: 'sweep-details'}),
  whoseHolder = html('span');

/** Whose figures the chart has: '' for all together, 'each' for a line each, or a player's number from 0. @type {{shown?: Sweep, measure?: Measure, whose?: string}} */
const kept = recall('sweep') ?? {};
let {shown, measure = 'objective', whose = ''} = kept,
  timer = 0;
// JSON has a null in place of each point that had not come.
shown?.points.forEach((point, index, points) => point || delete points[index]);

/** The sweep before stays on show until this one has a point, so a mistyped range loses nothing. */
function start() {
  sweeping.run(async service => {
    const snapshot = current(),
      request = formRequest();
    /** @type {Sweep} */
    const sweep = {snapshot, request, points: [], count: 0, language: language()};
    const reply = await service.stream('sweep', {...snapshot.level, ...request}, (name, data) => {
      if (name !== 'point') return;
      sweep.points[data.index] = data.point;
      sweep.count = data.count;
      if (shown !== sweep) show(sweep);
      else timer ||= window.setTimeout(drawPoints, DRAWING_MILLISECONDS);
    });
    show(Object.assign(sweep, {points: reply.points, count: reply.points.length}));
    translate();
  });
}

/** @param {Sweep} sweep */
function show(sweep) {
  if (shown === sweep) return drawPoints();
  shown = sweep;
  translating.clear();
  keepFocus(() => document.getElementById('sweep-result')?.replaceWith(drawResult()));
}

/** Asks again for the service's reasons and warnings, over only the values at which a point has one. */
function translate() {
  const sweep = shown,
    wanted = language();
  if (!sweep || sweep.language === wanted) return translating.clear();
  const hasWords = (/** @type {SweepPoint} */ point) => serviceMessage(point) || point.warnings?.length;
  const missing = arrived(sweep).filter(hasWords);
  if (!missing.length) return;
  const vary = sweep.request.vary.map(({pointer}, axis) => ({
    pointer,
    values: [...new Set(missing.map(point => point.values[axis]))],
  }));
  translating.run(async service => {
    /** @type {{points: SweepPoint[]}} */
    const {points} = await service.ask('sweep', {...sweep.snapshot.level, ...sweep.request, vary}, wanted);
    const again = new Map(points.filter(hasWords).map(point => [String(point.values), point]));
    for (const point of missing) {
      const {reason, error, warnings} = again.get(String(point.values)) ?? point;
      Object.assign(point, {reason, error, warnings});
    }
    // Points that are still on their way are in the language that the sweep began in.
    sweep.language = sweeping.state === 'running' ? '' : wanted;
    drawPoints();
  });
}

function drawPoints() {
  clearTimeout(timer);
  timer = 0;
  if (!shown) return;
  const sweep = shown,
    players = playersOf(sweep),
    subjects = subjectsOf(sweep),
    subject = subjects.some(([value]) => value === whose) ? whose : '';
  const sweeps = subject
      ? (subject === 'each' ? players : [Number(subject)]).map(player => ofPlayer(sweep, player))
      : [sweep],
    drawn = drawChart(sweeps, measure),
    answered = arrived(sweeps[0]).filter(point => point[measure] !== null);
  keepFocus(() =>
    replace(
      whoseHolder,
      players.length > 0 && choiceList('sweep-whose', subjects, subject, value => (whose = value)),
    ),
  );
  replace(
    chart,
    drawn ? figure(sweep.snapshot, 'sweep', drawn) : html('p', {}, t('sweepNoPoints')),
    html('p', {class: 'quiet'}, t('sweepCount', nameOf(sweep.snapshot), answered.length, sweep.count)),
  );
  replace(
    details,
    drawRemarks(sweep, 'sweepWhyMissing', point => [whyMissing(point, measure)]),
    drawRemarks(sweep, 'warningsTitle', warningsOf),
    drawTable(sweep, measure),
  );
  keep('sweep', {shown, measure, whose});
}

/** A heat map has room for one player. @param {Sweep} sweep */
const subjectsOf = sweep => [
  ['', t('sweepTogether')],
  ...(sweep.request.vary.length > 1 ? [] : [['each', t('eachPlayer')]]),
  ...playersOf(sweep).map(player => [String(player), t('playerNumber', player + 1)]),
];

/** @param {string} key @param {string[][]} choices each a value and its text @param {string} chosen @param {(value: any) => void} choose */
function choiceList(key, choices, chosen, choose) {
  const change = (/** @type {any} */ event) => {
    choose(event.target.value);
    drawPoints();
  };
  return html(
    'select',
    {'data-key': key, 'aria-label': t(key), change},
    choices.map(([value, text]) => html('option', {value, selected: value === chosen}, text)),
  );
}

/** @param {Sweep} sweep */
function drawTools(sweep) {
  const measures = MEASURES.map(value => [
      value,
      value === 'objective' && sweep.snapshot.level.players > 1
        ? t('sweepPayoff')
        : measureName(sweep, value),
    ]),
    saveCsv = () => save(csvOf(sweep), sweep.snapshot, 'sweep.csv');
  return html(
    'div',
    {class: 'row'},
    choiceList('sweep-figure', measures, measure, value => (measure = value)),
    whoseHolder,
    html('button', {'data-key': 'sweep-csv', click: saveCsv}, t('sweepNumbers')),
    drawDownloads(sweep.snapshot, () => ({
      pointers: sweep.request.vary.map(({pointer}) => pointer),
      points: arrived(sweep),
    })),
  );
}

function drawResult() {
  const card = html('section', {id: 'sweep-result', class: 'card'});
  if (!shown) return replace(card, html('p', {class: 'quiet'}, t('sweepInvitation')));
  drawPoints();
  return replace(
    card,
    staleNote(shown.snapshot, html('button', {click: start}, t('sweepAgain'))),
    drawTools(shown),
    chart,
    translating.element,
    details,
  );
}

const drawForm = () =>
  html(
    'form',
    {class: 'card', submit: start},
    drawFields(redraw),
    html('button', {class: 'primary', 'data-key': 'sweep-run'}, t('sweepRun')),
    sweeping.element,
  );

/** @type {() => void} */
const redraw = addView({
  name: 'sweep',
  draw: () => html('div', {class: 'columns'}, drawForm(), drawResult()),
  // The best purchase is what the purchase's fields start from.
  ignores: change => change === 'answer' && !variesPurchase(),
  afterDraw() {
    sweeping.draw();
    translate();
  },
});
