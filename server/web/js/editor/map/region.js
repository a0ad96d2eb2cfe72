// The form of the selected region: its name, roles, site, terrain and borders.
/** @import {LevelMap, Region} from '../../core/types.js' */
import {edit, level} from '../../core/document.js';
import {html, table, tableRow} from '../../core/dom.js';
import {t} from '../../core/language.js';
import {rolesOf, siteOf, terrainsOf} from '../../core/regions.js';
import {pointerTo} from '../../core/rules.js';
import {
  joins,
  regionNamed,
  renameRegion,
  setDirection,
  setLength,
  setSite,
  setTerrain,
  toggleBorder,
  toggleRole,
} from './changes.js';
import {button, checkbox, choice, nameForm, numberInput} from './controls.js';

/** @param {LevelMap} map @param {Region} region @param {string[]} roles */
function drawSite(map, region, roles) {
  const site = siteOf(map, region),
    {items = {}, mine_income} = level().rules;
  /** @param {string[]} keys @param {string} label @param {number} [placeholder] */
  function field(keys, label, placeholder) {
    const value = /** @type {any} */ (keys.reduce((part, key) => part?.[key], site)),
      pointer = pointerTo('map', 'sites', region, ...keys);
    return html(
      'label',
      {},
      label,
      numberInput({pointer, label, value, placeholder}, (draft, typed) =>
        setSite(draft, region, keys, typed),
      ),
    );
  }
  return [
    roles.includes('mine') && [
      field(['income'], t('incomeHere'), mine_income),
      ...Object.keys({...items, ...site?.yield}).map(item => field(['yield', item], t('yieldOf', item), 0)),
    ],
    roles.includes('village') &&
      ['water', 'food'].map(good => field(['prices', good], t('priceOf', t(good)))),
  ].flat();
}

/** @param {LevelMap} map @param {Region} region */
function drawTerrainChoice(map, region) {
  const terrains = terrainsOf(map),
    names = terrains.map(({name}) => name),
    chosen = terrains.findIndex(({regions}) => regions.has(region)) + 1;
  const list = choice('terrain here', t('terrainHere'), [t('noTerrain'), ...names], chosen, (draft, index) =>
    setTerrain(draft, region, names[index - 1]),
  );
  return names.length > 0 && html('label', {}, t('terrainHere'), list);
}

/** @param {LevelMap} map @param {Region} region @param {[Region, Region, number?]} edge @param {number} index */
function drawBorderRow(map, region, [a, b, value], index) {
  const other = a === region ? b : a,
    from = map.one_way?.find(joins(a, b))?.[0],
    length = {
      pointer: `/map/edges/${index}/2`,
      label: t('daysBetween', region, other),
      value,
      placeholder: 1,
    };
  return tableRow([
    String(other),
    numberInput(length, (draft, typed) => setLength(draft, index, typed)),
    choice(
      `direction ${other}`,
      t('directionBetween', region, other),
      [t('bothWays'), t('outOnly'), t('inOnly')],
      [undefined, region, other].indexOf(from),
      (draft, way) =>
        way === 2 ? setDirection(draft, other, region, true) : setDirection(draft, region, other, way === 1),
    ),
    button(`unjoin ${other}`, '✕', () => unjoin(region, other), {'aria-label': t('removeBorderTo', other)}),
  ]);
}

/** The row goes, so the keyboard moves on to the form under it. @param {Region} region @param {Region} other */
function unjoin(region, other) {
  edit(draft => toggleBorder(draft, region, other));
  /** @type {HTMLElement | null} */ (document.querySelector('[data-key="join send"]'))?.focus();
}

/** @param {LevelMap} map @param {Region} region */
function drawBorders(map, region) {
  const edges = map.edges ?? [],
    rows = edges.flatMap((edge, index) =>
      (edge[0] === region) !== (edge[1] === region) ? [drawBorderRow(map, region, edge, index)] : [],
    );
  /** @param {string} name */
  function objection(name) {
    const other = regionNamed(map, name);
    if (other === undefined || other === region) return t('noOtherRegion', name);
    return edges.some(joins(region, other)) && t('alreadyJoined', name);
  }
  return [
    rows.length
      ? table([t('borderTo'), t('borderDays'), t('borderDirection'), t('mapRemove')], rows)
      : html('p', {class: 'quiet'}, t('noBorders')),
    nameForm(
      {key: 'join', owner: String(region), label: t('borderTo'), action: t('mapAdd')},
      objection,
      name => edit(draft => toggleBorder(draft, region, regionNamed(map, name) ?? name)),
    ),
  ];
}

/** @param {LevelMap} map @param {Region} region @param {{select: (name: string) => void, remove: () => void}} panel */
export function drawRegionForm(map, region, {select, remove}) {
  const roles = rolesOf(map, region),
    own = String(region);
  const renaming = nameForm(
    {key: 'region name', owner: own, label: t('region'), action: t('mapRename'), value: own},
    name => name !== own && regionNamed(map, name) !== undefined && t('nameTaken', name),
    name => {
      if (name === own) return;
      select(name);
      edit(draft => renameRegion(draft, region, name));
    },
  );
  return html(
    'div',
    {class: 'map-form'},
    html('div', {class: 'row spread'}, renaming, button('remove region', t('removeRegion'), remove)),
    html(
      'div',
      {class: 'row'},
      ['mine', 'village'].map(role =>
        checkbox(`is ${role}`, t(role), roles.includes(role), draft => toggleRole(draft, region, role)),
      ),
    ),
    html('div', {class: 'fields'}, drawSite(map, region, roles), drawTerrainChoice(map, region)),
    roles.includes('village') && html('p', {class: 'quiet'}, t('pricesHelp')),
    drawBorders(map, region),
  );
}
