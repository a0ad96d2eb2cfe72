/** @import {Boxes, Note, Reply, Sky, Snapshot, Step} from '../core/types.js' */

/**
 * All that a game is. It is plain data, so that it outlasts a reload.
 * @typedef {object} Game
 * @property {Snapshot} snapshot
 * @property {Sky[]} weather every day's up to the deadline, seen or not
 * @property {number} seat the player's, from 0
 * @property {Step[][]} plans everyone's. The player's has the days so far.
 * @property {number} daysSeen the most whose weather has been shown. Taking a step back does not hide them again.
 * @property {boolean} [hasLookedAhead] whether a step was taken back after later weather, or the others' choices, had been shown
 * @property {boolean} [hasGivenUp]
 */

/** @typedef {{name: string, price: number, crowded_price: number, weight: number, pack: number}} Ware The price is a pack's. */

/**
 * One way to spend the day.
 * @typedef {Step & {weather: Sky, used: Boxes, income: number, yield: Record<string, number>, lost: number,
 *   violation: Note | null}} Offer
 */

/**
 * What the service says of a game.
 * @typedef {object} Turn
 * @property {Game} game
 * @property {Reply & {players: Reply[]}} verdict
 * @property {{shop: Ware[], buys_blind: boolean, steps: Offer[]}} [choices] until the game is over
 * @property {number | null} [bestFunds] after arrival, what Caravan ends with in this seat
 */

/** @typedef {Step & Omit<Reply, 'players'> & {players?: Advice[]}} Advice */

export {};
