// The headline figures, and what unknown weather and several players add to them.
/** @import {Outcomes, Reply} from '../core/types.js' */
import {ask} from '../core/api.js';
import {byId, figures, html, keepFocus, replace, svg, table, tableRow} from '../core/dom.js';
import {amount, percent, t} from '../core/language.js';
import {placeName} from './ledger.js';
import {axes, figure} from '../core/plot.js';
import {showProblem} from '../core/problems.js';
import {edit, on, store} from '../core/store.js';

/** @param {Reply} reply */
function headline(reply) {
  const {kind, strategy} = reply,
    isWorstCase = 'possible' in store.level.weather;
  const label =
    kind === 'known' ? 'finalFunds' : kind === 'rivals' ? 'total' : isWorstCase ? 'guaranteed' : 'expected';
  return figures([
    [t(label), amount(reply.objective)],
    [t('status'), t(reply.status ?? '')],
    [t('stopped'), reply.stopped ? t(reply.stopped) : ''],
    [t('success'), percent(reply.success_probability)],
    [t('regret'), amount(reply.regret)],
    [t('thisSample'), kind === 'forecast' && Boolean(strategy) && (amount(reply.final_funds) || t('fails'))],
    [t('arrival'), typeof reply.arrival_day === 'number' && t('dayNumber', reply.arrival_day)],
    [t('firstPurchase'), strategy ? `${strategy.buy.water} / ${strategy.buy.food}` : ''],
    [t('gain'), amount(strategy?.gain)],
  ]);
}

/** @param {Outcomes} outcomes @param {string} title */
function histogram({histogram: bins}, title) {
  const {frame, x, y} = axes(
    bins.flatMap(bin => [bin.from, bin.to]),
    [0, ...bins.map(bin => bin.probability * 100)],
    580,
    140,
  );
  frame.append(
    ...bins.map(({from, to, probability}) =>
      svg(
        'rect',
        {
          x: x(from) + 1,
          width: Math.max(x(to) - x(from) - 2, 1),
          y: y(probability * 100),
          height: y(0) - y(probability * 100),
          class: 'bar',
        },
        svg('title', {}, `${amount(from)} – ${amount(to)}: ${percent(probability)}`),
      ),
    ),
  );
  return figure(frame, title, t('share'));
}

/** @param {Reply} reply */
function rivals({players = [], crowding = []}) {
  const where = (/** @type {(typeof crowding)[0]} */ crowd) =>
    `${t(crowd.kind)} ${crowd.from === undefined ? '' : `${crowd.from} → `}${placeName(crowd)}`;
  return [
    table(
      ['player', store.solution?.weather ? 'expected' : 'finalFunds', 'success', 'regret'].map(key => t(key)),
      players.map((play, who) =>
        tableRow([who + 1, amount(play.objective), percent(play.success_probability), amount(play.regret)]),
      ),
    ),
    html('h3', {}, t('crowding')),
    crowding.length
      ? table(
          [t('day'), t('crowded'), t('player')],
          crowding.map(crowd => tableRow([crowd.day, where(crowd), crowd.players.join(', ')])),
        )
      : html('p', {class: 'quiet'}, t('noCrowding')),
    ...players.map(
      (play, who) =>
        play.outcomes && histogram(play.outcomes, `${t('playerNumber', who + 1)}: ${t('outcomes')}`),
    ),
  ];
}

/** @param {NonNullable<Reply['mixture']>} chances */
const mixture = chances =>
  table(
    [t('probability'), t('firstPurchase'), t('route'), t('arrival')],
    chances.map(({probability, route, plan}) =>
      tableRow([
        percent(probability),
        `${plan[0].buy?.water} / ${plan[0].buy?.food}`,
        route.join(' → '),
        plan.length - 1,
      ]),
    ),
  );

// The seed also steers the search for several players' policies, so a new sample must leave it alone.
// An empty game in the same weather draws the days instead.
async function drawAnother() {
  const {weather, rules, map} = store.level,
    seed = Math.floor(Math.random() * 1e9);
  const reply = await ask('solve', {
    map: {start: map.end, end: map.end, edges: []},
    weather,
    rules: {deadline: rules.deadline, load_limit: 0},
    options: {seed},
  });
  edit(level => {
    level.options.weather = reply.weather;
  });
}

/** @param {Reply} reply */
function analysis(reply) {
  const title = reply.mixture ? 'mixture' : reply.players ? 'eachPlayer' : 'outcomes';
  return [
    html(
      'div',
      {class: 'row spread'},
      html('h2', {}, t(title)),
      reply.weather &&
        html(
          'button',
          {
            type: 'button',
            'data-key': 'sample',
            click: () => drawAnother().catch(error => showProblem(error, [])),
          },
          t('anotherSample'),
        ),
    ),
    reply.outcomes && histogram(reply.outcomes, t('finalFunds')),
    reply.mixture && mixture(reply.mixture),
    ...(reply.players?.length ? rivals(reply) : []),
  ];
}

on(['shown'], () => {
  const reply = store.solution,
    notes = new Set([...store.notes, ...(reply?.warnings ?? [])].map(note => note.message));
  replace(byId('summary'), reply && headline(reply), reply?.reason && html('p', {}, reply.reason.message));
  replace(
    byId('warnings'),
    [...notes].map(message => html('li', {}, message)),
  );
  byId('analysis').hidden = !reply || reply.kind === 'known' || Boolean(reply.reason);
  keepFocus(() => replace(byId('analysis'), reply && analysis(reply)));
});
on(['edited'], () => {
  store.notes = [];
});
