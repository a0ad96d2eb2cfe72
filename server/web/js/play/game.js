// A game, played a day at a time. /simulate keeps the books and judges every step, and /choices says what comes next.
/** @import {Service} from '../core/job.js' */
/** @import {Note, Reply, Row, Step} from '../core/types.js' */
/** @import {Advice, Game, Turn} from './types.js' */
import {hasTeams} from '../core/rules.js';

/** A plan that is still being played is unfinished, and one that reaches the deadline has lost. Neither is refused. */
const NOT_REFUSALS = ['not_arrived', 'deadline'];

/** @param {Game} game */
export const levelOf = game => game.snapshot.level;

/** @param {Game} game */
export const isKnown = game => Array.isArray(levelOf(game).weather);

/** @param {Game} game */
export const daysGone = game => game.plans[game.seat].length - 1;

/** Whether the day's shopping is done. @param {Game} game */
export const hasBought = game => Boolean(game.plans[game.seat].at(-1)?.buy);

/** @param {Game} game */
export const isUntouched = game => !daysGone(game) && !hasBought(game) && !game.hasGivenUp;

/** @param {Turn} turn */
export const ownPlay = ({game, verdict}) => verdict.players[game.seat];

/** @param {Turn} turn */
export const rowOf = turn => /** @type {Row} */ (ownPlay(turn).ledger?.at(-1));

/** @param {Turn} turn */
export const isOver = turn => !turn.choices;

/** @param {Turn} turn */
export const isShopping = turn => Boolean(turn.choices?.shop.length);

/** @param {Reply} play @param {number} day the days gone */
export const statusOf = (play, day) =>
  play.valid ? 'arrived' : Number(play.ledger?.length) > day ? 'playing' : 'failed';

/** The days whose weather the rules have shown by this turn. @param {Turn} turn */
export function daysShown({game, choices}) {
  const {weather} = levelOf(game);
  if (Array.isArray(weather) || !choices) return game.weather.length;
  return Math.max(daysGone(game) + (choices.buys_blind ? 0 : 1), weather.known?.length ?? 0);
}

/** @param {Game} game @param {number} who @param {(plan: Step[]) => Step[]} change @returns {Game} */
export const withPlan = (game, who, change) => ({
  ...game,
  plans: game.plans.with(who, change(game.plans[who])),
});

/** Undefined leaves the purchase still to be made. @param {Step[]} plan @param {Step['buy']} buy */
export const withPurchase = (plan, buy) => plan.with(-1, {...plan[plan.length - 1], buy});

/** @param {Step} choice @returns {Step} */
export const stepOf = ({action, region, toward, progress, use}) => ({action, region, toward, progress, use});

/** The game before the last purchase, step or surrender. Each of those has shown what any others do. @param {Game} later */
export function takenBack(later) {
  const game = {...later, hasLookedAhead: later.hasLookedAhead || later.plans.length > 1};
  if (game.hasGivenUp) return {...game, hasGivenUp: false};
  return withPlan(game, game.seat, plan =>
    hasBought(game) ? withPurchase(plan, undefined) : plan.slice(0, -1),
  );
}

/** The others' plans may run on past the player's, and that part has not happened yet. @param {Game} game */
const plansSoFar = game =>
  game.plans.map(plan => {
    const sofar = plan.slice(0, daysGone(game) + 1);
    return hasBought(game) || sofar.length <= daysGone(game) ? sofar : withPurchase(sofar, undefined);
  });

/**
 * The days go as a sample of unknown weather, since in known weather the service would also solve the level.
 * @param {Service} service @param {Game} game @param {Step[][]} plans @returns {Promise<Turn['verdict']>}
 */
const simulate = (service, game, plans) =>
  service.ask('simulate', {
    ...levelOf(game),
    weather: {probabilities: {sunny: 1}},
    options: {weather: game.weather},
    plans,
  });

/** @param {Game} game @param {Reply} play */
function stateOf(game, play) {
  const {ledger = []} = play,
    status = statusOf(play, daysGone(game));
  if (status !== 'playing') return {status};
  const {region, toward, progress, stock, funds, lost} = ledger[ledger.length - 1],
    mined = ledger.filter(row => row.action === 'mine').map(row => row.region),
    worked = [...new Set(mined)].map(mine => ({region: mine, days: mined.filter(at => at === mine).length}));
  return {region, toward, progress, stock, funds, lost, worked, bought: hasBought(game)};
}

/** @param {Game} game */
const situationOf = game => ({
  ...levelOf(game),
  options: {},
  day: daysGone(game),
  past: game.weather.slice(0, daysGone(game)),
  today: game.weather[daysGone(game)],
});

/**
 * The turn that a game has come to, or else the rules that the player's last purchase breaks. A step was one of the
 * day's choices, so only a crowd can make it fail, and that ends the game.
 * @param {Service} service @param {Game} game @returns {Promise<{turn?: Turn, faults: Note[]}>}
 */
export async function judge(service, game) {
  const verdict = await simulate(service, game, plansSoFar(game)),
    own = verdict.players[game.seat],
    faults = (own.violations ?? []).filter(({code}) => !NOT_REFUSALS.includes(code));
  if (faults.length && hasBought(game)) return {faults};
  if (faults.length || own.valid || game.hasGivenUp || daysGone(game) >= game.weather.length) {
    const othersGoOn = isKnown(game) && game.plans.length > 1;
    return {faults, turn: {game, verdict: othersGoOn ? await simulate(service, game, game.plans) : verdict}};
  }
  const choices = await service.ask('choices', {...situationOf(game), state: stateOf(game, own)});
  return {faults, turn: {game, verdict, choices}};
}

/** @param {Service} service @param {Turn} turn @param {boolean} seesToday @returns {Promise<Advice>} */
export function advise(service, {game, verdict}, seesToday) {
  const states = verdict.players.map(play => stateOf(game, play)),
    {concept, seed} = levelOf(game).options,
    isCooperative = concept === 'cooperative' && !hasTeams(levelOf(game));
  return service.stream('advise', {
    ...situationOf(game),
    ...(seesToday ? {} : {today: undefined}),
    ...(states.length > 1 ? {states} : {state: states[0]}),
    options: {seed, concept: isCooperative ? concept : undefined},
  });
}

/**
 * What Caravan ends with in the player's seat: as the best reply to the others' plans, or by its policy in this weather.
 * @param {Service} service @param {Game} game @returns {Promise<number | null | undefined>}
 */
export async function bestFunds(service, game) {
  const level = levelOf(game),
    plans = level.players > 1 ? game.plans.map((plan, who) => (who === game.seat ? null : plan)) : undefined;
  const question = isKnown(game)
    ? {plans, options: {}}
    : {options: {...level.options, weather: game.weather}};
  /** @type {Reply} */
  const reply = await service.stream('solve', {...level, ...question});
  return isKnown(game) && reply.status !== 'optimal'
    ? null
    : (reply.players?.[game.seat] ?? reply).final_funds;
}
