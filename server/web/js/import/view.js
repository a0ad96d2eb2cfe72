// Takes a level, a map or weather: pasted, chosen or dropped.
/** @import {Kind} from './contents.js' */
import './strings.js';
import {current, level, nameOf, notesOf} from '../core/document.js';
import {byId, html, keepFocus, replace} from '../core/dom.js';
import {on} from '../core/events.js';
import {encodingChoices, fileButton, optionList, takeDrops} from '../core/files.js';
import {Job, inFormWords} from '../core/job.js';
import {t} from '../core/language.js';
import {drawMap} from '../core/map.js';
import {drawStrip} from '../core/strip.js';
import {addView} from '../core/views.js';
import {EXAMPLES} from './contents.js';
import {ROLES, beginAnother, form, kind, load, roleText} from './form.js';

const KINDS = /** @type {Kind[]} */ (Object.keys(EXAMPLES)),
  FORMATS = ['edges', 'neighbours', 'lines', 'counted', 'matrix'],
  COLUMNS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter, i) => [String(i + 1), `${i + 1} (${letter})`]),
  MOST_NOTES_OF_A_CODE = 40;

const job = new Job(() => byId('panel-import')),
  options = html('div', {class: 'fields'}),
  camera = {};

/** Files of the same drop that wait for the one in the form. @type {File[]} */
let waiting = [];

function start() {
  form.outcome = undefined;
  return job.run(async service => {
    await load(service).finally(redraw);
    const next = form.outcome && waiting.shift();
    if (next) takeFile(next);
  });
}

/** A file of the same name is the same one, mended, and keeps its fields. @param {File} file */
function takeFile(file) {
  if (file.name !== form.file?.name) beginAnother();
  form.file = file;
  start();
  redraw();
}

/** They load in turn, so a map and its weather can be dropped together. @param {File[]} files */
function takeFiles([first, ...rest]) {
  waiting = rest;
  takeFile(first);
}

/** @param {string} text */
function setText(text) {
  job.clear();
  waiting = [];
  Object.assign(form, {text, holds: undefined, outcome: undefined});
  byId('import-outcome').textContent = '';
  drawOptions();
}

/** @param {string} text */
function startOver(text) {
  beginAnother();
  form.fields = {};
  setText(text);
  redraw();
}

/** @param {string} key @param {string} label @param {string} pointer @param {string[][]} choices */
const list = (key, label, pointer, choices) =>
  optionList(label, pointer, choices, form.fields[key], value => {
    form.fields[key] = value;
    keepFocus(drawOptions);
  });

/** @param {string} key @param {string} label @param {string} pointer @param {string} placeholder */
const textField = (key, label, pointer, placeholder) =>
  html(
    'label',
    {},
    t(label),
    html('input', {
      value: form.fields[key],
      placeholder,
      'data-key': key,
      'data-pointer': pointer,
      input: event => (form.fields[key] = event.target.value),
    }),
  );

const mapOptions = () => [
  ...ROLES.map(role =>
    textField(
      role,
      `map.${role}`,
      `/map/${role}`,
      form.loaded ? roleText(form.loaded.level.map, role) : t('asInFile'),
    ),
  ),
  list(
    'format',
    'map.format',
    '/map/format',
    FORMATS.map(name => [name, t(`format-${name}`)]),
  ),
  textField('length_column', 'map.length_column', '/map/length_column', t('automatic')),
];

const weatherOptions = () => [
  list('codes', 'weather.codes', '/weather/codes', [['0-2'], ['1-3']]),
  list('column', 'weather.column', '/weather/column', COLUMNS),
  list('first_day', 'weather.first_day', '/weather/first_day', [['0'], ['1']]),
  textField('line', 'weather.line', '/weather/line', t('automatic')),
];

function drawOptions() {
  const now = kind(),
    kinds = KINDS.map(name => [name, t(`kind-${name}`)]),
    sheets = form.sheets.map(name => [name]);
  replace(
    options,
    list('kind', 'readAs', '/kind', kinds),
    (now ?? 'map') === 'map' && mapOptions(),
    now === 'weather' && weatherOptions(),
    now !== 'level' && sheets.length > 0 && list('sheet', 'sheet', `/${now ?? 'file'}/sheet`, sheets),
    now !== 'level' &&
      form.file &&
      !sheets.length &&
      list('encoding', 'options.encoding', '/options/encoding', encodingChoices()),
  );
  if (form.text && now)
    options.querySelector('option')?.replaceChildren(t('automaticKind', t(`kind-${now}`)));
}

function drawText() {
  const box = html('textarea', {
    id: 'import-text',
    rows: 7,
    spellcheck: 'false',
    wrap: 'off',
    'data-key': 'text',
    placeholder: form.file && t('fileInUse', form.file.name),
  });
  box.value = form.file ? '' : form.text;
  // Text that replaces all there was may be another map, and an edit is the same one.
  box.addEventListener('beforeinput', () => {
    if (box.selectionEnd - box.selectionStart === box.value.length) beginAnother(true);
    box.placeholder = '';
  });
  box.addEventListener('input', () => setText(box.value));
  return html('label', {}, t('importHelp'), box);
}

function drawForm() {
  drawOptions();
  return html(
    'form',
    {class: 'card', submit: start},
    drawText(),
    html(
      'p',
      {class: 'row quiet'},
      t('importExamples'),
      KINDS.map(name =>
        html(
          'button',
          {type: 'button', 'data-key': `example ${name}`, click: () => startOver(EXAMPLES[name])},
          t(`kind-${name}`),
        ),
      ),
    ),
    options,
    html(
      'div',
      {class: 'row'},
      html('button', {class: 'primary', 'data-key': 'load'}, t('importLoad')),
      fileButton(t('chooseFile'), takeFiles, {id: 'import-file', multiple: true}),
      html('button', {type: 'button', 'data-key': 'clear', click: () => startOver('')}, t('importClear')),
    ),
    html(
      'p',
      {id: 'import-outcome', role: 'status'},
      form.outcome?.snapshot === current() && t(form.outcome.key, form.outcome.value),
    ),
    job.element,
  );
}

function drawNotes() {
  const notes = notesOf(current()),
    isCut = notes.some(({code}) => notes.filter(note => note.code === code).length >= MOST_NOTES_OF_A_CODE);
  return [
    notes.length > 0 && html('h3', {}, t('howRead', notes.length)),
    html(
      'ul',
      {class: 'notes', id: 'import-notes'},
      notes.map(note => html('li', {}, inFormWords(note.message))),
    ),
    isCut && html('p', {class: 'quiet'}, t('moreNotes', MOST_NOTES_OF_A_CODE)),
  ];
}

function drawLevel() {
  const {weather, rules} = level();
  return html(
    'section',
    {class: 'card'},
    html('h2', {}, nameOf(current())),
    drawNotes(),
    drawMap(current(), {camera}).element,
    Array.isArray(weather) && drawStrip(level(), weather.slice(0, rules.deadline)).element,
  );
}

const redraw = addView({
  name: 'import',
  draw: () => html('div', {class: 'columns'}, drawForm(), drawLevel()),
  afterDraw: () => job.draw(),
  ignores: change => change === 'answer',
});

takeDrops('import', takeFiles);
// Another level overtakes a load that is on its way.
on(['level'], () => job.clear());
