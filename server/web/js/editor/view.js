// The Edit view: the map on the left, and the forms beside it.
import './strings.js';
import {solving} from '../core/answer.js';
import {current, isTyping, notesOf} from '../core/document.js';
import {html} from '../core/dom.js';
import {on} from '../core/events.js';
import {t} from '../core/language.js';
import {addView} from '../core/views.js';
import {creating, drawCreating} from './creating.js';
import {drawItems} from './items.js';
import {drawKinds} from './kinds.js';
import {drawMapEditor} from './map/panel.js';
import {placeReason} from './reason.js';
import {drawMoreRules, drawRules, redrawRemarks} from './rules.js';
import {drawWeather, redrawKnownDays} from './weather.js';

function drawNotes() {
  const notes = notesOf(current());
  return (
    notes.length > 0 &&
    html(
      'section',
      {class: 'card', id: 'level-notes'},
      html('h2', {}, t('notesOnReading', notes.length)),
      html(
        'ul',
        {class: 'notes', tabindex: 0},
        notes.map(note => html('li', {}, note.message)),
      ),
    )
  );
}

/** @type {() => void} */
const redraw = addView({
  name: 'editor',
  draw: () =>
    html(
      'div',
      {class: 'columns'},
      html('div', {class: 'stack'}, drawMapEditor(redraw), drawNotes()),
      html(
        'div',
        {class: 'stack', id: 'level-forms'},
        drawCreating(),
        drawRules(),
        drawWeather(),
        drawMoreRules(),
        drawKinds(),
        drawItems(),
      ),
    ),
  ignores: change => change === 'answer' || (change === 'level' && isTyping()),
  afterDraw() {
    solving.draw();
    creating.draw();
    placeReason();
  },
});

on(['level'], () => {
  if (!isTyping()) return;
  redrawRemarks();
  redrawKnownDays();
  placeReason();
});
