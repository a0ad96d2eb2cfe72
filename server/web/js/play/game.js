// A game, played a day at a time. /simulate keeps the books and judges every step.
/** @import {Service} from '../core/job.js' */
/** @import {Boxes, Level, Note, Reply, Row, Sky, Snapshot, Step} from '../core/types.js' */

/**
 * @typedef {object} Turn
 * @property {Step[]} plan the game so far
 * @property {Reply} verdict
 * @property {boolean} [hasBought] whether the day's shopping is done
 * @property {boolean} [hasGivenUp]
 * @property {number | null} [bestFunds] after arrival, what the best play ends with
 */

/**
 * @typedef {object} Game
 * @property {Snapshot} snapshot
 * @property {Level} level the snapshot's, for one player
 * @property {Sky[]} weather every day's, seen or not
 * @property {Turn[]} turns the current one last
 */

/** @typedef {Step & Omit<Reply, 'level'> & {buy?: Boxes}} Advice */

/** A plan that is still being played is unfinished, and one that reaches the deadline has lost. Neither is refused. */
const NOT_REFUSALS = ['not_arrived', 'deadline'];

/** @param {Game} game */
export const turnOf = game => game.turns[game.turns.length - 1];

/** @param {Game} game */
export const rowOf = game => /** @type {Row} */ (turnOf(game).verdict.ledger?.at(-1));

/** @param {Game} game */
export const isKnown = game => Array.isArray(game.level.weather);

/** @param {Game} game */
export const isOver = game =>
  Boolean(turnOf(game).verdict.valid || turnOf(game).hasGivenUp) ||
  rowOf(game).day >= game.level.rules.deadline;

/** The service draws the days. They do not depend on the map, and on this one it has nothing to solve. @param {Service} service @param {Level} level @returns {Promise<Sky[]>} */
async function drawWeather(service, {weather, rules}) {
  const reply = await service.ask('solve', {
    map: {start: 1, end: 1, edges: [[1, 2]]},
    weather,
    rules: {...rules, round_trip: false, load_limit: 0},
    options: {seed: Math.floor(Math.random() * 2 ** 31)},
  });
  return reply.weather;
}

/**
 * The turn that a plan leads to, and any rules that it breaks. The days go as a sample of unknown weather, since in
 * known weather the service would also solve the level at every step.
 * @param {Service} service @param {Game} game @param {Step[]} plan @returns {Promise<{turn: Turn, faults: Note[]}>}
 */
export async function judge(service, {level, weather}, plan) {
  /** @type {Reply} */
  const verdict = await service.ask('simulate', {
    ...level,
    weather: {probabilities: {sunny: 1}},
    options: {weather},
    plan,
  });
  return {
    turn: {plan, verdict},
    faults: (verdict.violations ?? []).filter(({code}) => !NOT_REFUSALS.includes(code)),
  };
}

/** What the best play ends with in the game's weather, if it arrives. @param {Service} service @param {Game} game @returns {Promise<number | null | undefined>} */
export async function bestFunds(service, game) {
  const options = isKnown(game) ? {} : {weather: game.weather};
  const reply = await service.stream('solve', {...game.level, options});
  return isKnown(game) && reply.status !== 'optimal' ? null : reply.final_funds;
}

/** @param {Service} service @param {Snapshot} snapshot @returns {Promise<Game>} */
export async function startGame(service, snapshot) {
  const level = {...snapshot.level, players: 1, options: {}};
  const weather = Array.isArray(level.weather) ? level.weather : await drawWeather(service, level);
  const game = {snapshot, level, weather, turns: []};
  return {...game, turns: [(await judge(service, game, [{region: level.map.start}])).turn]};
}

/** @param {Service} service @param {Game} game @param {Sky | undefined} today if the player has seen it @returns {Promise<Advice>} */
export function advise(service, game, today) {
  const {day, region, toward, progress, stock, funds, lost} = rowOf(game),
    mined = (turnOf(game).verdict.ledger ?? []).filter(row => row.action === 'mine').map(row => row.region),
    worked = [...new Set(mined)].map(mine => ({region: mine, days: mined.filter(at => at === mine).length}));
  return service.stream('advise', {
    ...game.level,
    day,
    past: game.weather.slice(0, day),
    today,
    state: {region, toward, progress, stock, funds, lost, worked, bought: turnOf(game).hasBought},
  });
}
