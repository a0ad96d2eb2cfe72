// What can be done to a map. Each function changes a draft, and leaves every key that names a region in step.
/** @import {LevelMap, Point, Region, Snapshot} from '../../core/types.js' */
import {mapOf} from '../../core/document.js';
import {joins, positionsOf, regionsOf} from '../../core/geometry.js';
import {rolesOf, siteOf} from '../../core/regions.js';

/** @typedef {LevelMap & Required<Pick<LevelMap, 'edges' | 'positions'>>} DrawnMap */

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

/** @param {Record<string, any>} object by region @param {(region: Region) => Region} nameOf */
const rekeyed = (object, nameOf) =>
  Object.fromEntries(Object.entries(object).map(([region, value]) => [nameOf(region), value]));

/** @param {LevelMap} map @param {(region: Region) => Region} nameOf */
function renameRoles(map, nameOf) {
  [map.start, map.end] = [map.start, map.end ?? map.start].map(nameOf);
  map.mines = map.mines.map(nameOf);
  map.villages = map.villages.map(nameOf);
  map.sites &&= rekeyed(map.sites, nameOf);
}

/** @param {DrawnMap} map @param {(region: Region) => Region} nameOf */
function renameAll(map, nameOf) {
  for (const pair of [...map.edges, ...(map.one_way ?? [])])
    [pair[0], pair[1]] = [nameOf(pair[0]), nameOf(pair[1])];
  for (const terrain of Object.values(map.terrains ?? {})) terrain.regions = terrain.regions.map(nameOf);
  map.positions = rekeyed(map.positions, nameOf);
  renameRoles(map, nameOf);
}

/** The map, for a change of roles. A layout runs from the start to the end, and would turn with them. @param {Snapshot} draft */
const heldStill = draft => (draft.level.map.grid ? draft.level.map : drawn(draft));

/** The two regions exchange their roles and terms. @param {Snapshot} draft @param {Region} a @param {Region} b */
export function swapRoles(draft, a, b) {
  renameRoles(heldStill(draft), region =>
    String(region) === String(a) ? b : String(region) === String(b) ? a : region,
  );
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

/** @param {Snapshot} draft @param {number} index of the edge @param {[Region, Region][]} ways those that are listed, if it is not an ordinary border */
export function setWays(draft, index, ways) {
  const map = drawn(draft),
    [a, b, length = 1] = map.edges[index];
  map.one_way = [
    ...(map.one_way ?? []).filter(pair => !joins(a, b)(pair)),
    ...ways.map(
      ([from, to]) =>
        /** @type {[Region, Region, number?]} */ (ways.length > 1 ? [from, to, length] : [from, to]),
    ),
  ];
}

/** @param {Snapshot} draft @param {number} index in `one_way` @param {any} length as typed */
export function setWayLength(draft, index, length) {
  const way = draft.level.map.one_way?.[index];
  if (way) way[2] = length ?? 1;
}

/** @param {LevelMap} map @param {Region} region @param {string} key @param {unknown} value */
function setTerm(map, region, key, value) {
  map.sites = withEntry(map.sites, region, withEntry(siteOf(map, region), key, value));
}

/** @param {Snapshot} draft @param {Region} region @param {string} role @param {boolean} has */
export function setRole(draft, region, role, has) {
  const map = heldStill(draft);
  if (role === 'start' || role === 'end') {
    map[role] = region;
    if (draft.level.rules.round_trip) map.start = map.end = region;
    return;
  }
  const list = role === 'mine' ? 'mines' : 'villages';
  map[list] = [...map[list].filter(other => other !== region), ...(has ? [region] : [])];
  if (has) return;
  for (const key of role === 'mine' ? ['income', 'yield', 'lasts'] : ['prices'])
    setTerm(map, region, key, undefined);
  if (!rolesOf(map, region).some(other => other === 'mine' || other === 'village'))
    setTerm(map, region, 'open', undefined);
}

/** @param {Snapshot} draft @param {Region} region @param {string} role */
export const toggleRole = (draft, region, role) =>
  setRole(draft, region, role, !rolesOf(draft.level.map, region).includes(role));

/** The region keeps its role when its last term is cleared. @param {Snapshot} draft @param {Region} region @param {string[]} keys within the site @param {unknown} value */
export function setSite(draft, region, [key, good], value) {
  if (key !== 'open') setRole(draft, region, key === 'prices' ? 'village' : 'mine', true);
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
