// The buttons for spending a day. Each says what weather it meets, and what it uses and earns.
/** @import {Place, Step} from '../core/types.js' */
/** @import {Offer, Turn} from './types.js' */
import {html} from '../core/dom.js';
import {amount, inWords, t} from '../core/language.js';
import {daysGone, isShopping, rowOf} from './game.js';

/** @param {Step} a @param {Step} b */
export const areAlike = (a, b) =>
  a.action === b.action && a.region === b.region && a.toward === b.toward && a.progress === b.progress;

/** The region that a move heads for. On a long border, that may be back. @param {Turn} turn @param {Place} step */
export function goalOf(turn, step) {
  const {region, toward, progress = 0} = rowOf(turn);
  const turnsBack = toward !== undefined && step.toward === toward && Number(step.progress) < progress;
  return turnsBack ? region : (step.toward ?? step.region);
}

/** One for each action and goal: with the item where that protects, and otherwise without. @param {Turn} turn @param {string} item */
export function offersOf(turn, item) {
  const steps = isShopping(turn) ? [] : (turn.choices?.steps ?? []);
  return steps
    .filter(step => !step.use)
    .map(plain => steps.find(step => step.use === item && areAlike(step, plain)) ?? plain);
}

/** @param {Turn} turn @param {Offer} offer */
const termsOf = (turn, {weather, use, used, income, yield: items, lost}) =>
  [
    inWords(weather) + (use ? ` (${inWords(use)})` : ''),
    `−${used.water}\u00a0/\u00a0−${used.food}`,
    income > 0 && `+${amount(income)}`,
    ...Object.entries(items).map(([item, units]) => units > 0 && `+${units} ${inWords(item)}`),
    lost > 0 && !rowOf(turn).lost && t('losesWay', lost),
  ]
    .filter(Boolean)
    .join(' · ');

/** @typedef {{item: string, isHinted: (offer: Offer) => boolean, onItem: (item: string) => void, onOffer: (offer: Offer) => void}} Controls */

/** @param {Turn} turn @param {Offer} offer @param {Controls} controls */
function drawOffer(turn, offer, {isHinted, onOffer}) {
  const isMove = offer.action === 'move';
  return html(
    'button',
    {
      class: isHinted(offer) && 'hinted',
      disabled: Boolean(offer.violation),
      title: offer.violation?.message,
      'data-key': isMove ? `move ${goalOf(turn, offer)}` : offer.action,
      click: () => onOffer(offer),
    },
    html(
      'b',
      {},
      isHinted(offer) && '★ ',
      isMove ? t('moveTo', goalOf(turn, offer)) : t(`do-${offer.action}`),
    ),
    html('small', {}, termsOf(turn, offer)),
  );
}

/** @param {Turn} turn @param {Controls} controls */
function drawItemChoice(turn, {item, onItem}) {
  const items = [...new Set(turn.choices?.steps.flatMap(step => step.use ?? []))];
  const options = ['', ...items].map(name =>
    html('option', {value: name, selected: name === item}, name ? inWords(name) : t('useNoItem')),
  );
  const list = html('select', {'data-key': 'use', change: event => onItem(event.target.value)}, options);
  return items.length > 0 && html('label', {}, t('useItem'), ' ', list);
}

/** @param {Turn} turn @param {Controls} controls */
export function drawActions(turn, controls) {
  const offers = offersOf(turn, controls.item),
    reasons = new Map(offers.toReversed().map(({violation}) => [violation?.code, violation?.message]));
  return [
    html(
      'div',
      {class: 'row spread'},
      html('h3', {}, t('chooseAction', daysGone(turn.game) + 1)),
      drawItemChoice(turn, controls),
    ),
    html(
      'div',
      {class: 'offers'},
      offers.map(offer => drawOffer(turn, offer, controls)),
    ),
    ...[...reasons.values()].map(reason => reason && html('p', {class: 'halted'}, reason)),
  ];
}
