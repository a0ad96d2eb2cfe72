// The user plays a day at a time. /simulate keeps the books, so the page knows none of the rules' arithmetic.
/** @import {Boxes, Reply, Row, Step} from '../core/types.js' */
import {ask} from '../core/api.js';
import {byId, figures, html, inputById, keepFocus, replace} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {announce, lastDay, on, skies, store} from '../core/store.js';
import {tabListeners} from '../core/tabs.js';

const panel = byId('panel-play');

/** Each turn so far, the current one last. @type {{plan: Step[], shopping: boolean, reply: Reply}[]} */
let turns = [];
/** @type {{buy?: Boxes, step?: Step, text: string, isError?: boolean} | undefined} */
let advice;

const isKnown = () => Array.isArray(store.level.weather);
const now = () => /** @type {Row} */ (turns.at(-1)?.reply.ledger?.at(-1));

/** Unknown weather stays hidden during a purchase that the rules say is made blind. */
function today() {
  const isBlind =
    turns.at(-1)?.shopping && (now().day === 0 || store.level.rules.village_purchase === 'evening');
  return isBlind && !isKnown() ? undefined : skies()[now().day];
}

let attempts = 0;
/** Repeats the last attempt. @type {() => void} */
let retry = () => {};

/** Asks, and drops the answer if the user has done something else meanwhile. @param {string} path @param {object} body */
async function askLatest(path, body) {
  const ticket = attempts,
    reply = await ask(path, body);
  if (ticket !== attempts) throw new Error('Overtaken');
  return reply;
}

/** @param {() => Promise<void>} act @param {Boxes} [buy] stays in the form if it is refused */
async function attempt(act, buy) {
  const ticket = ++attempts;
  retry = () => attempt(act, buy);
  advice = undefined;
  try {
    await act();
  } catch (error) {
    if (ticket !== attempts) return;
    advice = {buy, text: /** @type {Error} */ (error).message, isError: true};
  }
  store.game = panel.hidden ? null : (turns.at(-1)?.reply ?? null);
  store.day = lastDay();
  announce('shown');
}

/** A step that breaks a rule is explained, and not taken. @param {Step[]} plan @param {boolean} hasBought */
const take = (plan, hasBought) =>
  attempt(async () => {
    /** @type {Reply} */
    const reply = await askLatest('simulate', {...store.level, options: {weather: skies()}, plan});
    const fault = reply.violations?.find(violation => violation.code !== 'not_arrived'),
      row = reply.ledger?.at(-1);
    if (fault || !row) throw new Error(fault?.message);
    const sells =
      row.day === 0 || (row.toward === undefined && store.level.map.villages.includes(row.region));
    turns.push({plan, reply, shopping: sells && !hasBought && !reply.valid});
  }, plan.at(-1)?.buy);

function restart() {
  turns = [];
  return store.level.players === 1 && store.solution
    ? take([{region: store.level.map.start}], false)
    : attempt(async () => {});
}

const hint = () =>
  attempt(async () => {
    const {day, region, toward, progress, stock, funds} = now();
    panel.ariaBusy = 'true';
    const reply = await askLatest('advise', {
      ...store.level,
      options: {},
      day,
      past: skies().slice(0, day),
      today: today(),
      state: {region, toward, progress, stock, funds},
    }).finally(() => {
      panel.ariaBusy = null;
    });
    advice = {
      buy: reply.buy,
      step: reply,
      text: reply.reason?.message ?? t('hintWorth', amount(reply.objective)),
    };
  });

/** A move is one day along a border, which for most borders is all of it. @returns {{label: string, step: Step, goal: unknown}[]} */
function moves() {
  const {region, toward, progress = 0} = now();
  const move = (
    /** @type {Step['region']} */ goal,
    /** @type {Step['region']} */ along,
    /** @type {number} */ days,
  ) => ({label: t('moveTo', goal), goal, step: {action: 'move', region, toward: along, progress: days}});
  if (toward !== undefined) return [move(toward, toward, progress + 1), move(region, toward, progress - 1)];
  return (store.geometry.edges ?? [])
    .filter(([a, b]) => a !== b && (a === region || b === region))
    .map(([a, b]) => (a === region ? b : a))
    .map(next => move(next, next, 1));
}

