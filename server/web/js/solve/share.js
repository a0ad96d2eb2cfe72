// Downloads, the request as a curl line, and a link that restores the level.
import {Problem, apiKey, send} from '../core/api.js';
import {byId, html, inputById} from '../core/dom.js';
import {t} from '../core/language.js';
import {showProblem} from '../core/problems.js';
import {on, plays, store} from '../core/store.js';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
];

/** @param {Blob} blob @param {string} name */
function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {string} type @param {string} name */
async function saveLedger(type, name) {
  try {
    save(await (await send('solve', type, store.level)).blob(), name);
  } catch (error) {
    showProblem(error, []);
  }
}

/** The file has no style sheet, so each element carries its own look. */
function savePicture() {
  const shown = /** @type {SVGElement} */ (byId('map').firstElementChild),
    copy = /** @type {SVGElement} */ (shown.cloneNode(true));
  const originals = shown.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const look = getComputedStyle(originals[index]);
    for (const name of PAINT) element.setAttribute(name, look.getPropertyValue(name));
    if (look.transform !== 'none') element.setAttribute('transform', look.transform);
    for (const name of ['style', 'class', 'tabindex', 'role', 'data-key']) element.removeAttribute(name);
  });
  copy.style.background = getComputedStyle(byId('journey')).backgroundColor;
  save(new Blob([new XMLSerializer().serializeToString(copy)], {type: 'image/svg+xml'}), 'journey.svg');
}

/** @param {string} text */
function offerToCopy(text) {
  Object.assign(inputById('shared'), {value: text, hidden: false}).select();
  navigator.clipboard?.writeText(text).catch(() => {});
}

/** @param {string} word */
const quoted = word => `'${word.replaceAll("'", "'\\''")}'`;

const curlLine = () =>
  `curl ${apiKey.get() ? '-H "X-API-Key: $CARAVAN_API_KEY" ' : ''}-d ${quoted(JSON.stringify(store.level))} ${quoted(new URL('solve', location.href).href)}`;

function link() {
  const bytes = new TextEncoder().encode(JSON.stringify(store.level));
  return new URL(`#${btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))}`, location.href)
    .href;
}

/** The level in the address, if there is one. */
export function linkedLevel() {
  if (location.hash.length < 2) return undefined;
  try {
    return JSON.parse(
      new TextDecoder().decode(
        Uint8Array.from(atob(decodeURIComponent(location.hash.slice(1))), letter => letter.charCodeAt(0)),
      ),
    );
  } catch {
    throw new Problem({detail: t('damagedLink')});
  }
}

byId('get-csv').addEventListener('click', () => saveLedger('text/csv', 'ledger.csv'));
byId('get-xlsx').addEventListener('click', () => saveLedger(XLSX, 'Result.xlsx'));
byId('get-svg').addEventListener('click', savePicture);
byId('get-curl').addEventListener('click', () => offerToCopy(curlLine()));
byId('get-link').addEventListener('click', () => offerToCopy(link()));
on(['shown'], () =>
  ['get-csv', 'get-xlsx'].forEach(id => {
    inputById(id).disabled = !plays().length || Boolean(store.game);
  }),
);
on(['loaded', 'edited'], () => {
  byId('shared').hidden = true;
});
