// Work that outlasts a reload. It is kept for this tab alone, and goes when the tab is closed.
import {byId} from './dom.js';

/** The keys whose last value the browser had no room for. @type {Set<string>} */
const unkept = new Set();

/** @param {string} key @returns {any} */
export const recall = key => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;

/** What does not fit is reported, and its older value goes, so that a reload shows nothing false. @param {string} key @param {unknown} value */
export function keep(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value ?? null));
    unkept.delete(key);
  } catch {
    sessionStorage.removeItem(key);
    unkept.add(key);
  }
  byId('unkept').hidden = !unkept.size;
}
