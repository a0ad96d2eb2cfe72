// The few things that the whole page hears of.

/**
 * `level`: the document changed. `answer`: its answer did. `refusal`: the service refused the level.
 * `locked`: the service asks for a key.
 * @typedef {'level' | 'answer' | 'refusal' | 'language' | 'locked'} Change
 */

const changes = new EventTarget();

/** @param {Change[]} names @param {(name: Change) => void} listener */
export const on = (names, listener) =>
  names.forEach(name => changes.addEventListener(name, () => listener(name)));

/** @param {Change} name */
export const announce = name => changes.dispatchEvent(new Event(name));
