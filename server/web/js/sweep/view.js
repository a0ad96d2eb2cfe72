// Plots the best result against one or two numbers of the level, point by point as they are solved.
/** @import {Measure, Sweep, SweepPoint} from './types.js' */
import './strings.js';
import {current, nameOf} from '../core/document.js';
import {byId, html, keepFocus, replace} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {Job} from '../core/job.js';
import {language, t} from '../core/language.js';
import {save, savePicture} from '../core/saving.js';
import {addView, staleNote} from '../core/views.js';
import {drawChart} from './charts.js';
import {drawFields, formRequest, variesPurchase} from './form.js';
import {MEASURES, arrived, csvOf, drawReasons, drawTable, measureName, serviceMessage} from './points.js';

const DRAWING_MILLISECONDS = 150;

const sweeping = new Job(() => byId('panel-sweep')),
  translating = new Job(),
  drawDownloads = downloads('points', ['markdown', 'latex', 'xlsx']);

// Points redraw only these, so the form and the buttons can be used while they come.
const chart = html('div', {id: 'sweep-chart'}),
  details = html('div', {id: 'sweep-details'});

/** @type {Sweep | undefined} */
let shown;
/** @type {Measure} */
let measure = 'objective';
let timer = 0;

/** The sweep before stays on show until this one has a point, so a mistyped range loses nothing. */
function start() {
  const snapshot = current(),
    request = formRequest();
  sweeping.run(async service => {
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

/** Asks again for the service's reasons, over only the values at which a point has one. */
function translate() {
  const sweep = shown,
    wanted = language();
  if (!sweep || sweep.language === wanted) return translating.clear();
  const missing = arrived(sweep).filter(serviceMessage);
  if (!missing.length) return;
  const vary = sweep.request.vary.map(({pointer}, axis) => ({
    pointer,
    values: [...new Set(missing.map(point => point.values[axis]))],
  }));
  translating.run(async service => {
    /** @type {{points: SweepPoint[]}} */
    const {points} = await service.ask('sweep', {...sweep.snapshot.level, ...sweep.request, vary}, wanted);
    const again = new Map(points.filter(serviceMessage).map(point => [String(point.values), point]));
    for (const point of missing) {
      const {reason, error} = again.get(String(point.values)) ?? point;
      Object.assign(point, {reason, error});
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
  const picture = drawChart(shown, measure);
  replace(
    chart,
    picture ?? html('p', {}, t('sweepNoPoints')),
    html('p', {class: 'quiet'}, t('sweepCount', nameOf(shown.snapshot), arrived(shown).length, shown.count)),
  );
  replace(details, drawReasons(shown, measure), drawTable(shown));
  pictureButton.disabled = !picture;
}

const pictureButton = html('button', {
  'data-key': 'sweep-picture',
  click: () => savePicture(/** @type {Element} */ (chart.firstElementChild), 'sweep.svg'),
});

/** @param {Sweep} sweep */
function drawTools(sweep) {
  const change = (/** @type {any} */ event) => {
    measure = event.target.value;
    drawPoints();
  };
  const list = html(
    'select',
    {'data-key': 'sweep-figure', 'aria-label': t('sweepFigure'), change},
    MEASURES.map(value => html('option', {value, selected: value === measure}, measureName(sweep, value))),
  );
  return html(
    'div',
    {class: 'row'},
    list,
    html(
      'button',
      {'data-key': 'sweep-csv', click: () => save(csvOf(sweep), 'sweep.csv')},
      t('sweepNumbers'),
    ),
    drawDownloads(() => ({
      name: nameOf(sweep.snapshot),
      pointers: sweep.request.vary.map(({pointer}) => pointer),
      points: arrived(sweep),
    })),
    replace(pictureButton, t('picture')),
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
