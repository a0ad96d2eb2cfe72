// The form of rules. Each field is named by its JSON pointer, which is how errors find it.
/** @import {Level} from '../core/types.js' */
import {byId, html, keepFocus, replace} from '../core/dom.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {edit, on, skies, store} from '../core/store.js';
import {SKIES} from '../solve/timeline.js';

/** @typedef {{pointer: string, label: string, choices?: string[]}} Field */

const LONGEST_GAME = 1000;

/** @param {string} pointer @returns {[any, string]} the object that holds the value, and its key */
function holderOf(pointer) {
  const keys = pointer.split('/').slice(1),
    last = keys.pop() ?? '';
  return [keys.reduce((value, key) => value[key], /** @type {any} */ (store.level)), last];
}

/** @param {string} pointer */
export function valueAt(pointer) {
  const [holder, key] = holderOf(pointer);
  return holder[key];
}

/** @param {string} key @param {string[]} [choices] @returns {Field} */
const rule = (key, choices) => ({pointer: `/rules/${key}`, label: t(key), choices});

/** @returns {Field[]} */
export const mainFields = () => [
  ...['load_limit', 'initial_funds', 'mine_income', 'deadline'].map(key => rule(key)),
  ...('probabilities' in store.level.weather
    ? SKIES.map(sky => ({pointer: `/weather/probabilities/${sky}`, label: t('chanceOf', t(sky))}))
    : []),
];

/** @returns {Field[]} */
export const furtherFields = () => [
  ...[
    'walk_factor',
    'mine_factor',
    'village_price_factor',
    'crowded_price_factor',
    'refund_factor',
    'failure_penalty',
  ].map(key => rule(key)),
  rule('village_purchase', ['morning', 'evening']),
  ...['water', 'food'].flatMap(good => [
    {pointer: `/rules/resources/${good}/price`, label: t('priceOf', t(good))},
    {pointer: `/rules/resources/${good}/weight`, label: t('weightOf', t(good))},
    ...SKIES.map(sky => ({
      pointer: `/rules/resources/${good}/consumption/${sky}`,
      label: t('useOf', t(good), t(sky)),
    })),
  ]),
];

/** A later deadline needs more days of weather, which begin as sunny. @param {Level} level */
function fitWeather({weather, options, rules}) {
  for (const days of [weather, options.weather]) {
    while (Array.isArray(days) && days.length < Math.min(rules.deadline, LONGEST_GAME)) days.push('sunny');
  }
}

/** What is no number goes to the service as typed, and comes back with its error. @param {string} pointer @param {string} text */
function change(pointer, text) {
  edit(level => {
    const [holder, key] = holderOf(pointer);
    holder[key] = readNumber(text);
    fitWeather(level);
  });
}

/** @param {string[]} choices @param {string} chosen */
const options = (choices, chosen) =>
  choices.map(choice => html('option', {value: choice, selected: choice === chosen}, t(choice)));

/** @param {Field} field */
function drawField({pointer, label, choices}) {
  const attributes = {
    'data-pointer': pointer,
    input: (/** @type {any} */ event) => change(pointer, event.target.value),
  };
  return html(
    'label',
    {},
    label,
    choices
      ? html('select', attributes, options(choices, valueAt(pointer)))
      : html('input', {...attributes, inputmode: 'decimal', value: valueAt(pointer) ?? 0}),
  );
}

/** @param {string} form */
function changeWeatherForm(form) {
  edit(level => {
    level.weather = form === 'known' ? skies() : {probabilities: {sunny: 0.5, hot: 0.4, sandstorm: 0.1}};
    level.options.weather = undefined;
    fitWeather(level);
  });
  drawRules();
}

export function drawRules() {
  const isOpen = byId('rules').querySelector('details')?.open;
  keepFocus(() =>
    replace(
      byId('rules'),
      html(
        'div',
        {class: 'fields', 'data-pointer': '/weather/probabilities'},
        mainFields().map(drawField),
        html(
          'label',
          {},
          t('weather'),
          html(
            'select',
            {'data-key': 'weather form', input: event => changeWeatherForm(event.target.value)},
            options(['known', 'byChance'], Array.isArray(store.level.weather) ? 'known' : 'byChance'),
          ),
        ),
        drawField({pointer: '/players', label: t('players')}),
        drawField({
          pointer: '/options/concept',
          label: t('concept'),
          choices: ['nash', 'cooperative', 'symmetric'],
        }),
      ),
      html(
        'details',
        {open: isOpen},
        html('summary', {}, t('moreRules')),
        html('div', {class: 'fields'}, furtherFields().map(drawField)),
      ),
    ),
  );
}

on(['loaded'], drawRules);
