// The tables being checked, and their verdicts. Each is judged on its own, so that none can stop another.
/** @import {Service} from '../core/job.js' */
/** @import {Reply, Sky, Snapshot} from '../core/types.js' */
import {Problem} from '../core/api.js';
import {current, isStale} from '../core/document.js';
import {byId} from '../core/dom.js';
import {on} from '../core/events.js';
import {base64Of} from '../core/files.js';
import {Job} from '../core/job.js';
import {t} from '../core/language.js';
import {readWeather} from '../core/reading.js';
import {keep, recall} from '../core/storage.js';

/** What a table is judged by. @typedef {{snapshot: Snapshot, days: Sky[], weatherText: string}} Grounds */
/** @typedef {Grounds & {reply: Reply}} Result */

/**
 * @typedef {object} Entry
 * @property {string} [name] without one, it is the pasted table
 * @property {{name: string, saved: number, bytes: string}} [file] once it has been read
 * @property {Record<string, string>} options
 * @property {string[]} sheets
 * @property {Job} job
 * @property {Result} [result]
 */

/** The fields of a request at which a fault is the file's, and not the level's. */
const OF_THE_FILE = /^\/(table|sheet|options\/encoding)/;

export const state = {
  text: '',
  /** The game's days, for a level that does not know them. */
  weatherText: '',
  /** @type {Entry[]} */
  entries: [],
  /** @type {Entry | undefined} */
  selected: undefined,
  onChange: () => {},
};

/** Tables go to the service one at a time, so that a class's worth does not overflow its queue. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Snapshot} snapshot */
export const knowsWeather = snapshot => Array.isArray(snapshot.level.weather);

/** @param {Result} result */
export const isOutdated = ({snapshot, weatherText}) =>
  isStale(snapshot) || (!knowsWeather(snapshot) && weatherText !== state.weatherText);

/** Keeps the work for a reload, and shows it. */
export function changed() {
  const {text, weatherText, entries, selected} = state;
  keep('checks', {
    text,
    weatherText,
    entries: entries.map(entry => ({...entry, job: undefined})),
    selected: selected && entries.indexOf(selected),
  });
  state.onChange();
}

/** @param {Service} service @returns {Promise<Grounds>} */
async function groundsNow(service) {
  const snapshot = current(),
    {level} = snapshot,
    {weatherText} = state;
  if (Array.isArray(level.weather)) return {snapshot, days: level.weather, weatherText};
  if (!weatherText.trim()) throw new Problem({detail: t('needsWeather'), pointer: '/weather'});
  const {weather} = (await readWeather(service, level, {text: weatherText})).level;
  return {snapshot, days: /** @type {Sky[]} */ (weather), weatherText};
}

/** The level as /simulate takes it. @param {Grounds} grounds @param {object} [options] */
export const requestOf = ({snapshot, days}, options) => ({
  ...snapshot.level,
  options: {...options, weather: knowsWeather(snapshot) ? undefined : days},
});

/** A file that cannot be read gets a verdict too, with the cells that were found. @param {unknown} error @returns {Reply} */
function verdictOf(error) {
  if (!(error instanceof Problem && error.status === 422 && OF_THE_FILE.test(error.pointer))) throw error;
  const {message, pointer, sheets, tables = []} = error,
    violations = [{day: null, code: 'not_read', message, pointer}];
  return {valid: false, violations, sheets, ...(tables.length > 1 ? {players: tables} : tables[0])};
}

/** @param {Service} service @param {Entry} entry @param {Grounds} grounds @returns {Promise<Result>} */
async function judge(service, {file, options}, grounds) {
  const {key, value} = grounds.snapshot.origin;
  const request = {
    ...requestOf(grounds, {extras: ['rows'], encoding: options.encoding || undefined}),
    // The contest's workbook has a table for each of its first two levels, and the number says which is meant.
    level: key === 'levelNumber' && Number(value) <= 2 ? value : undefined,
    ...(file ? {table_base64: file.bytes} : {table: state.text}),
    sheet: options.sheet || undefined,
    table_index: Number(options.table_index) || undefined,
  };
  const reply = await service.ask('simulate', request).catch(verdictOf);
  // A class is ranked whole, however few teams one file holds.
  reply.warnings &&= reply.warnings.filter(
    (/** @type {{code: string}} */ note) => note.code !== 'team_count',
  );
  return {...grounds, reply};
}

/** @param {Entry} entry @param {(service: Service) => Promise<Result>} work */
const run = (entry, work) =>
  entry.job
    .run(async service => {
      const turn = queue.then(() => work(service));
      queue = turn.catch(() => {});
      entry.result = await turn;
      entry.sheets = entry.result.reply.sheets ?? entry.sheets;
    })
    .then(changed);

/** @param {Entry} entry */
export function check(entry) {
  if (entry.name !== undefined && !entry.file) return;
  entry.result = undefined;
  run(entry, async service => judge(service, entry, await groundsNow(service)));
  state.onChange();
}

/** @param {Partial<Entry>} parts */
function addEntry(parts) {
  /** @type {Entry} */
  const entry = {
    options: {},
    sheets: [],
    ...parts,
    job: new Job(() => (entry === state.selected ? byId('panel-check') : null)),
  };
  state.entries.push(entry);
  return entry;
}

export const pastedEntry = () => state.entries.find(entry => entry.name === undefined);

export function addPasted() {
  check((state.selected = pastedEntry() ?? addEntry({})));
}

/** A class hands in thirty files called Result.xlsx. @param {string} name */
function freeName(name) {
  let free = name;
  for (let count = 2; state.entries.some(entry => entry.name === free); count++) free = `${name} (${count})`;
  return free;
}

/** Only the very same file, dropped again, takes an earlier one's row. @param {File[]} files */
export async function addFiles(files) {
  const contents = await Promise.allSettled(files.map(base64Of)),
    earlier = new Set(state.entries);
  const added = contents.map((content, i) => {
    const {name, lastModified: saved} = files[i];
    if (content.status === 'rejected') {
      const entry = addEntry({name: freeName(name)});
      entry.job.run(() => Promise.reject(content.reason));
      return entry;
    }
    const file = {name, saved, bytes: content.value},
      same = [...earlier].find(entry => JSON.stringify(entry.file) === JSON.stringify(file));
    if (same) earlier.delete(same);
    return same ?? addEntry({name: freeName(name), file});
  });
  state.selected = added[0];
  added.forEach(check);
  changed();
}

/** @param {Entry[]} entries */
export function remove(entries) {
  for (const {job} of entries) job.clear();
  state.entries = state.entries.filter(entry => !entries.includes(entry));
  if (!state.selected || entries.includes(state.selected)) state.selected = state.entries[0];
  changed();
}

const {entries = [], selected = 0, ...texts} = recall('checks') ?? {};
Object.assign(state, texts, {selected: entries.map(addEntry)[selected]});

// An error may be about the level, so it does not outlast that.
on(['level'], () =>
  state.entries.forEach(({job, result, name, file}) => {
    if (!result && job.state === 'failed' && (file || name === undefined)) job.clear();
  }),
);

// The service wrote the messages, so each table is judged again as it was.
on(['language'], () => {
  for (const entry of state.entries) {
    const {result} = entry;
    if (result) run(entry, service => judge(service, entry, result));
  }
});
