// The one level that the page is about, with undo and redo.
/** @import {LevelMap, Snapshot} from './types.js' */
import {record} from './address.js';
import {announce} from './events.js';
import {language, t} from './language.js';
const MOST_UNDOS = 200;

/** @type {Snapshot[]} */
let snapshots = [];
let position = -1;

/** The field that the last edit came from. @type {string | undefined} */
let typingIn;

export const hasLevel = () => position >= 0;
export const current = () => snapshots[position];
export const level = () => current().level;
export const canUndo = () => position > 0;
export const canRedo = () => position + 1 < snapshots.length;

/** Whether the last change was typed into a field, which must then be left as it is. */
export const isTyping = () => typingIn !== undefined;

/** What is typed from now on is another step to undo, in the same field too. */
export const endTyping = () => (typingIn = undefined);

/** Whether the step that would be undone, or redone, was typed in this field. @param {string | null} field @param {boolean} isRedo */
export const wasTypedIn = (field, isRedo) => snapshots[position + Number(isRedo)]?.typedIn === field;

/** A level that was edited and changed back is not stale. @param {Snapshot} snapshot */
export const isStale = snapshot =>
  snapshot !== current() && JSON.stringify(snapshot.level) !== JSON.stringify(level());

/** The map with its borders, a grid's too. @param {Snapshot} snapshot @returns {LevelMap} */
export const mapOf = snapshot => ({...snapshot.geometry, ...snapshot.level.map});

/** @param {Snapshot} snapshot */
export const notesOf = snapshot => snapshot.notes?.[language()] ?? [];

/** @param {Snapshot} snapshot */
export function nameOf({origin, isEdited}) {
  const name = t(origin.key, ...[origin.value].flat());
  return isEdited ? t('edited', name) : name;
}

/** @param {{isNewEntry?: boolean, field?: string}} [how] */
function publish({isNewEntry = false, field} = {}) {
  typingIn = field;
  record(current(), isNewEntry);
  announce('level');
}

/** @param {Snapshot} snapshot */
function append(snapshot) {
  snapshots = [...snapshots.slice(Math.max(position - MOST_UNDOS, 0), position + 1), snapshot];
  position = snapshots.length - 1;
}

/** Takes another level. Undo and Back both return to the one before. @param {Snapshot} snapshot */
export function open(snapshot) {
  const isFirst = !hasLevel();
  append(snapshot);
  publish({isNewEntry: !isFirst});
}

/** Takes the level that the address already shows. @param {Snapshot} snapshot */
export function restore(snapshot) {
  append(snapshot);
  publish();
}

/**
 * @param {(draft: Snapshot) => void} change gets a copy
 * @param {string} [field] names the field being typed in, whose keystrokes are one step to undo
 */
export function edit(change, field) {
  const draft = structuredClone(current());
  Object.assign(draft, {isEdited: true, typedIn: field});
  change(draft);
  if (field !== undefined && field === typingIn) position--;
  append(draft);
  publish({field});
}

export function undo() {
  if (!canUndo()) return;
  position--;
  publish();
}

export function redo() {
  if (!canRedo()) return;
  position++;
  publish();
}
