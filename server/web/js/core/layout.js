// Positions for a map that has none, by stress majorisation: drawn distances approach walking distances.
/** @import {Point} from './types.js' */

// Each round costs regions squared, so a large map keeps its first estimate.
const MOST_PAIR_STEPS = 2e7,
  MOST_ROUNDS = 300;

/** Parts with no path between them are put just beyond the farthest. @param {number[][]} near @param {number} source */
function distancesFrom(near, source) {
  const distance = near.map(() => -1),
    queue = [source];
  distance[source] = 0;
  for (const region of queue) {
    for (const next of near[region].filter(other => distance[other] < 0)) {
      distance[next] = distance[region] + 1;
      queue.push(next);
    }
  }
  const beyond = distance[queue[queue.length - 1]] + 1;
  return distance.map(steps => (steps < 0 ? beyond : steps));
}

/** Across, from start to end; down, between two regions far from both. @param {number[][]} near @param {number} start @param {number} end */
function firstEstimate(near, start, end) {
  const pivots = [distancesFrom(near, start), distancesFrom(near, end)];
  while (pivots.length < 4) {
    const nearest = near.map((_, i) => Math.min(...pivots.map(pivot => pivot[i])));
    pivots.push(distancesFrom(near, nearest.indexOf(Math.max(...nearest))));
  }
  const [a, b, c, d] = pivots;
  return near.map(
    (_, i) =>
      /** @type {Point} */ ([
        (a[i] - b[i]) / 2 + Math.cos(i * 2.4) / 4,
        (c[i] - d[i]) / 2 + Math.sin(i * 2.4) / 4,
      ]),
  );
}

/** @param {Point[]} points @param {number} i @param {number[]} wanted @returns {Point} */
function settle(points, i, wanted) {
  let x = 0,
    y = 0,
    total = 0;
  points.forEach(([otherX, otherY], j) => {
    if (j === i) return;
    const dx = points[i][0] - otherX,
      dy = points[i][1] - otherY;
    const weight = wanted[j] ** -2,
      stretch = wanted[j] / (Math.sqrt(dx * dx + dy * dy) || 1);
    x += weight * (otherX + dx * stretch);
    y += weight * (otherY + dy * stretch);
    total += weight;
  });
  return total ? [x / total, y / total] : points[i];
}

/** @param {number[][]} near each region's neighbours @param {number} start @param {number} end */
export function arrange(near, start, end) {
  const points = firstEstimate(near, start, end),
    rounds = Math.min(MOST_ROUNDS, Math.floor(MOST_PAIR_STEPS / near.length ** 2));
  const distances = rounds > 5 ? near.map((_, i) => distancesFrom(near, i)) : [];
  for (let round = 0; round < rounds; round++)
    distances.forEach((wanted, i) => {
      points[i] = settle(points, i, wanted);
    });
  return points;
}
