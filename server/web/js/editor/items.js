// The things that a player may carry besides water and food.
/** @import {Sky, Snapshot} from '../core/types.js' */
import {level} from '../core/document.js';
import {html} from '../core/dom.js';
import {skyName, t} from '../core/language.js';
import {GOODS, consumptionField, pointerTo, setAt, valueAt} from '../core/rules.js';
import {kindsOf} from '../core/strip.js';
import {addingForm, checkField, choiceField, editButton, foldedCard, group, numberField} from './fields.js';

/** @type {[boolean | undefined, string][]} */
const HALTS = [
  [undefined, 'asTheWeather'],
  [false, 'movingAllowed'],
  [true, 'movingForbidden'],
];

/** A mine that yielded only this item stays a mine. @param {Snapshot} draft @param {string} name */
function removeItem({level: {map, rules}}, name) {
  delete rules.items[name];
  if (!Object.keys(rules.items).length) delete rules.items;
  for (const site of Object.values(map.sites ?? {})) {
    if (!site.yield) continue;
    delete site.yield[name];
    if (Object.keys(site.yield).length) continue;
    delete site.yield;
    site.income ??= rules.mine_income;
  }
}

/** @param {string} name @param {Sky} sky */
function drawProtection(name, sky) {
  const pointer = pointerTo('rules', 'items', name, 'protects', sky),
    isOn = Boolean(valueAt(level(), pointer));
  /** It begins as what the day uses with no item. @param {Snapshot} draft */
  const usual = draft =>
    Object.fromEntries(GOODS.map(good => [good, valueAt(draft.level, consumptionField(good, sky).pointer)]));
  return [
    checkField({pointer, label: t('protectsIn', skyName(sky))}, isOn, (draft, protects) =>
      setAt(draft.level, pointer, protects ? usual(draft) : undefined),
    ),
    isOn &&
      html(
        'div',
        {class: 'fields'},
        GOODS.map(good =>
          numberField({
            pointer: `${pointer}/${good}`,
            label: consumptionField(good, sky).label,
            ifEmpty: t('asTheWeather'),
          }),
        ),
        choiceField({pointer: `${pointer}/halts`, label: t('movingWithItem')}, HALTS),
      ),
  ];
}

/** @param {string} name */
function drawItem(name) {
  const pointer = pointerTo('rules', 'items', name);
  return group(
    {pointer, label: name},
    'entry',
    html(
      'div',
      {class: 'row spread'},
      html('h3', {}, name),
      editButton(`remove ${pointer}`, t('removeItem'), draft => removeItem(draft, name)),
    ),
    html(
      'div',
      {class: 'fields'},
      numberField({pointer: `${pointer}/weight`, label: t('itemWeight')}),
      numberField({pointer: `${pointer}/value`, label: t('itemValue'), ifEmpty: '0'}),
      numberField({pointer: `${pointer}/price`, label: t('packPrice'), ifEmpty: t('itemNotSold')}),
      numberField({pointer: `${pointer}/pack`, label: t('packSize'), ifEmpty: '1'}),
    ),
    kindsOf(level()).flatMap(sky => drawProtection(name, sky)),
  );
}

export function drawItems() {
  const names = Object.keys(level().rules.items ?? {});
  return foldedCard(
    'itemRules',
    html('p', {class: 'quiet'}, t('aboutItems')),
    group({pointer: '/rules/items', label: t('itemRules')}, '', names.map(drawItem)),
    addingForm('addItem', [...names, ...GOODS], (draft, name) =>
      setAt(draft.level, pointerTo('rules', 'items', name), {weight: 1}),
    ),
  );
}
