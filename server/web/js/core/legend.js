// What the marks of a picture mean. The same keys stand under it on the page, and within its file.
import {html, svg} from './dom.js';

/** @typedef {{text: string, width: number, mark: () => Element[]}} Key its mark is drawn in a box of that width */

export const KEY_HEIGHT = 18;

const PLAYER_COLOURS = 8;

/** @param {number} who from 0 */
export const playerClass = who => `player-${who % PLAYER_COLOURS}`;

/** @param {string} text @param {string} path centred on the origin @param {string} className @returns {Key} */
export const shapeKey = (text, path, className, width = 18) => ({
  text,
  width,
  mark: () => [svg('path', {d: `M${width / 2} ${KEY_HEIGHT / 2}${path}`, class: className})],
});

/** @param {string} text @param {number} who */
export const lineKey = (text, who) => shapeKey(text, 'm-15 0h30', `route ${playerClass(who)}`, 34);

/** @param {string} text @param {string} className */
export const barKey = (text, className) => shapeKey(text, 'm-7 -5h14v10h-14z', className);

/** @param {string} text @param {string} letter @param {string} [className] of its ground @returns {Key} */
export const letterKey = (text, letter, className = 'plain') => ({
  text,
  width: 20,
  mark: () => [
    svg('rect', {width: 20, height: KEY_HEIGHT, rx: 4, class: className}),
    svg('text', {x: 10, y: KEY_HEIGHT / 2, class: 'letter'}, letter),
  ],
});

/** @param {Key[]} keys */
export const drawLegend = keys =>
  html(
    'div',
    {class: 'legend'},
    keys.map(({text, width, mark}) =>
      html('span', {}, svg('svg', {viewBox: `0 0 ${width} ${KEY_HEIGHT}`}, mark()), text),
    ),
  );
