// The parts of the API that the page uses. /openapi.json describes all of it.

/** @typedef {number | string} Region */
/** @typedef {'sunny' | 'hot' | 'sandstorm'} Sky */
/** @typedef {{water: number, food: number}} Boxes */
/** @typedef {{region: Region, toward?: Region, progress?: number}} Place */
/** @typedef {Place & {day?: number, action?: string, buy?: Boxes}} Step */
/** @typedef {[number, number]} Point */
/** @typedef {{code: string, message: string, pointer?: string}} Note */

/**
 * @typedef {Place & {day: number, weather: Sky | null, action: string, buy: Boxes, used: Boxes, income: number,
 *   spent: number, funds: number, stock: Boxes, load: number}} Row
 */

/**
 * @typedef {object} LevelMap
 * @property {Region} start
 * @property {Region} end
 * @property {Region[]} mines
 * @property {Region[]} villages
 * @property {object} [sites]
 * @property {object} [terrains]
 * @property {[Region, Region][]} [one_way]
 * @property {{shape?: string}} [grid]
 * @property {[Region, Region, number?][]} [edges]
 * @property {Record<string, Point>} [positions]
 */

/**
 * @typedef {object} Level
 * @property {LevelMap} map
 * @property {Sky[] | {probabilities?: Record<string, number>, known?: Sky[]}} weather
 * @property {{deadline: number, village_purchase: string}} rules
 * @property {number} players
 * @property {{concept?: string, seed?: number, weather?: Sky[]}} options
 */

/** @typedef {{samples: number, mean: number, histogram: {from: number, to: number, probability: number}[]}} Outcomes */
/** @typedef {Place & {day: number, kind: string, from?: Region, players: number[]}} Crowd */
/**
 * @typedef {Note & {day: number, player?: number, column?: string, found?: unknown, expected?: unknown}} Violation
 */

/**
 * A reply of /solve or /simulate, or one of its players.
 * @typedef {object} Reply
 * @property {string} [kind]
 * @property {string} [status]
 * @property {string | null} [stopped]
 * @property {Note} [reason]
 * @property {Note[]} [warnings]
 * @property {number | null} [objective]
 * @property {number | null} [regret]
 * @property {number | null} [success_probability]
 * @property {number | null} [final_funds]
 * @property {number | null} [arrival_day]
 * @property {number | null} [shortfall]
 * @property {boolean} [valid]
 * @property {Violation[]} [violations]
 * @property {{buy: Boxes, gain?: number | null} | null} [strategy]
 * @property {Row[]} [ledger]
 * @property {Outcomes | null} [outcomes]
 * @property {Sky[]} [weather]
 * @property {Reply[]} [players]
 * @property {Crowd[]} [crowding]
 * @property {{probability: number, route: Region[], plan: Step[]}[]} [mixture]
 * @property {Level} [level]
 */

export {};
