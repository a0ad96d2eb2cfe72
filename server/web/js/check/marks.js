// A class's marks: one for each table, or for each team, from the best down.
/** @import {Reply, Row, Violation} from '../core/types.js' */
/** @import {Entry} from './entries.js' */
/** @import {Result} from './judging.js' */
import {Problem} from '../core/api.js';
import {current, nameOf} from '../core/document.js';
import {Job, inFormWords} from '../core/job.js';
import {t} from '../core/language.js';
import {hasTeams} from '../core/rules.js';
import {setAround} from '../core/sets.js';
import {isOutdated, state} from './entries.js';
import {requestOf} from './judging.js';

/**
 * It has the fields of a team in /simulate's reply, so that /render can write it.
 * @typedef {Reply & {entry: Entry, name: string, place?: number}} Mark
 */

/** The cell to blame for a broken rule, which names no column. @type {Record<string, string>} */
const BLAMED = {
  not_adjacent: 'region',
  sandstorm: 'region',
  lost: 'region',
  not_arrived: 'region',
  deadline: 'day',
  not_a_mine: 'funds',
  not_a_village: 'funds',
  out_of_funds: 'funds',
  out_of_water: 'water',
  out_of_food: 'food',
};

const MOST_TEAMS = 40;

export const ranking = new Job();

/** The valid teams that were last ranked together, and what each then earned. @type {{teams: Reply[], figures?: Reply[]}} */
let ranked = {teams: []};

/** @param {Entry} entry */
export const titleOf = entry => entry.name ?? t('pastedTable');

/** @param {Violation} fault */
export const columnOf = fault => fault.column ?? BLAMED[fault.code];

/** With the line and the column of its cell. @param {Reply} reply @returns {Violation[]} */
function firstFault(reply) {
  const [fault] = reply.violations ?? [];
  if (fault?.code !== 'not_read') return fault ? [{...fault, column: columnOf(fault)}] : [];
  const row = (reply.players ?? [reply]).flatMap(({rows = []}) => rows).find(({unread}) => unread.length);
  return [{...fault, message: inFormWords(fault.message), line: row?.line, column: row?.unread[0]}];
}

/** @param {Result} result */
const teamsOf = ({snapshot, reply}) => (hasTeams(snapshot.level) ? (reply.players ?? [reply]) : undefined);

/** What a team earns depends on who came home before it, so it has no figures until the class is ranked. @param {Reply} team */
const figuresOfTeam = team => ranked.figures?.[ranked.teams.indexOf(team)] ?? {};

/** Players who crowd one another share a file, and are marked by their total. @param {Reply} reply @returns {Reply} */
const figuresOf = reply => ({
  ...reply,
  best_reply: reply.optimum,
  final_funds:
    reply.players?.reduce((total, play) => total + Number(play.final_funds), 0) ?? reply.final_funds,
});

/** @param {Entry} entry @returns {Mark[]} */
export function marksOf(entry) {
  if (!entry.result) return [{entry, name: titleOf(entry)}];
  const teams = teamsOf(entry.result);
  return (teams ?? [entry.result.reply]).map((reply, i, all) => {
    const {arrival_day, rank, final_funds, best_reply, shortfall} = !reply.valid
      ? {}
      : teams
        ? figuresOfTeam(reply)
        : figuresOf(reply);
    const name = all.length > 1 ? t('teamInFile', titleOf(entry), i + 1) : titleOf(entry);
    return {
      entry,
      name,
      valid: reply.valid,
      violations: firstFault(reply),
      arrival_day,
      rank,
      final_funds,
      best_reply,
      shortfall,
    };
  });
}

/** @param {Entry} entry */
export const isCurrent = ({result}) => Boolean(result && !isOutdated(result));

/** Students with levels of their own are compared by how near the best they come. Equal marks share a place, and those with none follow. */
export function classMarks() {
  const isSet = setAround(current()).length > 0,
    loss = (/** @type {Mark} */ mark) => (isSet ? (mark.shortfall ?? NaN) : -(mark.final_funds ?? NaN));
  const marks = state.entries.flatMap(marksOf),
    placed = marks
      .filter(mark => isCurrent(mark.entry) && !Number.isNaN(loss(mark)))
      .sort((a, b) => loss(a) - loss(b));
  for (const mark of placed) mark.place = 1 + placed.findIndex(other => loss(other) === loss(mark));
  return [...placed, ...marks.filter(mark => !mark.place)];
}

/** @param {Row} row */
const stepOf = ({action, region, toward, progress, buy, use}) => ({
  action,
  region,
  toward,
  progress,
  buy,
  use,
});

/** Has the service play the valid teams together, once every table has its verdict. @param {() => void} onRanked */
export function rankTeams(onRanked) {
  const results = state.entries.flatMap(entry => (isCurrent(entry) && entry.result) || []),
    teams = results.flatMap(result => teamsOf(result) ?? []).filter(team => team.valid);
  if (teams.length === ranked.teams.length && teams.every((team, i) => team === ranked.teams[i])) return;
  ranking.clear();
  ranked = {teams: []};
  if (!teams.length || state.entries.some(({job}) => job.state === 'running')) return;
  const asked = (ranked = /** @type {typeof ranked} */ ({teams})),
    plans = teams.map(({ledger = []}) => ledger.map(stepOf));
  ranking
    .run(async service => {
      if (plans.length > MOST_TEAMS) throw new Problem({detail: t('tooManyTeams', MOST_TEAMS)});
      asked.figures = (
        await service.ask('simulate', {...requestOf(results[0]), players: plans.length, plans})
      ).players;
    })
    .then(onRanked);
}

/** The table's own level, where the class has a numbered set. @param {Mark} mark */
export const ownLevelOf = ({entry: {result}}) =>
  result && setAround(result.snapshot).length > 0 && nameOf(result.judgedBy);

/** @param {Mark} mark */
function asTeam(mark) {
  const {entry, name, place = null, ...figures} = mark;
  if (!isCurrent(entry))
    return {name, violations: [{message: entry.unread ?? entry.job.error?.message ?? t('notChecked')}]};
  return {...figures, place, name: ownLevelOf(mark) ? `${name} (${ownLevelOf(mark)})` : name};
}

/** The marks as a reply that has a ranking. A file that has no verdict says why. @param {Mark[]} marks */
export const asReply = marks => ({ranking: marks.map((_, i) => i + 1), players: marks.map(asTeam)});
