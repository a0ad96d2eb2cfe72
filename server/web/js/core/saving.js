// Gives the user a file.
import {html} from './dom.js';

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
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** The file has no style sheet, so each element carries its own look. @param {Element} shown an svg in a card @param {string} name */
export function savePicture(shown, name) {
  const copy = /** @type {SVGElement} */ (shown.cloneNode(true)),
    originals = shown.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const look = getComputedStyle(originals[index]);
    for (const property of PAINT) element.setAttribute(property, look.getPropertyValue(property));
    if (look.transform !== 'none') element.setAttribute('transform', look.transform);
    for (const attribute of ['style', 'class', 'tabindex', 'role', 'data-key'])
      element.removeAttribute(attribute);
  });
  copy.style.background = getComputedStyle(
    shown.closest('.card') ?? document.documentElement,
  ).backgroundColor;
  save(new Blob([new XMLSerializer().serializeToString(copy)], {type: 'image/svg+xml'}), name);
}
