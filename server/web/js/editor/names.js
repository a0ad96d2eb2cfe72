// The form that takes a name: of a new item, kind of weather or terrain, or a new one for an old.
import {html} from '../core/dom.js';
import {inWords, t} from '../core/language.js';

/** What is typed in each form and not yet sent. @type {Map<string, string>} */
const typed = new Map();

/** @param {string} name */
const readsAs = name => inWords(name).toLowerCase();

/** An objection to any name in the list, but the thing's own. @param {string[]} names @param {string} [own] */
export const ifTaken = (names, own) => (/** @type {string} */ name) =>
  name !== own &&
  (names.some(other => other !== own && readsAs(other) === readsAs(name)) || name in Object.prototype) &&
  t('nameTaken', name);

/**
 * A name counts only once it is sent, since half of one may be another's.
 * @param {{key: string, owner?: string, label: string, action: string, value?: string}} form the owner is what it is about
 * @param {(name: string) => string | false} objection why the name will not do @param {(name: string) => void} accept
 */
export function nameForm({key, owner = '', label, action, value = ''}, objection, accept) {
  const slot = `${key} ${owner}`,
    complaint = html('span', {class: 'error', role: 'alert', hidden: true});
  const input = html('input', {
    'data-key': key,
    autocomplete: 'off',
    value: typed.get(slot) ?? value,
    input: () => typed.set(slot, input.value),
  });
  function submit() {
    const name = input.value.trim(),
      reason = name ? objection(name) : t('nameNeeded');
    complaint.hidden = !reason;
    complaint.textContent = reason || '';
    if (reason) return;
    typed.delete(slot);
    if (name !== value) accept(name);
  }
  return html(
    'form',
    {class: 'row name-form', submit},
    html('label', {}, label, ' ', input),
    html('button', {'data-key': `${key} send`}, action),
    complaint,
  );
}
