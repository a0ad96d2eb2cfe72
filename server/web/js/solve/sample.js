// The same policy on other days. A sample is no edit: the level, and whatever other views hold for it, stay as they are.
/** @import {Service} from '../core/job.js' */
/** @import {Level, Reply} from '../core/types.js' */
import {drawDays} from '../core/reading.js';

/**
 * The seed also steers the search for several players' policies, so a new sample leaves it alone and gives the days.
 * @param {Service} service @param {Level} level @returns {Promise<{level: Level, reply: Reply}>}
 */
export async function anotherSample(service, level) {
  const sampled = {...level, options: {...level.options, weather: await drawDays(service, level)}};
  return {level: sampled, reply: await service.stream('solve', sampled)};
}
