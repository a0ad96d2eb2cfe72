// A map or a chart as a file for a paper: on white whatever the theme, with its title and its legend.
/** @import {Key} from './legend.js' */
/** @import {Snapshot} from './types.js' */
import {nameOf} from './document.js';
import {html, svg} from './dom.js';
import {t} from './language.js';
import {KEY_HEIGHT} from './legend.js';
import {save} from './saving.js';

/** @typedef {{picture: Element, title: string, keys: Key[]}} Figure */

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'overflow',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
];
const MARGIN = 14,
  LINE = 24,
  PNG_PIXELS_A_UNIT = 3;

/** The file has no style sheet, so each element carries its own look. @param {Element} sheet */
function fixLooks(sheet) {
  const elements = [...sheet.querySelectorAll('*')];
  const looks = elements.map(element => {
    const look = getComputedStyle(element),
      isMoved = element.hasAttribute('style') && look.transform !== 'none';
    return [...PAINT, ...(isMoved ? ['transform'] : [])].map(name => [name, look.getPropertyValue(name)]);
  });
  elements.forEach((element, index) => {
    for (const [name, value] of looks[index]) element.setAttribute(name, value);
    for (const name of ['style', 'class', 'tabindex', 'role', 'data-key']) element.removeAttribute(name);
  });
}

/** Sets the keys out in lines, and gives the foot of the last. @param {Element} sheet @param {Key[]} keys @param {number} top @param {number} room */
function addLegend(sheet, keys, top, room) {
  let [x, y] = [0, top];
  for (const {text, width, mark} of keys) {
    const entry = svg('g', {class: 'key'}, mark(), svg('text', {x: width + 5, y: KEY_HEIGHT / 2}, text));
    sheet.append(entry);
    const length = /** @type {SVGGElement} */ (entry).getBBox().width;
    if (x && x + length > room) [x, y] = [0, y + LINE];
    entry.setAttribute('transform', `translate(${MARGIN + x} ${y})`);
    x += length + LINE;
  }
  return keys.length ? y + LINE : top;
}

/** @param {Figure} figure @returns {SVGSVGElement} */
export function onPaper({picture, title, keys}) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true)),
    {width, height} = copy.viewBox.baseVal,
    top = MARGIN + (title ? LINE : 0);
  copy.querySelector('.cursor')?.remove();
  for (const [name, value] of Object.entries({x: MARGIN, y: top, width, height}))
    copy.setAttribute(name, String(value));
  const sheet = /** @type {SVGSVGElement} */ (
    svg('svg', {}, svg('text', {x: MARGIN, y: MARGIN + 12, class: 'title'}, title), copy)
  );
  const desk = document.body.appendChild(html('div', {class: 'paper'}, sheet)),
    foot = addLegend(sheet, keys, top + height + MARGIN / 2, width);
  const texts = /** @type {SVGGElement[]} */ ([...sheet.querySelectorAll('.title, .key')]),
    wide = Math.ceil(Math.max(width, ...texts.map(text => text.getBBox().width)) + 2 * MARGIN),
    high = Math.ceil(foot + MARGIN / 2);
  fixLooks(sheet);
  desk.remove();
  sheet.prepend(svg('rect', {width: wide, height: high, fill: 'white'}));
  for (const [name, value] of Object.entries({width: wide, height: high, viewBox: `0 0 ${wide} ${high}`}))
    sheet.setAttribute(name, String(value));
  return sheet;
}

/** @param {Blob} drawing @returns {Promise<Blob>} */
async function toPng(drawing) {
  const image = html('img', {src: URL.createObjectURL(drawing)});
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_PIXELS_A_UNIT, image.height * PNG_PIXELS_A_UNIT);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {Snapshot} snapshot @param {string} name of the files @param {Figure} figure */
export function pictureButtons(snapshot, name, figure) {
  /** @param {string} ending */
  async function click(ending) {
    const sheet = onPaper({...figure, title: t('labelled', nameOf(snapshot), figure.title)}),
      drawing = new Blob([new XMLSerializer().serializeToString(sheet)], {type: 'image/svg+xml'});
    save(ending === 'png' ? await toPng(drawing) : drawing, snapshot, `${name}.${ending}`);
  }
  return ['svg', 'png'].map(ending =>
    html(
      'button',
      {
        type: 'button',
        'data-key': `${name}.${ending}`,
        'aria-label': t('saveAs', figure.title, ending.toUpperCase()),
        click: () => click(ending),
      },
      ending.toUpperCase(),
    ),
  );
}
