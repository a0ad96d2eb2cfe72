// The parts of the API that the page uses. /openapi.json describes all of it.

/** @typedef {number | string} Region */
/** @typedef {string} Sky sunny, hot, sandstorm or a kind of the level's own */
/** @typedef {{water: number, food: number} & Record<string, number>} Boxes with a key for each item too */
/** @typedef {{region: Region, toward?: Region, progress?: number}} Place */
/** @typedef {Place & {day?: number, action?: string, buy?: Boxes, use?: string}} Step */
/** @typedef {[number, number]} Point */
/** @typedef {{code: string, message: string, pointer?: string}} Note */

/**
 * @typedef {Place & {day: number, weather: Sky | null, action: string, buy: Boxes, used: Boxes, income: number,
 *   spent: number, funds: number, stock: Boxes, load: number, use?: string, lost?: number}} Row
 */

/**
 * @typedef {object} LevelMap
 * @property {Region} start
 * @property {Region} end
 * @property {Region[]} mines
 * @property {Region[]} villages
 * @property {Record<string, any>} [sites]
 * @property {Record<string, any>} [terrains]
 * @property {[Region, Region, number?][]} [one_way]
 * @property {{shape?: string, rows?: number, columns?: number}} [grid]
 * @property {[Region, Region, number?][]} [edges]
 * @property {Record<string, Point>} [positions]
 */

/**
 * @typedef {{probabilities?: Record<Sky, number>, transitions?: Record<Sky, Record<Sky, number>>, known?: Sky[],
 *   possible?: Sky[], max_sandstorms?: number}} Forecast
 */

/**
 * @typedef {object} Level
 * @property {LevelMap} map
 * @property {Sky[] | Forecast} weather
 * @property {{deadline: number} & Record<string, any>} rules
 * @property {number} players
 * @property {{concept?: string, seed?: number, weather?: Sky[]}} options
 */

/**
 * One state of the level document. It is never changed, so a view can keep the one that it worked on.
 * @typedef {object} Snapshot
 * @property {Level} level the request, whose map has either `edges` or a `grid`
 * @property {{key: string, value?: string | number | (string | number)[]}} origin what it came from, as a text and its values
 * @property {boolean} [isEdited]
 * @property {string} [typedIn] the field whose typing made it
 * @property {{template: Pick<Level, 'map' | 'weather'>, drawnPart: string}} [generated] what from, and what came of it
 * @property {Pick<LevelMap, 'edges' | 'positions'>} [geometry] of a grid
 * @property {Record<string, Note[]>} [notes] on how the level was read, by language
 * @property {Record<string, Level['weather']>} [spareWeather] the forms of weather that were switched away from
 * @property {Region} [spareEnd] the end that a round trip replaced
 * @property {Record<string, {first: number, last: number}>} [addedDays] for a longer deadline, by their list's pointer
 */

/** @typedef {{samples: number, mean: number, histogram: {from: number, to: number, probability: number}[]}} Outcomes */
/** @typedef {Place & {day: number, kind: string, from?: Region, players: number[]}} Crowd */
/**
 * @typedef {Note & {day: number | null, player?: number, line?: number, column?: string, found?: unknown, expected?: unknown}} Violation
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
 * @property {[number, number]} [objective_interval]
 * @property {[number, number]} [regret_interval]
 * @property {[number, number]} [success_probability_interval]
 * @property {string | null} [regret_covers]
 * @property {number} [samples]
 * @property {number} [crowding_probability]
 * @property {number | null} [final_funds]
 * @property {number | null} [arrival_day]
 * @property {number | null} [shortfall]
 * @property {boolean} [valid]
 * @property {Violation[]} [violations]
 * @property {{buy: Boxes, plan: Step[], gain?: number | null} | null} [strategy]
 * @property {Row[]} [ledger]
 * @property {Outcomes | null} [outcomes]
 * @property {Sky[]} [weather]
 * @property {Reply[]} [players]
 * @property {Crowd[]} [crowding]
 * @property {{probability: number, route: Region[], plan: Step[]}[]} [mixture]
 * @property {string[]} [text]
 * @property {number | null} [optimum]
 * @property {number | null} [best_reply]
 * @property {number | null} [rank]
 * @property {string[]} [sheets]
 * @property {string[]} [columns]
 * @property {{line: number, cells: string[], unread: string[]}[]} [rows]
 */

export {};
