// A further question about a level, asked on request because it can take seconds.
/** @import {Child} from '../core/dom.js' */
/** @import {Service} from '../core/job.js' */
/** @import {Level, Reply, Snapshot} from '../core/types.js' */
import {current, isStale} from '../core/document.js';
import {button, html} from '../core/dom.js';
import {on} from '../core/events.js';
import {Job} from '../core/job.js';
import {t} from '../core/language.js';
import {staleNote} from '../core/views.js';
import {aside, card} from './parts.js';

/** @param {object} options of /solve @returns {(service: Service, level: Level) => Promise<any>} */
export const solvingWith = options => (service, level) =>
  service.stream('solve', {...level, options: {...level.options, ...options}});

/** @template T what the question gives */
export class Inquiry {
  job = new Job();
  /** @type {{snapshot: Snapshot, reply: T} | undefined} */
  result;
  #name;
  #question;
  #onResult;
  /** @type {Snapshot | undefined} */
  #askedOf;

  /**
   * @param {string} name Its card has the texts NAME, `find-NAME` and `about-NAME`.
   * @param {(service: Service, level: Level) => Promise<T>} question @param {() => void} onResult
   */
  constructor(name, question, onResult) {
    this.#name = name;
    this.#question = question;
    this.#onResult = onResult;
    // The service wrote the words, so only asking again translates them.
    on(['language'], () => {
      if (this.job.state === 'running') this.ask(this.#askedOf);
      else if (this.result) this.ask(this.result.snapshot);
    });
    on(['level'], () => this.job.clear());
  }

  ask(snapshot = current()) {
    this.#askedOf = snapshot;
    return this.job.run(async service => {
      this.result = {snapshot, reply: await this.#question(service, snapshot.level)};
      this.#onResult();
    });
  }

  /** @param {(reply: T, snapshot: Snapshot) => Child[]} drawReply */
  draw(drawReply) {
    const {result} = this,
      name = this.#name,
      stop = [result?.reply]
        .flat()
        .map(reply => /** @type {Reply | undefined} */ (reply)?.stopped)
        .find(Boolean);
    return card(
      name,
      t(name),
      (!result || stop || isStale(result.snapshot)) && button(name, t(`find-${name}`), () => this.ask()),
      this.job.element,
      result ? staleNote(result.snapshot) : aside(t(`about-${name}`)),
      stop && html('p', {class: 'error', role: 'alert'}, t(`cutShort-${stop}`)),
      result && drawReply(result.reply, result.snapshot),
    );
  }
}
