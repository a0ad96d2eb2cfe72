/** @import {Boxes, Note, Region, Snapshot} from '../core/types.js' */

/**
 * @typedef {object} SweepPoint
 * @property {number[]} values
 * @property {string} status
 * @property {number | null} objective
 * @property {number | null} success_probability
 * @property {number | null} mean_final_funds
 * @property {Boxes | null} buy
 * @property {Region[] | null} route
 * @property {boolean} route_changed
 * @property {Partial<SweepPoint>[]} [players] each one's figures
 * @property {Note[]} [warnings]
 * @property {string} [stopped]
 * @property {Note} [reason]
 * @property {{detail: string}} [error]
 */

/** @typedef {'objective' | 'success_probability' | 'mean_final_funds'} Measure */

/** A value that is not a number goes to the service as typed. @typedef {{pointer: string, from: any, to: any, step: any}} Range */

/**
 * @typedef {object} Sweep
 * @property {Snapshot} snapshot the level that it is for
 * @property {{vary: Range[], buy?: object}} request what was sent with that level
 * @property {SweepPoint[]} points by index, with holes where none has come
 * @property {number} count of all its points
 * @property {number} [player] from 0, if the points have one player's figures
 * @property {string} language of the service's messages in the points
 */

export {};
