// Loads levels, and solves the current one whenever it changes.
/** @import {Level, Reply} from './types.js' */
import {ask} from './api.js';
import {byId} from './dom.js';
import {language} from './language.js';
import {clearProblems, showProblem} from './problems.js';
import {announce, lastDay, on, store} from './store.js';
import {cancelWork, work} from './work.js';

const TYPING_MILLISECONDS = 150;
let timer = 0,
  loads = 0;

/** The request that the current level was read from. @type {any} */
let source;

/**
 * The service reads the level, in whatever form it came. With a deadline of 0 it answers at once.
 * @param {any} request @returns {Promise<Reply>}
 */
const readLevel = request =>
  ask('solve', {
    ...request,
    players: 1,
    rules: {...request.rules, deadline: 0},
    options: {extras: ['level']},
  });

/** That nobody arrives in 0 days says nothing about the level. @param {Reply} reply */
const notesOf = reply => (reply.warnings ?? []).filter(note => note.code !== 'never_arrives');

/** @param {any} request */
export async function loadLevel(request) {
  const ticket = ++loads;
  const base = request.level === undefined ? {} : await ask(`levels/${encodeURIComponent(request.level)}`);
  const reply = await readLevel(request);
  if (ticket !== loads) return;
  const level = /** @type {Level} */ (reply.level),
    {start, end, mines, villages, sites, terrains, one_way} = level.map;
  const hasOwnShape = ['edges', 'neighbours', 'matrix', 'text', 'text_base64'].some(
    shape => request.map?.[shape],
  );
  const grid = hasOwnShape ? undefined : (request.map?.grid ?? base.map?.grid);
  const days = Array.isArray(level.weather) ? level.weather.length : (base.rules?.deadline ?? 30);
  const {concept, seed, weather} = request.options ?? {};
  store.geometry = level.map;
  source = request;
  store.notes = notesOf(reply);
  store.level = {
    map: grid ? {start, end, mines, villages, sites, terrains, one_way, grid} : {...level.map},
    weather: level.weather,
    rules: {...level.rules, deadline: Number(request.rules?.deadline ?? days)},
    players: Number(request.players ?? base.players ?? 1),
    options: {concept, seed, weather},
  };
  store.solution = store.game = null;
  announce('loaded');
  announce('shown');
  solve();
}

export async function solve() {
  clearTimeout(timer);
  document.body.classList.add('stale');
  const fields = [byId('rules'), byId('journey')];
  try {
    store.solution = await work('solve', store.level);
  } catch (error) {
    if (/** @type {Error} */ (error).name === 'AbortError') return;
    fields.forEach(clearProblems);
    showProblem(error, fields, true);
    return;
  }
  fields.forEach(clearProblems);
  document.body.classList.remove('stale');
  if (!store.game) store.day = lastDay();
  announce('shown');
}

on(['edited'], () => {
  cancelWork();
  document.body.classList.add('stale');
  clearTimeout(timer);
  timer = window.setTimeout(solve, TYPING_MILLISECONDS);
});

async function translateNotes() {
  const notes = store.notes,
    asked = language();
  if (!notes.length) return;
  const reply = await readLevel(source);
  if (store.notes !== notes || asked !== language()) return;
  store.notes = notesOf(reply);
  announce('shown');
}

/** Only the messages are replaced, since a new solution would restart the user's own game. */
async function translateSolution() {
  const solution = store.solution;
  if (!solution || document.body.classList.contains('stale')) return solve();
  if (!solution.reason && !solution.warnings?.length) return;
  const {reason, warnings} = await work('solve', store.level);
  Object.assign(solution, {reason, warnings});
  announce('shown');
}

on(['language'], () =>
  Promise.all([translateNotes(), translateSolution()]).catch(error => showProblem(error, [])),
);
