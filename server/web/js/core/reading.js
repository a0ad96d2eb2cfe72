// Turns a level in any form that the service takes into a snapshot of the document.
/** @import {Service} from './job.js' */
/** @import {Level, Note, Reply, Snapshot} from './types.js' */
import {Problem} from './api.js';
import {language} from './language.js';

const OTHER_SHAPES = ['edges', 'neighbours', 'matrix', 'text', 'text_base64'];

/** With a deadline of 0 the service answers at once. @param {any} request */
const withoutDays = request => ({
  ...request,
  players: 1,
  rules: {...request.rules, deadline: 0},
  options: {extras: ['level'], encoding: request.options?.encoding},
});

/** That nobody arrives in 0 days says nothing about the level. @param {Reply} reply */
const warningsOf = reply => (reply.warnings ?? []).filter(note => note.code !== 'never_arrives');

/** The file is not kept, so its notes are fetched in both languages now. @param {Service} service @param {any} request @param {Reply} reply */
async function notesOf(service, request, reply) {
  /** @type {Record<string, Note[]>} */
  const notes = {[language()]: warningsOf(reply)},
    other = language() === 'en' ? 'zh' : 'en';
  if (warningsOf(reply).length)
    notes[other] = warningsOf(await service.ask('solve', withoutDays(request), other));
  return notes;
}

/** @param {Service} service @param {any} request @param {Snapshot['origin']} origin @returns {Promise<Snapshot>} */
export async function readLevel(service, request, origin) {
  const base =
    request.level === undefined ? {} : await service.ask(`levels/${encodeURIComponent(request.level)}`);
  const reply = await service.ask('solve', withoutDays(request));
  const {map, weather, rules} = /** @type {Level} */ (reply.level),
    {edges, positions, ...roles} = map;
  const grid = OTHER_SHAPES.some(shape => request.map?.[shape])
    ? undefined
    : (request.map?.grid ?? base.map?.grid);
  const days = Array.isArray(weather) ? weather.length : (base.rules?.deadline ?? 30);
  const {concept, seed, weather: sample} = request.options ?? {};
  return {
    level: {
      map: grid ? {...roles, grid} : map,
      weather,
      rules: {...rules, deadline: request.rules?.deadline ?? days},
      players: request.players ?? base.players ?? 1,
      options: {concept, seed, weather: sample},
    },
    origin,
    geometry: grid && {edges, positions},
    notes: await notesOf(service, request, reply),
  };
}

/** A link that the page made while a rule was wrong opens as it was, so that the rule can be mended. @param {Service} service @param {any} request @returns {Promise<Snapshot>} */
export async function readLinkedLevel(service, request) {
  const origin = {key: 'fromLink'};
  try {
    return await readLevel(service, request, origin);
  } catch (error) {
    const {grid, edges, start, end, mines, villages} = request.map ?? {};
    const isThePages =
      (grid || edges) &&
      mines &&
      villages &&
      request.weather instanceof Object &&
      request.rules?.resources &&
      request.options;
    if (!(error instanceof Problem && error.status === 422 && isThePages)) throw error;
    const bare = grid && (await readLevel(service, {map: {grid, start, end}, weather: ['sunny']}, origin));
    return {level: request, origin, geometry: bare?.geometry};
  }
}

/**
 * Reads weather as this level would, with its own kinds. Known days set the deadline.
 * @param {Service} service @param {Level} level @param {object} weather @param {string} [encoding]
 */
export function readWeather(service, level, weather, encoding) {
  const isForecast = 'probabilities' in weather || 'possible' in weather,
    rules = {...level.rules, deadline: isForecast ? level.rules.deadline : undefined};
  return readLevel(service, {...level, weather, rules, options: {encoding}}, {key: 'weather'});
}
