// The Play tab: the game in hand, and what the player has typed, chosen or been told since the last turn.
/** @import {Boxes, Region, Snapshot, Step} from '../core/types.js' */
/** @import {Move} from './choices.js' */
/** @import {Advice, Game, Turn} from './game.js' */
import './strings.js';
import {current, isStale} from '../core/document.js';
import {byId, html} from '../core/dom.js';
import {on} from '../core/events.js';
import {Job} from '../core/job.js';
import {skyName, t} from '../core/language.js';
import {drawLedger} from '../core/ledger.js';
import {drawMap} from '../core/map.js';
import {drawStrip} from '../core/strip.js';
import {addView, staleNote} from '../core/views.js';
import {
  goalOf,
  halts,
  isShopping,
  movesOf,
  seenToday,
  seenWeather,
  stepsInPlace,
  usableItems,
} from './choices.js';
import {advise, bestFunds, isOver, judge, rowOf, startGame, turnOf} from './game.js';
import {doomOf, drawEnding, drawStanding, hintWords} from './report.js';
import {drawShop} from './shop.js';

const job = new Job(() => byId('panel-play')),
  camera = {};

/** @type {Game} */
let game;
/** The level on which a game was last begun. @type {Snapshot | undefined} */
let begunOn;
/** @type {Map<string, string>} */
let typed = new Map();
let itemInUse = '',
  hadFocus = false;
/** A hint or a refusal. `repeat` asks for the service's words again. @type {{advice?: Advice, refusal?: () => string, repeat?: () => void}} */
let told = {};
/** @type {ReturnType<typeof drawLedger> | undefined} */
let ledger;

/** @param {Game} next */
function enter(next) {
  game = next;
  typed = new Map();
  itemInUse = '';
  told = {};
  redraw();
  if (turnOf(game).verdict.valid) compare();
}

function compare() {
  job.run(async service => {
    const turn = turnOf(game);
    turn.bestFunds = await bestFunds(service, game);
    redraw();
  });
}

/** @param {Turn[]} turns */
function goTo(turns) {
  job.clear();
  enter({...game, turns});
}

function begin() {
  const snapshot = (begunOn = current());
  job.run(async service => enter(await startGame(service, snapshot)));
}

/** @param {typeof told} news */
function tell(news) {
  told = news;
  redraw();
}

/** A step that breaks a rule is explained, and not taken. @param {Step[]} plan @param {boolean} hasBought */
function attempt(plan, hasBought) {
  job.run(async service => {
    const {turn, faults} = await judge(service, game, plan);
    if (!faults.length) enter({...game, turns: [...game.turns, {...turn, hasBought}]});
    else
      tell({
        refusal: () => faults.map(fault => fault.message).join(' '),
        repeat: () => attempt(plan, hasBought),
      });
  });
}

/** @param {Step} step */
const act = step => attempt([...turnOf(game).plan, {...step, use: itemInUse || undefined}], false);

/** @param {Boxes} buy */
function purchase(buy) {
  const {plan} = turnOf(game);
  attempt([...plan.slice(0, -1), {...plan[plan.length - 1], buy}], true);
}

function hint() {
  job.run(async service => {
    const advice = await advise(service, game, seenToday(game));
    if (doomOf(advice)) return tell({advice, repeat: hint});
    typed = new Map(Object.entries(advice.buy ?? {}).map(([name, count]) => [name, String(count)]));
    itemInUse = advice.use ?? '';
    return tell({advice});
  });
}

/** @param {Region} region */
function walkTo(region) {
  const move = movesOf(game).find(({goal}) => goal === region);
  if (isShopping(game)) tell({refusal: () => t('shopFirst')});
  else if (move) act(move.step);
  else if (region !== rowOf(game).region) tell({refusal: () => t('noWayTo', region)});
}

/** @param {Step} step @param {Region} [goal] */
function isHinted({action}, goal) {
  const {advice} = told;
  if (!advice || doomOf(advice) || advice.action !== action) return false;
  return action !== 'move' || goalOf(game, advice) === goal;
}

/** @param {Step} step @param {string} label @param {Move} [move] */
function drawAction(step, label, move) {
  const hinted = isHinted(step, move?.goal);
  const terms = move?.terrain && [
    move.terrain,
    Number(move.factor) > 1 && `×${move.factor}`,
    skyName(move.sky),
  ];
  return html(
    'button',
    {
      class: hinted && 'hinted',
      disabled: move && halts(game, move.sky, itemInUse),
      'data-key': move ? `move ${move.goal}` : step.action,
      click: () => act(step),
    },
    hinted && '★ ',
    label,
    terms && html('small', {}, ' ', terms.filter(Boolean).join(' · ')),
  );
}

