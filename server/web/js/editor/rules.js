// The level's numbers and switches.
/** @import {Snapshot} from '../core/types.js' */
import {current, level, mapOf} from '../core/document.js';
import {html, replace} from '../core/dom.js';
import {t} from '../core/language.js';
import {factorFields, goodsFields, hasTeams, mainFields, setAt} from '../core/rules.js';
import {addedDaysInWords, fitDays} from './days.js';
import {checkField, choiceField, foldedCard, numberField} from './fields.js';

/** @param {string[]} keys @returns {[string, string][]} */
const named = keys => keys.map(key => [key, key]);

/** A round trip ends at its start. The former end comes back if the map still has it. @param {Snapshot} draft @param {boolean} isOn */
function turnRoundTrip(draft, isOn) {
  const {map} = draft.level,
    {spareEnd} = draft;
  setAt(draft.level, '/rules/round_trip', isOn || undefined);
  draft.spareEnd = isOn ? map.end : undefined;
  if (isOn) map.end = map.start;
  else if (spareEnd !== undefined && mapOf(draft).edges?.some(([a, b]) => a === spareEnd || b === spareEnd))
    map.end = spareEnd;
}

const remarks = html('p', {id: 'rule-remarks', role: 'status', tabindex: -1});

/** They have a line of their own, so nothing moves when one appears. */
export function redrawRemarks() {
  const {map, rules} = level(),
    endsAtOnce = map.start === map.end && !rules.round_trip;
  replace(remarks, [...addedDaysInWords(current()), ...(endsAtOnce ? [t('startIsEnd')] : [])].join(' '));
}

export function drawRules() {
  redrawRemarks();
  return html(
    'section',
    {class: 'card', id: 'rules'},
    html('h2', {}, t('levelRules')),
    html(
      'div',
      {class: 'fields'},
      mainFields().map(field =>
        numberField({...field, then: field.pointer === '/rules/deadline' ? fitDays : undefined}),
      ),
      numberField({pointer: '/players', label: t('players')}),
      choiceField(
        {pointer: '/options/concept', label: t('concept')},
        named(['nash', 'cooperative', 'symmetric']),
      ),
      checkField({pointer: '/rules/round_trip', label: t('round_trip')}, undefined, turnRoundTrip),
      checkField({pointer: '/rules/crowding', label: t('playersCrowd')}, !hasTeams(level()), (draft, isOn) =>
        setAt(draft.level, '/rules/crowding', isOn ? undefined : false),
      ),
    ),
    remarks,
  );
}

export const drawMoreRules = () =>
  foldedCard(
    'moreRules',
    html(
      'div',
      {class: 'fields'},
      [...goodsFields(), ...factorFields()].map(numberField),
      choiceField(
        {pointer: '/rules/village_purchase', label: t('village_purchase')},
        named(['morning', 'evening']),
      ),
    ),
    checkField({pointer: '/rules/failure_forfeits', label: t('failure_forfeits')}),
  );
