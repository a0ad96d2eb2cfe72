// The Answer view: the solution on the map, day by day, with its analysis and its files. It never edits the level.
/** @import {Level, Reply, Snapshot} from '../core/types.js' */
/** @import {Showing} from './types.js' */
import './strings.js';
import {answer} from '../core/answer.js';
import {current, isStale, notesOf} from '../core/document.js';
import {button, html} from '../core/dom.js';
import {on} from '../core/events.js';
import {Job, inFormWords} from '../core/job.js';
import {amount, t} from '../core/language.js';
import {crowdsOf} from '../core/ledger.js';
import {drawMap} from '../core/map.js';
import {pictureButtons} from '../core/pictures.js';
import {hasTeams} from '../core/rules.js';
import {drawStrip} from '../core/strip.js';
import {addView} from '../core/views.js';
import {drawCharts} from './charts.js';
import {Choices, replayOf} from './choices.js';
import {drawLedgers} from './ledgers.js';
import {drawOutcomes, drawRivals} from './outcomes.js';
import {card, noteList} from './parts.js';
import {playbookCard} from './playbook.js';
import {anotherSample} from './sample.js';
import {sensitivityCard} from './sensitivity.js';
import {drawSharing} from './share.js';
import {conceptsCard, payoffsCard, strategiesCard} from './strategies.js';
import {drawTimeline, followDay, goToDay, tellFollowers} from './timeline.js';

/** @type {{level: Level, reply: Reply} | undefined} */
let sample;
/** The snapshot that the sample, the chosen plan and the day belong to. @type {Snapshot | undefined} */
let solved;

const camera = {},
  sampling = new Job(),
  choices = new Choices(() => redraw()),
  drawPlaybook = playbookCard(() => redraw()),
  drawSensitivity = sensitivityCard(() => redraw()),
  drawPayoffs = payoffsCard(() => redraw()),
  drawStrategies = strategiesCard(() => redraw()),
  drawConcepts = conceptsCard(() => redraw());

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

/** Teams who play one ledger travel as one. @param {Reply} reply @param {Level} level @returns {Showing['travellers']} */
function travellersOf(reply, level) {
  if (!reply.players) return [travellerOf(reply)];
  const alike = Map.groupBy(reply.players.keys(), who =>
    hasTeams(level) ? JSON.stringify(reply.players?.[who].ledger) : who,
  );
  return [...alike.values()].map(group => {
    const numbers = group.map(who => who + 1).join(', '),
      name = group.length === 1 ? 'playerNumber' : alike.size === 1 ? 'everyTeam' : 'playerNumbers';
    return {
      ...travellerOf(reply.players?.[group[0]] ?? {}, t(name, numbers)),
      crowds: crowdsOf(reply, group[0]),
    };
  });
}

/** @returns {Showing} */
function showing() {
  const {snapshot = current(), reply = undefined} = {...answer(), ...(sample && {reply: sample.reply})};
  if (!reply) return {snapshot, travellers: []};
  const choice =
    reply.mixture?.[choices.index] ?? (choices.index ? choices.alternatives[choices.index] : undefined);
  if (choice) {
    const chosen = {name: t('chosenPlan'), places: choice.plan, play: choices.play};
    const best = travellerOf(reply.players?.[0] ?? reply, t('bestPlan'));
    return {snapshot, reply, travellers: reply.mixture ? [chosen] : [best, chosen], choice};
  }
  return {
    snapshot,
    reply,
    travellers: travellersOf(reply, snapshot.level).filter(({places}) => places.length),
  };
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
  const {snapshot, reply, travellers, choice} = shown,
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
  const {buttons, box} = drawSharing({
    level: sample?.level ?? level,
    replay: choice && !reply?.mixture ? replayOf(level, choice) : undefined,
  });
  followDay(map.showDay);
  if (strip) followDay(strip.showDay);
  return card(
    'journey',
    t('journey'),
    [...pictureButtons(snapshot, 'journey', {...map, title: t('journey')}), ...buttons],
    box,
    map.element,
    timeline,
    strip?.element,
    drawSampling(shown),
  );
}

/** @param {Showing} shown */
function drawAnalysis({snapshot, reply: game, travellers}) {
  const reply = answer()?.reply;
  if (!reply || !game || !travellers.length) return [];
  const {level} = snapshot,
    isKnown = Array.isArray(level.weather),
    isAlone = level.players === 1 || hasTeams(level);
  return [
    isAlone && (isKnown ? choices.drawAlternatives() : drawPlaybook()),
    reply.mixture && choices.drawMixture(snapshot, reply),
    drawRivals(reply, game, snapshot),
    isAlone && drawSensitivity(),
    !isAlone && !isKnown && drawStrategies(),
    !isAlone && isKnown && level.players === 2 && drawPayoffs(),
    !isAlone && drawConcepts(),
  ];
}

function draw() {
  const shown = showing(),
    {reply} = answer() ?? {},
    notes = noteList([...notesOf(current()), ...(reply?.warnings ?? [])]);
  return html(
    'div',
    {class: isStale(shown.snapshot) ? 'columns stale' : 'columns'},
    reply?.reason && html('p', {class: 'card wide', id: 'solve-reason'}, inFormWords(reply.reason.message)),
    html(
      'div',
      {class: 'stack'},
      drawJourney(shown),
      drawCharts(shown),
      reply && drawOutcomes(shown.snapshot, reply),
    ),
    html(
      'div',
      {class: 'stack'},
      notes && card('notes', t('warningsTitle'), [], notes),
      drawLedgers(shown),
      drawAnalysis(shown),
    ),
  );
}

function afterDraw() {
  tellFollowers();
  choices.restoreScroll();
}

on(['level', 'answer'], startAfresh);
const redraw = addView({name: 'solve', draw, afterDraw});
