// The Answer view: the solution on the map, day by day, with its analysis and its files. It never edits the level.
/** @import {Level, Reply, Snapshot} from '../core/types.js' */
/** @import {Showing} from './types.js' */
import './strings.js';
import {answer} from '../core/answer.js';
import {current, isStale, notesOf} from '../core/document.js';
import {html} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {on} from '../core/events.js';
import {Job, inFormWords} from '../core/job.js';
import {amount, t} from '../core/language.js';
import {drawLedger} from '../core/ledger.js';
import {drawMap} from '../core/map.js';
import {savePicture} from '../core/saving.js';
import {drawStrip} from '../core/strip.js';
import {addView} from '../core/views.js';
import {drawCharts} from './charts.js';
import {Choices} from './choices.js';
import {drawOutcomes, drawRivals} from './outcomes.js';
import {aside, button, card, noteList} from './parts.js';
import {playbookCard} from './playbook.js';
import {anotherSample} from './sample.js';
import {drawSharing} from './share.js';
import {drawTimeline, followDay, goToDay, tellFollowers} from './timeline.js';

/** @type {{level: Level, reply: Reply} | undefined} */
let sample;
/** The snapshot that the sample, the chosen plan and the day belong to. @type {Snapshot | undefined} */
let solved;

const camera = {},
  sampling = new Job(),
  choices = new Choices(() => redraw()),
  drawPlaybook = playbookCard(() => redraw()),
  drawDownloads = downloads('ledger', ['csv', 'markdown', 'latex', 'xlsx']);

function startAfresh() {
  const latest = answer();
  if (latest?.snapshot === solved) return;
  solved = latest?.snapshot;
  sample = undefined;
  sampling.clear();
  choices.reset();
  goToDay(Infinity);
  if (latest?.reply.mixture?.length) choices.choose(latest.snapshot.level, latest.reply.mixture, 0);
}

/** @param {Reply} play @param {string} [name] */
const travellerOf = (play, name) => ({name, places: play.ledger ?? [], play});

/** @returns {Showing} */
function showing() {
  const {snapshot = current(), reply = undefined} = {...answer(), ...(sample && {reply: sample.reply})};
  if (!reply) return {snapshot, travellers: []};
  const choice =
    reply.mixture?.[choices.index] ?? (choices.index ? choices.alternatives[choices.index] : undefined);
  if (choice) {
    const chosen = {name: t('chosenPlan'), places: choice.plan, play: choices.play};
    const travellers = reply.mixture ? [chosen] : [travellerOf(reply, t('bestPlan')), chosen];
    return {snapshot, reply, travellers, isChoice: true};
  }
  const travellers = reply.players?.map((play, who) => travellerOf(play, t('playerNumber', who + 1))) ?? [
    travellerOf(reply),
  ];
  return {snapshot, reply, travellers: travellers.filter(({places}) => places.length)};
}

/** @param {Showing} shown */
function drawSampling({snapshot, reply, travellers}) {
  if (!reply?.weather || !travellers.length) return undefined;
  const results = travellers.map(({play}) =>
    typeof play?.final_funds === 'number'
      ? t('fundsOnDay', amount(play.final_funds), play.arrival_day)
      : t('fails'),
  );
  const drawAnother = () =>
    sampling.run(async service => {
      sample = await anotherSample(service, snapshot.level);
      redraw();
    });
  return html(
    'div',
    {class: 'row'},
    button('sample', t('anotherSample'), drawAnother),
    html('span', {id: 'solve-sample'}, t('labelled', t('thisSample'), results.join(' · '))),
    sampling.element,
  );
}

/** @param {Showing} shown */
function drawJourney(shown) {
  const {snapshot, reply, travellers} = shown,
    {level} = snapshot;
  const timeline = drawTimeline(Math.max(0, ...travellers.map(({places}) => places.length - 1)));
  const map = drawMap(snapshot, {
    camera,
    journeys: travellers.map(({places}) => places),
    names: travellers.flatMap(({name}) => name ?? []),
    crowding: reply?.crowding,
  });
  const days = Array.isArray(level.weather) ? level.weather : reply?.weather,
    strip = days && drawStrip(level, days.slice(0, level.rules.deadline));
  const {buttons, box} = drawSharing(sample?.level ?? level);
  followDay(map.showDay);
  if (strip) followDay(strip.showDay);
  return card(
    'journey',
    t('journey'),
    [button('picture', t('picture'), () => savePicture(map.picture, 'journey.svg')), ...buttons],
    box,
    map.element,
    timeline,
    strip?.element,
    drawSampling(shown),
  );
}

/** The best plan is on the map only to compare a chosen one with. @param {Showing} shown */
function drawLedgers({reply, travellers, isChoice}) {
  const ledgers = (isChoice ? travellers.slice(-1) : travellers).flatMap(({name, play}) => {
    if (!play) return [];
    const {element, showDay} = drawLedger(play, goToDay);
    followDay(showDay);
    return [name && html('h3', {}, name), element];
  });
  // Without their strategies, even the longest ledgers fit in a request.
  const source = isChoice ? choices.play : reply,
    toSave = () => ({...source, players: source?.players?.map(play => ({...play, strategy: undefined}))});
  return (
    ledgers.length > 0 &&
    card('ledger', t('ledger'), drawDownloads(toSave), reply?.mixture && aside(t('ledgerAlone')), ledgers)
  );
}

/** @param {Showing} shown */
function drawAnalysis({snapshot, reply: game, travellers}) {
  const reply = answer()?.reply;
  if (!reply || !game || !travellers.length) return [];
  const isWorstCase = 'possible' in snapshot.level.weather;
  return [
    reply.kind === 'known' && choices.drawAlternatives(),
    reply.kind === 'forecast' && drawPlaybook(),
    reply.mixture && choices.drawMixture(snapshot, reply),
    drawRivals(reply, game, isWorstCase),
    ...drawOutcomes(reply, isWorstCase),
  ];
}

function draw() {
  const shown = showing(),
    {reason, warnings = []} = answer()?.reply ?? {},
    notes = noteList([...notesOf(current()), ...warnings]),
    ledgers = shown.travellers.flatMap(({play}) => (play?.ledger?.length ? [play.ledger] : []));
  const journey = drawJourney(shown),
    charts = drawCharts(ledgers);
  // A sample's charts belong with its journey, and leave the other column to the odds.
  const isSample = Boolean(shown.reply?.weather);
  return html(
    'div',
    {class: isStale(shown.snapshot) ? 'columns stale' : 'columns'},
    reason && html('p', {class: 'card wide', id: 'solve-reason'}, inFormWords(reason.message)),
    html('div', {class: 'stack'}, journey, isSample && charts),
    html(
      'div',
      {class: 'stack'},
      notes && card('notes', t('warningsTitle'), [], notes),
      drawAnalysis(shown),
      !isSample && charts,
    ),
    drawLedgers(shown),
  );
}

function afterDraw() {
  tellFollowers();
  choices.restoreScroll();
}

on(['level', 'answer'], startAfresh);
const redraw = addView({name: 'solve', draw, afterDraw});
