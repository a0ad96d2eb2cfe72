// What a sweep can vary in a level, and a range to start from.
/** @import {Field} from '../core/rules.js' */
/** @import {Level} from '../core/types.js' */
import {answer} from '../core/answer.js';
import {hasString, inWords, t} from '../core/language.js';
import {ticks} from '../core/plot.js';
import {chanceFields, furtherFields, keysOf, mainFields, pointerTo, valueAt} from '../core/rules.js';

export const GOODS = ['water', 'food'];

const OWN_PARTS = ['/rules', '/map/sites', '/map/terrains', '/weather'],
  NAMED_BY_AUTHOR = ['sites', 'terrains', 'items', 'yield', 'weather_kinds'];

/** @param {unknown} value @param {string} pointer @returns {string[]} the pointers of the numbers within it */
function numbersIn(value, pointer) {
  if (typeof value === 'number') return [pointer];
  if (!value || typeof value !== 'object' || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, pointer + pointerTo(key)));
}

/** @param {string} key @param {number} index @param {string[]} keys */
function wordFor(key, index, keys) {
  if (NAMED_BY_AUTHOR.includes(keys[index - 1])) return inWords(key);
  if ((keys[0] === 'transitions' && index) || keys[index - 1] === 'protects') return inWords(key);
  return t(hasString(`sweepKey-${key}`) ? `sweepKey-${key}` : key);
}

/** @param {Level} level @returns {Field[]} */
export function parametersOf(level) {
  const usual = [
    ...mainFields(),
    ...(level.players > 1 ? [] : GOODS).map(good => ({
      pointer: `/buy/${good}`,
      label: t('sweepBought', t(good)),
    })),
    ...chanceFields(level),
    ...furtherFields(level),
    {pointer: '/players', label: t('players')},
  ];
  const own = OWN_PARTS.flatMap(part => numbersIn(valueAt(level, part), part))
    .filter(pointer => !usual.some(field => field.pointer === pointer))
    .map(pointer => ({pointer, label: keysOf(pointer).slice(1).map(wordFor).join(' · ')}));
  return [...usual, ...own];
}

/** @param {string} good */
export const bestPurchase = good => answer()?.reply.strategy?.buy[good] ?? 100;

/** @param {Level} level @param {string} pointer @param {number} steps about how many */
export function suggestedRange(level, pointer, steps) {
  const [part, key] = keysOf(pointer);
  if (part === 'players') return {from: 1, to: Math.max(level.players, 2), step: 1};
  if (key === 'refund_factor') return {from: 0, to: 1, step: 0.1};
  if (['probabilities', 'transitions'].includes(key)) return {from: 0, to: 1, step: steps < 10 ? 0.25 : 0.1};
  const value = part === 'buy' ? bestPurchase(key) : Number(valueAt(level, pointer)) || 0;
  if (!value) return key === 'failure_penalty' ? {from: 0, to: 20000, step: 5000} : {from: 0, to: 4, step: 1};
  if (value < 1) return {from: 0, to: value * 2, step: value / 2};
  // The level's own value is one of the points. Its weather may end at the deadline.
  const step = Math.max(1, ticks(0, value, steps)[1]),
    reach = step * Math.max(Math.floor(value / 2 / step), 1);
  return {from: Math.max(value - reach, 1), to: key === 'deadline' ? value : value + reach, step};
}
