// The parameters and their ranges. A field that was not typed in follows the level.
/** @import {Sweep} from './types.js' */
import {level} from '../core/document.js';
import {html} from '../core/dom.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {keep, recall} from '../core/storage.js';
import {GOODS, bestPurchase, parametersOf, suggestedRange} from './parameters.js';

const BOUNDS = /** @type {const} */ (['from', 'to', 'step']);

/** @typedef {{pointer: string, typed: Record<string, string>}} Choice */

/** With the purchase of the good that is not varied. @type {{choices: Choice[], typedPurchase: Record<string, string>}} */
const {choices, typedPurchase} = recall('sweep form') ?? {
  choices: [
    {pointer: '/rules/load_limit', typed: {}},
    {pointer: '', typed: {}},
  ],
  typedPurchase: {},
};

/** The choices that this level has. The others come back with a level that has them. @returns {Choice[]} */
function chosen() {
  const offered = parametersOf(level()).map(field => field.pointer),
    first = offered.includes(choices[0].pointer)
      ? choices[0]
      : (choices[0] = {pointer: offered[0], typed: {}});
  return offered.includes(choices[1].pointer) && choices[1].pointer !== first.pointer ? choices : [first];
}

/** @param {string} good */
const isVaried = good => chosen().some(choice => choice.pointer === `/buy/${good}`);

export const variesPurchase = () => GOODS.some(isVaried);

/** @param {string} good */
const purchaseText = good => typedPurchase[good] ?? String(bestPurchase(good));

/** @param {Choice} choice @param {typeof BOUNDS[number]} bound */
function boundText({pointer, typed}, bound) {
  const isQuick = Array.isArray(level().weather) && level().players === 1,
    steps = (isQuick ? 24 : 6) / chosen().length;
  return typed[bound] ?? String(suggestedRange(level(), pointer, steps)[bound]);
}

/** @returns {Sweep['request']} */
export function formRequest() {
  keep('sweep form', {choices, typedPurchase});
  const vary = chosen().map(choice => {
    const [from, to, step] = BOUNDS.map(bound => readNumber(boundText(choice, bound)));
    return {pointer: choice.pointer, from, to, step};
  });
  if (!variesPurchase()) return {vary};
  return {
    vary,
    buy: Object.fromEntries(GOODS.map(good => [good, isVaried(good) ? 0 : readNumber(purchaseText(good))])),
  };
}

/** @param {string} label @param {string} pointer @param {string} value @param {(text: string) => void} take */
const numberField = (label, pointer, value, take) =>
  html(
    'label',
    {},
    label,
    html('input', {
      value,
      autocomplete: 'off',
      'data-pointer': pointer,
      'data-key': pointer,
      input: event => take(event.target.value),
    }),
  );

/** @param {number} axis @param {() => void} redraw */
function drawChoice(axis, redraw) {
  const [first, second] = chosen(),
    choice = axis ? second : first,
    pointer = `/vary/${axis}/pointer`;
  const fields = [
    ...(axis ? [{pointer: '', label: t('sweepNone')}] : []),
    ...parametersOf(level()).filter(field => !axis || field.pointer !== first.pointer),
  ];
  const change = (/** @type {any} */ event) => {
    choices[axis] = {pointer: event.target.value, typed: {}};
    redraw();
  };
  const list = html(
    'select',
    {'data-pointer': pointer, 'data-key': pointer, change},
    fields.map(field =>
      html('option', {value: field.pointer, selected: field.pointer === choice?.pointer}, field.label),
    ),
  );
  return html(
    'div',
    {class: 'fields'},
    html('label', {class: 'wide'}, t(axis ? 'sweepSecond' : 'sweepParameter'), list),
    choice &&
      BOUNDS.map(bound =>
        numberField(
          t(`sweep-${bound}`),
          `/vary/${axis}/${bound}`,
          boundText(choice, bound),
          text => (choice.typed[bound] = text),
        ),
      ),
  );
}

/** @param {() => void} redraw */
export const drawFields = redraw => [
  drawChoice(0, redraw),
  drawChoice(1, redraw),
  ...GOODS.filter(good => variesPurchase() && !isVaried(good)).map(good =>
    html(
      'div',
      {class: 'fields single'},
      numberField(
        t('sweepBought', t(good)),
        `/buy/${good}`,
        purchaseText(good),
        text => (typedPurchase[good] = text),
      ),
    ),
  ),
];
