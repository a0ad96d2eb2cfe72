// What can be done to a map. Each function changes a draft, and leaves every key that names a region in step.
/** @import {LevelMap, Point, Region, Snapshot} from '../../core/types.js' */
import {mapOf} from '../../core/document.js';
import {positionsOf, regionsOf} from '../../core/geometry.js';
import {rolesOf, siteOf} from '../../core/regions.js';

/** @typedef {LevelMap & Required<Pick<LevelMap, 'edges' | 'positions'>>} DrawnMap */

/** @param {Region} a @param {Region} b */
export const joins = (a, b) => (/** @type {unknown[]} */ pair) =>
  (pair[0] === a && pair[1] === b) || (pair[0] === b && pair[1] === a);

/** @param {LevelMap} map @param {string | undefined} name */
export const regionNamed = (map, name) => regionsOf(map).find(region => String(region) === name);

/** @param {LevelMap} map */
export function freeNumber(map) {
  const names = new Set(regionsOf(map).map(String));
  let number = names.size + 1;
  while (names.has(String(number))) number++;
  return number;
}

/**
 * A copy with one entry set, or dropped if undefined. Any name is safe as its key.
 * @param {Record<string, any> | undefined} object @param {Region} key @param {unknown} value
 */
export function withEntry(object, key, value) {
  const entries = Object.entries({...object, [key]: value}).filter(([, kept]) => kept !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** @param {number[]} position */
const rounded = position => /** @type {Point} */ (position.map(value => Number(value.toPrecision(7))));

/** Gives the map its own edges and positions, in place of a grid or a layout. @param {Snapshot} draft */
function drawn(draft) {
  const map = mapOf(draft);
  map.positions = Object.fromEntries([...positionsOf(map)].map(([name, point]) => [name, rounded(point)]));
  delete map.grid;
  delete draft.geometry;
  return /** @type {DrawnMap} */ (draft.level.map = map);
}

/** @param {DrawnMap} map @param {(region: Region) => Region} nameOf */
function renameAll(map, nameOf) {
  const rekeyed = (/** @type {Record<string, any>} */ object) =>
    Object.fromEntries(Object.entries(object).map(([region, value]) => [nameOf(region), value]));
  for (const pair of [...map.edges, ...(map.one_way ?? [])])
    [pair[0], pair[1]] = [nameOf(pair[0]), nameOf(pair[1])];
  for (const terrain of Object.values(map.terrains ?? {})) terrain.regions = terrain.regions.map(nameOf);
  map.start = nameOf(map.start);
  map.end = nameOf(map.end ?? map.start);
  map.mines = map.mines.map(nameOf);
  map.villages = map.villages.map(nameOf);
  map.positions = rekeyed(map.positions);
  map.sites &&= rekeyed(map.sites);
}

/** Writes the map as the service does: a lone region as an edge to itself, and integers only if every name is one. @param {DrawnMap} map */
function tidy(map) {
  const names = Object.keys(map.positions);
  map.edges = map.edges.filter(([a, b]) => a !== b);
  const joined = new Set(regionsOf(map).map(String));
  for (const name of names) if (!joined.has(name)) map.edges.push([name, name]);
  renameAll(map, names.every(name => /^(0|-?[1-9]\d{0,14})$/.test(name)) ? Number : String);
}

/** @param {Snapshot} draft @param {Region} region @param {Point} position */
export function placeRegion(draft, region, position) {
  const map = drawn(draft);
  map.positions = {...map.positions, [region]: rounded(position)};
  tidy(map);
}

/** @param {Snapshot} draft @param {Region} region @param {string} name */
export function renameRegion(draft, region, name) {
  const map = drawn(draft);
  renameAll(map, other => (String(other) === String(region) ? name : other));
  tidy(map);
}

/** @param {Snapshot} draft @param {Region} region neither the start nor the end */
export function removeRegion(draft, region) {
  setRole(draft, region, 'mine', false);
  setRole(draft, region, 'village', false);
  setTerrain(draft, region, undefined);
  const map = drawn(draft),
    avoids = (/** @type {unknown[]} */ [a, b]) => a !== region && b !== region;
  map.edges = map.edges.filter(avoids);
  map.one_way &&= map.one_way.filter(avoids);
  map.sites = withEntry(map.sites, region, undefined);
  delete map.positions[region];
  tidy(map);
}

/** @param {Snapshot} draft @param {Region} a @param {Region} b */
export function toggleBorder(draft, a, b) {
  const map = drawn(draft),
    index = map.edges.findIndex(joins(a, b));
  if (index < 0) map.edges.push([a, b]);
  else map.edges.splice(index, 1);
  map.one_way &&= map.one_way.filter(pair => !joins(a, b)(pair));
  tidy(map);
}

/** @param {Snapshot} draft @param {number} index of the edge @param {any} length as typed */
export function setLength(draft, index, length) {
  const {edges} = drawn(draft),
    [a, b] = edges[index];
  edges[index] = length === undefined || length === 1 ? [a, b] : [a, b, length];
}

/** @param {Snapshot} draft @param {Region} from @param {Region} to @param {boolean} isOneWay */
export function setDirection(draft, from, to, isOneWay) {
  const map = drawn(draft);
  map.one_way = (map.one_way ?? []).filter(pair => !joins(from, to)(pair));
  if (isOneWay) map.one_way.push([from, to]);
}

/** @param {LevelMap} map @param {Region} region @param {string} key @param {unknown} value */
function setTerm(map, region, key, value) {
  map.sites = withEntry(map.sites, region, withEntry(siteOf(map, region), key, value));
}

/** @param {Snapshot} draft @param {Region} region @param {string} role @param {boolean} has */
export function setRole(draft, region, role, has) {
  // A layout runs from the start to the end, and would turn with them.
  const map = draft.level.map.grid ? draft.level.map : drawn(draft);
  if (role === 'start' || role === 'end') {
    map[role] = region;
    if (draft.level.rules.round_trip) map.start = map.end = region;
    return;
  }
  const list = role === 'mine' ? 'mines' : 'villages';
  map[list] = [...map[list].filter(other => other !== region), ...(has ? [region] : [])];
  if (!has)
    for (const key of role === 'mine' ? ['income', 'yield'] : ['prices'])
      setTerm(map, region, key, undefined);
}

/** @param {Snapshot} draft @param {Region} region @param {string} role */
export const toggleRole = (draft, region, role) =>
  setRole(draft, region, role, !rolesOf(draft.level.map, region).includes(role));

/** The region keeps its role when its last term is cleared. @param {Snapshot} draft @param {Region} region @param {string[]} keys within the site @param {unknown} value */
export function setSite(draft, region, [key, good], value) {
  setRole(draft, region, key === 'prices' ? 'village' : 'mine', true);
  const {map} = draft.level;
  setTerm(map, region, key, good === undefined ? value : withEntry(siteOf(map, region)?.[key], good, value));
}

/** @param {Snapshot} draft @param {Region} region @param {string | undefined} name */
export function setTerrain(draft, region, name) {
  for (const [other, terrain] of Object.entries(draft.level.map.terrains ?? {})) {
    terrain.regions = terrain.regions.filter((/** @type {Region} */ member) => member !== region);
    if (other === name) terrain.regions.push(region);
  }
}
