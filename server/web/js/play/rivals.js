// The seats that Caravan takes. In known weather the rules fix their plans on day 0, so those are the answer's.
// In unknown weather they choose each day, from what everyone can see.
/** @import {Service} from '../core/job.js' */
/** @import {Level, Reply, Snapshot, Step} from '../core/types.js' */
/** @import {Game, Turn} from './types.js' */
import {Problem} from '../core/api.js';
import {t} from '../core/language.js';
import {drawDays} from '../core/reading.js';
import {advise, daysGone, hasBought, isKnown, stepOf, withPlan, withPurchase} from './game.js';

/** @param {NonNullable<Reply['mixture']>} mixture */
function drawPlan(mixture) {
  let rest = Math.random();
  return (mixture.find(({probability}) => (rest -= probability) < 0) ?? mixture[0]).plan;
}

/** @param {Service} service @param {Level} level @returns {Promise<Step[][]>} */
async function fixedPlans(service, level) {
  /** @type {Reply} */
  const {players, mixture, reason} = await service.stream('solve', level);
  return Array.from({length: level.players}, (_, who) => {
    const plan = mixture?.length ? drawPlan(mixture) : players?.[who]?.strategy?.plan;
    if (!plan) throw new Problem({detail: reason?.message ?? t('rivalsUndecided')});
    return plan;
  });
}

/** @param {Service} service @param {Snapshot} snapshot @param {number} seat @returns {Promise<Game>} */
export async function newGame(service, snapshot, seat) {
  const {level} = snapshot,
    weather = await drawDays(service, level),
    opening = [{region: level.map.start}];
  const arePlanned = level.players > 1 && Array.isArray(level.weather),
    plans = arePlanned ? await fixedPlans(service, level) : Array(level.players).fill(opening);
  return {snapshot, weather, seat, plans: plans.with(seat, opening), daysSeen: 0};
}

/** The game with the others' purchases for today, and their steps too if the day is being spent. @param {Service} service @param {Turn} turn @param {boolean} spendsDay */
export async function withRivalsChoices(service, turn, spendsDay) {
  let {game} = turn;
  if (game.plans.length === 1 || isKnown(game)) return game;
  const {players = []} = await advise(service, turn, true);
  if (!players.length) throw new Problem({detail: t('rivalsUndecided')});
  players.forEach((choice, who) => {
    if (who === game.seat || choice.status !== 'playing') return;
    const sofar = game.plans[who].slice(0, daysGone(game) + 1),
      stocked = hasBought(game) ? sofar : withPurchase(sofar, choice.buy);
    game = withPlan(game, who, () => (spendsDay ? [...stocked, stepOf(choice)] : stocked));
  });
  return game;
}
