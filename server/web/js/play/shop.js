// The shop's form, which adds up a purchase as it is typed.
/** @import {Boxes} from '../core/types.js' */
/** @import {Ware} from './choices.js' */
/** @import {Game} from './game.js' */
import {figures, html, replace} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {pointerTo} from '../core/rules.js';
import {waresOf} from './choices.js';
import {rowOf} from './game.js';

/** An item keeps the name that the level's author gave it. @param {string} name */
export const goodName = name => (name === 'water' || name === 'food' ? t(name) : name);

/** @param {Game} game @param {Ware[]} wares @param {(name: string) => unknown} countOf */
function drawTotals(game, wares, countOf) {
  const sum = (/** @type {(ware: Ware) => number} */ each) =>
    wares.reduce((total, ware) => total + (Number(countOf(ware.name)) || 0) * each(ware), 0);
  const cost = Math.round(sum(ware => ware.price / ware.pack) * 1e4) / 1e4,
    {funds, load} = rowOf(game);
  const values = [cost, funds - cost, game.level.rules.load_limit - load - sum(ware => ware.weight)];
  const list = figures(
    ['shopCost', 'shopFundsLeft', 'shopRoomLeft'].map((key, i) => [t(key), amount(values[i])]),
  );
  list.querySelectorAll('dd').forEach((figure, i) => figure.classList.toggle('overdrawn', values[i] < 0));
  return list;
}

/** @param {Game} game @param {Map<string, string>} typed by good, which the form keeps up to date @param {(buy: Boxes) => void} onBuy */
export function drawShop(game, typed, onBuy) {
  const wares = waresOf(game),
    totals = html('div', {id: 'shop-totals'}),
    button = html('button', {class: 'primary', 'data-key': 'buy'});
  const countOf = (/** @type {string} */ name) => readNumber(typed.get(name)?.trim() || '0');
  const update = () => {
    replace(totals, drawTotals(game, wares, countOf));
    replace(button, t(wares.every(({name}) => countOf(name) === 0) ? 'shopNothing' : 'shopBuy'));
  };
  const drawField = (/** @type {Ware} */ {name, price, weight, pack}) =>
    html(
      'label',
      {},
      goodName(name),
      html('input', {
        inputmode: 'numeric',
        autocomplete: 'off',
        placeholder: '0',
        value: typed.get(name),
        'data-key': `buy ${name}`,
        'data-pointer': pointerTo('plan', rowOf(game).day, 'buy', name),
        input: event => {
          typed.set(name, event.target.value);
          update();
        },
      }),
      html('span', {}, t(pack > 1 ? 'shopPackTerms' : 'shopTerms', amount(price), amount(weight), pack)),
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
