// A level's request as a curl line, and a link that opens it.
import {apiKey} from '../core/api.js';
import {html} from '../core/dom.js';
import {t} from '../core/language.js';
import {fragmentOf} from '../core/link.js';
import {button} from './parts.js';

/** @param {string} word */
const quoted = word => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {object} level */
const curlLine = level =>
  `curl ${apiKey.get() ? '-H "X-API-Key: $CARAVAN_API_KEY" ' : ''}-d ${quoted(JSON.stringify(level))} ${quoted(new URL('solve', location.href).href)}`;

/** @param {object} level */
const link = level => new URL(fragmentOf(level), location.href).href;

/** The one whose text is on show. @type {typeof link | undefined} */
let offered;

/** @param {object} level */
export function drawSharing(level) {
  const box = html(
    'textarea',
    {id: 'shared', rows: 3, readonly: true, hidden: !offered, 'aria-label': t('copyThis')},
    offered?.(level),
  );
  /** @param {typeof link} write */
  function offer(write) {
    offered = write;
    Object.assign(box, {value: write(level), hidden: false}).select();
    // Where the clipboard is refused, the selected text is there to copy.
    navigator.clipboard?.writeText(box.value).catch(() => {});
  }
  return {
    buttons: [button('curl', 'curl', () => offer(curlLine)), button('link', t('link'), () => offer(link))],
    box,
  };
}
