// The kinds of weather: what a day of each uses, whether it halts, and the level's own kinds.
/** @import {Level, Sky, Snapshot} from '../core/types.js' */
import {level} from '../core/document.js';
import {html} from '../core/dom.js';
import {inWords, t} from '../core/language.js';
import {GOODS, consumptionField, halts, pointerTo, setAt, valueAt} from '../core/rules.js';
import {kindsOf} from '../core/strip.js';
import {dayLists} from './days.js';
import {addingForm, checkField, editButton, foldedCard, group, numberField} from './fields.js';

const CONTEST_KINDS = ['sunny', 'hot', 'sandstorm'];

/** @param {Snapshot} draft */
const everyWeather = draft => [draft.level.weather, ...Object.values(draft.spareWeather ?? {})];

/** It begins as a copy of a sunny day. @param {Snapshot} draft @param {Sky} sky */
function addKind(draft, sky) {
  const {level} = draft;
  setAt(level, pointerTo('rules', 'weather_kinds', sky), {halts: false});
  for (const good of GOODS)
    setAt(
      level,
      consumptionField(good, sky).pointer,
      valueAt(level, consumptionField(good, 'sunny').pointer),
    );
  for (const weather of everyWeather(draft))
    if (!Array.isArray(weather) && weather.transitions)
      weather.transitions[sky] = {...weather.transitions.sunny};
}

/** @param {Sky[]} days @param {Sky} sky */
const makeDaysSunny = (days, sky) => days.forEach((day, index) => day === sky && (days[index] = 'sunny'));

/** @param {Level['weather']} weather @param {Sky} sky */
function makeSunny(weather, sky) {
  if (Array.isArray(weather)) return makeDaysSunny(weather, sky);
  makeDaysSunny(weather.known ?? [], sky);
  weather.possible &&= [...new Set(weather.possible.map(kind => (kind === sky ? 'sunny' : kind)))];
  delete weather.transitions?.[sky];
  for (const chances of [weather.probabilities ?? {}, ...Object.values(weather.transitions ?? {})]) {
    const sum = Number(chances.sunny ?? 0) + Number(chances[sky]);
    if (Number.isFinite(sum)) chances.sunny = Number(sum.toFixed(12));
    delete chances[sky];
  }
}

/** Its days and its chances become sunny ones, so the level stays valid. @param {Snapshot} draft @param {Sky} sky */
function removeKind(draft, sky) {
  const {rules} = draft.level;
  delete rules.weather_kinds[sky];
  for (const good of GOODS) delete rules.resources[good].consumption[sky];
  for (const item of Object.values(rules.items ?? {})) delete item.protects?.[sky];
  for (const terrain of Object.values(draft.level.map.terrains ?? {})) {
    delete terrain.instead?.[sky];
    for (const kind in terrain.instead) if (terrain.instead[kind] === sky) terrain.instead[kind] = 'sunny';
  }
  for (const weather of [...everyWeather(draft), ...dayLists(draft.level).map(({days}) => days)])
    makeSunny(weather, sky);
}

/** @param {Sky} sky */
function drawKind(sky) {
  const pointer = pointerTo('rules', 'weather_kinds', sky);
  return group(
    {pointer, label: inWords(sky)},
    'entry',
    html(
      'div',
      {class: 'row spread'},
      html('h3', {}, inWords(sky)),
      !CONTEST_KINDS.includes(sky) &&
        editButton(`remove ${pointer}`, t('removeKind'), draft => removeKind(draft, sky)),
    ),
    html(
      'div',
      {class: 'fields'},
      GOODS.map(good => numberField(consumptionField(good, sky))),
      numberField({pointer: `${pointer}/lost_days`, label: t('lostDays'), ifEmpty: '0'}),
      checkField(
        {pointer: `${pointer}/halts`, label: t('forbidsMoving')},
        halts(level(), sky),
        (draft, isOn) => setAt(draft.level, `${pointer}/halts`, isOn),
      ),
    ),
  );
}

export const drawKinds = () =>
  foldedCard(
    'weather_kinds',
    html('p', {class: 'quiet'}, t('aboutKinds')),
    group({pointer: '/rules/weather_kinds', label: t('weather_kinds')}, '', kindsOf(level()).map(drawKind)),
    addingForm('addKind', kindsOf(level()), addKind),
  );
