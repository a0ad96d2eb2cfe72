// Checks result tables against the level: one pasted, and any number of files.
/** @import {Entry} from './entries.js' */
import './strings.js';
import {answer} from '../core/answer.js';
import {current, isStale, level, nameOf} from '../core/document.js';
import {button, html, keepFocus, replace} from '../core/dom.js';
import {encodingChoices, fileButton, optionList, takeDrops} from '../core/files.js';
import {inWords, t} from '../core/language.js';
import {setAround} from '../core/sets.js';
import {addView, staleNote} from '../core/views.js';
import {
  addFiles,
  addPasted,
  changed,
  check,
  isOutdated,
  keepForReload,
  pastedEntry,
  putBack,
  remove,
  state,
} from './entries.js';
import {knowsWeather} from './judging.js';
import {isCurrent, rankTeams, titleOf} from './marks.js';
import {drawRegister} from './register.js';
import {drawVerdict} from './verdict.js';

const TABLE_NUMBERS = Array.from({length: 16}, (_, i) => [String(i + 1)]);

// These are drawn apart from the form, so that a verdict can arrive while one types.
const list = html('div', {id: 'verdicts'}),
  details = html('section', {class: 'card'}),
  sampleOffer = html('div'),
  removals = html('div', {class: 'row'});

/** @param {string} key of its text @param {() => void} click */
const namedButton = (key, click) => button(key, t(key), click);

/** @param {Entry} entry */
function select(entry) {
  state.selected = entry;
  changed();
  details.querySelector('h2')?.scrollIntoView({block: 'nearest'});
}

/** Its student's or team's name can take the file's place. @param {Entry} entry */
function drawName(entry) {
  const input = html('input', {value: entry.name, 'data-key': 'name', autocomplete: 'off'});
  input.addEventListener('input', () => {
    entry.name = input.value.trim() || entry.file?.name;
    details.querySelector('h2')?.replaceChildren(titleOf(entry));
    keepForReload();
    drawList();
  });
  return entry.file && html('label', {}, t('markName'), input);
}

/** @param {Entry} entry */
function drawOptions(entry) {
  /** @param {string} key @param {string} label @param {string[][]} choices */
  const option = (key, label, choices) =>
    optionList(label, `/${label.replace('.', '/')}`, choices, entry.options[key], value => {
      // A class's files are alike, so the choice also goes to each other that was refused for lack of it.
      const isWaiting = (/** @type {Entry} */ other) =>
        !other.options[key] && other.result?.reply.violations?.[0]?.pointer === `/${key}`;
      for (const each of new Set([entry, ...state.entries.filter(isWaiting)])) {
        each.options[key] = value;
        check(each);
      }
    });
  const sheets = entry.sheets.map(name => [name]),
    levels = setAround(current()).map((snapshot, i) => [String(i + 1), nameOf(snapshot)]);
  return html(
    'div',
    {class: 'fields'},
    drawName(entry),
    levels.length > 0 && option('levelInSet', 'level', levels),
    option('table_index', 'table_index', TABLE_NUMBERS),
    sheets.length > 0
      ? option('sheet', 'sheet', sheets)
      : entry.file && option('encoding', 'options.encoding', encodingChoices()),
  );
}

/** @param {Entry} entry */
function drawDetails(entry) {
  const {result} = entry,
    again = namedButton('checkAgain', () => state.entries.forEach(check));
  return [
    html('h2', {}, titleOf(entry)),
    result &&
      isOutdated(result) &&
      (staleNote(result.snapshot, again) ||
        html('p', {class: 'stale-note'}, t('weatherChanged'), ' ', again)),
    drawOptions(entry),
    result && drawVerdict(entry, result),
  ];
}

function drawList() {
  const scrolled = list.querySelector('.scroll')?.scrollTop;
  replace(list, drawRegister(select));
  list.querySelector('.scroll')?.scrollTo({top: scrolled});
}

function drawResults() {
  const {entries, selected, removed} = state;
  if (!details.isConnected) return;
  rankTeams(drawResults);
  keepFocus(() => {
    drawList();
    replace(
      removals,
      entries.length > 1 && namedButton('removeAll', () => remove(entries)),
      removed.length > 0 && namedButton('putBack', putBack),
    );
    replace(details, selected ? drawDetails(selected) : html('p', {class: 'quiet'}, t('noTables')));
  });
  selected?.job.draw();
  const pointer = selected?.result?.reply.violations?.[0]?.pointer;
  details
    .querySelector(`[data-pointer="${CSS.escape(pointer ?? '')}"]`)
    ?.setAttribute('aria-invalid', 'true');
  for (const cell of [...details.querySelectorAll('td.wrong')].reverse()) {
    const box = /** @type {HTMLElement} */ (cell.closest('.scroll'));
    box.scrollTop = /** @type {HTMLElement} */ (cell).offsetTop - box.clientHeight / 2;
  }
}

/** @param {'text' | 'weatherText'} key @param {import('../core/dom.js').Attributes} attributes @param {() => void} onInput */
function textBox(key, attributes, onInput) {
  const box = html('textarea', {...attributes, spellcheck: 'false', 'data-key': key});
  box.value = state[key];
  box.addEventListener('input', () => {
    state[key] = box.value;
    onInput();
  });
  return box;
}

function forgetPasted() {
  const pasted = pastedEntry();
  remove(pasted ? [pasted] : []);
}

/** The sample is never assumed: a table of another game would seem wrong in it. */
function offerSample() {
  const latest = answer(),
    days = latest && !isStale(latest.snapshot) && latest.reply.weather;
  replace(
    sampleOffer,
    days &&
      namedButton('useSample', () => {
        state.weatherText = days.map(inWords).join(', ');
        changed();
        redraw();
      }),
  );
}

function drawWeather() {
  offerSample();
  const box = textBox(
    'weatherText',
    {id: 'check-weather', rows: 2, 'data-pointer': '/weather', 'aria-label': t('options.weather')},
    changed,
  );
  return html(
    'div',
    {class: 'game-weather'},
    html('label', {}, t('giveWeather', level().rules.deadline), box),
    sampleOffer,
  );
}

function checkAll() {
  const hasText = state.text.trim() || !state.entries.length;
  state.entries.filter(entry => entry.file && (!isCurrent(entry) || !hasText)).forEach(check);
  if (hasText) addPasted();
}

const drawForm = () =>
  html(
    'form',
    {class: 'card', submit: checkAll},
    html(
      'h2',
      {},
      t(level().players > 1 ? 'checkForPlayers' : 'checkFor', nameOf(current()), level().players),
    ),
    html(
      'label',
      {},
      t('checkHelp'),
      textBox('text', {id: 'check-text', rows: 3, wrap: 'off', placeholder: t('tableExample')}, forgetPasted),
    ),
    !knowsWeather(current()) && drawWeather(),
    html(
      'div',
      {class: 'row'},
      html('button', {class: 'primary', 'data-key': 'check'}, t('check')),
      fileButton(t('chooseTables'), addFiles, {id: 'check-files', multiple: true}),
      removals,
    ),
    list,
  );

const redraw = addView({
  name: 'check',
  draw: () => html('div', {class: 'columns'}, drawForm(), details),
  afterDraw: drawResults,
  undo: isRedo => isRedo || putBack(),
  ignores(change) {
    if (change === 'answer') offerSample();
    return change === 'answer';
  },
});

state.onChange = drawResults;
takeDrops('check', addFiles);
