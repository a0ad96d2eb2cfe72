// The strategy for unknown weather as a few rules in words.
/** @import {Boxes, Reply} from '../core/types.js' */
import {isStale} from '../core/document.js';
import {figures, html} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {amount, percent, t} from '../core/language.js';
import {staleNote} from '../core/views.js';
import {Inquiry} from './inquiry.js';
import {aside, button, card, noteList} from './parts.js';

/**
 * @typedef {{buy: Boxes, purchases: object[], actions: object[], text: string[], objective: number,
 *   success_probability: number}} Playbook
 */

const drawDownloads = downloads('playbook');

/** @param {string} title @param {string[]} sentences */
const ruleList = (title, sentences) =>
  sentences.length
    ? [
        html('h3', {}, title),
        html(
          'ol',
          {},
          sentences.map(sentence => html('li', {}, sentence)),
        ),
      ]
    : [];

/** @param {Playbook} playbook @param {Reply} reply */
function drawRules({buy, purchases, actions, text, objective, success_probability: success}, reply) {
  const {water, food, ...items} = buy,
    firstUse = purchases.length + actions.length;
  return [
    figures([
      [t('playbookEarns'), amount(objective)],
      [t('policyEarns'), amount(reply.objective)],
      [t('success'), percent(success)],
    ]),
    html('p', {}, t('playbookBuy', water, food)),
    ...Object.entries(items).map(
      ([name, units]) => units > 0 && html('p', {}, t('playbookItem', units, name)),
    ),
    ...ruleList(t('playbookPurchases'), text.slice(0, purchases.length)),
    ...ruleList(t('playbookActions'), text.slice(purchases.length, firstUse)),
    html('p', {}, t(actions.length ? 'playbookOtherwise' : 'playbookStraight')),
    actions.length > 0 && aside(t('playbookStay')),
    ...ruleList(t('playbookUses'), text.slice(firstUse)),
  ];
}

/** @param {() => void} redraw */
export function playbookCard(redraw) {
  /** @type {Inquiry<Reply & {playbook?: Playbook}>} */
  const inquiry = new Inquiry({extras: ['playbook']}, redraw, () => true);

  return function draw() {
    const {result, job} = inquiry,
      playbook = result?.reply.playbook;
    return card(
      'playbook',
      t('playbook'),
      (!playbook || isStale(result.snapshot)) && button('playbook', t('findPlaybook'), () => inquiry.ask()),
      job.element,
      result ? staleNote(result.snapshot) : aside(t('aboutPlaybook')),
      playbook && [...drawRules(playbook, result.reply), drawDownloads(() => result.reply)],
      result && !playbook && [aside(t('noPlaybook')), noteList(result.reply.warnings ?? [])],
    );
  };
}