/** @param {string[]} items */
function drawItemChoice(items) {
  const change = (/** @type {{target: HTMLSelectElement}} */ event) => {
    itemInUse = event.target.value;
    tell({});
  };
  const options = ['', ...items].map(name =>
    html('option', {value: name, selected: name === itemInUse}, name || t('useNoItem')),
  );
  return html('label', {}, t('useItem'), ' ', html('select', {'data-key': 'use', change}, options));
}

function drawActions() {
  const moves = movesOf(game),
    items = usableItems(game);
  const halting = new Set(moves.map(({sky}) => sky).filter(sky => halts(game, sky, itemInUse)));
  return [
    html('h3', {}, t('chooseAction', rowOf(game).day + 1)),
    ...[...halting].map(sky => html('p', {class: 'halted'}, t('halted', skyName(sky)))),
    html(
      'div',
      {class: 'row'},
      stepsInPlace(game).map(step => drawAction(step, t(`do-${step.action}`))),
      moves.map(move => drawAction(move.step, t('moveTo', move.goal), move)),
      items.length > 0 && drawItemChoice(items),
    ),
  ];
}

/** @param {string} key @param {() => void} click @param {boolean} [disabled] */
const button = (key, click, disabled) => html('button', {'data-key': key, click, disabled}, t(key));

function drawChoices() {
  if (isOver(game)) return drawEnding(game);
  return isShopping(game) ? drawShop(game, typed, purchase) : drawActions();
}

function drawControls() {
  const {advice, refusal} = told;
  return html(
    'section',
    {class: 'card', id: 'turn'},
    drawStanding(game),
    html('div', {id: 'choices'}, drawChoices()),
    html(
      'div',
      {class: 'row'},
      button('hint', hint, isOver(game)),
      button('takeBack', () => goTo(game.turns.slice(0, -1)), game.turns.length < 2),
      button('giveUp', () => goTo([...game.turns, {...turnOf(game), hasGivenUp: true}]), isOver(game)),
      button('newGame', begin),
    ),
    refusal && html('p', {class: 'error', role: 'alert'}, refusal()),
    advice && html('p', {id: 'advice', role: 'status'}, hintWords(game, advice)),
    job.element,
    game.snapshot.level.players > 1 && html('p', {class: 'quiet'}, t('playingAlone')),
  );
}

function drawBoard() {
  const moves =
    isOver(game) || isShopping(game) ? [] : movesOf(game).filter(({sky}) => !halts(game, sky, itemInUse));
  const classOf = (/** @type {Region} */ region) => {
    const move = moves.find(({goal}) => goal === region);
    if (!move) return '';
    return isHinted(move.step, region) ? 'within-reach advised' : 'within-reach';
  };
  const map = drawMap(game.snapshot, {
    camera,
    journeys: [turnOf(game).verdict.ledger ?? []],
    onRegion: isOver(game) ? undefined : walkTo,
    classOf,
  });
  return html('section', {class: 'card', id: 'board'}, map.element);
}

/** The second click of a pair would land on the next turn's controls. @param {MouseEvent} event */
function ignoreDoubleClick(event) {
  const isSecond = event.detail > 0 && event.detail % 2 === 0;
  if (!isSecond || !(/** @type {Element} */ (event.target).closest('#turn button, .region'))) return;
  event.preventDefault();
  event.stopPropagation();
}

function draw() {
  hadFocus = byId('panel-play').contains(document.activeElement);
  if (!game) return job.element;
  const strip = drawStrip(game.level, seenWeather(game));
  strip.showDay(rowOf(game).day + Number(!isOver(game)));
  ledger = drawLedger(turnOf(game).verdict);
  return [
    staleNote(game.snapshot, html('button', {click: begin}, t('newGame'))),
    html(
      'div',
      {class: 'columns'},
      drawControls(),
      drawBoard(),
      html('section', {class: 'card', id: 'days'}, html('h2', {}, t('weather')), strip.element),
      html('section', {class: 'card wide'}, html('h2', {}, t('ledger')), ledger.element),
    ),
  ];
}

function afterDraw() {
  job.draw();
  ledger?.showDay(Infinity);
  // The control that took the turn may be gone.
  if (hadFocus && !byId('panel-play').contains(document.activeElement))
    byId('choices')
      ?.querySelector(/** @type {'input'} */ ('input, button, #ending'))
      ?.focus({preventScroll: true});
  // A game with no turn taken has nothing to lose, so it follows the level.
  const isUntouched = !game || game.turns.length === 1;
  if (isUntouched && (!begunOn || isStale(begunOn))) begin();
}

const redraw = addView({
  name: 'play',
  draw,
  afterDraw,
  ignores: change => change === 'answer',
  hidesAnswer: () => !game || !isOver(game),
});
byId('panel-play').addEventListener('click', ignoreDoubleClick, true);
on(['language'], () => job.state === 'idle' && told.repeat?.());
