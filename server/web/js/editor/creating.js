// Starts a new level: a blank one, a grid, or one that the service generates.
/** @import {Service} from '../core/job.js' */
/** @import {Snapshot} from '../core/types.js' */
import {open} from '../core/document.js';
import {html} from '../core/dom.js';
import {on} from '../core/events.js';
import {Job} from '../core/job.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {readLevel} from '../core/reading.js';
import {foldedCard} from './fields.js';
import {drawSet, generate} from './generating.js';

const SUNNY_MONTH = Array(30).fill('sunny'),
  GENERATED = ['regions', 'mines', 'villages', 'seed', 'count'],
  BLANK_MAP = {start: 1, end: 2, edges: [[1, 2]], positions: {1: [0, 0], 2: [4, 2]}};

/** @type {Record<string, object>} */
const GRIDS = {
  squareCells: {shape: 'square'},
  kingCells: {shape: 'square', moves: 'king'},
  knightCells: {shape: 'square', moves: 'knight'},
  hexCells: {shape: 'hex'},
};

/** What the fields hold, by the request's key. @type {Record<string, string>} */
const typed = {
  cells: 'squareCells',
  rows: '5',
  columns: '5',
  regions: '20',
  mines: '',
  villages: '',
  seed: '1',
  count: '1',
};

export const creating = new Job(() => document.getElementById('new-level'));

/** Left empty, the service chooses as many as suit the level. @param {string} key */
const isOptional = key => key === 'mines' || key === 'villages';

/** @param {string[]} keys */
const numbers = keys =>
  Object.fromEntries(
    keys.map(key => [key, isOptional(key) && !typed[key].trim() ? undefined : readNumber(typed[key])]),
  );

/** @param {Service} service */
const readBlank = service => readLevel(service, {map: BLANK_MAP, weather: SUNNY_MONTH}, {key: 'blankLevel'});

/** @param {Service} service */
function readGrid(service) {
  const {rows, columns} = numbers(['rows', 'columns']),
    map = {grid: {...GRIDS[typed.cells], rows, columns}, start: 1, end: Number(rows) * Number(columns) || 1};
  return readLevel(service, {map, weather: SUNNY_MONTH}, {key: 'gridLevel', value: `${rows} × ${columns}`});
}

/** @param {Service} service */
const readGenerated = service => generate(service, numbers(GENERATED));

/** @param {string} key */
const keeping = key => ({
  'data-key': `new ${key}`,
  input: (/** @type {any} */ event) => (typed[key] = event.target.value),
});

/** @param {string} key @param {string} [parent] the pointer to what holds it in the request */
const field = (key, parent = '') =>
  html(
    'label',
    {},
    t(`new-${key}`),
    html('input', {
      ...keeping(key),
      'data-pointer': `${parent}/${key}`,
      inputmode: 'numeric',
      placeholder: isOptional(key) && t('automatic'),
      value: typed[key],
    }),
  );

const cellsField = () =>
  html(
    'label',
    {},
    t('new-cells'),
    html(
      'select',
      keeping('cells'),
      Object.keys(GRIDS).map(key => html('option', {value: key, selected: key === typed.cells}, t(key))),
    ),
  );

/** @param {string} key the button's text @param {(service: Service) => Promise<Snapshot>} read @param {HTMLElement[]} fields */
const form = (key, read, fields) =>
  html(
    'form',
    {class: 'entry', submit: () => creating.run(async service => open(await read(service)))},
    html('p', {class: 'quiet'}, t(`${key}About`)),
    html('div', {class: 'fields'}, fields, html('button', {'data-key': key}, t(key))),
  );

export const drawCreating = () =>
  foldedCard(
    'newLevel',
    html(
      'div',
      {id: 'new-level'},
      form('makeBlank', readBlank, []),
      form('makeGrid', readGrid, [field('rows', '/map/grid'), field('columns', '/map/grid'), cellsField()]),
      form(
        'makeGenerated',
        readGenerated,
        GENERATED.map(key => field(key)),
      ),
      creating.element,
      drawSet(),
    ),
  );

// A level that is still on its way must not replace later work.
on(['level'], () => creating.clear());
