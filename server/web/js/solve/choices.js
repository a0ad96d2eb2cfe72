// Plans to choose among, for the map, the charts and the ledger: the best itineraries, or a mixture's plans.
/** @import {Child} from '../core/dom.js' */
/** @import {Level, Reply, Snapshot} from '../core/types.js' */
/** @import {Choice} from './types.js' */
import {isStale} from '../core/document.js';
import {figures, html, table, tableRow} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {Job} from '../core/job.js';
import {amount, percent, t} from '../core/language.js';
import {Inquiry, solvingWith} from './inquiry.js';
import {aside, card, noteList} from './parts.js';

const ALTERNATIVES = 5;

/** @param {Choice} choice */
const purchaseOf = ({plan: [{buy}]}) => `${buy?.water ?? 0} / ${buy?.food ?? 0}`;

/** @type {Record<string, (choice: Choice) => Child>} */
const ALTERNATIVE_COLUMNS = {
  finalFunds: choice => amount(choice.objective),
  underBest: choice => amount(choice.shortfall),
  arrival: choice => t('dayNumber', choice.plan.length - 1),
  itinerary: choice => choice.itinerary?.join(' → ') || t('noCalls'),
};

/** @type {Record<string, (choice: Choice) => Child>} */
const MIXTURE_COLUMNS = {
  probability: choice => percent(choice.probability),
  route: choice => choice.route.join(' → '),
  waitingDays: choice => choice.waiting_days?.join(', ') || '–',
  firstPurchase: purchaseOf,
  crowdingChance: choice => percent(choice.crowding_probability),
  success: choice => percent(choice.success_probability),
};

/** The request to /simulate that plays a plan alone. @param {Level} level @param {Choice} choice */
export const replayOf = (level, {plan}) => ({...level, players: 1, options: {}, plan});

export class Choices {
  index = 0;
  /** The chosen plan's ledger, once it has come. @type {Reply | undefined} */
  play;
  #replaying = new Job();
  #scrolled = 0;
  #downloads = {alternatives: downloads('alternatives'), mixture: downloads('mixture')};
  #redraw;
  /** @type {Inquiry<Reply & {alternatives?: Choice[]}>} */
  #inquiry;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#inquiry = new Inquiry('alternatives', solvingWith({alternatives: ALTERNATIVES}), redraw);
  }

  reset() {
    this.#replaying.clear();
    this.index = this.#scrolled = 0;
    this.play = undefined;
  }

  /** Those of the current level. */
  get alternatives() {
    const {result} = this.#inquiry;
    return result && !isStale(result.snapshot) ? (result.reply.alternatives ?? []) : [];
  }

  /** @param {Level} level @param {Choice[]} choices @param {number} index */
  choose(level, choices, index) {
    this.#replaying.run(async service => {
      this.play = await service.ask('simulate', replayOf(level, choices[index]));
      this.index = index;
      this.#redraw();
    });
  }

  /** Call it once the drawing is in the page. */
  restoreScroll() {
    document.querySelector('.choices')?.scrollTo({top: this.#scrolled});
  }

  /** @param {Snapshot} snapshot @param {Choice[]} choices @param {typeof MIXTURE_COLUMNS} columns */
  #drawTable(snapshot, choices, columns) {
    const rows = choices.map((choice, index) => {
      const radio = html('input', {
        type: 'radio',
        name: 'choice',
        checked: index === this.index,
        disabled: isStale(snapshot),
        'aria-label': t('showPlan', index + 1),
        'data-key': `plan ${index + 1}`,
        change: () => this.choose(snapshot.level, choices, index),
      });
      const row = tableRow([radio, ...Object.values(columns).map(cellOf => cellOf(choice))]);
      row.addEventListener('click', event => event.target !== radio && radio.click());
      return row;
    });
    const box = table([t('onMap'), ...Object.keys(columns).map(key => t(key))], rows);
    box.classList.add('choices');
    box.addEventListener('scroll', () => (this.#scrolled = box.scrollTop));
    return [box, this.#replaying.element];
  }

  drawAlternatives() {
    return this.#inquiry.draw((reply, snapshot) => [
      noteList(reply.warnings ?? []),
      ...(reply.alternatives
        ? [
            ...this.#drawTable(snapshot, reply.alternatives, ALTERNATIVE_COLUMNS),
            this.#downloads.alternatives(snapshot, () => reply),
          ]
        : []),
    ]);
  }

  /** @param {Snapshot} snapshot @param {Reply} reply */
  drawMixture(snapshot, reply) {
    const {mixture = [], crowding_probability: crowding} = reply;
    return card(
      'mixture',
      t('mixture'),
      [],
      figures([[t('crowdingChance'), percent(crowding)]]),
      aside(t('aboutMixture')),
      this.#drawTable(snapshot, mixture, MIXTURE_COLUMNS),
      this.#downloads.mixture(snapshot, () => reply),
    );
  }
}
