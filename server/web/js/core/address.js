// Puts the level in the address, and the rest of its snapshot in the browser's history entry, so that both outlast a
// reload and Back. A browser may refuse: when it is asked too often, or when the address is too long.
/** @import {Snapshot} from './types.js' */
import {fragmentOf} from './link.js';

const RETRY_MILLISECONDS = 1000;

let retry = 0,
  owesEntry = false;

/** Whether the browser took it. Chromium refuses in silence. @param {Snapshot} snapshot @param {string} fragment */
function tryToRecord(snapshot, fragment) {
  try {
    history[owesEntry ? 'pushState' : 'replaceState'](
      snapshot,
      '',
      fragment || location.pathname + location.search,
    );
    return location.hash === fragment;
  } catch {
    return false;
  }
}

/** @param {Snapshot} snapshot @param {boolean} isNewEntry */
export function record(snapshot, isNewEntry) {
  clearTimeout(retry);
  owesEntry ||= isNewEntry;
  if (tryToRecord(snapshot, fragmentOf(snapshot.level)) || tryToRecord(snapshot, '')) owesEntry = false;
  else retry = window.setTimeout(() => record(snapshot, false), RETRY_MILLISECONDS);
}
