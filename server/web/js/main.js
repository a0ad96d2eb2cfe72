// Starts the page, and runs its header. A view adds its own tab when it is imported.
import './core/strings.js';
import './solve/view.js';
import './editor/view.js';
import './import/view.js';
import './play/view.js';
import './check/view.js';
import './sweep/view.js';
import {solve} from './core/answer.js';
import {apiKey} from './core/api.js';
import {
  canRedo,
  canUndo,
  current,
  endTyping,
  hasLevel,
  nameOf,
  open,
  redo,
  restore,
  undo,
  wasTypedIn,
} from './core/document.js';
import {byId, html, inputById, replace} from './core/dom.js';
import {on} from './core/events.js';
import {Job} from './core/job.js';
import {t, toggleLanguage, translatePage} from './core/language.js';
import {linkedLevel} from './core/link.js';
import {readLevel, readLinkedLevel} from './core/reading.js';
import {saveLevel} from './core/saving.js';
import {startViews, undoOfView} from './core/views.js';

const picker = inputById('level'),
  opening = new Job();

/** @type {number[]} */
let builtIn = [];

/** The picker names the document, and never a level that is only on its way. */
function drawHeader() {
  const snapshot = hasLevel() ? current() : undefined,
    isBuiltIn = snapshot?.origin.key === 'levelNumber' && !snapshot.isEdited;
  replace(
    picker,
    !isBuiltIn && html('option', {value: ''}, snapshot && nameOf(snapshot)),
    builtIn.map(number => html('option', {value: number}, t('levelNumber', number))),
  );
  picker.value = isBuiltIn ? String(snapshot.origin.value) : '';
  inputById('save').disabled = !snapshot;
  inputById('undo').disabled = !canUndo();
  inputById('redo').disabled = !canRedo();
}

/** @param {import('./core/job.js').Service} service @param {number} number */
const readBuiltIn = (service, number) =>
  readLevel(service, {level: number}, {key: 'levelNumber', value: number});

function pick() {
  const number = Number(picker.value);
  drawHeader();
  if (number) opening.run(async service => open(await readBuiltIn(service, number)));
}

const followAddress = () =>
  opening.run(async service => {
    if (!builtIn.length)
      builtIn = (await service.ask('levels')).levels.map(
        (/** @type {{level: number}} */ entry) => entry.level,
      );
    drawHeader();
    if (history.state) restore(history.state);
    else
      restore(
        await (location.hash.length > 1
          ? readLinkedLevel(service, linkedLevel(location.hash))
          : readBuiltIn(service, 1)),
      );
  });

function useKey() {
  apiKey.set(inputById('key').value.trim());
  byId('key-form').hidden = true;
  if (hasLevel()) solve();
  else followAddress();
}

function switchTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    {dataset} = document.documentElement;
  localStorage.setItem('theme', (dataset.theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark'));
}

/** In a text box they undo its own typing, and nothing else. A view may have its own undo. @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = event.key.toLowerCase(),
    target = /** @type {Element} */ (event.target);
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
  const isRedo = key === 'y' || event.shiftKey,
    isTextBox = target.matches('textarea, input:not([type]), [type=password]');
  if (isTextBox && !(target.closest('#panel-editor') && wasTypedIn(target.getAttribute('data-key'), isRedo)))
    return;
  event.preventDefault();
  (undoOfView() ?? (isRedo ? redo : undo))(isRedo);
}

/** A browser has one list of typing for all text boxes, and would go on to undo another's. @param {InputEvent} event */
function keepUndoInItsBox(event) {
  if (event.inputType.startsWith('history') && event.target !== document.activeElement)
    event.preventDefault();
}

const theme = localStorage.getItem('theme');
if (theme) document.documentElement.dataset.theme = theme;
byId('opening').append(opening.element);
document.addEventListener('submit', event => event.preventDefault(), true);
document.addEventListener('keydown', undoByKey);
document.addEventListener('beforeinput', keepUndoInItsBox);
document.addEventListener('focusout', endTyping);
window.addEventListener('popstate', followAddress);
picker.addEventListener('change', pick);
byId('key-form').addEventListener('submit', useKey);
byId('undo').addEventListener('click', undo);
byId('redo').addEventListener('click', redo);
byId('save').addEventListener('click', () => saveLevel(current()));
byId('language').addEventListener('click', toggleLanguage);
byId('theme').addEventListener('click', switchTheme);
on(['locked'], () => (byId('key-form').hidden = false));
on(['language'], translatePage);
on(['level', 'language'], drawHeader);
// A level that was opened elsewhere overtakes one that is still on its way.
on(['level'], () => opening.clear());
startViews();
translatePage();
followAddress();
