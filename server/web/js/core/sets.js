// The last numbered set of generated levels. Edit makes it, and Check marks each student's table by its own level.
/** @import {Level, Snapshot} from './types.js' */
import {keep, recall} from './storage.js';

/**
 * @typedef {object} LevelSet
 * @property {number} seed
 * @property {number} wanted how many levels were asked for
 * @property {Pick<Level, 'map' | 'weather'>} template what they were generated from
 * @property {{level: Level, objective: number, margin: number | null}[]} levels
 */

/** @type {LevelSet | undefined} */
let last = recall('level set');

export const lastSet = () => last;

/** @param {LevelSet} set */
export const keepSet = set => keep('level set', (last = set));

/** Tells whether a level's map and weather are still as they were generated. @param {Level} level */
export const drawnPartOf = ({map, weather}) => JSON.stringify([map, weather]);

/** @param {LevelSet} set @returns {Snapshot[]} */
export const snapshotsOf = ({seed, template, levels, wanted}) =>
  levels.map(({level}, index) => ({
    level: {...level, options: {}},
    origin:
      wanted > 1 ? {key: 'numberedLevel', value: [seed, index + 1]} : {key: 'generatedLevel', value: seed},
    generated: {template, drawnPart: drawnPartOf(level)},
  }));

/** The levels of the set that this one is in, or none. Teams play one level together, so theirs is no such set. @param {Snapshot} snapshot */
export function setAround({level}) {
  const all = last && level.players === 1 ? snapshotsOf(last) : [];
  return all.some(other => JSON.stringify(other.level) === JSON.stringify(level)) ? all : [];
}
