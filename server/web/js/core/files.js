// Files that the user drops or chooses, and the lists of options for reading them.
/** @import {Attributes} from './dom.js' */
import {Problem} from './api.js';
import {hasLevel} from './document.js';
import {byId, html} from './dom.js';
import {t} from './language.js';
import {openView} from './views.js';

const LARGEST_FILE = 1.4 * 2 ** 20,
  ENCODINGS = ['UTF-8', 'UTF-16', 'GB18030', 'BIG5', 'SHIFT_JIS', 'EUC-KR', 'windows-1251', 'windows-1252'];

/** By view. @type {Map<string, (files: File[]) => void>} */
const takers = new Map();

/** The view gets what is dropped while it is open. Import gets all other drops. @param {string} view @param {(files: File[]) => void} take */
export const takeDrops = (view, take) => takers.set(view, take);

/** @param {File} file @param {'readAsText' | 'readAsDataURL'} method @returns {Promise<string>} */
function read(file, method) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Problem({detail: t('fileTooLarge', file.name)});
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    // A browser refuses a file that has changed on disk since it was chosen.
    reader.onerror = () => reject(new Problem({detail: t('fileUnreadable', file.name)}));
    reader[method](file);
  });
}

/** @param {File} file */
export const textOf = file => read(file, 'readAsText');

/** The bytes, for the service, which knows encodings and workbooks. @param {File} file */
export const base64Of = async file => (await read(file, 'readAsDataURL')).split(';base64,')[1] ?? '';

/** @param {string} label @param {(files: File[]) => void} take @param {Attributes} [attributes] of the input */
export function fileButton(label, take, attributes = {}) {
  const input = html('input', {type: 'file', hidden: true, ...attributes});
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = ''; // or choosing the same file again would be no change
    if (files.length) take(files);
  });
  return [html('button', {type: 'button', 'data-key': 'choose', click: () => input.click()}, label), input];
}

/**
 * A list whose first choice, '', leaves the option to the service.
 * @param {string} key of its label @param {string} pointer @param {string[][]} choices each a value and its text
 * @param {string | undefined} value @param {(value: string) => void} choose
 */
export function optionList(key, pointer, choices, value, choose) {
  const list = html(
    'select',
    {'data-key': key, 'data-pointer': pointer, change: event => choose(event.target.value)},
    [['', t('automatic')], ...choices].map(([value, text]) => html('option', {value}, text ?? value)),
  );
  list.value = value ?? '';
  return html('label', {}, t(key), list);
}

export const encodingChoices = () => ENCODINGS.map(name => [name]);

/** @param {DragEvent} event */
function followDrag(event) {
  const transfer = event.dataTransfer;
  document.body.classList.toggle(
    'dropping',
    event.type === 'dragover' && Boolean(transfer?.types.includes('Files')),
  );
  if (
    !transfer?.types.includes('Files') &&
    /** @type {Element} */ (event.target).closest?.('input, textarea')
  )
    return;
  event.preventDefault(); // the browser would leave the page for a dropped file or link
  if (event.type !== 'drop' || !transfer?.files.length || !hasLevel()) return;
  const view = [...takers.keys()].find(name => !byId(`panel-${name}`).hidden) ?? 'import';
  openView(view);
  takers.get(view)?.([...transfer.files]);
}

for (const name of /** @type {const} */ (['dragover', 'dragleave', 'drop']))
  document.addEventListener(name, followDrag);
