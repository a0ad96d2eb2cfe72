// The level's weather, in each of its forms.
/** @import {Forecast, Level, Sky, Snapshot} from '../core/types.js' */
import {edit, level} from '../core/document.js';
import {html, replace} from '../core/dom.js';
import {inWords, t} from '../core/language.js';
import {chanceFields, pointerTo, valueAt} from '../core/rules.js';
import {drawStrip, kindsOf} from '../core/strip.js';
import {fitDays} from './days.js';
import {checkField, choiceField, editButton, group, numberField, numberInput} from './fields.js';

const FORMS = ['known', 'byChance', 'markovChain', 'worstCaseWeather'],
  FIRST_CHANCES = {sunny: 0.5, hot: 0.4, sandstorm: 0.1},
  FIRST_MOST_SANDSTORMS = 2;

/** @param {Level['weather']} weather */
function formOf(weather) {
  if (Array.isArray(weather)) return 'known';
  if (weather.possible) return 'worstCaseWeather';
  return weather.transitions ? 'markovChain' : 'byChance';
}

/** What a form begins as, the first time that it is chosen. @param {Level} level @param {string} form @returns {Level['weather']} */
function firstWeather(level, form) {
  const {probabilities = FIRST_CHANCES, known} = /** @type {Forecast} */ (level.weather),
    kinds = kindsOf(level);
  if (form === 'known') return [...(level.options.weather ?? known ?? [])];
  if (form === 'worstCaseWeather') return {possible: kinds, max_sandstorms: FIRST_MOST_SANDSTORMS};
  const chances = {probabilities: {...probabilities}, known: known && [...known]};
  return form === 'byChance'
    ? chances
    : {...chances, transitions: Object.fromEntries(kinds.map(sky => [sky, {...probabilities}]))};
}

/** @param {Snapshot} draft @param {string} form */
function switchForm(draft, form) {
  const {level} = draft,
    {[form]: spare, ...others} = draft.spareWeather ?? {};
  draft.spareWeather = {...others, [formOf(level.weather)]: level.weather};
  level.weather = spare ?? firstWeather(level, form);
  delete level.options.weather;
  fitDays(draft);
}

/** A click gives a day the next kind. Days past the deadline are kept, and dimmed. @param {string} pointer */
function drawDays(pointer) {
  const kinds = kindsOf(level());
  const {element} = drawStrip(level(), valueAt(level(), pointer) ?? [], index =>
    edit(draft => {
      const days = valueAt(draft.level, pointer);
      days[index] = kinds[(kinds.indexOf(days[index]) + 1) % kinds.length];
    }),
  );
  element
    .querySelectorAll('.strip > *')
    .forEach((cell, index) => cell.classList.toggle('stale', index >= level().rules.deadline));
  return element;
}

const knownDays = html('div');

/** Typing a deadline changes the strip, and nothing else. */
export function redrawKnownDays() {
  if (Array.isArray(level().weather)) replace(knownDays, drawDays('/weather'));
}

function drawKnown() {
  redrawKnownDays();
  return [html('p', {class: 'quiet'}, t('clickADay')), knownDays];
}

/** @param {Snapshot} draft */
const forecastOf = draft => /** @type {Forecast} */ (draft.level.weather);

function drawFirstDays() {
  const hasDays = valueAt(level(), '/weather/known')?.length > 0;
  return group(
    {pointer: '/weather/known', label: t('knownFirstDays')},
    '',
    html('h3', {}, t('knownFirstDays')),
    html(
      'div',
      {class: 'row'},
      editButton('addKnownDay', t('addKnownDay'), draft => (forecastOf(draft).known ??= []).push('sunny')),
      hasDays && editButton('removeKnownDay', t('removeKnownDay'), draft => forecastOf(draft).known?.pop()),
    ),
    hasDays && drawDays('/weather/known'),
  );
}

/** @param {string} key the heading */
const drawChances = key => [
  html('h3', {}, t(key)),
  group(
    {pointer: '/weather/probabilities', label: t(key)},
    'fields',
    chanceFields(level()).map(field => numberField({...field, ifEmpty: '0'})),
  ),
];

/** @param {Sky} today */
const drawTransitions = today =>
  html(
    'tr',
    {'data-pointer': pointerTo('weather', 'transitions', today), 'aria-label': t('afterSky', inWords(today))},
    html('th', {scope: 'row'}, inWords(today)),
    kindsOf(level()).map(next =>
      html(
        'td',
        {},
        numberInput({
          pointer: pointerTo('weather', 'transitions', today, next),
          label: t('skyThenSky', inWords(today), inWords(next)),
          ifEmpty: '0',
        }),
      ),
    ),
  );

function drawMatrix() {
  const kinds = kindsOf(level()),
    headings = [t('todayTomorrow'), ...kinds.map(inWords)].map(text => html('th', {scope: 'col'}, text));
  return [
    html('h3', {}, t('transitionMatrix')),
    group(
      {pointer: '/weather/transitions', label: t('transitionMatrix')},
      'scroll transitions',
      html(
        'table',
        {},
        html('thead', {}, html('tr', {}, headings)),
        html('tbody', {}, kinds.map(drawTransitions)),
      ),
    ),
  ];
}

function drawWorstCase() {
  const kinds = kindsOf(level()),
    possible = valueAt(level(), '/weather/possible');
  const drawKind = (/** @type {Sky} */ sky) =>
    checkField(
      {pointer: pointerTo('weather', 'possible', sky), label: inWords(sky)},
      possible.includes(sky),
      (draft, isOn) =>
        (forecastOf(draft).possible = kinds.filter(kind => (kind === sky ? isOn : possible.includes(kind)))),
    );
  return [
    html('h3', {}, t('possibleWeather')),
    group({pointer: '/weather/possible', label: t('possibleWeather')}, 'row ticks', kinds.map(drawKind)),
    html(
      'div',
      {class: 'fields'},
      numberField({pointer: '/weather/max_sandstorms', label: t('max_sandstorms'), ifEmpty: t('noCap')}),
    ),
  ];
}

/** @type {Record<string, () => HTMLElement[]>} */
const DRAWINGS = {
  known: drawKnown,
  byChance: () => [...drawChances('chancesEachDay'), drawFirstDays()],
  markovChain: () => [...drawChances('chancesOnDayOne'), ...drawMatrix(), drawFirstDays()],
  worstCaseWeather: drawWorstCase,
};

export function drawWeather() {
  const form = formOf(level().weather);
  return html(
    'section',
    {class: 'card', id: 'weather-form'},
    choiceField(
      {pointer: '/weather', label: t('weather')},
      FORMS.map(key => [key, key]),
      form,
      switchForm,
    ),
    DRAWINGS[form](),
  );
}
