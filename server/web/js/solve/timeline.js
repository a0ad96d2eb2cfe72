// The weather strip, the day slider and its play button.
/** @import {Sky} from '../core/types.js' */
import {byId, html, inputById, keepFocus, replace, rove} from '../core/dom.js';
import {skyName, t} from '../core/language.js';
import {edit, lastDay, on, showDay, skies, store} from '../core/store.js';

const MILLISECONDS_A_DAY = 450;
/** @type {Sky[]} */
export const SKIES = ['sunny', 'hot', 'sandstorm'];
const GLYPHS = {sunny: '○', hot: '▲', sandstorm: '≋'};
let ticker = 0;

/** @param {Sky} sky */
const glyphOf = sky => (SKIES.includes(sky) ? GLYPHS[sky] : '◆');

/** In unknown weather this changes the sample, not the level. @param {number} index */
function changeSky(index) {
  edit(level => {
    const days = Array.isArray(level.weather) ? level.weather : (level.options.weather = skies());
    days[index] = SKIES[(SKIES.indexOf(days[index]) + 1) % SKIES.length];
  });
}

function drawWeather() {
  const hidesFuture = store.game && !Array.isArray(store.level.weather);
  const buttons = skies().map((sky, index) => {
    const isSeen = !hidesFuture || index < lastDay(),
      name = `${t('dayNumber', index + 1)}: ${isSeen ? skyName(sky) : t('unseen')}`;
    return html(
      'button',
      {
        type: 'button',
        class: isSeen && SKIES.includes(sky) ? `sky-${sky}` : '',
        title: name,
        'aria-label': name,
        'data-key': `day ${index + 1}`,
        disabled: !isSeen,
        click: () => changeSky(index),
      },
      html('small', {}, index + 1),
      isSeen ? glyphOf(sky) : '?',
    );
  });
  rove(buttons);
  keepFocus(() =>
    replace(
      byId('weather'),
      html('div', {class: 'strip', role: 'group', 'aria-label': t('weather')}, buttons),
      html(
        'div',
        {class: 'legend'},
        SKIES.map(sky => html('span', {}, html('b', {class: `sky-${sky}`}, GLYPHS[sky]), t(sky))),
      ),
    ),
  );
  follow();
}

function follow() {
  Object.assign(inputById('day'), {max: lastDay(), value: store.day});
  byId('day-shown').textContent = t('dayNumber', store.day);
  byId('run').textContent = t(ticker ? 'pause' : 'run');
  byId('weather')
    .querySelectorAll('button')
    .forEach((button, index) => {
      button.ariaCurrent = index + 1 === store.day ? 'step' : null;
    });
}

function pause() {
  clearInterval(ticker);
  ticker = 0;
}

function tick() {
  if (store.day + 1 >= lastDay()) pause();
  showDay(Math.min(store.day + 1, lastDay()));
}

byId('run').addEventListener('click', () => {
  if (ticker) pause();
  else ticker = window.setInterval(tick, MILLISECONDS_A_DAY);
  showDay(ticker && store.day === lastDay() ? 0 : store.day);
});
byId('day').addEventListener('input', () => {
  pause();
  showDay(inputById('day').valueAsNumber);
});
on(['edited', 'shown'], drawWeather);
on(['day'], follow);
