// Tells the JSON of a level, a map and weather apart, and has an example of each kind. The service tells other files apart.
import {Problem} from '../core/api.js';
import {t} from '../core/language.js';

/** @typedef {'level' | 'map' | 'weather'} Kind */

/** @type {Record<Kind, string>} */
export const EXAMPLES = {
  level: `{
  "map": {"edges": [[1, 2], [2, 3], [3, 4], [2, 4]],
          "start": 1, "end": 4, "mines": [3], "villages": [2]},
  "weather": ["sunny", "hot", "sandstorm", "sunny", "hot", "sunny"],
  "rules": {"initial_funds": 5000, "mine_income": 800}
}`,
  map: 'start: 1\nend: 6\nmines: 3\nvillages: 4\n1,2\n2,3\n3,4\n4,5\n2,5\n5,6',
  weather:
    'day,weather\n1,sunny\n2,hot\n3,sandstorm\n4,sunny\n5,hot\n6,hot\n7,sunny\n8,sunny\n9,hot\n10,sunny',
};

/** A brace alone shows nothing, since a map or weather may be a dictionary. @param {string} text @param {string[]} keys */
const isObjectWith = (text, keys) => new RegExp(`^\\s*\\{[^]*"(${keys.join('|')})"\\s*:`).test(text);

/** @param {string} text @returns {Kind | undefined} */
export function kindOfJson(text) {
  if (isObjectWith(text, ['level', 'map', 'weather', 'rules'])) return 'level';
  if (isObjectWith(text, ['probabilities', 'possible'])) return 'weather';
  return isObjectWith(text, ['edges', 'neighbours', 'matrix', 'grid']) ? 'map' : undefined;
}

/** @param {string} text */
export function parseObject(text) {
  try {
    return {...JSON.parse(text)};
  } catch (error) {
    throw new Problem({detail: t('notJson', /** @type {Error} */ (error).message)});
  }
}

/** The `map` or `weather` of a request, if that is what the text is. @param {string} text */
export const partOfLevel = text => (kindOfJson(text) ? parseObject(text) : undefined);
