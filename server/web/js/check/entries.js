// The tables being checked, and their verdicts. Each is judged on its own, so that none can stop another.
/** @import {Service} from '../core/job.js' */
/** @import {Grounds, Result} from './judging.js' */
import {current, isStale} from '../core/document.js';
import {byId} from '../core/dom.js';
import {on} from '../core/events.js';
import {base64Of} from '../core/files.js';
import {Job} from '../core/job.js';
import {keep, recall} from '../core/storage.js';
import {groundsOf, judge, knowsWeather} from './judging.js';

/**
 * @typedef {object} Entry
 * @property {string} [name] without one, it is the pasted table
 * @property {{name: string, saved: number, bytes: string}} [file]
 * @property {string} [unread] why the browser could not read the file
 * @property {Record<string, string>} options
 * @property {string[]} sheets
 * @property {Job} job
 * @property {Result} [result]
 */

export const state = {
  text: '',
  /** The game's days, for a level that does not know them. */
  weatherText: '',
  /** @type {Entry[]} */
  entries: [],
  /** @type {Entry | undefined} */
  selected: undefined,
  /** Those that were last removed, which can be put back. @type {Entry[]} */
  removed: [],
  onChange: () => {},
};

/** Tables go to the service one at a time, so that a class's worth does not overflow its queue. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Result} result */
export const isOutdated = ({snapshot, weatherText}) =>
  isStale(snapshot) || (!knowsWeather(snapshot) && weatherText !== state.weatherText);

export function keepForReload() {
  const {text, weatherText, entries, selected} = state;
  keep('checks', {
    text,
    weatherText,
    entries: entries.map(entry => ({...entry, job: undefined})),
    selected: selected && entries.indexOf(selected),
  });
}

export function changed() {
  keepForReload();
  state.onChange();
}

/** @param {Service} service @param {Entry} entry @param {Grounds} grounds */
const judgeEntry = (service, {file, options}, grounds) =>
  judge(service, file ? {table_base64: file.bytes} : {table: state.text}, options, grounds);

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
  if (entry.unread) return;
  entry.result = undefined;
  run(entry, async service =>
    judgeEntry(service, entry, await groundsOf(service, current(), state.weatherText)),
  );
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
    if (content.status === 'rejected')
      return addEntry({name: freeName(name), unread: content.reason.message});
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
  if (entries.some(entry => entry.file)) state.removed = entries;
  state.entries = state.entries.filter(entry => !entries.includes(entry));
  if (!state.selected || entries.includes(state.selected)) state.selected = state.entries[0];
  changed();
}

const checkUnjudged = () =>
  state.entries.filter(({result, job}) => !result && job.state === 'idle').forEach(check);

export function putBack() {
  state.entries.push(...state.removed.filter(entry => entry.name !== undefined));
  state.removed = [];
  state.selected ??= state.entries[0];
  checkUnjudged();
  changed();
}

const {entries = [], selected = 0, ...texts} = recall('checks') ?? {};
Object.assign(state, texts, {selected: entries.map(addEntry)[selected]});
let isFirstLevel = true;

on(['level'], () => {
  // An error may be about the level, so it does not outlast that.
  for (const {job, result} of state.entries) if (!result && job.state === 'failed') job.clear();
  // A reload may have cut the marking short.
  if (isFirstLevel) checkUnjudged();
  isFirstLevel = false;
});

// The service wrote the messages, so each table is judged again as it was.
on(['language'], () => {
  for (const entry of state.entries) {
    const {result} = entry;
    if (result) run(entry, service => judgeEntry(service, entry, result));
  }
});
