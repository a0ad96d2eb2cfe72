// A reply's tables as files. The service renders the reply that is on show, and solves nothing again.
/** @import {Snapshot} from './types.js' */
import {nameOf} from './document.js';
import {html} from './dom.js';
import {Job} from './job.js';
import {save} from './saving.js';

const FORMATS = {
  csv: {label: 'CSV', ending: 'csv'},
  markdown: {label: 'Markdown', ending: 'md'},
  latex: {label: 'LaTeX', ending: 'tex'},
  xlsx: {label: 'Excel', ending: 'xlsx'},
};

/** @param {string} table its name in the reply @param {(keyof typeof FORMATS)[]} formats */
export function downloads(table, formats = ['csv', 'markdown', 'latex']) {
  const job = new Job();

  /** @param {Snapshot} snapshot the level that the reply is for @param {() => object} replyNow */
  return function draw(snapshot, replyNow) {
    const buttons = formats.map(format => {
      const {label, ending} = FORMATS[format],
        isResult = table === 'ledger' && format === 'xlsx',
        file = isResult ? 'Result.xlsx' : `${table}.${ending}`;
      const click = () =>
        job.run(async service => {
          const reply = {...replyNow(), name: nameOf(snapshot)};
          save(await service.download('render', {reply, format, table}), snapshot, file);
        });
      return html('button', {type: 'button', 'data-key': file, click}, isResult ? file : label);
    });
    return html('div', {class: 'row downloads'}, buttons, job.element);
  };
}
