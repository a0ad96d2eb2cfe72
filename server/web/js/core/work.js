// Runs one long request at a time, with the progress bar and its Cancel button.
import {stream} from './api.js';
import {byId} from './dom.js';
import {amount, t} from './language.js';

const QUIET_MILLISECONDS = 250;

/** @type {AbortController | undefined} */
let running;

export const cancelWork = () => running?.abort();

/** Cancels any earlier work. @param {string} path @param {object} body @returns {Promise<any>} */
export async function work(path, body) {
  cancelWork();
  const own = (running = new AbortController()),
    bar = /** @type {HTMLProgressElement} */ (byId('progress'));
  const timer = setTimeout(() => {
    byId('working').hidden = false;
  }, QUIET_MILLISECONDS);
  bar.removeAttribute('value');
  byId('phase').textContent = t('solving');
  try {
    return await stream(path, body, own.signal, (name, data) => {
      if (name === 'best') byId('phase').textContent = t('bestSoFar', amount(data.objective));
      else if (data.fraction === null) bar.removeAttribute('value');
      else bar.value = data.fraction;
    });
  } finally {
    clearTimeout(timer);
    if (running === own) byId('working').hidden = true;
  }
}
