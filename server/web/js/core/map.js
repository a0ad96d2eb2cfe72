// A picture of a level's map, with any journeys on it. Each view draws its own.
/** @import {Crowd, LevelMap, Place, Point, Region, Snapshot} from './types.js' */
import {mapOf} from './document.js';
import {html, rove, svg} from './dom.js';
import {measureMap} from './geometry.js';
import {t} from './language.js';

/** @typedef {ReturnType<typeof measureMap>} Frame */

/**
 * @typedef {object} MapOptions
 * @property {object} [camera] the view's own object, in which the map keeps its zoom between redraws
 * @property {Place[][]} [journeys] each traveller's place by day
 * @property {string[]} [names] of the journeys, for the legend
 * @property {Crowd[]} [crowding]
 * @property {(region: Region) => void} [onRegion] without it, a click does nothing
 * @property {(region: Region) => string} [classOf] more classes for a region
 */

const ROLES = ['start', 'end', 'mine', 'village'],
  SMALLEST_LABELLED = 6,
  LANE = 4.5;

/** @param {LevelMap} map @param {Region} region */
export function rolesOf({start, end, mines, villages, sites}, region) {
  const site = sites?.[region] ?? {};
  const has = [
    region === start,
    region === end,
    mines.includes(region) || 'income' in site || 'yield' in site,
    villages.includes(region) || 'prices' in site,
  ];
  return ROLES.filter((_, i) => has[i]);
}

/** @param {LevelMap} map @param {Frame} frame @param {Point} centre @param {string} className */
function ground({grid}, frame, [x, y], className) {
  const hex = grid?.shape === 'hex';
  if (!grid) return svg('circle', {cx: x, cy: y, r: frame.radius, class: className});
  const sides = hex ? 6 : 4,
    reach = frame.cell / Math.sqrt(hex ? 3 : 2);
  const corners = Array.from({length: sides}, (_, i) => ((i + 0.5) * 2 * Math.PI) / sides);
  return svg('polygon', {
    points: corners.map(angle => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]).join(' '),
    class: className,
  });
}

/** @param {LevelMap} map @param {Frame} frame @param {Region} region @param {MapOptions} options */
function drawRegion(map, frame, region, {onRegion, classOf}) {
  const roles = rolesOf(map, region),
    name = [`${t('region')} ${region}`, ...roles.map(role => t(role))].join(', ');
  const press = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onRegion?.(region);
  };
  return svg(
    'g',
    {
      class: `region ${classOf?.(region) ?? ''}`,
      role: onRegion ? 'button' : 'img',
      'aria-label': name,
      'data-key': `region ${region}`,
      click: () => onRegion?.(region),
      keydown: press,
    },
    svg('title', {}, name),
    ground(map, frame, frame.locate({region}), `ground ${roles.length ? `role-${roles[0]}` : ''}`),
  );
}

/** @param {LevelMap} map @param {Frame} frame @param {Region} region */
function drawName(map, frame, region) {
  const [x, y] = frame.locate({region}),
    size = frame.radius * 0.85,
    badge = rolesOf(map, region)
      .map(role => t(`${role}Badge`))
      .join('');
  return [
    frame.radius >= SMALLEST_LABELLED &&
      svg('text', {x, y, 'font-size': size}, [...String(region)].slice(0, 12).join('')),
    badge &&
      svg(
        'text',
        {
          x: x + frame.radius * 1.1,
          y: y + frame.radius * 1.1,
          'font-size': Math.max(size * 1.1, 9),
          class: 'badge',
        },
        badge,
      ),
  ];
}

/** @param {Frame} frame @param {Place[]} places */
function drawDiscs(frame, places) {
  return frame.radius < SMALLEST_LABELLED
    ? []
    : [...new Set(places.map(place => place.region))].map(region => {
        const [cx, cy] = frame.locate({region});
        return svg('circle', {cx, cy, r: frame.radius * 0.8, class: 'disc'});
      });
}

