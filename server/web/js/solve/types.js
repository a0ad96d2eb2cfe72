// The parts of a solution that only this view shows.
/** @import {Crowd, Outcomes, Region, Reply, Row, Snapshot, Step} from '../core/types.js' */

/** @typedef {[number, number]} Interval at 95% */
/**
 * @typedef {Pick<Outcomes, 'samples' | 'mean'> & {mean_interval?: Interval,
 *   quantiles: {level: number, funds: number, funds_interval?: Interval}[],
 *   histogram: {from: number, to: number, probability: number, probability_interval?: Interval}[]}} Spread
 */

/**
 * An alternative, or a plan of a mixture.
 * @typedef {{plan: Step[], route: Region[], objective?: number, shortfall?: number, itinerary?: Region[],
 *   probability?: number, waiting_days?: number[], crowding_probability?: number, success_probability?: number}} Choice
 */

/**
 * What the map, the charts and the ledgers show.
 * @typedef {object} Showing
 * @property {Snapshot} snapshot
 * @property {Reply} [reply]
 * @property {{name?: string, places: Step[] | Row[], play?: Reply, crowds?: Crowd[]}[]} travellers a play is absent until its ledger comes
 * @property {Choice} [choice] the plan that was chosen from a list, which the last traveller follows
 */

export {};
