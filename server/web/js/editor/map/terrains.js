// The form of the map's terrains: what a day in each uses, and its own weather.
/** @import {LevelMap, Sky, Snapshot} from '../../core/types.js' */
import {edit, level} from '../../core/document.js';
import {button, html} from '../../core/dom.js';
import {inWords, t} from '../../core/language.js';
import {terrainsOf} from '../../core/regions.js';
import {pointerTo} from '../../core/rules.js';
import {drawStrip, kindsOf} from '../../core/strip.js';
import {renamingForm, withKeyRenamed} from '../fields.js';
import {nameForm} from '../names.js';
import {withEntry} from './changes.js';
import {checkbox, choice, numberInput} from './controls.js';

const LONGEST_DEADLINE = 1000;

/** @param {Snapshot} draft @param {string} name */
const terrainIn = (draft, name) => draft.level.map.terrains?.[name];

/** @param {string} name @param {object} [terrain] without it, the terrain is removed */
const putTerrain = (name, terrain) =>
  edit(({level: {map}}) => (map.terrains = withEntry(map.terrains, name, terrain)));

/** Fills the days up to the deadline, with the level's weather where that is known. @param {Sky[]} days */
function toDeadline(days) {
  const {weather, rules} = level(),
    known = Array.isArray(weather) ? weather : (weather.known ?? []),
    length = Math.max(Math.min(Number(rules.deadline) || 1, LONGEST_DEADLINE), days.length);
  return Array.from({length}, (_, day) => days[day] ?? known[day] ?? 'sunny');
}

/** @param {string} name @param {Sky[]} days */
function drawOwnWeather(name, days) {
  const kinds = kindsOf(level()),
    next = (/** @type {Sky} */ sky) => kinds[(kinds.indexOf(sky) + 1) % kinds.length];
  const {element} = drawStrip(level(), days, day =>
    edit(draft => (terrainIn(draft, name).weather[day] = next(days[day]))),
  );
  // The level's own strip has the same keys.
  for (const day of element.querySelectorAll('button')) day.dataset.key = `${day.dataset.key} in ${name}`;
  element.dataset.pointer = pointerTo('map', 'terrains', name, 'weather');
  element.ariaLabel = t('labelled', inWords(name), t('terrainWeather'));
  const extend = () => edit(draft => (terrainIn(draft, name).weather = toDeadline(days)));
  return [
    element,
    button(`extend ${name}`, t('extendWeather'), extend, {
      class: 'extend',
      hidden: days.length >= toDeadline(days).length,
    }),
  ];
}

/** What each of the level's kinds of weather becomes here. @param {string} name @param {Record<Sky, Sky>} [instead] */
function drawReplacements(name, instead = {}) {
  const drawKind = (/** @type {Sky} */ sky) => {
    const others = kindsOf(level()).filter(other => other !== sky),
      label = t('insteadOf', inWords(sky)),
      texts = [t('unchanged'), ...others.map(inWords)];
    const list = choice(
      `${sky} in ${name}`,
      label,
      texts,
      others.indexOf(instead[sky]) + 1,
      (draft, index) => {
        terrainIn(draft, name).instead = withEntry(instead, sky, others[index - 1]);
      },
    );
    return html('label', {}, label, list);
  };
  return html('div', {class: 'fields'}, kindsOf(level()).map(drawKind));
}

/** @param {Snapshot} draft @param {string} old @param {string} name */
function renameTerrain({level: {map}, addedDays = {}}, old, name) {
  map.terrains = withKeyRenamed(map.terrains ?? {}, old, name);
  const [from, to] = [old, name].map(key => pointerTo('map', 'terrains', key, 'weather'));
  addedDays[to] = addedDays[from];
}

/** @param {LevelMap} map @param {ReturnType<typeof terrainsOf>[number]} terrain */
function drawTerrain(map, {name, letter, className, regions}) {
  const {factor, weather, instead} = map.terrains?.[name] ?? {},
    pointer = pointerTo('map', 'terrains', name, 'factor'),
    field = {pointer, label: t('labelled', inWords(name), t('terrainFactor')), value: factor, placeholder: 1};
  return html(
    'div',
    {class: 'terrain-form'},
    html(
      'div',
      {class: 'row'},
      html('span', {class: 'legend'}, html('b', {class: className}, letter)),
      html('strong', {}, inWords(name)),
      html('span', {class: 'quiet'}, t('regionCount', regions.size)),
      html(
        'label',
        {},
        t('terrainFactor'),
        ' ',
        numberInput(field, (draft, value) => (terrainIn(draft, name).factor = value)),
      ),
      checkbox(`weather in ${name}`, t('terrainWeather'), Boolean(weather), draft => {
        // Its own days begin as the level's were felt here.
        const days = toDeadline([]).map(sky => instead?.[sky] ?? sky);
        Object.assign(terrainIn(draft, name), {weather: weather ? undefined : days, instead: undefined});
      }),
      button(`remove terrain ${name}`, '✕', () => putTerrain(name), {
        'aria-label': t('labelled', t('mapRemove'), name),
      }),
    ),
    renamingForm('terrain', name, Object.keys(map.terrains ?? {}), (draft, other) =>
      renameTerrain(draft, name, other),
    ),
    weather ? drawOwnWeather(name, weather) : drawReplacements(name, instead),
  );
}

/** @param {LevelMap} map */
export const drawTerrains = map =>
  html(
    'div',
    {class: 'map-form'},
    html('h3', {}, t('terrainsHeading')),
    terrainsOf(map).map(terrain => drawTerrain(map, terrain)),
    nameForm(
      {key: 'new terrain', label: t('newTerrain'), action: t('mapAdd')},
      name => Object.hasOwn(map.terrains ?? {}, name) && t('nameTaken', name),
      name => putTerrain(name, {regions: [], factor: 2}),
    ),
    html('p', {class: 'quiet'}, t('terrainsHelp')),
  );
