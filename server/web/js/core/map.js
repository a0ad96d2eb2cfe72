// The map, its routes and the travellers.
/** @import {Place, Point, Region} from './types.js' */
import {byId, html, inputById, keepFocus, replace, rove, svg} from './dom.js';
import {measureMap} from './geometry.js';
import {t} from './language.js';
import {edit, journeys, on, plays, store} from './store.js';

const ROLES = ['start', 'end', 'mine', 'village'],
  SMALLEST_LABELLED = 6,
  LANE = 4.5;

/** @type {ReturnType<typeof measureMap>} */
let frame;
/** @type {{walked: Element, pin: SVGElement, points: Point[], legs: string[]}[]} */
let travellers = [];

/** @param {Region} region */
function rolesOf(region) {
  const {start, end, mines, villages} = store.level.map;
  const has = [region === start, region === end, mines.includes(region), villages.includes(region)];
  return ROLES.filter((_, i) => has[i]);
}

/** @param {Region} region */
function changeRole(region) {
  const tool = inputById('tool').value;
  edit(({map}) => {
    if (tool === 'start' || tool === 'end') {
      map[tool] = region;
      return;
    }
    const wasMine = map.mines.includes(region),
      wasVillage = map.villages.includes(region);
    map.mines = map.mines.filter(other => other !== region).concat(wasMine || wasVillage ? [] : [region]);
    map.villages = map.villages
      .filter(other => other !== region)
      .concat(wasMine && !wasVillage ? [region] : []);
  });
}

/** @param {Point} centre @param {string} className */
function ground([x, y], className) {
  const {grid} = store.level.map,
    hex = grid?.shape === 'hex';
  if (!grid) return svg('circle', {cx: x, cy: y, r: frame.radius, class: className});
  const sides = hex ? 6 : 4,
    reach = frame.cell / Math.sqrt(hex ? 3 : 2);
  const corners = Array.from({length: sides}, (_, i) => ((i + 0.5) * 2 * Math.PI) / sides);
  return svg('polygon', {
    points: corners.map(angle => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]).join(' '),
    class: className,
  });
}

/** @param {Region} region */
function drawRegion(region) {
  const roles = rolesOf(region),
    name = [`${t('region')} ${region}`, ...roles.map(role => t(role))].join(', ');
  const press = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    changeRole(region);
  };
  return svg(
    'g',
    {
      class: 'region',
      role: 'button',
      'aria-label': name,
      'data-key': `region ${region}`,
      click: () => changeRole(region),
      keydown: press,
    },
    svg('title', {}, name),
    ground(frame.locate({region}), `ground ${roles.length ? `role-${roles[0]}` : ''}`),
  );
}

/** @param {Region} region */
function drawName(region) {
  const [x, y] = frame.locate({region}),
    size = frame.radius * 0.85,
    badge = rolesOf(region)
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

/** @param {Place[]} places */
function drawDiscs(places) {
  return frame.radius < SMALLEST_LABELLED
    ? []
    : [...new Set(places.map(place => place.region))].map(region => {
        const [cx, cy] = frame.locate({region});
        return svg('circle', {cx, cy, r: frame.radius * 0.8, class: 'disc'});
      });
}

/** @param {[Region, Region, number?]} edge */
function drawBorder([a, b, length]) {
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

/** Each player keeps to a lane, so that a shared road shows them all. @param {Place[]} places @param {number} who @param {number} count */
function drawTraveller(places, who, count) {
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

/** @param {import('./types.js').Crowd} crowd */
function drawCrowd(crowd) {
  const [x, y] = frame.locate(crowd),
    [fromX, fromY] = crowd.from === undefined ? [x, y] : frame.locate({region: crowd.from});
  return svg('circle', {
    cx: (x + fromX) / 2,
    cy: (y + fromY) / 2,
    r: frame.radius + (crowd.kind === 'road' ? -4 : 9),
    class: 'crowd',
  });
}

/** @param {number} count */
function drawLegend(count) {
  const line = (/** @type {string} */ className) =>
    svg('svg', {viewBox: '0 0 34 8'}, svg('path', {d: 'M2 4H32', class: className}));
  replace(
    byId('legend'),
    ROLES.map(role => html('span', {}, html('b', {class: `role-${role}`}, t(`${role}Badge`)), t(role))),
    count > 1 &&
      plays().map((_, who) => html('span', {}, line(`route player-${who}`), t('playerNumber', who + 1))),
    Boolean(store.solution?.mixture) && html('span', {}, line('route player-0'), t('likeliest')),
    Boolean(store.solution?.crowding?.length) &&
      html(
        'span',
        {},
        svg(
          'svg',
          {viewBox: '0 0 20 20', class: 'ring'},
          svg('circle', {cx: 10, cy: 10, r: 9, class: 'crowd'}),
        ),
        t('crowded'),
      ),
  );
}

function follow() {
  for (const {walked, pin, points, legs} of travellers) {
    const [x, y] = points[Math.min(store.day, points.length - 1)];
    walked.setAttribute('d', legs.slice(0, store.day).join(''));
    pin.style.transform = `translate(${x}px, ${y}px)`;
  }
}

function draw() {
  const paths = journeys();
  const drawn = (travellers = paths.map((places, who) => drawTraveller(places, who, paths.length)));
  const regions = frame.regions.map(drawRegion);
  const routes = svg(
    'g',
    {class: 'routes'},
    drawn.flatMap(({ahead, walked}) => [ahead, walked]),
  );
  // A route passes under circles. Cells would hide it, so there it passes under a disc behind each name.
  const layers = store.level.map.grid
    ? [...regions, routes, ...drawDiscs(paths.flat())]
    : [...(store.geometry.edges ?? []).flatMap(drawBorder), routes, ...regions];
  rove(regions);
  keepFocus(() =>
    replace(
      byId('map'),
      svg(
        'svg',
        {viewBox: `0 0 ${frame.width} ${frame.height}`, role: 'group', 'aria-label': t('journey')},
        layers,
        svg('g', {class: 'routes'}, (store.solution?.crowding ?? []).map(drawCrowd)),
        svg('g', {class: 'names'}, frame.regions.flatMap(drawName)),
        svg(
          'g',
          {class: 'travellers'},
          drawn.map(({pin}) => pin),
        ),
      ),
    ),
  );
  drawLegend(paths.length);
  follow();
}

on(['loaded'], () => {
  frame = measureMap(store.geometry, store.level.map.grid);
});
on(['edited', 'shown'], draw);
on(['day'], follow);
