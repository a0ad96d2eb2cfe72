// The things that a player may carry besides water and food.
/** @import {Sky, Snapshot} from '../core/types.js' */
import {level} from '../core/document.js';
import {html} from '../core/dom.js';
import {inWords, t} from '../core/language.js';
import {GOODS, consumptionField, hasTeams, pointerTo, setAt, valueAt} from '../core/rules.js';
import {kindsOf} from '../core/strip.js';
import {
  addingForm,
  checkField,
  choiceField,
  editButton,
  foldedCard,
  group,
  numberField,
  renamingForm,
  withKeyRenamed,
} from './fields.js';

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

/** @param {Snapshot} draft @param {string} old @param {string} name */
function renameItem({level: {map, rules}}, old, name) {
  rules.items = withKeyRenamed(rules.items, old, name);
  for (const site of Object.values(map.sites ?? {})) site.yield &&= withKeyRenamed(site.yield, old, name);
}

/** Among teams it may fall with the order of return, and the last holds for all later ones. @param {string} pointer */
function drawValue(pointer) {
  const value = valueAt(level(), pointer),
    values = [value ?? 0].flat();
  /** @param {string} key @param {unknown[]} list */
  const setting = (key, list) =>
    editButton(`${key} ${pointer}`, t(key), draft =>
      setAt(draft.level, pointer, list.length > 1 ? list : list[0]),
    );
  return html(
    'div',
    {class: 'fields', 'data-pointer': Array.isArray(value) && pointer, 'aria-label': t('itemValue')},
    Array.isArray(value)
      ? value.map((_, i) => numberField({pointer: `${pointer}/${i}`, label: t('valueInOrder', i + 1)}))
      : numberField({pointer, label: t('itemValue'), ifEmpty: '0'}),
    hasTeams(level()) && setting('addRank', [...values, values.at(-1)]),
    values.length > 1 && setting('removeRank', values.slice(0, -1)),
  );
}

const takenNames = () => [...Object.keys(level().rules.items ?? {}), ...GOODS];

/** @param {string} name @param {Sky} sky */
function drawProtection(name, sky) {
  const pointer = pointerTo('rules', 'items', name, 'protects', sky),
    isOn = Boolean(valueAt(level(), pointer));
  /** It begins as what the day uses with no item. @param {Snapshot} draft */
  const usual = draft =>
    Object.fromEntries(GOODS.map(good => [good, valueAt(draft.level, consumptionField(good, sky).pointer)]));
  return [
    checkField({pointer, label: t('protectsIn', inWords(sky))}, isOn, (draft, protects) =>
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
    {pointer, label: inWords(name)},
    'entry',
    html(
      'div',
      {class: 'row spread'},
      html('h3', {}, inWords(name)),
      renamingForm('item', name, takenNames(), (draft, other) => renameItem(draft, name, other)),
      editButton(`remove ${pointer}`, t('removeItem'), draft => removeItem(draft, name)),
    ),
    html(
      'div',
      {class: 'fields'},
      numberField({pointer: `${pointer}/weight`, label: t('itemWeight')}),
      numberField({pointer: `${pointer}/price`, label: t('packPrice'), ifEmpty: t('itemNotSold')}),
      numberField({pointer: `${pointer}/pack`, label: t('packSize'), ifEmpty: '1'}),
    ),
    drawValue(`${pointer}/value`),
    kindsOf(level()).flatMap(sky => drawProtection(name, sky)),
  );
}

export function drawItems() {
  const names = Object.keys(level().rules.items ?? {});
  return foldedCard(
    'itemRules',
    html('p', {class: 'quiet'}, t('aboutItems')),
    group({pointer: '/rules/items', label: t('itemRules')}, '', names.map(drawItem)),
    addingForm('addItem', takenNames(), (draft, name) =>
      setAt(draft.level, pointerTo('rules', 'items', name), {weight: 1}),
    ),
  );
}
