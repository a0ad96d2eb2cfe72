// Keeps each list of days as long as the deadline. A shorter deadline takes back only the days that were added.
/** @import {Level, Sky, Snapshot} from '../core/types.js' */
import {inWords, t} from '../core/language.js';
import {keysOf, pointerTo, valueAt} from '../core/rules.js';

const LONGEST_GAME = 1000;

/** @param {Level} level @returns {{pointer: string, days: Sky[]}[]} */
export const dayLists = level =>
  [
    '/weather',
    '/options/weather',
    ...Object.keys(level.map.terrains ?? {}).map(name => pointerTo('map', 'terrains', name, 'weather')),
  ]
    .map(pointer => ({pointer, days: valueAt(level, pointer)}))
    .filter(({days}) => Array.isArray(days));

/** Once one of the added days is changed, all are the level's own. @param {Snapshot} snapshot @param {{pointer: string, days: Sky[]}} list */
function ownLength({addedDays}, {pointer, days}) {
  const added = addedDays?.[pointer];
  return added?.last === days.length && days.slice(added.first - 1).every(sky => sky === 'sunny')
    ? added.first - 1
    : days.length;
}

/** @param {Snapshot} draft */
export function fitDays(draft) {
  const {deadline} = draft.level.rules;
  if (!Number.isInteger(deadline) || deadline < 0 || deadline > LONGEST_GAME) return;
  for (const list of dayLists(draft.level)) {
    const own = ownLength(draft, list);
    list.days.length = own;
    while (list.days.length < deadline) list.days.push('sunny');
    (draft.addedDays ??= {})[list.pointer] = {first: own + 1, last: list.days.length};
  }
}

/** A sentence for each list that has added days. @param {Snapshot} snapshot */
export const addedDaysInWords = snapshot =>
  dayLists(snapshot.level).flatMap(list => {
    const first = ownLength(snapshot, list) + 1,
      last = list.days.length,
      terrain = keysOf(list.pointer)[2];
    if (first > last) return [];
    const sentence = t(first === last ? 'sunnyDayAdded' : 'sunnyDaysAdded', first, last);
    return terrain === undefined ? sentence : t('labelled', inWords(terrain), sentence);
  });
