// Has the service read a level in any form, and makes a snapshot of the document from that.
/** @import {Service} from './job.js' */
/** @import {Level, Note, Sky, Snapshot} from './types.js' */
import {Problem} from './api.js';
import {language} from './language.js';

/** The file is not kept, so its notes are fetched in both languages now. @param {Service} service @param {object} request @param {Note[]} warnings */
async function notesOf(service, request, warnings) {
  const other = language() === 'en' ? 'zh' : 'en';
  return {
    [language()]: warnings,
    [other]: warnings.length ? (await service.ask('read', request, other)).warnings : [],
  };
}

/** @param {Service} service @param {any} given @param {Snapshot['origin']} origin @returns {Promise<Snapshot>} */
export async function readLevel(service, given, origin) {
  const {concept, seed, weather: sample, encoding} = given.options ?? {},
    // A saved request to /solve may fix a part of the answer, which is no part of the level.
    fixed = {buy: undefined, route: undefined, plan: undefined, plans: undefined},
    request = {...given, ...fixed, options: {encoding}};
  const {level, grid, warnings} = await service.ask('read', request),
    {map, weather, rules, players} = /** @type {Level} */ (level),
    {edges, positions, ...roles} = map;
  return {
    level: {
      map: grid ? {...roles, grid} : map,
      weather,
      rules,
      players,
      options: {concept, seed, weather: sample},
    },
    origin,
    geometry: grid && {edges, positions},
    notes: await notesOf(service, request, warnings),
  };
}

/** A link that the page made while a rule was wrong opens as it was, so that the rule can be mended. @param {Service} service @param {any} request @returns {Promise<Snapshot>} */
export async function readLinkedLevel(service, request) {
  const origin = request.name ? {key: 'named', value: String(request.name)} : {key: 'fromLink'};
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
 * Reads weather as this level would, with its own kinds. Known days set the deadline, which a terrain's days may not reach.
 * @param {Service} service @param {Level} level @param {object} weather @param {string} [encoding]
 */
export function readWeather(service, level, weather, encoding) {
  const isForecast = 'probabilities' in weather || 'possible' in weather,
    rules = {...level.rules, deadline: isForecast ? level.rules.deadline : undefined},
    map = {...level.map, terrains: undefined};
  return readLevel(service, {...level, map, weather, rules, options: {encoding}}, {key: 'weather'});
}

/** The level's known days, or a new draw from its odds. @param {Service} service @param {Level} level @returns {Promise<Sky[]>} */
export const drawDays = async (service, level) =>
  (await service.ask('read', {...level, options: {seed: Math.floor(Math.random() * 2 ** 31)}})).weather;
