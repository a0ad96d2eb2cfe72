// A level's rules as a player needs them: beside a game, and on a handout.
/** @import {Level, Sky} from './types.js' */
import {figures, html, table, tableRow} from './dom.js';
import {amount, inWords, percent, t} from './language.js';
import {termsOf, terrainsOf} from './regions.js';
import {GOODS, halts, hasTeams, mainFields, valueAt} from './rules.js';
import {drawStrip, kindsOf} from './strip.js';

/** @param {(string | false | undefined)[]} sentences */
const prose = sentences => sentences.filter(Boolean).join(' ');

/** @param {Level} level @param {Sky} sky */
function oddsOf({weather}, sky) {
  if (Array.isArray(weather)) return [];
  const {possible, max_sandstorms: most, probabilities = {}, transitions} = weather;
  if (possible)
    return [
      !possible.includes(sky)
        ? t('ruleNever')
        : sky === 'sandstorm' && most !== undefined && t('ruleAtMost', most),
    ];
  const next = Object.entries(transitions?.[sky] ?? {}).map(
    ([kind, chance]) => `${inWords(kind)} ${percent(chance)}`,
  );
  return [
    t(transitions ? 'ruleFirstChance' : 'ruleChance', percent(probabilities[sky] ?? 0)),
    next.length > 0 && t('ruleNextDay', next.join(', ')),
  ];
}

/** @param {Level} level @param {Sky} sky */
function remarksOn(level, sky) {
  const lost = level.rules.weather_kinds?.[sky]?.lost_days;
  return prose([halts(level, sky) && t('ruleHalts'), lost > 0 && t('ruleLost', lost), ...oddsOf(level, sky)]);
}

/** @param {Level} level */
function drawKinds(level) {
  const {resources, walk_factor: walking, mine_factor: mining} = level.rules;
  const rows = kindsOf(level).map(sky =>
    tableRow([
      inWords(sky),
      ...[1, walking, mining].map(factor =>
        GOODS.map(good => resources[good].consumption[sky] * factor).join(' / '),
      ),
      remarksOn(level, sky),
    ]),
  );
  return table([t('ruleUse'), t('do-stay'), t('do-move'), t('do-mine'), ''], rows);
}

/** @param {Level} level @param {Record<string, any>} [protects] */
const protectionOf = (level, protects = {}) =>
  prose(
    Object.entries(protects).flatMap(([sky, day]) => [
      t(
        'ruleProtects',
        inWords(sky),
        ...GOODS.map(good => day[good] ?? level.rules.resources[good].consumption[sky]),
      ),
      day.halts !== undefined && t(day.halts ? 'ruleHalts' : 'ruleMayWalk'),
      level.rules.weather_kinds?.[sky]?.lost_days > 0 && t('ruleNotLost'),
    ]),
  );

/** @param {Level} level */
function drawGoods(level) {
  const {resources, items = {}, refund_factor: refund} = level.rules;
  const rows = Object.entries({...resources, ...items}).map(
    ([name, {weight, price, pack, value, protects}]) =>
      tableRow([
        inWords(name),
        amount(weight),
        price === undefined ? '–' : pack > 1 ? t('rulePack', amount(price), pack) : amount(price),
        GOODS.includes(name) ? amount(price * refund) : [value ?? 0].flat().map(amount).join(' › '),
        prose([protectionOf(level, protects), Array.isArray(value) && t('ruleByOrder')]),
      ]),
  );
  return table([t('ruleGoods'), t('ruleWeight'), t('rulePrice'), t('ruleValue'), ''], rows);
}

/** @param {Level} level */
const sentencesOf = level => [
  t('ruleVillages', amount(level.rules.village_price_factor)),
  Object.values(level.map.sites ?? {}).some(site => site.prices) && t('ruleOwnShops'),
  level.rules.round_trip && t('ruleRoundTrip'),
  prose([
    t('ruleFailure'),
    level.rules.failure_forfeits && t('ruleForfeits'),
    level.rules.failure_penalty > 0 && t('rulePenalty', amount(level.rules.failure_penalty)),
  ]),
  level.players > 1 &&
    (hasTeams(level) ? t('ruleTeams') : t('ruleCrowding', amount(level.rules.crowded_price_factor))),
];

/** @param {Level} level @param {ReturnType<typeof terrainsOf>[number]} terrain */
function drawTerrain(level, {name, letter}) {
  const {factor = 1, weather, instead = {}} = level.map.terrains?.[name] ?? {};
  const effects = prose([
    factor !== 1 && t('ruleFactor', factor),
    ...Object.entries(instead).map(([sky, other]) => t('ruleInstead', inWords(sky), inWords(other))),
    weather && t('ruleOwnWeather'),
  ]);
  return (
    effects &&
    html(
      'li',
      {},
      t('labelled', `${inWords(name)} (${letter})`, effects),
      weather && drawStrip(level, weather.slice(0, level.rules.deadline)).element,
    )
  );
}

/** @param {Level} level */
export const drawRuleSheet = level =>
  html(
    'div',
    {class: 'rule-sheet'},
    figures(mainFields().map(({pointer, label}) => [label, amount(valueAt(level, pointer))])),
    drawKinds(level),
    drawGoods(level),
    html(
      'ul',
      {},
      sentencesOf(level).map(sentence => sentence && html('li', {}, sentence)),
      Object.entries(level.map.sites ?? {}).map(([region, site]) =>
        html('li', {}, t('labelled', t('regionNamed', region), termsOf(site).join(' · '))),
      ),
      terrainsOf(level.map).map(terrain => drawTerrain(level, terrain)),
    ),
  );
