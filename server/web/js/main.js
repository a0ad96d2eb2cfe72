// Starts the page. Each view listens to the store by itself, so importing it is enough.
import './core/map.js';
import './solve/charts.js';
import './solve/summary.js';
import './import/import.js';
import './play/play.js';
import './check/check.js';
import './sweep/sweep.js';
import {apiKey, ask} from './core/api.js';
import {byId, html, inputById, replace} from './core/dom.js';
import {t, toggleLanguage, translatePage} from './core/language.js';
import {showProblem} from './core/problems.js';
import {loadLevel, solve} from './core/session.js';
import {linkedLevel} from './solve/share.js';
import {announce, on, store} from './core/store.js';
import {cancelWork} from './core/work.js';

const picker = inputById('level');
/** @type {number[]} */
let builtIn = [];

/** @param {string} chosen a level's number, or '' for one of the user's own */
function drawPicker(chosen) {
  replace(
    picker,
    builtIn.map(number => html('option', {value: number}, t('levelNumber', number))),
    html('option', {value: '', disabled: true}, t('ownLevel')),
  );
  picker.value = chosen;
}

/** @param {unknown} error */
const report = error => showProblem(error, []);

async function start() {
  builtIn = (await ask('levels')).levels.map((/** @type {{level: number}} */ entry) => entry.level);
  byId('key-form').hidden = true;
  drawPicker(location.hash.length > 1 ? '' : '1');
  await loadLevel(linkedLevel() ?? {level: 1});
}

function switchLanguage() {
  toggleLanguage();
  translatePage();
  drawPicker(picker.value);
  if (!store.level) {
    start().catch(report);
    return;
  }
  announce('language');
  announce('loaded');
  announce('shown');
}

function switchTheme() {
  const isDark =
    (document.documentElement.dataset.theme ??
      (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')) === 'dark';
  localStorage.setItem('theme', (document.documentElement.dataset.theme = isDark ? 'light' : 'dark'));
}

function cancel() {
  cancelWork();
  if (!document.body.classList.contains('stale')) return;
  replace(
    byId('summary'),
    html('p', {}, t('cancelled'), ' ', html('button', {click: solve}, t('solveAgain'))),
  );
}

const theme = localStorage.getItem('theme');
if (theme) document.documentElement.dataset.theme = theme;
document.addEventListener('submit', event => event.preventDefault(), true);
byId('key-form').addEventListener('submit', () => {
  apiKey.set(inputById('key').value.trim());
  start().catch(report);
});
picker.addEventListener('change', () => loadLevel({level: Number(picker.value)}).catch(report));
byId('language').addEventListener('click', switchLanguage);
byId('theme').addEventListener('click', switchTheme);
byId('cancel').addEventListener('click', cancel);
window.addEventListener('hashchange', () => start().catch(report));
on(['edited'], () => {
  picker.value = '';
});
translatePage();
start().catch(report);
