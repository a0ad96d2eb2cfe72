// What unknown weather and several players add to an answer.
/** @import {Crowd, Reply, Snapshot} from '../core/types.js' */
/** @import {Spread} from './types.js' */
import {html, svg, table, tableRow} from '../core/dom.js';
import {amount, percent, t} from '../core/language.js';
import {barKey, shapeKey} from '../core/legend.js';
import {placeName} from '../core/ledger.js';
import {axes, figure} from '../core/plot.js';
import {hasTeams} from '../core/rules.js';
import {aside, card, withInterval} from './parts.js';

/** @param {Spread} outcomes @param {string} title */
function histogram({histogram: bins}, title) {
  const {frame, x, y} = axes(
    bins.flatMap(bin => [bin.from, bin.to]),
    [0, ...bins.map(bin => 100 * (bin.probability_interval?.[1] ?? bin.probability))],
    580,
    140,
  );
  for (const {from, to, probability, probability_interval: interval} of bins) {
    const top = y(probability * 100),
      middle = (x(from) + x(to)) / 2;
    frame.append(
      svg(
        'rect',
        {x: x(from) + 1, width: Math.max(x(to) - x(from) - 2, 1), y: top, height: y(0) - top, class: 'bar'},
        svg('title', {}, `${amount(from)} – ${amount(to)}: ${withInterval(probability, interval, percent)}`),
      ),
    );
    if (interval)
      frame.append(
        svg('path', {d: `M${middle} ${y(interval[0] * 100)}V${y(interval[1] * 100)}`, class: 'whisker'}),
      );
  }
  const keys = [barKey(t('share'), 'bar'), shapeKey(t('interval95'), 'm0 -7v14', 'whisker')];
  return {picture: frame, title, keys};
}

/** @param {Snapshot} snapshot @param {Reply} play @param {string} name @param {string} title */
function drawSpread(snapshot, play, name, title) {
  const outcomes = /** @type {Spread | null | undefined} */ (play.outcomes);
  if (!outcomes) return undefined;
  const hasChart = outcomes.histogram.length > 1;
  return card(
    name,
    hasChart ? t('spreadOfFunds') : title,
    [],
    hasChart && figure(snapshot, name, histogram(outcomes, title)),
    table(
      [t('quantile'), t('finalFunds')],
      [
        ...outcomes.quantiles.map(({level, funds, funds_interval: interval}) =>
          tableRow([percent(level), withInterval(funds, interval)]),
        ),
        tableRow([t('meanFunds'), withInterval(outcomes.mean, outcomes.mean_interval)]),
      ],
    ),
    aside(t('sampledFrom', amount(outcomes.samples))),
    'possible' in snapshot.level.weather && aside(t('worstCaseOdds')),
  );
}

/** Teams who follow one policy have the same odds. @param {Snapshot} snapshot @param {Reply} reply */
export const drawOutcomes = (snapshot, {players, ...alone}) =>
  !players || hasTeams(snapshot.level)
    ? [drawSpread(snapshot, players?.[0] ?? alone, 'outcomes', t('outcomes'))]
    : players.map((play, who) =>
        drawSpread(
          snapshot,
          play,
          `outcomes-${who + 1}`,
          t('labelled', t('playerNumber', who + 1), t('outcomes')),
        ),
      );

/** @param {Crowd} crowd */
const where = crowd =>
  `${t(crowd.kind)} ${crowd.from === undefined ? '' : `${crowd.from} → `}${placeName(crowd)}`;

/** @param {Reply} reply @param {Reply} game the sample on show @param {Snapshot} snapshot */
export function drawRivals(
  {players = [], weather, samples, regret_covers: covers},
  {crowding = []},
  {level},
) {
  if (!players.length) return undefined;
  const payoff = 'possible' in level.weather ? 'guaranteed' : 'expected';
  return card(
    'rivals',
    t('eachPlayer'),
    [],
    table(
      ['player', weather ? payoff : 'finalFunds', 'success', 'regret'].map(key => t(key)),
      players.map((play, who) =>
        tableRow([
          who + 1,
          withInterval(play.objective, play.objective_interval),
          withInterval(play.success_probability, play.success_probability_interval, percent),
          withInterval(play.regret, play.regret_interval),
        ]),
      ),
    ),
    Boolean(samples) && aside(t('sampledFrom', amount(samples))),
    covers && html('details', {class: 'quiet'}, html('summary', {}, t('regretCovers')), covers),
    !hasTeams(level) && [
      html('h3', {}, t('crowding')),
      crowding.length
        ? table(
            [t('day'), t('crowded'), t('player')],
            crowding.map(crowd => tableRow([crowd.day, where(crowd), crowd.players.join(', ')])),
          )
        : aside(t('noCrowding')),
    ],
  );
}
