// How a game stands, what a hint says and how the game ended.
/** @import {Advice, Game} from './game.js' */
import {figures, html} from '../core/dom.js';
import {amount, percent, skyName, t} from '../core/language.js';
import {seenToday} from './choices.js';
import {isKnown, isOver, rowOf, turnOf} from './game.js';
import {goodName} from './shop.js';

/** @param {Game} game */
export function drawStanding(game) {
  const {day, funds, stock} = rowOf(game),
    today = seenToday(game);
  return figures([
    [t('daysGone'), `${day} / ${game.level.rules.deadline}`],
    [t('comingWeather', day + 1), !isOver(game) && (today ? skyName(today) : t('unseen'))],
    [t('funds'), amount(funds)],
    ...Object.keys(stock).map(
      name => /** @type {[string, string]} */ ([goodName(name), amount(stock[name])]),
    ),
  ]);
}

/** Why the advice does not arrive, if it does not. @param {Advice} advice */
export const doomOf = advice => advice.reason ?? advice.warnings?.find(note => note.code === 'never_arrives');

/** @param {Game} game @param {Advice} advice */
export function hintWords(game, advice) {
  const doom = doomOf(advice),
    chance = advice.success_probability ?? 1;
  // In the worst case, kinder weather may still save a game that has no guarantee.
  if (doom?.code === 'stranded' && 'possible' in game.level.weather) return t('hintUnsure');
  if (doom) return advice.status === 'unknown' ? doom.message : t('hintLost', doom.message);
  const worth = t('hintWorth', amount(advice.objective));
  return chance < 1 ? `${worth} ${t('hintChance', percent(chance))}` : worth;
}

/** @param {Game} game */
function comparison(game) {
  const {verdict, bestFunds} = turnOf(game);
  if (typeof bestFunds !== 'number') return false;
  const shortfall = bestFunds - Number(verdict.final_funds);
  if (isKnown(game)) return t('againstBest', amount(shortfall));
  return t(shortfall < 0 ? 'aheadOfPolicy' : 'againstPolicy', amount(bestFunds), amount(Math.abs(shortfall)));
}

/** @param {Game} game */
export function drawEnding(game) {
  const {verdict, hasGivenUp} = turnOf(game);
  const words = verdict.valid
    ? t('gameWon', verdict.arrival_day, amount(verdict.final_funds))
    : t(hasGivenUp ? 'gameGivenUp' : 'gameLate');
  return html(
    'p',
    {id: 'ending', tabindex: -1},
    html('b', {}, words),
    ' ',
    verdict.valid && comparison(game),
  );
}
