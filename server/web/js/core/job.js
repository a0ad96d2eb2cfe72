// Work that the service does for one control: its progress, Cancel, error and Try again, on one line beside it.
import {Problem, ask, download, stream} from './api.js';
import {html, replace} from './dom.js';
import {on} from './events.js';
import {amount, hasString, t} from './language.js';

/**
 * The service, for one run of a job. Once that is cancelled or overtaken, each call throws, so no late reply lands.
 * @typedef {object} Service
 * @property {(path: string, body?: object, language?: string) => Promise<any>} ask
 * @property {(path: string, body: object, onEvent?: (name: string, data: any) => void) => Promise<any>} stream shows progress
 * @property {(path: string, body: object) => Promise<Blob>} download
 */

const SHARE_OF_A_PHASE = 0.8;

/** Puts the form's labels in place of the API's keys and flags. A key needs a text of the same name. @param {string} message */
export const inFormWords = message =>
  message
    .replace(/ ?[(（]--[a-z-]+[)）]/g, '')
    .replace(/\b[a-z]+(?:[._][a-z0-9]+)+\b/g, key => (hasString(key) ? t('quoted', t(key)) : key));

/** For a message that follows its field's label. @param {string} message @param {string} pointer */
function withoutKey(message, pointer) {
  const opening = `${pointer.split('/').at(-1)} `;
  return message.startsWith(opening) ? t('theValue', message.slice(opening.length)) : message;
}

/** The field with the longest data-pointer that leads to this one. @param {Element} scope @param {string} pointer */
function nearestField(scope, pointer) {
  const own = (/** @type {Element} */ field) => field.getAttribute('data-pointer') ?? '';
  return [...scope.querySelectorAll('[data-pointer]')]
    .filter(field => `${pointer}/`.startsWith(`${own(field)}/`))
    .sort((a, b) => own(b).length - own(a).length)[0];
}

/** @param {Element} field */
const labelOf = field => field.ariaLabel ?? field.closest('label')?.firstChild?.textContent;

export class Job {
  /** A view keeps the job, and puts this in each drawing. */
  element = html('div', {class: 'job', role: 'status'});
  /** @type {'idle' | 'running' | 'cancelled' | 'failed'} */
  state = 'idle';
  /** @type {Error | undefined} */
  error;
  #controller = new AbortController();
  /** @type {(service: Service) => unknown} */
  #work = () => undefined;
  #scope;
  #bar = html('progress');
  #phase = html('span');
  /** The last fraction that the service gave, and where the bar stood when the fractions last began again. */
  #progress = {fraction: 0, before: 0};

  /** @param {() => Element | null} [scope] where the fields are that an error may point at */
  constructor(scope = () => null) {
    this.#scope = scope;
    // The service wrote the error, so only asking again translates it.
    on(['language'], () => (this.state === 'failed' ? this.run(this.#work) : this.draw()));
  }

  /** Overtakes any earlier run. @param {(service: Service) => unknown} work */
  async run(work) {
    this.#controller.abort();
    const {signal} = (this.#controller = new AbortController());
    this.#work = work;
    this.#bar.removeAttribute('value');
    this.#progress = {fraction: 0, before: 0};
    this.#enter('running');
    try {
      await work(this.#serviceFor(signal));
      if (!signal.aborted) this.#enter('idle');
    } catch (error) {
      if (signal.aborted) return;
      this.#enter('failed', /** @type {Error} */ (error));
      if (!(error instanceof Problem)) reportError(error);
    }
  }

  /** Stops the work, and says nothing. */
  clear() {
    this.#controller.abort();
    this.#enter('idle');
  }

  /** Call it after redrawing the fields, to mark the wrong one again. */
  draw() {
    const scope = this.#scope(),
      again = html('button', {type: 'button', click: () => this.run(this.#work)}, t('tryAgain'));
    scope?.querySelectorAll('[aria-invalid]').forEach(field => field.removeAttribute('aria-invalid'));
    this.element.dataset.state = this.state;
    this.#phase.textContent = this.#bar.ariaLabel = t('solving');
    const parts = {
      idle: () => [],
      running: () => [
        this.#bar,
        this.#phase,
        html('button', {type: 'button', click: () => this.#cancel()}, t('cancel')),
      ],
      cancelled: () => [html('span', {}, t('cancelled')), again],
      failed: () => [this.#drawError(scope), again],
    };
    replace(this.element, parts[this.state]());
  }

  /** @param {Element | null} scope */
  #drawError(scope) {
    const pointer = this.error instanceof Problem ? this.error.pointer : '',
      field = scope && pointer && nearestField(scope, pointer),
      label = field && labelOf(field),
      words = this.error?.message ?? '',
      isNamed = label && field.getAttribute('data-pointer') === pointer,
      message = inFormWords(isNamed ? withoutKey(words, pointer) : words);
    if (field) field.ariaInvalid = 'true';
    return html('span', {class: 'error', role: 'alert'}, label ? t('labelled', label, message) : message);
  }

  #cancel() {
    this.#controller.abort();
    this.#enter('cancelled');
  }

  /** @param {Job['state']} state @param {Error} [error] */
  #enter(state, error) {
    this.state = state;
    this.error = error;
    this.draw();
  }

  /** @param {string} name @param {any} data */
  #follow(name, data) {
    if (name === 'best') this.#phase.textContent = t('bestSoFar', amount(data.objective));
    else if (typeof data.fraction === 'number')
      this.#advance(data.fraction, name === 'point' ? 1 : SHARE_OF_A_PHASE);
  }

  /** Each phase counts from 0, and nobody knows how many are to come. So each fills a share of what is left. @param {number} fraction @param {number} share */
  #advance(fraction, share) {
    const before = fraction < this.#progress.fraction ? this.#bar.value : this.#progress.before;
    this.#progress = {fraction, before};
    this.#bar.value = Math.max(before + (1 - before) * fraction * share, this.#bar.value);
  }

  /** @param {AbortSignal} signal @returns {Service} */
  #serviceFor(signal) {
    const inTime = (/** @type {Promise<any>} */ reply) => reply.finally(() => signal.throwIfAborted());
    return {
      ask: (path, body, language) => inTime(ask(path, body, {signal, language})),
      download: (path, body) => inTime(download(path, body, signal)),
      stream: (path, body, onEvent) =>
        inTime(
          stream(path, body, signal, (name, data) => {
            this.#follow(name, data);
            onEvent?.(name, data);
          }),
        ),
    };
  }
}
