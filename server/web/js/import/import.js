// A level or a map file, pasted, chosen or dropped.
import {Problem} from '../core/api.js';
import {byId, inputById} from '../core/dom.js';
import {t} from '../core/language.js';
import {clearProblems, hasProblem, showProblem} from '../core/problems.js';
import {loadLevel} from '../core/session.js';
import {on, store} from '../core/store.js';
import {openTab} from '../core/tabs.js';

const panel = byId('panel-import'),
  LARGEST_FILE = 1.4 * 2 ** 20;

/** The last file, kept so that Load can try it again with a start and an end. @type {object | undefined} */
let file;

/** Repeats the last import. @type {() => unknown} */
let retry = load;

/** @param {string} text */
function parseLevel(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem({detail: t('notJson', /** @type {Error} */ (error).message)});
  }
}

/** A map keeps the current weather and rules. @param {object} shape */
function levelAround(shape) {
  const [start, end, format] = ['start', 'end', 'format'].map(
    key => inputById(`import-${key}`).value.trim() || undefined,
  );
  return {...store.level, map: {...shape, start, end, format}};
}

async function load() {
  retry = load;
  const text = inputById('import-text').value.trim();
  clearProblems(panel);
  try {
    await loadLevel(text.startsWith('{') ? parseLevel(text) : levelAround(file ?? {text}));
    inputById('level').value = '';
  } catch (error) {
    showProblem(error, [panel]);
  }
}

/** Its bytes go to the service, which knows encodings and workbooks. @param {File | undefined} chosen */
async function loadFile(chosen) {
  if (!chosen) return;
  retry = () => loadFile(chosen);
  openTab('import');
  clearProblems(panel);
  if (chosen.size > LARGEST_FILE)
    return showProblem(new Problem({detail: t('fileTooLarge', chosen.name)}), [panel]);
  const bytes = new Uint8Array(await chosen.arrayBuffer()),
    text = await chosen.text(),
    isLevel = text.trim().startsWith('{');
  file = isLevel
    ? undefined
    : {text_base64: btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))};
  Object.assign(inputById('import-text'), {value: isLevel ? text : '', placeholder: chosen.name});
  await load();
}

panel.addEventListener('submit', load);
on(['language'], () => hasProblem(panel) && retry());
byId('import-text').addEventListener('input', () => {
  file = undefined;
});
byId('import-file').addEventListener('change', () => loadFile(inputById('import-file').files?.[0]));
for (const name of ['dragover', 'dragleave', 'drop']) {
  document.addEventListener(name, event => {
    const transfer = /** @type {DragEvent} */ (event).dataTransfer;
    if (!transfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', name === 'dragover');
    if (name === 'drop') loadFile(transfer.files[0]);
  });
}
