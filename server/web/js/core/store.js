// What the page shows. Views listen for the changes that concern them.
/** @import {Level, LevelMap, Place, Reply, Sky} from './types.js' */

/** @typedef {'loaded' | 'edited' | 'shown' | 'day' | 'language'} Change */

export const store = {
  /** The request. @type {Level} */
  level: /** @type {any} */ (null),
  /** The map as the service understood it, with edges. @type {LevelMap} */
  geometry: /** @type {any} */ (null),
  /** Notes on how the level was read. @type {import('./types.js').Note[]} */
  notes: [],
  /** @type {Reply | null} */
  solution: null,
  /** The user's own game, which is shown instead while it lasts. @type {Reply | null} */
  game: null,
  day: 0,
};

const changes = new EventTarget();

/** @param {Change[]} names @param {() => void} listener */
export const on = (names, listener) => names.forEach(name => changes.addEventListener(name, listener));

/** @param {Change} name */
export const announce = name => changes.dispatchEvent(new Event(name));

/** One for each player shown. @returns {Reply[]} */
export function plays() {
  const reply = store.game ?? store.solution;
  return (reply?.players ?? (reply ? [reply] : [])).filter(play => play.ledger?.length);
}

/** Each traveller's place by day. A mixed strategy has no ledger, and shows its likeliest plan. @returns {Place[][]} */
export const journeys = () =>
  (store.game ?? store.solution)?.mixture?.slice(0, 1).map(chance => chance.plan) ??
  plays().map(play => play.ledger ?? []);

export const lastDay = () => Math.max(1, ...journeys().map(places => places.length)) - 1;

/** The level's weather, or the sample that is being played. @returns {Sky[]} */
export function skies() {
  const {weather, options, rules} = store.level;
  return (Array.isArray(weather) ? weather : (options.weather ?? store.solution?.weather ?? [])).slice(
    0,
    rules.deadline,
  );
}

/** @param {number} day */
export function showDay(day) {
  store.day = day;
  announce('day');
}

/** @param {(level: Level) => void} change */
export function edit(change) {
  change(store.level);
  announce('edited');
}
