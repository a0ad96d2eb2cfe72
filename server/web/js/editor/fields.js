// Controls that show and set one value of the level, which their JSON pointer names.
/** @import {Child} from '../core/dom.js' */
/** @import {Field} from '../core/rules.js' */
/** @import {Snapshot} from '../core/types.js' */
import {edit, level} from '../core/document.js';
import {html} from '../core/dom.js';
import {t} from '../core/language.js';
import {readNumber} from '../core/numbers.js';
import {setAt, valueAt} from '../core/rules.js';
import {ifTaken, nameForm} from './names.js';

/** @param {string} pointer */
const naming = pointer => ({'data-pointer': pointer, 'data-key': pointer});

/**
 * What is no number goes to the service as typed, and comes back with its error.
 * @param {Field & {ifEmpty?: string, then?: (draft: Snapshot) => void}} field
 *   with `ifEmpty`, which says what that means, the value may be left out
 */
export function numberInput({pointer, label, ifEmpty, then}) {
  const take = (/** @type {string} */ text) =>
    edit(draft => {
      setAt(draft.level, pointer, ifEmpty && !text.trim() ? undefined : readNumber(text));
      then?.(draft);
    }, pointer);
  return html('input', {
    ...naming(pointer),
    'aria-label': label,
    inputmode: 'decimal',
    autocomplete: 'off',
    placeholder: ifEmpty,
    value: valueAt(level(), pointer),
    input: event => take(event.target.value),
  });
}

/** @param {Parameters<typeof numberInput>[0]} field */
export const numberField = field => html('label', {}, field.label, numberInput(field));

/**
 * @template T
 * @param {Field} field @param {[T, string][]} choices each a value and its text's key
 * @param {T} [chosen] @param {(draft: Snapshot, value: T) => void} [choose]
 */
export const choiceField = (
  {pointer, label},
  choices,
  chosen = valueAt(level(), pointer),
  choose = (draft, value) => setAt(draft.level, pointer, value),
) =>
  html(
    'label',
    {},
    label,
    html(
      'select',
      {
        ...naming(pointer),
        change: ({target}) => edit(draft => choose(draft, choices[target.selectedIndex][0])),
      },
      choices.map(([value, key]) => html('option', {value: key, selected: value === chosen}, t(key))),
    ),
  );

/** @param {Field} field @param {boolean} [isOn] @param {(draft: Snapshot, isOn: boolean) => void} [turn] */
export const checkField = (
  {pointer, label},
  isOn = Boolean(valueAt(level(), pointer)),
  turn = (draft, checked) => setAt(draft.level, pointer, checked || undefined),
) =>
  html(
    'label',
    {class: 'tick'},
    html('input', {
      ...naming(pointer),
      type: 'checkbox',
      'aria-label': label,
      checked: isOn,
      change: ({target}) => edit(draft => turn(draft, target.checked)),
    }),
    label,
  );

/** @param {string} key @param {string} text @param {(draft: Snapshot) => void} change */
export const editButton = (key, text, change) =>
  html('button', {type: 'button', 'data-key': key, click: () => edit(change)}, text);

/** For an error that is about several fields together. @param {Field} field @param {string} style @param {...(Child | Child[])} children */
export const group = ({pointer, label}, style, ...children) =>
  html('div', {class: style, role: 'group', 'data-pointer': pointer, 'aria-label': label}, ...children);

/** @type {Set<string>} */
const unfolded = new Set();

/** A card that stays folded or not across drawings. Its heading tells of an error inside. @param {string} key its text @param {...(Child | Child[])} children */
export function foldedCard(key, ...children) {
  const remember = () => unfolded.delete(key) || unfolded.add(key);
  return html(
    'details',
    {class: 'card fold', open: unfolded.has(key)},
    html(
      'summary',
      {'data-key': key, click: remember},
      t(key),
      html('span', {class: 'error'}, t('errorInside')),
    ),
    ...children,
  );
}

/** @param {string} key the button's text @param {string[]} taken @param {(draft: Snapshot, name: string) => void} add */
export const addingForm = (key, taken, add) =>
  nameForm({key, label: t('newName'), action: t(key)}, ifTaken(taken), name =>
    edit(draft => add(draft, name)),
  );

/** @param {string} kind of the thing @param {string} own its name @param {string[]} taken @param {(draft: Snapshot, name: string) => void} rename */
export const renamingForm = (kind, own, taken, rename) =>
  nameForm(
    {key: `rename ${kind} ${own}`, label: t('newName'), action: t('rename'), value: own},
    ifTaken(taken, own),
    name => edit(draft => rename(draft, name)),
  );

/** A copy in which one key has another name, and keeps its place. @param {Record<string, any>} object @param {string} old @param {string} name */
export const withKeyRenamed = (object, old, name) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key === old ? name : key, value]));
