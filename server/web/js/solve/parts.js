// What the view's cards have in common.
/** @import {Child} from '../core/dom.js' */
/** @import {Note} from '../core/types.js' */
/** @import {Interval} from './types.js' */
import {html} from '../core/dom.js';
import {inFormWords} from '../core/job.js';
import {amount, t} from '../core/language.js';

/** @param {string} name @param {string} title @param {(Child | Child[])} controls @param {...(Child | Child[])} content */
export const card = (name, title, controls, ...content) =>
  html(
    'section',
    {class: 'card', id: `solve-${name}`},
    html('div', {class: 'row spread'}, html('h2', {}, title), html('div', {class: 'row'}, controls)),
    ...content,
  );

/** @param {Child} text */
export const aside = text => html('p', {class: 'quiet'}, text);

/** @param {string[]} sentences */
export const listOf = sentences =>
  html(
    'ul',
    {class: 'sentences'},
    sentences.map(sentence => html('li', {}, sentence)),
  );

/** Each message once. @param {Note[]} notes */
export const noteList = notes =>
  notes.length > 0 &&
  html(
    'ul',
    {class: 'notes', tabindex: 0},
    [...new Set(notes.map(note => note.message))].map(message => html('li', {}, inFormWords(message))),
  );

/** A figure, with its interval unless that is one number. @param {number | null | undefined} value @param {Interval} [interval] */
export function withInterval(value, interval, format = amount) {
  const [from, to] = interval?.map(end => format(end)) ?? [];
  return from === to ? format(value) : t('withInterval', format(value), from, to);
}
