// What a player may see and choose today. It only makes offers: the service judges what is chosen.
/** @import {Region, Sky, Step} from '../core/types.js' */
/** @import {Advice, Game} from './game.js' */
import {mapOf} from '../core/document.js';
import {rolesOf} from '../core/map.js';
import {isKnown, isOver, rowOf, turnOf} from './game.js';

/** @typedef {{name: string, price: number, weight: number, pack: number}} Ware The price is a pack's. */
/** @typedef {{goal: Region, step: Step, sky: Sky, terrain?: string, factor?: number}} Move */

/** @param {Game} game @param {string} role */
function standsIn(game, role) {
  const {region, toward} = rowOf(game);
  return toward === undefined && rolesOf(game.level.map, region).includes(role);
}

/** @param {Game} game */
export const isShopping = game =>
  !isOver(game) && !turnOf(game).hasBought && (rowOf(game).day === 0 || standsIn(game, 'village'));

/** The weather of each day, or undefined where it is still hidden. @param {Game} game */
export function seenWeather(game) {
  const {weather, rules} = game.level,
    {day} = rowOf(game);
  const buysBlind = isShopping(game) && (day === 0 || rules.village_purchase === 'evening');
  const foretold = 'known' in weather ? (weather.known?.length ?? 0) : 0;
  const seen = isKnown(game) || isOver(game) ? Infinity : Math.max(buysBlind ? day : day + 1, foretold);
  return game.weather.slice(0, rules.deadline).map((sky, index) => (index < seen ? sky : undefined));
}

/** @param {Game} game */
export const seenToday = game => seenWeather(game)[rowOf(game).day];

/** @param {Game} game @returns {Ware[]} */
export function waresOf(game) {
  const {map, rules} = game.level,
    {day, region} = rowOf(game);
  const goods = day === 0 ? {...rules.resources, ...rules.items} : rules.resources,
    ownPrices = map.sites?.[region]?.prices;
  const priceOf = (/** @type {string} */ name) => {
    if (day === 0) return goods[name].price;
    return ownPrices ? ownPrices[name] : goods[name].price * rules.village_price_factor;
  };
  return Object.keys(goods)
    .map(name => ({name, price: priceOf(name), weight: goods[name].weight, pack: goods[name].pack ?? 1}))
    .filter(ware => typeof ware.price === 'number');
}

/** The items in hand that protect against some weather. @param {Game} game */
export const usableItems = game =>
  Object.entries(game.level.rules.items ?? {})
    .filter(([name, item]) => item.protects && rowOf(game).stock[name] > 0)
    .map(([name]) => name);

/** @param {Game} game @returns {Step[]} */
export function stepsInPlace(game) {
  const {region, toward, progress} = rowOf(game);
  return (standsIn(game, 'mine') ? ['stay', 'mine'] : ['stay']).map(action => ({
    action,
    region,
    toward,
    progress,
  }));
}

/** A move is one day along a border, which for most borders is all of it. @param {Game} game @returns {Move[]} */
export function movesOf(game) {
  const {day, region, toward, progress = 0} = rowOf(game),
    {edges = [], one_way: oneWay = [], terrains = {}} = mapOf(game.snapshot);
  const leads = (/** @type {Region} */ from, /** @type {Region} */ to) =>
    oneWay.some(([a, b]) => a === from && b === to) || !oneWay.some(([a, b]) => a === to && b === from);

  /** @param {Region} goal @param {Region} along @param {number} walked @param {number} length @returns {Move} */
  function move(goal, along, walked, length) {
    const arrives = walked === 0 || walked === length;
    const [terrain, terms] =
      Object.entries(terrains).find(([, {regions}]) => arrives && regions.includes(goal)) ?? [];
    const step = {action: 'move', region, toward: along, progress: walked};
    return {goal, step, terrain, factor: terms?.factor, sky: (terms?.weather ?? game.weather)[day]};
  }

  return edges
    .filter(([a, b]) => a !== b && (a === region || b === region))
    .flatMap(([a, b, length = 1]) => {
      const next = a === region ? b : a;
      if (toward !== undefined && next !== toward) return [];
      return [
        ...(leads(region, next) ? [move(next, next, progress + 1, length)] : []),
        ...(progress > 0 && leads(next, region) ? [move(region, next, progress - 1, length)] : []),
      ];
    });
}

/** @param {Game} game @param {Sky} sky @param {string} item the one in use, or '' */
export const halts = ({level: {rules}}, sky, item) =>
  rules.items?.[item]?.protects?.[sky]?.halts ?? rules.weather_kinds?.[sky]?.halts ?? sky === 'sandstorm';

/** The region that an advised move heads for. @param {Game} game @param {Advice} advice */
export function goalOf(game, advice) {
  const {region, toward, progress = 0} = rowOf(game);
  const turnsBack = toward !== undefined && advice.toward === toward && Number(advice.progress) < progress;
  return turnsBack ? region : (advice.toward ?? advice.region);
}
