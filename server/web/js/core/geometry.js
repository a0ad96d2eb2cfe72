// Where things go in the picture of a map. A region without borders is listed as an edge to itself.
/** @import {LevelMap, Place, Point, Region} from './types.js' */
import {arrange} from './layout.js';

/**
 * How a map's positions fit its picture, before any zoom.
 * @typedef {{middle: Point, across: number, down: number, gap: number, width: number, height: number}} Fit
 */
/** @typedef {ReturnType<typeof frameOf>} Frame */

const WIDTH = 640,
  TALLEST = 520,
  LOWEST_ROOMY = 320,
  LARGEST_RADIUS = 20,
  SAMPLED_REGIONS = 200,
  KEPT_LAYOUTS = 4;

const byName = new Intl.Collator('en', {numeric: true});

/** By the edges that they are for, oldest first. @type {Map<string, Point[]>} */
const layouts = new Map();

/** A test of whether a border is between these two, either way. @param {Region} a @param {Region} b */
export const joins = (a, b) => (/** @type {unknown[]} */ pair) =>
  (pair[0] === a && pair[1] === b) || (pair[0] === b && pair[1] === a);

/** @param {LevelMap} map */
export const regionsOf = map =>
  [...new Set((map.edges ?? []).flatMap(([a, b]) => [a, b]))].sort((a, b) =>
    byName.compare(String(a), String(b)),
  );

/** @param {LevelMap} map @param {Region[]} regions */
function layOut(map, regions) {
  const index = new Map(regions.map((region, i) => [region, i])),
    number = (/** @type {Region} */ region) => index.get(region) ?? 0;
  /** @type {number[][]} */
  const near = regions.map(() => []);
  for (const [a, b] of map.edges ?? []) {
    near[number(a)].push(number(b));
    near[number(b)].push(number(a));
  }
  return arrange(near, number(map.start), number(map.end));
}

/** The map's own positions, or a layout if any is missing. @param {LevelMap} map @returns {Map<string, Point>} */
export function positionsOf(map) {
  const regions = regionsOf(map),
    given = new Map(Object.entries(map.positions ?? {}));
  if (regions.every(region => given.has(String(region)))) return given;
  const key = JSON.stringify([map.edges, map.start, map.end]),
    points = layouts.get(key) ?? layOut(map, regions);
  layouts.set(key, points);
  if (layouts.size > KEPT_LAYOUTS) layouts.delete([...layouts.keys()][0]);
  return new Map(regions.map((region, i) => [String(region), points[i]]));
}

/** The usual distance from a region to the closest other. @param {Point[]} points */
function spacing(points) {
  const gaps = points
    .slice(0, SAMPLED_REGIONS)
    .map(([x, y]) =>
      points.reduce(
        (least, [otherX, otherY]) => Math.min(least, Math.hypot(x - otherX, y - otherY) || Infinity),
        Infinity,
      ),
    );
  const gap = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 5)];
  return Number.isFinite(gap) ? gap : 1;
}

/** @param {Point[]} points @param {boolean} isGrid @param {boolean} isRoomy leaves ground for new regions @returns {Fit} */
export function fitOf(points, isGrid, isRoomy) {
  const gap = isGrid ? 1 : spacing(points);
  const [[left, right], [top, bottom]] = [0, 1]
    .map(axis => points.map(point => point[axis]))
    .map(values => [Math.min(...values), Math.max(...values)]);
  const [wide, high] = [right - left + gap * 1.3, bottom - top + gap * 1.3];
  // A grid keeps its proportions. A drawn map may stretch a little to fill the width.
  const down = Math.min(WIDTH / wide, TALLEST / high, 110 / gap),
    across = isGrid ? down : Math.min(WIDTH / wide, down * 1.3);
  return {
    middle: [(left + right) / 2, (top + bottom) / 2],
    across,
    down,
    gap,
    // Spare width would shrink the map on a phone.
    width: Math.max(wide * across, WIDTH * (isRoomy ? 0.75 : 0.5)),
    height: Math.max(high * down + 30, isRoomy ? LOWEST_ROOMY : 0),
  };
}

/** @param {Fit} fit @param {Point} position */
export const isInside = ({middle, across, down, width, height}, [x, y]) =>
  Math.abs(x - middle[0]) * across <= width / 2 && Math.abs(y - middle[1]) * down <= height / 2;

/**
 * The picture's origin is the map's middle. A zoom spreads the regions, and leaves lines and pins their size.
 * @param {LevelMap} map @param {Map<string, Point>} positions @param {Fit} fit @param {number} zoom
 */
export function frameOf(map, positions, {middle, across, down, gap}, zoom) {
  const cell = gap * down * zoom;

  /** @param {Region} region @returns {Point} */
  function pointOf(region) {
    const [x, y] = positions.get(String(region)) ?? middle;
    return [(x - middle[0]) * across * zoom, (y - middle[1]) * down * zoom];
  }

  /** @param {Place} place @returns {Point} */
  function locate({region, toward, progress = 0}) {
    if (toward === undefined) return pointOf(region);
    const length =
      map.one_way?.find(([a, b]) => a === region && b === toward)?.[2] ??
      map.edges?.find(joins(region, toward))?.[2] ??
      1;
    const [x, y] = pointOf(region),
      [farX, farY] = pointOf(toward);
    return [x + ((farX - x) * progress) / length, y + ((farY - y) * progress) / length];
  }

  /** @param {Point} point in the picture @returns {Point} */
  const positionAt = ([x, y]) => [middle[0] + x / across / zoom, middle[1] + y / down / zoom];

  const radius = Math.min(LARGEST_RADIUS * Math.min(Math.sqrt(zoom), 1.6), cell * 0.38);
  return {regions: regionsOf(map), locate, positionAt, cell, radius};
}
