// A reply's tables as files, its request as a curl line, and a link that opens its level.
/** @import {Request} from './types.js' */
import {apiKey} from '../core/api.js';
import {html} from '../core/dom.js';
import {Job} from '../core/job.js';
import {t} from '../core/language.js';
import {fragmentOf} from '../core/link.js';
import {save} from '../core/saving.js';
import {button} from './parts.js';

const FORMATS = [
  {label: 'CSV', ending: 'csv', type: 'text/csv'},
  {label: 'Markdown', ending: 'md', type: 'text/markdown'},
  {label: 'LaTeX', ending: 'tex', type: 'application/x-latex'},
];
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Saves one of a reply's tables. @param {'ledger' | 'playbook' | 'alternatives' | 'mixture'} name */
export function downloads(name) {
  const job = new Job();

  /** @param {Request} request */
  return function draw({path, body}) {
    const {options} = /** @type {{options?: object}} */ (body),
      forTable = {...body, options: {...options, table: name}};
    /** @param {string} type @param {string} file @param {object} sent */
    const saver = (type, file, sent) => () =>
      job.run(async service => save(await service.download(path, type, sent), file));
    return html(
      'div',
      {class: 'row downloads'},
      FORMATS.map(({label, ending, type}) =>
        button(`${name}.${ending}`, label, saver(type, `${name}.${ending}`, forTable)),
      ),
      name === 'ledger' && button('Result.xlsx', 'Result.xlsx', saver(XLSX, 'Result.xlsx', body)),
      job.element,
    );
  };
}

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