/** @param {Step[]} plan */
function actions(plan) {
  const {region, toward, progress} = now(),
    hinted = advice?.step;
  const turnsBack =
    toward !== undefined && hinted?.toward === toward && Number(hinted.progress) < Number(progress);
  const hintedGoal =
    hinted?.action !== 'move' ? hinted?.action : turnsBack ? region : (hinted.toward ?? hinted.region);
  const inPlace = [
    'stay',
    ...(toward === undefined && store.level.map.mines.includes(region) ? ['mine'] : []),
  ].map(action => ({label: t(`do-${action}`), goal: action, step: {action, region, toward, progress}}));
  return html(
    'div',
    {class: 'row'},
    [...inPlace, ...(today() === 'sandstorm' ? [] : moves())].map(({label, goal, step}, index) =>
      html(
        'button',
        {
          class: goal === hintedGoal ? 'hinted' : '',
          'data-key': index ? `play ${label}` : 'play',
          click: () => take([...plan, step], false),
        },
        goal === hintedGoal && '★ ',
        label,
      ),
    ),
  );
}

/** @param {Step[]} plan */
function shop(plan) {
  const buy = () =>
    take(
      [
        ...plan.slice(0, -1),
        {
          ...plan[plan.length - 1],
          buy: {water: Number(inputById('buy-water').value), food: Number(inputById('buy-food').value)},
        },
      ],
      true,
    );
  return html(
    'form',
    {submit: buy},
    html(
      'div',
      {class: 'fields'},
      /** @type {const} */ (['water', 'food']).map(good =>
        html(
          'label',
          {},
          t(good),
          html('input', {id: `buy-${good}`, type: 'number', min: 0, value: advice?.buy?.[good] ?? 0}),
        ),
      ),
    ),
    html('button', {class: 'primary', 'data-key': 'play'}, t('buy')),
  );
}

/** @param {Reply} reply */
function ending({arrival_day: day, final_funds: funds, shortfall}) {
  const best = store.solution?.final_funds;
  const comparison = isKnown()
    ? t('shortfall', amount(shortfall))
    : typeof best === 'number'
      ? t('againstPolicy', amount(best), amount(best - Number(funds)))
      : '';
  return html('p', {role: 'status'}, html('b', {}, t('arrived', day, amount(funds))), ' ', comparison);
}

function draw() {
  const turn = turns.at(-1);
  if (!turn)
    return replace(
      panel,
      html('p', {}, advice?.text ?? t(store.level.players === 1 ? 'solving' : 'onePlayerOnly')),
    );
  const {day, funds, stock} = now(),
    isOver = turn.reply.valid;
  return replace(
    panel,
    figures([
      [t('day'), String(day)],
      [t('today'), !isOver && t(today() ?? 'unseen')],
      [t('funds'), amount(funds)],
      [t('water'), String(stock.water)],
      [t('food'), String(stock.food)],
    ]),
    isOver ? ending(turn.reply) : (turn.shopping ? shop : actions)(turn.plan),
    html('p', {class: advice?.isError ? 'error' : 'quiet', role: 'status'}, advice?.text),
    html(
      'div',
      {class: 'row'},
      html('button', {disabled: isOver, 'data-key': 'hint', click: hint}, t('hint')),
      html(
        'button',
        {
          disabled: turns.length < 2,
          'data-key': 'undo',
          click: () =>
            attempt(async () => {
              turns.pop();
            }),
        },
        t('undo'),
      ),
      html('button', {'data-key': 'restart', click: restart}, t('restart')),
    ),
  );
}

/** The solution whose level and weather the game is being played on. @type {Reply | null} */
let playedOn = null;

on(['shown'], () => {
  if (panel.hidden) return;
  const isNew = playedOn !== store.solution;
  playedOn = store.solution;
  if (isNew) restart();
  else keepFocus(draw);
});
tabListeners.push(() => store.level && (store.game || !panel.hidden) && attempt(async () => {}));
// Only a hint or a refused step leaves advice, and neither changes the game.
on(['language'], () => advice && retry());
