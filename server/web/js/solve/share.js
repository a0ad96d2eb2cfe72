// A level's request as a curl line, and a link that opens it.
import {apiKey} from '../core/api.js';
import {button, html} from '../core/dom.js';
import {t} from '../core/language.js';
import {fragmentOf} from '../core/link.js';

/** @param {string} word */
const quoted = word => `'${word.replaceAll("'", "'\\''")}'`;

/** What is on show: a level, and the request that plays a plan if one was chosen from a list. @typedef {{level: object, replay?: object}} Shared */

/** @param {Shared} shared */
function curlLine({level, replay}) {
  const key = apiKey.get() ? '-H "X-API-Key: $CARAVAN_API_KEY" ' : '',
    address = new URL(replay ? 'simulate' : 'solve', location.href).href;
  return `curl ${key}-d ${quoted(JSON.stringify(replay ?? level))} ${quoted(address)}`;
}

/** @param {Shared} shared */
const link = ({level}) => new URL(fragmentOf(level), location.href).href;

/** The one whose text is on show. @type {typeof link | undefined} */
let offered;

/** @param {Shared} shared */
export function drawSharing(shared) {
  const box = html(
    'textarea',
    {id: 'shared', rows: 3, readonly: true, hidden: !offered, 'aria-label': t('copyThis')},
    offered?.(shared),
  );
  /** @param {typeof link} write */
  function offer(write) {
    offered = write;
    Object.assign(box, {value: write(shared), hidden: false}).select();
    // Where the clipboard is refused, the selected text is there to copy.
    navigator.clipboard?.writeText(box.value).catch(() => {});
  }
  return {
    buttons: [button('curl', 'curl', () => offer(curlLine)), button('link', t('link'), () => offer(link))],
    box,
  };
}
