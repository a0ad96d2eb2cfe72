// The same policy on other days. A sample is no edit: the level, and whatever other views hold for it, stay as they are.
/** @import {Service} from '../core/job.js' */
/** @import {Level, Reply} from '../core/types.js' */

/**
 * The seed also steers the search for several players' policies, so a new sample must leave it alone.
 * An empty game in the same weather draws the days instead.
 * @param {Service} service @param {Level} level @returns {Promise<{level: Level, reply: Reply}>}
 */
export async function anotherSample(service, level) {
  const {deadline, resources, weather_kinds: kinds} = level.rules;
  const {weather} = await service.ask('solve', {
    map: {start: level.map.end, end: level.map.end, edges: []},
    weather: level.weather,
    rules: {deadline, resources, weather_kinds: kinds, load_limit: 0},
    options: {seed: Math.floor(Math.random() * 1e9)},
  });
  const sampled = {...level, options: {...level.options, weather}};
  return {level: sampled, reply: await service.stream('solve', sampled)};
}