/** @param {Frame} frame @param {[Region, Region, number?]} edge */
function drawBorder(frame, [a, b, length]) {
  const [x1, y1] = frame.locate({region: a}),
    [x2, y2] = frame.locate({region: b});
  return [
    svg('line', {x1, y1, x2, y2, class: 'border'}),
    length && svg('text', {x: (x1 + x2) / 2, y: (y1 + y2) / 2 - 4, 'font-size': 11}, length),
  ];
}

/** A day's walk, moved sideways. Both directions move to the same side. @param {Point} from @param {Point} to @param {number} shift */
function leg([x, y], [farX, farY], shift) {
  const dx = farX - x,
    dy = farY - y,
    scale = (shift * Math.sign(dx || dy)) / Math.hypot(dx, dy);
  return dx || dy ? `M${x - dy * scale} ${y + dx * scale}l${dx} ${dy}` : '';
}

/** Each player keeps to a lane, so that a shared road shows them all. @param {Frame} frame @param {Place[]} places @param {number} who @param {number} count */
function drawTraveller(frame, places, who, count) {
  const shift = (who - (count - 1) / 2) * LANE,
    className = `player-${who}`;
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
function drawCrowd(frame, crowd) {
  const [x, y] = frame.locate(crowd),
    [fromX, fromY] = crowd.from === undefined ? [x, y] : frame.locate({region: crowd.from});
  return svg('circle', {
    cx: (x + fromX) / 2,
    cy: (y + fromY) / 2,
    r: frame.radius + (crowd.kind === 'road' ? -4 : 9),
    class: 'crowd',
  });
}

/** @param {MapOptions} options */
function drawLegend({names = [], crowding = []}) {
  const line = (/** @type {number} */ who) =>
    svg('svg', {viewBox: '0 0 34 8'}, svg('path', {d: 'M2 4H32', class: `route player-${who}`}));
  const ring = svg(
    'svg',
    {viewBox: '0 0 20 20', class: 'ring'},
    svg('circle', {cx: 10, cy: 10, r: 9, class: 'crowd'}),
  );
  return html(
    'div',
    {class: 'legend'},
    ROLES.map(role => html('span', {}, html('b', {class: `role-${role}`}, t(`${role}Badge`)), t(role))),
    names.map((name, who) => html('span', {}, line(who), name)),
    crowding.length > 0 && html('span', {}, ring, t('crowded')),
  );
}

/** The travellers stand at their journeys' ends until `showDay` moves them. @param {Snapshot} snapshot @param {MapOptions} [options] */
export function drawMap(snapshot, options = {}) {
  const map = mapOf(snapshot),
    frame = measureMap(map, map.grid),
    {journeys = [], crowding = []} = options;
  const travellers = journeys.map((places, who) => drawTraveller(frame, places, who, journeys.length));
  const regions = frame.regions.map(region => drawRegion(map, frame, region, options));
  const routes = svg(
    'g',
    {class: 'routes'},
    travellers.flatMap(({ahead, walked}) => [ahead, walked]),
  );
  // A route passes under circles. Cells would hide it, so there it passes under a disc behind each name.
  const layers = map.grid
    ? [...regions, routes, ...drawDiscs(frame, journeys.flat())]
    : [...(map.edges ?? []).flatMap(edge => drawBorder(frame, edge)), routes, ...regions];
  if (options.onRegion) rove(regions);
  const picture = svg(
    'svg',
    {viewBox: `0 0 ${frame.width} ${frame.height}`, role: 'group', 'aria-label': t('journey')},
    layers,
    svg(
      'g',
      {class: 'routes'},
      crowding.map(crowd => drawCrowd(frame, crowd)),
    ),
    svg(
      'g',
      {class: 'names'},
      frame.regions.flatMap(region => drawName(map, frame, region)),
    ),
    svg(
      'g',
      {class: 'travellers'},
      travellers.map(({pin}) => pin),
    ),
  );

  /** @param {number} day */
  function showDay(day) {
    for (const {walked, pin, points, legs} of travellers) {
      const [x, y] = points[Math.min(day, points.length - 1)];
      walked.setAttribute('d', legs.slice(0, day).join(''));
      pin.style.transform = `translate(${x}px, ${y}px)`;
    }
  }
  showDay(Infinity);
  return {element: html('div', {class: 'map'}, picture, drawLegend(options)), picture, showDay};
}
