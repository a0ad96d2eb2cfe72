// The tables being checked, and their verdicts.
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

/**
 * A verdict, with all that it was judged by.
 * @typedef {{reply: Reply, request: object, snapshot: Snapshot, days: Sky[], weatherText: string}} Result
 */

/**
 * @typedef {object} Entry
 * @property {File} [file] without one, it is the pasted table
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
  onChange: () => {},
};

/** Tables go to the service one at a time, so that a class's worth does not overflow its queue. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {Snapshot} snapshot */
export const knowsWeather = snapshot => Array.isArray(snapshot.level.weather);

/** @param {Result} result */
export const isOutdated = ({snapshot, weatherText}) =>
  isStale(snapshot) || (!knowsWeather(snapshot) && weatherText !== state.weatherText);

/** @param {Service} service @param {Snapshot} snapshot @param {string} text */
async function daysOf(service, {level}, text) {
  if (Array.isArray(level.weather)) return level.weather;
  if (!text.trim()) throw new Problem({detail: t('needsWeather'), pointer: '/weather'});
  return /** @type {Sky[]} */ ((await readWeather(service, level, {text})).level.weather);
}

/** @param {Service} service @param {Entry} entry @returns {Promise<Result>} */
async function judge(service, {file, options}) {
  const snapshot = current(),
    {text, weatherText} = state,
    days = await daysOf(service, snapshot, weatherText);
  const request = {
    ...snapshot.level,
    ...(file ? {table_base64: await base64Of(file)} : {table: text}),
    sheet: options.sheet || undefined,
    table_index: Number(options.table_index) || undefined,
    options: {
      extras: ['rows'],
      encoding: options.encoding || undefined,
      weather: knowsWeather(snapshot) ? undefined : days,
    },
  };
  return {reply: await service.ask('simulate', request), request, snapshot, days, weatherText};
}

/** @param {Entry} entry @param {(service: Service) => Promise<Result>} work */
const run = (entry, work) =>
  entry.job.run(async service => {
    const turn = queue.then(() => work(service));
    queue = turn.catch(() => {});
    try {
      entry.result = await turn;
      entry.sheets = entry.result.reply.sheets ?? [];
    } catch (error) {
      if (error instanceof Problem) entry.sheets = error.sheets ?? entry.sheets;
      throw error;
    } finally {
      state.onChange();
    }
  });

/** @param {Entry} entry */
export function check(entry) {
  entry.result = undefined;
  run(entry, service => judge(service, entry));
  state.onChange();
}

/** @param {File} [file] */
export const entryOf = file => state.entries.find(entry => entry.file?.name === file?.name);

/** A file of the same name is the same one, mended, and takes its row. @param {File} [file] */
function place(file) {
  /** @type {Entry} */
  const entry = entryOf(file) ?? {
    options: {},
    sheets: [],
    job: new Job(() => (entry === state.selected ? byId('panel-check') : null)),
  };
  if (!state.entries.includes(entry)) state.entries.push(entry);
  return Object.assign(entry, {file});
}

/** @param {(File | undefined)[]} files */
export function add(files) {
  const added = files.map(place);
  state.selected = added[0];
  added.forEach(check);
}

/** @param {Entry} entry */
export function remove(entry) {
  entry.job.clear();
  state.entries = state.entries.filter(other => other !== entry);
  if (state.selected === entry) state.selected = state.entries[0];
  state.onChange();
}

// An error may be about the level, so it does not outlast that.
on(['level'], () =>
  state.entries.forEach(({job, result}) => !result && job.state === 'failed' && job.clear()),
);

// The service wrote the messages, so the same request is made again.
on(['language'], () => {
  for (const entry of state.entries) {
    const {result} = entry;
    if (result)
      run(entry, async service => ({...result, reply: await service.ask('simulate', result.request)}));
  }
});
