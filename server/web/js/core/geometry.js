// Where things go in the picture of a map.
/** @import {Level, LevelMap, Place, Point, Region} from './types.js' */
import {arrange} from './layout.js';

const WIDTH = 640,
  TALLEST = 520,
  LARGEST_RADIUS = 17,
  SAMPLED_REGIONS = 200;

/** @param {LevelMap} map @param {Region[]} regions @returns {Point[]} */
function rawPoints(map, regions) {
  const positions = new Map(Object.entries(map.positions ?? {}));
  if (regions.every(region => positions.has(String(region))))
    return regions.map(region => positions.get(String(region)) ?? [0, 0]);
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

/** @param {LevelMap} map with edges @param {Level['map']['grid']} grid */
export function measureMap(map, grid) {
  const regions = [...new Set((map.edges ?? []).flatMap(([a, b]) => [a, b]))].sort((a, b) =>
    String(a).localeCompare(String(b), 'en', {numeric: true}),
  );
  const raw = rawPoints(map, regions),
    gap = grid ? 1 : spacing(raw);
  const [[left, right], [top, bottom]] = [0, 1]
    .map(axis => raw.map(point => point[axis]))
    .map(values => [Math.min(...values), Math.max(...values)]);
  const [wide, high] = [right - left + gap * 1.3, bottom - top + gap * 1.3];
  // A grid keeps its proportions. A drawn map may stretch a little to fill the width.
  const down = Math.min(WIDTH / wide, TALLEST / high, 110 / gap),
    across = grid ? down : Math.min(WIDTH / wide, down * 1.3);
  // No spare width, which would shrink the map on a phone.
  const width = Math.max(wide * across, WIDTH / 2),
    height = high * down + 30;
  const points = new Map(
    regions.map((region, i) => [
      region,
      /** @type {Point} */ ([
        width / 2 + (raw[i][0] - (left + right) / 2) * across,
        height / 2 + 6 + (raw[i][1] - (top + bottom) / 2) * down,
      ]),
    ]),
  );
  const pointOf = (/** @type {Region} */ region) => points.get(region) ?? /** @type {Point} */ ([0, 0]);

  /** @param {Place} place @returns {Point} */
  function locate({region, toward, progress = 0}) {
    if (toward === undefined) return pointOf(region);
    const length =
      map.edges?.find(([a, b]) => (a === region && b === toward) || (b === region && a === toward))?.[2] ?? 1;
    const [x, y] = pointOf(region),
      [farX, farY] = pointOf(toward);
    return [x + ((farX - x) * progress) / length, y + ((farY - y) * progress) / length];
  }
  return {regions, locate, width, height, cell: down, radius: Math.min(LARGEST_RADIUS, gap * down * 0.38)};
}
