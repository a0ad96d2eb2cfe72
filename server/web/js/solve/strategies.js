// Why several players play as they do: the payoff matrix, their policies in words, and the three concepts.
/** @import {Service} from '../core/job.js' */
/** @import {Level, Region, Reply} from '../core/types.js' */
import {Problem} from '../core/api.js';
import {html, table, tableRow} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {amount, t} from '../core/language.js';
import {Inquiry, solvingWith} from './inquiry.js';
import {aside, listOf} from './parts.js';

/** @typedef {{plans: {name: string, text: string, route: Region[], waiting_days: number[]}[], matrix: number[][]}} Payoffs */

const CONCEPTS = ['nash', 'cooperative', 'symmetric'];

/** In each column, the best replies are marked. @param {Payoffs} payoffs */
function drawMatrix({plans, matrix}) {
  const best = plans.map((_, column) => Math.max(...matrix.map(row => row[column])));
  const rows = matrix.map((row, i) =>
    tableRow([
      html('b', {}, plans[i].name),
      ...row.map((payoff, j) => html(payoff === best[j] ? 'mark' : 'span', {}, amount(payoff))),
    ]),
  );
  return table([t('ownAndOther'), ...plans.map(({name}) => name)], rows);
}

/** @param {Payoffs['plans'][number]} plan */
const planInWords = ({name, text, route, waiting_days: waits}) =>
  t(
    'labelled',
    name,
    [route.join(' → '), waits.length > 0 && t('waitsOn', waits.join(', ')), text].filter(Boolean).join(' · '),
  );

/** @param {() => void} redraw */
export function payoffsCard(redraw) {
  /** @type {Inquiry<Reply & {payoffs?: Payoffs}>} */
  const inquiry = new Inquiry('payoffs', solvingWith({extras: ['payoffs']}), redraw),
    drawDownloads = downloads('payoffs');
  return () =>
    inquiry.draw((reply, snapshot) =>
      reply.payoffs
        ? [
            drawMatrix(reply.payoffs),
            aside(t('howToReadPayoffs')),
            listOf(reply.payoffs.plans.map(planInWords)),
            drawDownloads(snapshot, () => reply),
          ]
        : [],
    );
}

/** @param {() => void} redraw */
export function strategiesCard(redraw) {
  /** @type {Inquiry<Reply>} */
  const inquiry = new Inquiry('strategies', solvingWith({extras: ['policy']}), redraw),
    drawDownloads = downloads('strategies');
  return () =>
    inquiry.draw((reply, snapshot) => {
      const told = (reply.players ?? []).flatMap(({text}, who) =>
        text ? [html('h3', {}, t('playerNumber', who + 1)), listOf(text)] : [],
      );
      return [...told, told.length > 0 && drawDownloads(snapshot, () => reply)];
    });
}

/** A concept that does not suit the level has the service's reason in place of figures. @param {Service} service @param {Level} level */
async function solveEachWay(service, level) {
  /** @type {Reply[]} */
  const replies = [];
  for (const concept of CONCEPTS)
    replies.push(
      await solvingWith({concept})(service, level).catch(error => {
        if (!(error instanceof Problem && error.status === 422)) throw error;
        return {reason: {code: 'unsupported', message: error.message}};
      }),
    );
  return replies;
}

/** @type {Record<string, (reply: Reply, players: number) => string | undefined>} */
const COMPARISONS = {
  status: ({status}) => status && t(status),
  total: ({objective, mixture}, players) => amount(objective && objective * (mixture ? players : 1)),
  eachPlayer: ({objective, players}) =>
    players?.map(play => amount(play.objective)).join(' / ') ?? amount(objective),
  regret: ({regret}) => amount(regret),
};

/** @param {() => void} redraw */
export function conceptsCard(redraw) {
  const inquiry = new Inquiry('concepts', solveEachWay, redraw);
  return () =>
    inquiry.draw((replies, {level}) => [
      table(
        ['', ...CONCEPTS.map(concept => t(concept))],
        Object.entries(COMPARISONS).map(([key, cellOf]) =>
          tableRow([t(key), ...replies.map(reply => cellOf(reply, level.players) || '–')]),
        ),
      ),
      listOf(
        CONCEPTS.map((concept, i) =>
          t('labelled', t(concept), replies[i].reason?.message ?? t(`means-${concept}`)),
        ),
      ),
    ]);
}
