// The numbers of a level that the editor sets and a sweep varies. Each is named by its JSON pointer, which is how errors find it.
/** @import {Level} from './types.js' */
import {inWords, t} from './language.js';
import {kindsOf} from './strip.js';

/** @typedef {{pointer: string, label: string}} Field */

export const GOODS = ['water', 'food'];

/** @param {...(string | number)} keys */
export const pointerTo = (...keys) =>
  keys.map(key => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** @param {string} pointer */
export const keysOf = pointer =>
  pointer
    .split('/')
    .slice(1)
    .map(key => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** @param {Level} level @param {string} pointer @returns {any} */
export const valueAt = (level, pointer) =>
  keysOf(pointer).reduce((value, key) => value?.[key], /** @type {any} */ (level));

/** Makes the objects on the way. @param {Level} level @param {string} pointer @param {unknown} value undefined removes the key */
export function setAt(level, pointer, value) {
  const keys = keysOf(pointer),
    last = keys.pop() ?? '',
    holder = keys.reduce(
      (parent, key) => (Object.hasOwn(parent, key) && parent[key] ? parent[key] : (parent[key] = {})),
      /** @type {any} */ (level),
    );
  if (value === undefined) delete holder[last];
  else holder[last] = value;
}

/** For showing the rule. The service applies it. @param {Level} level @param {string} sky @returns {boolean} */
export const halts = ({rules}, sky) => rules.weather_kinds?.[sky]?.halts ?? sky === 'sandstorm';

/** Whether the players meet only through the order of return. @param {Level} level */
export const hasTeams = ({rules}) => rules.crowding === false;

/** @param {string} key @returns {Field} */
const rule = key => ({pointer: `/rules/${key}`, label: t(key)});

export const mainFields = () => ['load_limit', 'initial_funds', 'mine_income', 'deadline'].map(rule);

/** @param {Level} level @returns {Field[]} */
export const chanceFields = level =>
  'probabilities' in level.weather
    ? kindsOf(level).map(sky => ({
        pointer: pointerTo('weather', 'probabilities', sky),
        label: t('chanceOf', inWords(sky)),
      }))
    : [];

export const factorFields = () =>
  [
    'walk_factor',
    'mine_factor',
    'village_price_factor',
    'crowded_price_factor',
    'refund_factor',
    'failure_penalty',
  ].map(rule);

/** @returns {Field[]} */
export const goodsFields = () =>
  GOODS.flatMap(good => [
    {pointer: `/rules/resources/${good}/price`, label: t('priceOf', t(good))},
    {pointer: `/rules/resources/${good}/weight`, label: t('weightOf', t(good))},
  ]);

/** @param {string} good @param {string} sky @returns {Field} */
export const consumptionField = (good, sky) => ({
  pointer: pointerTo('rules', 'resources', good, 'consumption', sky),
  label: t('useOf', t(good), inWords(sky)),
});

/** @param {Level} level @returns {Field[]} */
export const furtherFields = level => [
  ...factorFields(),
  ...goodsFields(),
  ...GOODS.flatMap(good => kindsOf(level).map(sky => consumptionField(good, sky))),
];
