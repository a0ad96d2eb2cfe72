// The small controls of the map's forms.
/** @import {Snapshot} from '../../core/types.js' */
import {edit} from '../../core/document.js';
import {html} from '../../core/dom.js';
import {readNumber} from '../../core/numbers.js';

/** @param {string} key @param {string} text @param {boolean} checked @param {(draft: Snapshot) => void} change */
export const checkbox = (key, text, checked, change) =>
  html(
    'label',
    {},
    html('input', {type: 'checkbox', 'data-key': key, checked, change: () => edit(change)}),
    ' ',
    text,
  );

/**
 * An empty one sets undefined.
 * @param {{pointer: string, label: string, value?: number | string, placeholder?: number | string}} field
 * @param {(draft: Snapshot, value: number | string | undefined) => void} change
 */
export const numberInput = ({pointer, label, value, placeholder}, change) =>
  html('input', {
    inputmode: 'decimal',
    autocomplete: 'off',
    'aria-label': label,
    'data-pointer': pointer,
    'data-key': pointer,
    value,
    placeholder,
    input: ({target}) =>
      edit(draft => change(draft, target.value.trim() ? readNumber(target.value) : undefined), pointer),
  });

/** @param {string} key @param {string} label @param {string[]} texts @param {number} chosen @param {(draft: Snapshot, index: number) => void} change */
export const choice = (key, label, texts, chosen, change) =>
  html(
    'select',
    {
      'data-key': key,
      'aria-label': label,
      change: ({target}) => edit(draft => change(draft, target.selectedIndex)),
    },
    texts.map((text, index) => html('option', {selected: index === chosen}, text)),
  );
