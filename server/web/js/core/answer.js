// Solves the document's level whenever it changes, and keeps the headline in sight.
/** @import {Reply, Snapshot} from './types.js' */
import {current, isStale, isTyping} from './document.js';
import {byId, figures, html, replace} from './dom.js';
import {announce, on} from './events.js';
import {Job} from './job.js';
import {amount, percent, t} from './language.js';

const TYPING_MILLISECONDS = 250;

/** @type {{reply: Reply, snapshot: Snapshot} | undefined} */
let latest;
let timer = 0,
  isHidden = false;

/** The last answer, with the snapshot that it is for. During an edit that is not the current one. */
export const answer = () => latest;

/** Its errors point at the editor's fields. */
export const solving = new Job(() => document.getElementById('panel-editor'));

export async function solve() {
  const snapshot = current();
  clearTimeout(timer);
  await solving.run(async service => {
    /** @type {Reply} */
    const reply = await service.stream('solve', snapshot.level);
    // An edge from a region to itself is how the document lists one without borders, so it is no typo.
    reply.warnings &&= reply.warnings.filter(note => note.code !== 'self_border');
    latest = {reply, snapshot};
    announce('answer');
  });
  if (solving.state === 'failed') announce('refusal');
}

/** @param {boolean} hides */
export function hideAnswer(hides) {
  isHidden = hides;
  draw();
}

/** @param {Reply} reply @param {Snapshot} snapshot */
function objectiveName({kind}, {level}) {
  if (kind === 'known') return 'finalFunds';
  if (kind === 'rivals') return 'total';
  if (kind === 'mixed') return 'eachExpects';
  return 'possible' in level.weather ? 'guaranteed' : 'expected';
}

/** @param {Reply} reply @param {Snapshot} snapshot */
function headline(reply, snapshot) {
  const {kind, strategy} = reply,
    [from, to] = reply.objective_interval?.map(amount) ?? [];
  return figures([
    [t(objectiveName(reply, snapshot)), amount(reply.objective)],
    [t('interval95'), from !== to && `${from} – ${to}`],
    [t('status'), t(reply.status ?? '')],
    [t('stopped'), reply.stopped ? t(reply.stopped) : ''],
    [t('success'), percent(reply.success_probability)],
    [t('regret'), amount(reply.regret)],
    [
      t('arrival'),
      kind === 'known' && typeof reply.arrival_day === 'number' && t('dayNumber', reply.arrival_day),
    ],
    [t('firstPurchase'), strategy ? `${strategy.buy.water} / ${strategy.buy.food}` : ''],
    [t('gain'), kind === 'known' && amount(strategy?.gain)],
  ]);
}

function draw() {
  byId('summary').classList.toggle('stale', Boolean(latest && isStale(latest.snapshot)));
  solving.element.hidden = isHidden && solving.state !== 'failed';
  replace(
    byId('summary'),
    isHidden
      ? html('p', {class: 'quiet'}, t('answerHidden'))
      : latest && headline(latest.reply, latest.snapshot),
  );
}

/** An edit leaves the old answer on show, dimmed. Another level's answer is never left under this one's name. */
function follow() {
  if (JSON.stringify(latest?.snapshot.origin) !== JSON.stringify(current().origin) || !current().isEdited)
    latest = undefined;
  solving.clear();
  clearTimeout(timer);
  if (isTyping()) timer = window.setTimeout(solve, TYPING_MILLISECONDS);
  else solve();
}

/** The service wrote these, so only asking again translates them. @param {Reply} reply */
const hasWords = reply => reply.reason || reply.warnings?.length || reply.regret_covers;

byId('answer').append(solving.element);
on(['level'], follow);
on(['level', 'answer', 'language'], draw);
on(
  ['language'],
  () =>
    solving.state !== 'cancelled' &&
    (solving.state === 'running' || (latest && hasWords(latest.reply))) &&
    solve(),
);
