// Travellers, their routes and their crowds, on a map.
/** @import {Frame} from './geometry.js' */
/** @import {Crowd, Place, Point} from './types.js' */
import {svg} from './dom.js';
import {playerClass} from './legend.js';

const LANE = 4.5,
  WIDEST_ROAD = 18;

/** A day's walk, moved sideways. Both directions move to the same side. @param {Point} from @param {Point} to @param {number} shift */
function leg([x, y], [farX, farY], shift) {
  const dx = farX - x,
    dy = farY - y,
    scale = (shift * Math.sign(dx || dy)) / Math.hypot(dx, dy);
  return dx || dy ? `M${x - dy * scale} ${y + dx * scale}l${dx} ${dy}` : '';
}

/** Each player keeps to a lane, so that a shared road shows them all. @param {Frame} frame @param {Place[]} places @param {number} who @param {number} count */
export function drawTraveller(frame, places, who, count) {
  const shift = (who - (count - 1) / 2) * Math.min(LANE, WIDEST_ROAD / count),
    className = playerClass(who);
  const points = places.map(frame.locate),
    legs = points.slice(1).map((to, day) => leg(points[day], to, shift));
  const pin = svg(
    'g',
    {class: `traveller ${className}`},
    svg(
      'g',
      {transform: `translate(${shift * 4} ${-frame.radius * 0.6})`},
      svg('path', {d: 'M0 0 L-7 -9 A9.5 9.5 0 1 1 7 -9 Z'}),
      svg('text', {y: -15}, count > 1 ? who + 1 : '●'),
    ),
  );
  return {
    points,
    legs,
    pin,
    ahead: svg('path', {d: legs.join(''), class: `route ahead ${className}`}),
    walked: svg('path', {class: `route ${className}`}),
  };
}

/** @param {Frame} frame @param {Crowd} crowd */
export function drawCrowd(frame, crowd) {
  const [x, y] = frame.locate(crowd),
    [fromX, fromY] = crowd.from === undefined ? [x, y] : frame.locate({region: crowd.from});
  return svg('circle', {
    cx: (x + fromX) / 2,
    cy: (y + fromY) / 2,
    r: frame.radius + (crowd.kind === 'road' ? -4 : 9),
    class: 'crowd',
  });
}
