// The form of the selected region: its name, roles, site, terrain and borders.
/** @import {LevelMap, Region} from '../../core/types.js' */
import {edit} from '../../core/document.js';
import {button, html, table, tableRow} from '../../core/dom.js';
import {joins} from '../../core/geometry.js';
import {inWords, t} from '../../core/language.js';
import {rolesOf, terrainsOf} from '../../core/regions.js';
import {nameForm} from '../names.js';
import {
  regionNamed,
  renameRegion,
  setLength,
  setTerrain,
  setWayLength,
  setWays,
  toggleBorder,
  toggleRole,
} from './changes.js';
import {checkbox, choice, numberInput} from './controls.js';
import {drawSite} from './site.js';

/** @param {LevelMap} map @param {Region} region */
function drawTerrainChoice(map, region) {
  const terrains = terrainsOf(map),
    names = terrains.map(({name}) => name),
    chosen = terrains.findIndex(({regions}) => regions.has(region)) + 1;
  const list = choice(
    'terrain here',
    t('terrainHere'),
    [t('noTerrain'), ...names.map(inWords)],
    chosen,
    (draft, index) => setTerrain(draft, region, names[index - 1]),
  );
  return names.length > 0 && html('label', {}, t('terrainHere'), list);
}

/** @param {LevelMap} map @param {Region} region @param {[Region, Region, number?]} edge @param {number} index */
function drawBorderRow(map, region, [a, b, value], index) {
  const other = a === region ? b : a,
    ways = [...(map.one_way ?? []).entries()].filter(([, pair]) => joins(a, b)(pair));
  /** @type {Record<string, [Region, Region][]>} */
  const directions = {
      bothWays: [],
      outOnly: [[region, other]],
      inOnly: [[other, region]],
      eachWay: [
        [region, other],
        [other, region],
      ],
    },
    keys = Object.keys(directions),
    chosen =
      ways.length === 1
        ? ways[0][1][0] === region
          ? 'outOnly'
          : 'inOnly'
        : ways.length
          ? 'eachWay'
          : 'bothWays';
  const lengths =
    chosen === 'eachWay'
      ? ways.map(([at, [from, to, length = value]]) =>
          html(
            'label',
            {class: 'way'},
            `${from} → ${to} `,
            numberInput(
              {
                pointer: `/map/one_way/${at}/2`,
                label: t('daysFromTo', from, to),
                value: length,
                placeholder: 1,
              },
              (draft, typed) => setWayLength(draft, at, typed),
            ),
          ),
        )
      : numberInput(
          {pointer: `/map/edges/${index}/2`, label: t('daysBetween', region, other), value, placeholder: 1},
          (draft, typed) => setLength(draft, index, typed),
        );
  return tableRow([
    String(other),
    html('div', {}, lengths),
    choice(
      `direction ${other}`,
      t('directionBetween', region, other),
      keys.map(key => t(key)),
      keys.indexOf(chosen),
      (draft, way) => setWays(draft, index, directions[keys[way]]),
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
    {key: 'region name', owner: own, label: t('region'), action: t('rename'), value: own},
    name => name !== own && regionNamed(map, name) !== undefined && t('nameTaken', name),
    name => {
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
    drawSite(map, region),
    html('div', {class: 'fields'}, drawTerrainChoice(map, region)),
    drawBorders(map, region),
  );
}
