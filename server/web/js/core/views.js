// The tools, a tab each. A view keeps its own state in its module, and draws all of itself from that.
/** @import {Child} from './dom.js' */
/** @import {Change} from './events.js' */
/** @import {Snapshot} from './types.js' */
import {hideAnswer} from './answer.js';
import {hasLevel, isStale, nameOf} from './document.js';
import {byId, html, keepFocus, replace, rove} from './dom.js';
import {on} from './events.js';
import {t} from './language.js';

/**
 * @typedef {object} View
 * @property {string} name its tab's text is `tab-NAME`
 * @property {() => Child | Child[]} draw called when it opens, and while it is open on each change
 * @property {(change: Change) => boolean} [ignores] a change that needs no new drawing
 * @property {() => void} [afterDraw] once the drawing is in the page
 * @property {() => boolean} [hidesAnswer]
 * @property {(isRedo: boolean) => void} [undo] takes the keys for undo and redo from the level
 */

/** @type {View[]} */
const views = [];
let openName = sessionStorage.getItem('view');

const openOne = () => views.find(view => view.name === openName) ?? views[0];

export const undoOfView = () => openOne().undo;

/** Only the open view has a drawing, so ids and data-keys need be unique only within a view. */
function drawOpenView() {
  const view = openOne();
  for (const {name} of views) {
    byId(`tab-${name}`).ariaSelected = String(name === view.name);
    byId(`panel-${name}`).hidden = name !== view.name;
    if (name !== view.name) replace(byId(`panel-${name}`));
  }
  if (!hasLevel()) return;
  keepFocus(() => replace(byId(`panel-${view.name}`), view.draw()));
  hideAnswer(view.hidesAnswer?.() ?? false);
  view.afterDraw?.();
}

/** @param {string} name */
export function openView(name) {
  sessionStorage.setItem('view', (openName = name));
  drawOpenView();
}

/** @param {View} view @returns {() => void} redraws it, if it is open */
export function addView(view) {
  const {name} = view;
  views.push(view);
  byId('tabs').append(
    html('button', {
      role: 'tab',
      id: `tab-${name}`,
      'aria-controls': `panel-${name}`,
      'data-text': `tab-${name}`,
      click: () => openView(name),
    }),
  );
  byId('panels').append(
    html('div', {role: 'tabpanel', id: `panel-${name}`, 'aria-labelledby': `tab-${name}`}),
  );
  return () => {
    if (openOne() === view) drawOpenView();
  };
}

/** Call it once every view is added. */
export function startViews() {
  rove([...byId('tabs').querySelectorAll('button')]);
  on(['level', 'answer', 'language'], change => openOne().ignores?.(change) || drawOpenView());
  drawOpenView();
}

/** Says that a result is for another level than the current one, if it is. @param {Snapshot} snapshot @param {...Child} offer what to do about it */
export const staleNote = (snapshot, ...offer) =>
  isStale(snapshot) && html('p', {class: 'stale-note'}, t('stale', nameOf(snapshot)), ' ', ...offer);
