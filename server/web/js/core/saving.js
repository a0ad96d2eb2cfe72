// Gives the user a file, named after its level.
/** @import {Snapshot} from './types.js' */
import {nameOf} from './document.js';
import {html} from './dom.js';

const LONGEST_STEM = 60;

/** Without the ending of a file that it came from, or a character that a file's name cannot have. @param {string} name */
const stemOf = name =>
  [...name.replace(/\.(json|csv|tsv|txt|xlsx)\b/i, '').replace(/[\p{Cc}\\/:*?"<>|]/gu, '_')]
    .slice(0, LONGEST_STEM)
    .join('');

/** @param {Blob} blob @param {Snapshot | string} level or the name of a set of levels @param {string} part such as "ledger.csv", or only an ending */
export function save(blob, level, part) {
  const stem = stemOf(typeof level === 'string' ? level : nameOf(level)),
    href = URL.createObjectURL(blob);
  html('a', {href, download: part.startsWith('.') ? stem + part : `${stem} - ${part}`}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** As a request, which Import, the command line and the API all take. @param {Snapshot} snapshot */
export function saveLevel(snapshot) {
  const text = JSON.stringify({name: nameOf(snapshot), ...snapshot.level}, null, 2)
    // A list of plain values reads best on one line.
    .replace(/\[\n[^[\]{}]*\n *\]/g, list => list.replace(/(,?)\n */g, (_, comma) => comma && ', '));
  save(new Blob([text, '\n'], {type: 'application/json'}), snapshot, '.json');
}
