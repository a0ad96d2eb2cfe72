// The game in hand, the games that a new one replaced, and what the player has typed, chosen or been told since the last turn.
/** @import {Service} from '../core/job.js' */
/** @import {Boxes, Snapshot, Step} from '../core/types.js' */
/** @import {Advice, Game, Turn} from './types.js' */
import {current, isStale} from '../core/document.js';
import {byId} from '../core/dom.js';
import {on} from '../core/events.js';
import {Job} from '../core/job.js';
import {keep, recall} from '../core/storage.js';
import {
  advise,
  bestFunds,
  daysShown,
  isUntouched,
  judge,
  ownPlay,
  stepOf,
  takenBack,
  withPlan,
  withPurchase,
} from './game.js';
import {doomOf, seesToday} from './report.js';
import {newGame, withRivalsChoices} from './rivals.js';

const MOST_EARLIER_GAMES = 5;

export const job = new Job(() => byId('panel-play'));

export const session = {
  /** @type {Turn | undefined} */
  turn: undefined,
  /** By good. @type {Map<string, string>} */
  typed: new Map(),
  item: '',
  /** A hint or a refusal. `repeat` asks for the service's words again. @type {{advice?: Advice, refusal?: () => string, repeat?: () => void}} */
  told: {},
  onChange: () => {},
};

/** The last is the one in hand. @type {Game[]} */
let games = recall('games') ?? [];
/** The level on which a game was last begun or resumed. @type {Snapshot | undefined} */
let begunOn;

/** @param {typeof session.told} news */
export function tell(news) {
  session.told = news;
  session.onChange();
}

/** A purchase that breaks a rule is explained, and not made. @param {(service: Service) => Promise<Game> | Game} find @param {Game[]} [earlier] */
function goTo(find, earlier = games.slice(0, -1)) {
  job.run(async service => {
    const {turn, faults} = await judge(service, await find(service));
    if (!turn) {
      const refusal = () => faults.map(fault => fault.message).join(' ');
      return tell({refusal, repeat: () => goTo(find, earlier)});
    }
    const {game} = turn,
      shown = daysShown(turn);
    turn.game = {
      ...game,
      daysSeen: Math.max(game.daysSeen, shown),
      hasLookedAhead: game.hasLookedAhead || game.daysSeen > shown,
    };
    keep('games', (games = [...earlier, turn.game]));
    Object.assign(session, {turn, typed: new Map(), item: ''});
    tell({});
    if (!ownPlay(turn).valid) return;
    turn.bestFunds = await bestFunds(service, game);
    session.onChange();
  });
}

/** @param {number} [seat] */
export function begin(seat = games.at(-1)?.seat ?? 0) {
  const snapshot = (begunOn = current());
  goTo(
    service => newGame(service, snapshot, seat < snapshot.level.players ? seat : 0),
    games.filter(game => !isUntouched(game)).slice(-MOST_EARLIER_GAMES),
  );
}

/** Takes up the game from before a reload. One with no turn taken has nothing to lose, so it follows the level. */
export function resume() {
  const game = games.at(-1);
  if (!begunOn && game && !(isUntouched(game) && isStale(game.snapshot))) {
    begunOn = game.snapshot;
    goTo(() => game);
  } else if ((!game || isUntouched(game)) && (!begunOn || isStale(begunOn))) begin();
}

/** @param {Turn} turn @param {Step} step */
export const act = (turn, step) =>
  goTo(async service =>
    withPlan(await withRivalsChoices(service, turn, true), turn.game.seat, plan => [...plan, stepOf(step)]),
  );

/** @param {Turn} turn @param {Boxes} buy */
export const purchase = (turn, buy) =>
  goTo(async service =>
    withPlan(await withRivalsChoices(service, turn, false), turn.game.seat, plan => withPurchase(plan, buy)),
  );

/** @param {Turn} turn */
export const giveUp = ({game}) => goTo(() => ({...game, hasGivenUp: true}));

/** What taking back would undo: a step of this game, or the beginning of it. */
export function lastStep() {
  if (!session.turn) return undefined;
  if (!isUntouched(session.turn.game)) return 'takeBack';
  return games.length > 1 ? 'earlierGame' : undefined;
}

export function takeBack() {
  const [before, game] = [games.at(-2), games.at(-1)];
  if (game && lastStep() === 'takeBack') goTo(() => takenBack(game));
  if (before && lastStep() === 'earlierGame') goTo(() => before, games.slice(0, -2));
}

/** @param {Turn} turn */
export function hint(turn) {
  job.run(async service => {
    const reply = await advise(service, turn, seesToday(turn.game)),
      advice = reply.players?.[turn.game.seat] ?? reply;
    if (doomOf(advice)) return tell({advice, repeat: () => hint(turn)});
    session.typed = new Map(Object.entries(advice.buy ?? {}).map(([name, count]) => [name, String(count)]));
    session.item = advice.use ?? '';
    return tell({advice});
  });
}

// The service wrote why a choice is closed and why a player failed, so only asking again translates that.
on(['language'], () => {
  const {turn, told} = session;
  if (!turn || job.state !== 'idle') return;
  job.run(async service => {
    Object.assign(turn, (await judge(service, turn.game)).turn);
    session.onChange();
    told.repeat?.();
  });
});
