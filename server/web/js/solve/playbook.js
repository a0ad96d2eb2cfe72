// The strategy for unknown weather as a few rules in words.
/** @import {Service} from '../core/job.js' */
/** @import {Boxes, Level, Reply, Snapshot} from '../core/types.js' */
import {figures, html} from '../core/dom.js';
import {downloads} from '../core/downloads.js';
import {amount, inWords, language, percent, t} from '../core/language.js';
import {Inquiry, solvingWith} from './inquiry.js';
import {aside, noteList} from './parts.js';

/**
 * @typedef {{buy: Boxes, purchases: object[], actions: object[], text: string[], objective: number,
 *   success_probability: number}} Playbook
 */

/** @typedef {Reply & {playbook?: Playbook}} Found */

const MOST_RULES = 30;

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
      [t('policyEarns'), amount((reply.players?.[0] ?? reply).objective)],
      [t('ruleCount'), String(text.length)],
      [t('success'), percent(success)],
    ]),
    html('p', {}, t('playbookBuy', water, food)),
    ...Object.entries(items).map(
      ([name, units]) => units > 0 && html('p', {}, t('playbookItem', units, inWords(name))),
    ),
    ...ruleList(t('playbookPurchases'), text.slice(0, purchases.length)),
    ...ruleList(t('playbookActions'), text.slice(purchases.length, firstUse)),
    html('p', {}, t(actions.length ? 'playbookOtherwise' : 'playbookStraight')),
    actions.length > 0 && aside(t('playbookStay')),
    ...ruleList(t('playbookUses'), text.slice(firstUse)),
  ];
}

/** @param {Playbook} playbook */
const lengthOf = playbook => playbook.text.length;

/** @param {() => void} redraw */
export function playbookCard(redraw) {
  /** The most rules that the slider asks for. On a level for which it was not moved, the service chooses. @type {number | undefined} */
  let most;
  let slidFor = '';
  /** Every playbook found so far, for one level in one language. @type {{subject: string, replies: Found[]}} */
  let found = {subject: '', replies: []};

  /**
   * The search may miss, at one length, what it found at a smaller one. So the best that fits is shown.
   * @param {Service} service @param {Level} level @returns {Promise<Found>}
   */
  async function question(service, level) {
    if (JSON.stringify(level) !== slidFor) most = undefined;
    const subject = JSON.stringify([level, language()]),
      limit = most ?? Infinity,
      reply = await solvingWith({extras: ['playbook'], max_rules: most})(service, level);
    if (!reply.playbook) return reply;
    found = {subject, replies: [reply, ...(found.subject === subject ? found.replies : [])]};
    return found.replies
      .filter(({playbook}) => playbook && lengthOf(playbook) <= limit)
      .reduce(
        (best, other) => (Number(other.playbook?.objective) > best.playbook.objective ? other : best),
        reply,
      );
  }
  const inquiry = new Inquiry('playbook', question, redraw);

  /** @param {number} length @param {Snapshot} snapshot */
  function drawSlider(length, snapshot) {
    const reading = html('output', {}, length);
    const slider = html('input', {
      type: 'range',
      min: 1,
      max: MOST_RULES,
      value: length,
      'data-key': 'most rules',
      input: () => (reading.textContent = slider.value),
      change() {
        most = slider.valueAsNumber;
        slidFor = JSON.stringify(snapshot.level);
        inquiry.ask(snapshot);
      },
    });
    return html('label', {class: 'row'}, t('mostRules'), slider, reading);
  }

  return () =>
    inquiry.draw((reply, snapshot) => {
      const {playbook} = reply;
      return [
        drawSlider(most ?? Math.max(playbook ? lengthOf(playbook) : 0, 1), snapshot),
        ...(playbook
          ? [...drawRules(playbook, reply), drawDownloads(snapshot, () => reply)]
          : [aside(t('noPlaybook')), noteList(reply.warnings ?? [])]),
      ];
    });
}
