// Why the level cannot be won, beside the edit that made it so.
import {answer} from '../core/answer.js';
import {current, isStale} from '../core/document.js';
import {byId, html, replace} from '../core/dom.js';
import {on} from '../core/events.js';
import {inFormWords} from '../core/job.js';

const note = html('span', {id: 'edit-reason', class: 'error', role: 'alert'});

/** The data-key of the control that made the last edit. @type {string | undefined} */
let lastEdited;
/** The reason on show, and the control that brought it about. @type {{code?: string, key?: string}} */
let blame = {};

function reasonNow() {
  const latest = answer();
  if (!latest || isStale(latest.snapshot)) return undefined;
  return latest.reply.reason ?? latest.reply.warnings?.find(({code}) => code === 'never_arrives');
}

/** The main rules have a line for remarks, which also serves where no control is to blame. */
export function placeReason() {
  const reason = reasonNow(),
    control = blame.key && byId('panel-editor').querySelector(`[data-key="${CSS.escape(blame.key)}"]`),
    row =
      control &&
      !control.closest('#rules') &&
      control.closest('.fields, .row, .map, .strip, .scroll, .card > label');
  if (!reason) return note.remove();
  replace(note, inFormWords(reason.message));
  if (row) row.after(note);
  else document.getElementById('rule-remarks')?.prepend(note);
}

on(['level'], () => {
  const control = document.activeElement?.closest('#panel-editor [data-key]');
  lastEdited = (current().isEdited && control?.getAttribute('data-key')) || undefined;
  if (!current().isEdited) blame = {};
});

on(['answer'], () => {
  const code = reasonNow()?.code;
  if (code !== blame.code) blame = {code, key: lastEdited};
  placeReason();
});
