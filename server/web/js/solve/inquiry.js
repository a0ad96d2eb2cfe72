// A further question about a level, asked on request because it can take seconds.
/** @import {Note, Snapshot} from '../core/types.js' */
import {current} from '../core/document.js';
import {on} from '../core/events.js';
import {Job} from '../core/job.js';

/** @template T the reply */
export class Inquiry {
  job = new Job();
  /** @type {{snapshot: Snapshot, reply: T & {warnings?: Note[]}} | undefined} */
  result;
  #options;
  #onResult;
  /** @type {Snapshot | undefined} */
  #askedOf;

  /** @param {object} options of /solve @param {() => void} onResult @param {(reply: T & {warnings?: Note[]}) => unknown} hasWords */
  constructor(options, onResult, hasWords) {
    this.#options = options;
    this.#onResult = onResult;
    // The service wrote the words, so only asking again translates them.
    on(['language'], () => {
      if (this.job.state === 'running') this.ask(this.#askedOf);
      else if (this.result && hasWords(this.result.reply)) this.ask(this.result.snapshot);
    });
    on(['level'], () => this.job.clear());
  }

  ask(snapshot = current()) {
    const body = {...snapshot.level, options: {...snapshot.level.options, ...this.#options}};
    this.#askedOf = snapshot;
    return this.job.run(async service => {
      this.result = {snapshot, reply: await service.stream('solve', body)};
      this.#onResult();
    });
  }
}
