// How a game stands, what a hint says and how the game ended.
/** @import {Reply} from '../core/types.js' */
/** @import {Advice, Game, Turn} from './types.js' */
import {figures, html, table, tableRow} from '../core/dom.js';
import {amount, inWords, percent, t} from '../core/language.js';
import {placeName} from '../core/ledger.js';
import {hasTeams} from '../core/rules.js';
import {daysGone, isKnown, isOver, levelOf, ownPlay, rowOf, statusOf} from './game.js';

/** @param {Game} game */
export const seesToday = game => game.daysSeen > daysGone(game);

/** @param {Game} game @param {number} who */
export const seatName = (game, who) => t(who === game.seat ? 'youInSeat' : 'playerNumber', who + 1);

/** The weather is that of a day spent where the player stands, which a terrain may make its own. @param {Turn} turn */
export function drawStanding(turn) {
  const {game, choices} = turn,
    {day, funds, stock} = rowOf(turn);
  return figures([
    [t('daysGone'), `${day} / ${game.weather.length}`],
    [
      t(levelOf(game).map.terrains ? 'comingWeatherHere' : 'comingWeather', day + 1),
      choices && (seesToday(game) ? inWords(choices.steps[0].weather) : t('unseen')),
    ],
    [t('funds'), amount(funds)],
    ...Object.keys(stock).map(name => /** @type {[string, string]} */ ([inWords(name), amount(stock[name])])),
  ]);
}

/** @param {Turn} turn @param {Reply} play */
function fateOf(turn, play) {
  const {game} = turn,
    fault = play.violations?.[0],
    status = statusOf(play, daysGone(game));
  if (status === 'arrived')
    return t(hasTeams(levelOf(game)) ? 'seatHomeInOrder' : 'seatHome', play.arrival_day, play.rank);
  if (game.hasGivenUp && play === ownPlay(turn)) return t('gameGivenUp');
  const isOnTheWay = status === 'playing' && (!fault || fault.code === 'not_arrived');
  return isOnTheWay ? t('seatOnTheWay') : t('seatFailed', fault?.day, fault?.message);
}

/** Where everyone is, which the rules let each player see. @param {Turn} turn */
export function drawSeats(turn) {
  const rows = turn.verdict.players.map((play, who) => {
    const row = play.ledger?.at(-1);
    return tableRow([
      seatName(turn.game, who),
      row && placeName(row),
      amount(play.final_funds ?? row?.funds),
      row && `${row.stock.water} / ${row.stock.food}`,
      fateOf(turn, play),
    ]);
  });
  return table([t('player'), t('region'), t('funds'), `${t('water')} / ${t('food')}`, ''], rows);
}

/** Why the advice does not arrive, if it does not. @param {Advice} advice */
export const doomOf = advice => advice.reason ?? advice.warnings?.find(note => note.code === 'never_arrives');

/** @param {Game} game @param {Advice} advice */
export function hintWords(game, advice) {
  const doom = doomOf(advice),
    chance = advice.success_probability ?? 1;
  // In the worst case, kinder weather may still save a game that has no guarantee.
  if (doom?.code === 'stranded' && 'possible' in levelOf(game).weather) return t('hintUnsure');
  if (doom) return advice.status === 'unknown' ? doom.message : t('hintLost', doom.message);
  if (!advice.buy) return t('rivalsUndecided');
  if (game.plans.length > 1) return t('hintInSeat');
  const worth = t('hintWorth', amount(advice.objective));
  return chance < 1 ? `${worth} ${t('hintChance', percent(chance))}` : worth;
}

/** @param {Turn} turn */
function comparison(turn) {
  const {game, bestFunds} = turn,
    isAlone = game.plans.length === 1;
  if (typeof bestFunds !== 'number') return false;
  const shortfall = bestFunds - Number(ownPlay(turn).final_funds);
  if (isKnown(game)) return t(isAlone ? 'againstBest' : 'againstReply', amount(shortfall));
  if (!isAlone) return t('againstSeat', amount(bestFunds));
  return t(shortfall < 0 ? 'aheadOfPolicy' : 'againstPolicy', amount(bestFunds), amount(Math.abs(shortfall)));
}

/** @param {Turn} turn */
function whyLost(turn) {
  const {game} = turn,
    fault = ownPlay(turn).violations?.[0];
  if (game.hasGivenUp) return t('gameGivenUp');
  return statusOf(ownPlay(turn), daysGone(game)) === 'failed'
    ? t('gameCrowdedOut', fault?.day, fault?.message)
    : t('gameLate');
}

/** @param {Turn} turn */
export function drawEnding(turn) {
  const {valid, arrival_day: day, final_funds: funds} = ownPlay(turn),
    words = valid ? t('gameWon', day, amount(funds)) : whyLost(turn);
  return (
    isOver(turn) &&
    html('p', {id: 'ending', tabindex: -1}, html('b', {}, words), ' ', valid && comparison(turn))
  );
}
