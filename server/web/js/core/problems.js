// Shows an error beside the field that its pointer names.
import {Problem} from './api.js';
import {byId, html} from './dom.js';

/** The scopes whose last request failed. @type {Set<Element>} */
const failed = new Set();

/** @param {Element} scope */
export const hasProblem = scope => failed.has(scope);

/** @param {Element} scope */
export function clearProblems(scope) {
  failed.delete(scope);
  scope.querySelectorAll('span.error').forEach(message => message.remove());
  scope.querySelectorAll('[aria-invalid]').forEach(field => field.removeAttribute('aria-invalid'));
  byId('problem').hidden = true;
}

/** The field with the longest pointer that leads to this one. @param {Element[]} scopes @param {string} pointer */
function nearestField(scopes, pointer) {
  const own = (/** @type {Element} */ field) => field.getAttribute('data-pointer') ?? '';
  return scopes
    .flatMap(scope => [...scope.querySelectorAll('[data-pointer]')])
    .filter(field => `${pointer}/`.startsWith(`${own(field)}/`))
    .sort((a, b) => own(b).length - own(a).length)[0];
}

/** @param {unknown} error @param {Element[]} scopes where to look for its field @param {boolean} [alsoAtTop] */
export function showProblem(error, scopes, alsoAtTop = false) {
  if (!(error instanceof Error) || error.name === 'AbortError') return;
  scopes.forEach(scope => failed.add(scope));
  const needsKey = error instanceof Problem && error.status === 401;
  const field = error instanceof Problem && !needsKey && nearestField(scopes, error.pointer);
  if (needsKey) byId('key-form').hidden = false;
  if (field) {
    field.ariaInvalid = 'true';
    field.closest('details')?.setAttribute('open', '');
    field.after(html('span', {class: 'error', role: 'alert'}, error.message));
  }
  byId('problem').textContent = error.message;
  byId('problem').hidden = Boolean(field) && !alsoAtTop;
}
