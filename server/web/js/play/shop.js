// The shop's form, which adds up a purchase as it is typed.
/** @import {Boxes} from '../core/types.js' */
/** @import {Turn, Ware} from './types.js' */
import {figures, html, replace} from '../core/dom.js';
import {amount, inWords, t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {hasTeams, pointerTo} from '../core/rules.js';
import {levelOf, rowOf} from './game.js';

/** @param {Turn} turn @param {Ware[]} wares @param {(name: string) => unknown} countOf */
function drawTotals(turn, wares, countOf) {
  const sum = (/** @type {(ware: Ware) => number} */ each) =>
    wares.reduce((total, ware) => total + (Number(countOf(ware.name)) || 0) * each(ware), 0);
  const cost = Math.round(sum(ware => ware.price / ware.pack) * 1e4) / 1e4,
    {funds, load} = rowOf(turn);
  const values = [cost, funds - cost, levelOf(turn.game).rules.load_limit - load - sum(ware => ware.weight)];
  const list = figures(
    ['shopCost', 'shopFundsLeft', 'shopRoomLeft'].map((key, i) => [t(key), amount(values[i])]),
  );
  list.querySelectorAll('dd').forEach((figure, i) => figure.classList.toggle('overdrawn', values[i] < 0));
  return list;
}

/** @param {Turn} turn @param {Map<string, string>} typed by good, which the form keeps up to date @param {(buy: Boxes) => void} onBuy */
export function drawShop(turn, typed, onBuy) {
  const wares = turn.choices?.shop ?? [],
    mayCrowd = turn.game.plans.length > 1 && !hasTeams(levelOf(turn.game)),
    totals = html('div', {id: 'shop-totals'}),
    button = html('button', {class: 'primary', 'data-key': 'buy'});
  const countOf = (/** @type {string} */ name) => readNumber(typed.get(name)?.trim() || '0');
  const update = () => {
    replace(totals, drawTotals(turn, wares, countOf));
    replace(button, t(wares.every(({name}) => countOf(name) === 0) ? 'shopNothing' : 'shopBuy'));
  };
  const drawField = (/** @type {Ware} */ {name, price, crowded_price: crowded, weight, pack}) =>
    html(
      'label',
      {},
      inWords(name),
      html('input', {
        inputmode: 'numeric',
        autocomplete: 'off',
        placeholder: '0',
        value: typed.get(name),
        'data-key': `buy ${name}`,
        'data-pointer': pointerTo('plans', turn.game.seat, rowOf(turn).day, 'buy', name),
        input: event => {
          typed.set(name, event.target.value);
          update();
        },
      }),
      html(
        'span',
        {},
        t(pack > 1 ? 'shopPackTerms' : 'shopTerms', amount(price), amount(weight), pack),
        mayCrowd && crowded !== price && t('shopCrowded', amount(crowded)),
      ),
    );
  const submit = () =>
    onBuy(/** @type {Boxes} */ (Object.fromEntries(wares.map(({name}) => [name, countOf(name)]))));
  update();
  return html(
    'form',
    {submit},
    html('h3', {}, t('shop')),
    html('div', {class: 'fields'}, wares.map(drawField)),
    html('div', {class: 'row spread'}, totals, button),
  );
}
