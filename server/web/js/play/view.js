// The Play tab.
/** @import {Region} from '../core/types.js' */
/** @import {Offer, Turn} from './types.js' */
import './strings.js';
import {byId, html} from '../core/dom.js';
import {t} from '../core/language.js';
import {crowdsOf, drawLedger} from '../core/ledger.js';
import {drawMap} from '../core/map.js';
import {drawRuleSheet} from '../core/rulesheet.js';
import {drawStrip} from '../core/strip.js';
import {addView, staleNote} from '../core/views.js';
import {areAlike, drawActions, goalOf, offersOf} from './actions.js';
import {daysGone, isKnown, isOver, isShopping, levelOf, ownPlay, rowOf} from './game.js';
import {doomOf, drawEnding, drawSeats, drawStanding, hintWords, seatName} from './report.js';
import {
  act,
  begin,
  giveUp,
  hint,
  job,
  lastStep,
  purchase,
  resume,
  session,
  takeBack,
  tell,
} from './session.js';
import {drawShop} from './shop.js';

const camera = {};

let hadFocus = false;
/** @type {ReturnType<typeof drawLedger> | undefined} */
let ledger;

/** @param {Turn} turn @param {Region} region */
const moveTo = (turn, region) =>
  offersOf(turn, session.item).find(offer => offer.action === 'move' && goalOf(turn, offer) === region);

/** @param {Turn} turn @param {Region} region */
function walkTo(turn, region) {
  const move = moveTo(turn, region);
  if (isShopping(turn)) tell({refusal: () => t('shopFirst')});
  else if (move?.violation) tell({refusal: () => moveTo(turn, region)?.violation?.message ?? ''});
  else if (move) act(turn, move);
  else if (region !== rowOf(turn).region) tell({refusal: () => t('noWayTo', region)});
}

/** @param {Offer} offer */
function isHinted(offer) {
  const {advice} = session.told;
  return Boolean(advice && !doomOf(advice) && areAlike(advice, offer));
}

/** @param {string} key @param {() => void} click @param {boolean} [disabled] */
const button = (key, click, disabled, text = key) =>
  html('button', {'data-key': key, click, disabled}, t(text));

/** @param {Turn} turn */
function drawChoices(turn) {
  if (isOver(turn)) return drawEnding(turn);
  if (isShopping(turn)) return drawShop(turn, session.typed, buy => purchase(turn, buy));
  /** @param {string} item */
  function onItem(item) {
    session.item = item;
    tell({});
  }
  return drawActions(turn, {item: session.item, isHinted, onItem, onOffer: offer => act(turn, offer)});
}

/** Another seat is another game. @param {Turn} turn */
function drawSeatChoice({game}) {
  const seats = game.plans.map((_, who) => html('option', {selected: who === game.seat}, who + 1)),
    list = html('select', {'data-key': 'seat', change: event => begin(event.target.selectedIndex)}, seats);
  return seats.length > 1 && html('label', {}, t('yourSeat'), ' ', list);
}

/** @param {Turn} turn */
function drawControls(turn) {
  const {advice, refusal} = session.told;
  return html(
    'section',
    {class: 'card', id: 'turn'},
    drawStanding(turn),
    html('div', {id: 'choices'}, drawChoices(turn)),
    html(
      'div',
      {class: 'row'},
      button('hint', () => hint(turn), isOver(turn)),
      button('takeBack', takeBack, !lastStep(), lastStep()),
      button('giveUp', () => giveUp(turn), isOver(turn)),
      button('newGame', () => begin()),
      drawSeatChoice(turn),
    ),
    refusal && html('p', {class: 'error', role: 'alert'}, refusal()),
    advice && html('p', {id: 'advice', role: 'status'}, hintWords(turn.game, advice)),
    turn.game.hasLookedAhead && html('p', {class: 'quiet', id: 'looked-ahead'}, t('lookedAhead')),
    job.element,
  );
}

/** @param {Turn} turn */
function drawBoard(turn) {
  const {game, verdict} = turn;
  const classOf = (/** @type {Region} */ region) => {
    const move = moveTo(turn, region);
    if (!move || move.violation) return '';
    return isHinted(move) ? 'within-reach advised' : 'within-reach';
  };
  const map = drawMap(game.snapshot, {
    camera,
    journeys: verdict.players.map(({ledger}) =>
      ledger?.length ? ledger : [{region: levelOf(game).map.start}],
    ),
    names: game.plans.length > 1 ? game.plans.map((_, who) => seatName(game, who)) : [],
    crowding: verdict.crowding,
    onRegion: isOver(turn) ? undefined : region => walkTo(turn, region),
    classOf,
  });
  return html('section', {class: 'card', id: 'board'}, map.element);
}

/** @param {Turn} turn */
function drawDays(turn) {
  const {game} = turn,
    strip = drawStrip(
      levelOf(game),
      game.weather.map((sky, index) => (index < game.daysSeen ? sky : undefined)),
    );
  strip.showDay(daysGone(game) + Number(!isOver(turn)));
  return card('days', levelOf(game).map.terrains ? 'openWeather' : 'weather', strip.element);
}

/** @param {string} id @param {string} key of its heading @param {...HTMLElement} content */
const card = (id, key, ...content) =>
  html('section', {class: 'card', id}, html('h2', {}, t(key)), ...content);

/** The second click of a pair would land on the next turn's controls. @param {MouseEvent} event */
function ignoreDoubleClick(event) {
  const isSecond = event.detail > 0 && event.detail % 2 === 0;
  if (!isSecond || !(/** @type {Element} */ (event.target).closest('#turn button, .region'))) return;
  event.preventDefault();
  event.stopPropagation();
}

function draw() {
  const {turn} = session;
  hadFocus = byId('panel-play').contains(document.activeElement);
  if (!turn) return job.element;
  const {game, verdict} = turn,
    aboutSeats = html('p', {class: 'quiet'}, t(isKnown(game) ? 'rivalsFixed' : 'rivalsChoose'));
  ledger = drawLedger(ownPlay(turn), {crowds: crowdsOf(verdict, game.seat)});
  return [
    staleNote(game.snapshot, html('button', {click: () => begin()}, t('newGame'))),
    html(
      'div',
      {class: 'columns'},
      html(
        'div',
        {class: 'stack'},
        drawControls(turn),
        card('own-ledger', 'ledger', ledger.element),
        card('game-rules', 'levelRules', drawRuleSheet(levelOf(game))),
      ),
      html(
        'div',
        {class: 'stack'},
        drawBoard(turn),
        drawDays(turn),
        game.plans.length > 1 && card('seats', 'eachPlayer', drawSeats(turn), aboutSeats),
      ),
    ),
  ];
}

function afterDraw() {
  job.draw();
  ledger?.showDay(Infinity);
  // The control that took the turn may be gone.
  if (hadFocus && !byId('panel-play').contains(document.activeElement))
    byId('choices')
      ?.querySelector(/** @type {'input'} */ ('input, button:enabled, #ending'))
      ?.focus({preventScroll: true});
  resume();
}

session.onChange = addView({
  name: 'play',
  draw,
  afterDraw,
  ignores: change => change === 'answer',
  hidesAnswer: () => !session.turn || !isOver(session.turn),
  undo: isRedo => isRedo || takeBack(),
});
byId('panel-play').addEventListener('click', ignoreDoubleClick, true);
