// The form of the map's terrains: what a day in each uses, and its own weather.
/** @import {LevelMap, Sky, Snapshot} from '../../core/types.js' */
import {edit, level} from '../../core/document.js';
import {html} from '../../core/dom.js';
import {t} from '../../core/language.js';
import {terrainsOf} from '../../core/regions.js';
import {pointerTo} from '../../core/rules.js';
import {drawStrip, kindsOf} from '../../core/strip.js';
import {withEntry} from './changes.js';
import {button, checkbox, nameForm, numberInput} from './controls.js';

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
  element.ariaLabel = t('labelled', name, t('terrainWeather'));
  const extend = () => edit(draft => (terrainIn(draft, name).weather = toDeadline(days)));
  return [
    element,
    button(`extend ${name}`, t('extendWeather'), extend, {
      class: 'extend',
      hidden: days.length >= toDeadline(days).length,
    }),
  ];
}

/** @param {LevelMap} map @param {ReturnType<typeof terrainsOf>[number]} terrain */
function drawTerrain(map, {name, letter, className, regions}) {
  const {factor, weather} = map.terrains?.[name] ?? {},
    pointer = pointerTo('map', 'terrains', name, 'factor'),
    field = {pointer, label: t('labelled', name, t('terrainFactor')), value: factor, placeholder: 1};
  return html(
    'div',
    {class: 'terrain-form'},
    html(
      'div',
      {class: 'row'},
      html('span', {class: 'legend'}, html('b', {class: className}, letter)),
      html('strong', {}, name),
      html('span', {class: 'quiet'}, t('regionCount', regions.size)),
      html(
        'label',
        {},
        t('terrainFactor'),
        ' ',
        numberInput(field, (draft, value) => (terrainIn(draft, name).factor = value)),
      ),
      checkbox(`weather in ${name}`, t('terrainWeather'), Boolean(weather), draft => {
        terrainIn(draft, name).weather = weather ? undefined : toDeadline([]);
      }),
      button(`remove terrain ${name}`, '✕', () => putTerrain(name), {
        'aria-label': t('labelled', t('mapRemove'), name),
      }),
    ),
    weather && drawOwnWeather(name, weather),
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
