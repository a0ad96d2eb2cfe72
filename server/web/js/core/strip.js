// The days' weather as a strip. Each kind has a shape as well as a colour.
/** @import {Level, Sky} from './types.js' */
import {html, rove} from './dom.js';
import {inWords, t} from './language.js';

const GLYPHS = new Map([
    ['sunny', '○'],
    ['hot', '▲'],
    ['sandstorm', '≋'],
  ]),
  OWN_GLYPHS = '◆■★✚●';

/** The contest's three kinds, and then the level's own. @param {Level} level @returns {Sky[]} */
export const kindsOf = level => [
  ...new Set([...GLYPHS.keys(), ...Object.keys(level.rules.weather_kinds ?? {})]),
];

/**
 * @param {Level} level @param {(Sky | undefined)[]} days undefined for one not yet seen
 * @param {(index: number) => void} [onDay] without it, the days are not buttons
 */
export function drawStrip(level, days, onDay) {
  const kinds = kindsOf(level);
  const glyphOf = (/** @type {Sky} */ sky) =>
    GLYPHS.get(sky) ?? OWN_GLYPHS[kinds.indexOf(sky) - GLYPHS.size] ?? '◇';
  const classOf = (/** @type {Sky | undefined} */ sky) => (sky && GLYPHS.has(sky) ? `sky-${sky}` : '');
  const cells = days.map((sky, index) => {
    const name = `${t('dayNumber', index + 1)}: ${sky ? inWords(sky) : t('unseen')}`;
    const attributes = {class: classOf(sky), title: name, 'aria-label': name, 'data-key': `day ${index + 1}`};
    const content = [html('small', {}, index + 1), sky ? glyphOf(sky) : '?'];
    return onDay
      ? html('button', {...attributes, type: 'button', click: () => onDay(index)}, content)
      : html('span', {...attributes, role: 'img'}, content);
  });
  if (onDay) rove(cells);
  const element = html(
    'div',
    {},
    html('div', {class: 'strip', role: 'group', 'aria-label': t('weather')}, cells),
    html(
      'div',
      {class: 'legend'},
      kinds.map(sky => html('span', {}, html('b', {class: classOf(sky)}, glyphOf(sky)), inWords(sky))),
    ),
  );

  /** @param {number} day */
  const showDay = day =>
    cells.forEach((cell, index) => (cell.ariaCurrent = index + 1 === day ? 'step' : null));
  return {element, showDay};
}
