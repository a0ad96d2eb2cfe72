// Builds elements. Text always goes in as text, so a user's names can never become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return replace(element, ...children);
}

/**
 * @template {Element} T
 * @param {T} element @param {...(Child | Child[])} children
 */
export function replace(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat()) {
    if (child || child === 0) fragment.append(child instanceof Node ? child : String(child));
  }
  element.replaceChildren(fragment);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] a function is a listener for the event of that name
 * @param {...(Child | Child[])} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = id => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string[]} headings @param {HTMLElement[]} rows */
export const table = (headings, rows) =>
  html(
    'div',
    {class: 'scroll', tabindex: 0},
    html(
      'table',
      {},
      html(
        'thead',
        {},
        html(
          'tr',
          {},
          headings.map(text => html('th', {scope: 'col'}, text)),
        ),
      ),
      html('tbody', {}, rows),
    ),
  );

/** @param {Child[]} cells */
export const tableRow = cells =>
  html(
    'tr',
    {},
    cells.map(cell => html('td', {}, cell)),
  );

/** Labelled numbers. One with no value is left out. @param {[string, string | false | undefined][]} pairs */
export const figures = pairs =>
  html(
    'dl',
    {class: 'figures'},
    pairs.map(([label, value]) => value && html('div', {}, html('dt', {}, label), html('dd', {}, value))),
  );

/**
 * Makes many controls one stop for Tab, with the arrow keys moving among them.
 * @param {(HTMLElement | SVGElement)[]} items
 */
export function rove(items) {
  /** @type {Record<string, number>} */
  const steps = {ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1};
  let current = items[0];
  items.forEach((item, index) => {
    item.tabIndex = index ? -1 : 0;
    item.addEventListener('focusin', () => {
      current.tabIndex = -1;
      (current = item).tabIndex = 0;
    });
    item.addEventListener('keydown', event => {
      const step = steps[/** @type {KeyboardEvent} */ (event).key];
      if (!step || /** @type {KeyboardEvent} */ (event).shiftKey) return;
      event.preventDefault();
      items.at((index + step) % items.length)?.focus();
    });
  });
}

/** Redraws a part of the page, and gives the focus back to the control with the same data-key. @param {() => void} draw */
export function keepFocus(draw) {
  const key = document.activeElement?.getAttribute('data-key');
  draw();
  if (key)
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus();
}

/** @param {string} key @param {string} text @param {() => unknown} click @param {Attributes} [more] */
export const button = (key, text, click, more) =>
  html('button', {type: 'button', 'data-key': key, click, ...more}, text);
