// The day on show, with its slider and Play button. The map, the strip, the charts and the ledgers follow it.
import {html} from '../core/dom.js';
import {t} from '../core/language.js';

const MILLISECONDS_A_DAY = 450;

/** @type {((day: number) => void)[]} */
let followers = [];
let wanted = Infinity,
  lastDay = 0,
  ticker = 0;

const day = () => Math.min(wanted, lastDay);

export const tellFollowers = () => followers.forEach(follower => follower(day()));

/** @param {(day: number) => void} follower lasts until the next drawing */
export const followDay = follower => followers.push(follower);

function pause() {
  clearInterval(ticker);
  ticker = 0;
}

/** @param {number} chosen Infinity for the last */
export function goToDay(chosen) {
  pause();
  wanted = chosen;
  tellFollowers();
}

function tick() {
  wanted = day() + 1;
  if (wanted >= lastDay) pause();
  tellFollowers();
}

function playOrPause() {
  if (ticker) return goToDay(day());
  if (day() === lastDay) wanted = 0;
  ticker = window.setInterval(tick, MILLISECONDS_A_DAY);
  tellFollowers();
}

/** Starts a drawing, so call it before `followDay`. @param {number} days */
export function drawTimeline(days) {
  followers = [];
  lastDay = days;
  const button = html('button', {type: 'button', 'data-key': 'run', disabled: !days, click: playOrPause});
  const slider = html('input', {
    type: 'range',
    max: days,
    disabled: !days,
    'aria-label': t('day'),
    'data-key': 'day',
    input: () => goToDay(slider.valueAsNumber),
  });
  const reading = html('output', {'aria-live': 'off'});
  followDay(shown => {
    button.textContent = t(ticker ? 'pause' : 'run');
    slider.valueAsNumber = shown;
    reading.textContent = t('dayNumber', shown);
  });
  return html('div', {class: 'row timeline'}, button, slider, reading);
}
