// Has the service judge one table, by the level that it is for.
/** @import {Service} from '../core/job.js' */
/** @import {Reply, Sky, Snapshot} from '../core/types.js' */
import {Problem} from '../core/api.js';
import {mapOf} from '../core/document.js';
import {t} from '../core/language.js';
import {readWeather} from '../core/reading.js';
import {setAround} from '../core/sets.js';

/** The open level, and the days that were played on it. @typedef {{snapshot: Snapshot, days: Sky[], weatherText: string}} Grounds */
/** In a numbered set, `judgedBy` may be another level than the open one. @typedef {Grounds & {reply: Reply, judgedBy: Snapshot}} Result */

/** The fields of a request at which a fault is the file's, and not the level's. */
const OF_THE_FILE = /^\/(table|sheet|options\/encoding)/;

/** The borders of the two levels that the contest's workbook has a table for. @type {string[] | undefined} */
let contestBorders;

/** @param {Snapshot} snapshot */
export const knowsWeather = snapshot => Array.isArray(snapshot.level.weather);

/** @param {Service} service @param {Snapshot} snapshot @param {string} weatherText @returns {Promise<Grounds>} */
export async function groundsOf(service, snapshot, weatherText) {
  const {level} = snapshot;
  if (Array.isArray(level.weather)) return {snapshot, days: level.weather, weatherText};
  if (!weatherText.trim()) throw new Problem({detail: t('needsWeather'), pointer: '/weather'});
  const {weather} = (await readWeather(service, level, {text: weatherText})).level;
  return {snapshot, days: /** @type {Sky[]} */ (weather), weatherText};
}

/** The level as /simulate takes it. @param {Pick<Grounds, 'snapshot' | 'days'>} grounds @param {object} [options] */
export const requestOf = ({snapshot, days}, options) => ({
  ...snapshot.level,
  options: {...options, weather: knowsWeather(snapshot) ? undefined : days},
});

/** @param {{edges?: unknown[][]}} map */
const bordersOf = ({edges = []}) => String(edges.map(([a, b]) => [a, b].sort()).sort());

/** 1 or 2 if it has that level's map, however it was opened. The number chooses a table of the contest's workbook. @param {Service} service @param {Snapshot} snapshot */
async function contestNumber(service, snapshot) {
  const replies = contestBorders ? [] : await Promise.all([1, 2].map(level => service.ask('read', {level})));
  contestBorders ??= replies.map(({level}) => bordersOf(level.map));
  return contestBorders.indexOf(bordersOf(mapOf(snapshot))) + 1 || undefined;
}

/** A file that cannot be read gets a verdict too, with the cells that were found. @param {unknown} error @returns {Reply} */
function verdictOf(error) {
  if (!(error instanceof Problem && error.status === 422 && OF_THE_FILE.test(error.pointer))) throw error;
  const {message, pointer, sheets, tables = []} = error,
    violations = [{day: null, code: 'not_read', message, pointer}];
  return {valid: false, violations, sheets, ...(tables.length > 1 ? {players: tables} : tables[0])};
}

/** @param {Service} service @param {object} source the table @param {Record<string, string>} options @param {Snapshot} snapshot @param {Sky[]} days */
async function simulate(service, source, options, snapshot, days) {
  /** @type {Reply} */
  const reply = await service
    .ask('simulate', {
      ...requestOf({snapshot, days}, {extras: ['rows'], encoding: options.encoding || undefined}),
      ...source,
      level: await contestNumber(service, snapshot),
      sheet: options.sheet || undefined,
      table_index: Number(options.table_index) || undefined,
    })
    .catch(verdictOf);
  // A class is ranked whole, however few teams one file holds.
  reply.warnings &&= reply.warnings.filter(note => note.code !== 'team_count');
  return reply;
}

/** @param {Reply} reply */
const daysThatHold = ({valid, violations}) => (valid ? Infinity : (violations?.[0]?.day ?? -1));

/**
 * In a numbered set, a table is for the level on which it holds longest, unless the options name one.
 * @param {Service} service @param {object} source @param {Record<string, string>} options @param {Grounds} grounds @returns {Promise<Result>}
 */
export async function judge(service, source, options, grounds) {
  const {snapshot} = grounds,
    set = setAround(snapshot),
    named = set[Number(options.levelInSet) - 1];
  /** @param {Snapshot} judgedBy @returns {Promise<Result>} */
  async function judgeBy(judgedBy) {
    const days = /** @type {Sky[]} */ (set.length ? judgedBy.level.weather : grounds.days);
    return {...grounds, days, judgedBy, reply: await simulate(service, source, options, judgedBy, days)};
  }
  let best = await judgeBy(named ?? snapshot);
  for (const other of named || !best.reply.rows ? [] : set) {
    if (best.reply.valid) break;
    const result = await judgeBy(other);
    if (daysThatHold(result.reply) > daysThatHold(best.reply)) best = result;
  }
  return best;
}
