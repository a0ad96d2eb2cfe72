// A map's regions and borders, with their names and marks.
/** @import {Frame} from './geometry.js' */
/** @import {MapOptions} from './map.js' */
/** @import {LevelMap, Place, Point, Region} from './types.js' */
import {svg} from './dom.js';
import {joins} from './geometry.js';
import {shortNames} from './labels.js';
import {amount, inWords, t} from './language.js';

export const ROLES = ['start', 'end', 'mine', 'village'],
  SITE_MARK = '*';

const SMALLEST_LABELLED = 8,
  LONGEST_INSIDE = 4,
  TERRAIN_COLOURS = 5;

/** @param {Pick<LevelMap, 'sites'>} map @param {Region} region @returns {Record<string, any> | undefined} */
export const siteOf = ({sites = {}}, region) => (Object.hasOwn(sites, region) ? sites[region] : undefined);

/** @param {LevelMap} map @param {Region} region */
export function rolesOf(map, region) {
  const site = siteOf(map, region) ?? {};
  const has = [
    region === map.start,
    region === map.end,
    map.mines.includes(region) || 'income' in site || 'yield' in site,
    map.villages.includes(region) || 'prices' in site,
  ];
  return ROLES.filter((_, i) => has[i]);
}

/** Each has a letter as well as a colour. @param {LevelMap} map */
export const terrainsOf = map =>
  Object.entries(map.terrains ?? {}).map(([name, {regions = [], factor = 1, weather, instead}], i) => ({
    name,
    regions: new Set(regions),
    letter: String.fromCharCode(97 + (i % 26)) + (Math.floor(i / 26) || ''),
    className: `terrain-${i % TERRAIN_COLOURS}`,
    text: [inWords(name), factor !== 1 && `×${factor}`, (weather || instead) && t('withOwnWeather')]
      .filter(Boolean)
      .join(' '),
  }));

/** @param {Record<string, any>} [site] */
export const termsOf = ({income, yield: items = {}, prices = {}, lasts, open = {}} = {}) =>
  [
    income !== undefined && t('labelled', t('income'), amount(income)),
    ...Object.entries(items).map(([item, units]) => t('labelled', t('yieldOf', inWords(item)), units)),
    ...Object.entries(prices).map(([good, price]) => t('sellsAt', t(good), amount(price))),
    lasts && t('labelled', t('siteLasts'), lasts),
    open.min !== undefined && t('labelled', t('siteOpens'), open.min),
    open.max !== undefined && t('labelled', t('siteCloses'), open.max),
  ].filter(Boolean);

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

/** @param {LevelMap} map @param {Frame} frame @param {MapOptions} options */
export function drawRegions(map, frame, {onRegion, classOf}) {
  const terrains = terrainsOf(map);
  return frame.regions.map(region => {
    const roles = rolesOf(map, region),
      terrain = terrains.find(({regions}) => regions.has(region)),
      name = [t('regionNamed', region), ...roles.map(role => t(role))].join(', '),
      colour = roles.length ? `role-${roles[0]}` : (terrain?.className ?? '');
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
      svg('title', {}, [name, terrain?.text, ...termsOf(siteOf(map, region))].filter(Boolean).join('\n')),
      ground(map, frame, frame.locate({region}), `ground ${colour}`),
    );
  });
}

/** Short names stand inside their regions. Long ones stand below, and the badges take their place. @param {LevelMap} map @param {Frame} frame */
export function drawNames(map, {regions, locate, radius, cell}) {
  const terrains = terrainsOf(map),
    isLegible = radius >= SMALLEST_LABELLED,
    longest = Math.max(...regions.map(region => new Blob([String(region)]).size)),
    isBelow = !map.grid && longest > LONGEST_INSIDE,
    size = radius * (isBelow || longest > 3 ? 0.72 : 0.85),
    labels = isBelow && isLegible ? shortNames(regions.map(String), (cell * 1.15) / size) : regions;
  const corner = map.grid ? Math.min(radius * 1.1, cell * 0.3) : radius * 1.1,
    badgeShift = isBelow ? 0 : corner;
  return regions.flatMap((region, i) => {
    const [x, y] = locate({region}),
      letter = terrains.find(terrain => terrain.regions.has(region))?.letter,
      badges = rolesOf(map, region).map(role => t(`${role}Badge`));
    if (siteOf(map, region)) badges.push(SITE_MARK);
    const name = isBelow ? {y: y + radius + size * 0.7, class: 'below'} : {y},
      badge = {
        x: x + badgeShift,
        y: y + badgeShift,
        'font-size': Math.max(radius * 0.93, 11),
        class: 'badge',
      };
    return [
      isLegible && svg('text', {x, 'font-size': size, ...name}, labels[i]),
      isLegible &&
        letter &&
        svg('text', {x: x - corner, y: y - corner, 'font-size': size, class: 'terrain'}, letter),
      badges.length > 0 && svg('text', badge, badges.join('')),
    ];
  });
}

/** @param {Frame} frame @param {Place[]} places */
export function drawDiscs(frame, places) {
  return frame.radius < SMALLEST_LABELLED
    ? []
    : [...new Set(places.map(place => place.region))].map(region => {
        const [cx, cy] = frame.locate({region});
        return svg('circle', {cx, cy, r: frame.radius * 0.8, class: 'disc'});
      });
}

/** A border with a length for each way has them beside its arrows instead. @param {LevelMap} map @param {Frame} frame @param {[Region, Region, number?]} edge */
export function drawBorder({one_way: oneWay = []}, frame, [a, b, usual]) {
  if (a === b) return [];
  const length = !oneWay.some(pair => joins(a, b)(pair) && pair[2] !== undefined) && usual;
  const [x1, y1] = frame.locate({region: a}),
    [x2, y2] = frame.locate({region: b});
  return [
    svg('line', {x1, y1, x2, y2, class: 'border'}),
    length && svg('text', {x: (x1 + x2) / 2, y: (y1 + y2) / 2 - 4, 'font-size': 12, class: 'length'}, length),
  ];
}

/** An arrowhead on a one-way border, clear of the length at its middle. @param {Frame} frame @param {[Region, Region, number?]} pair */
export function drawArrow(frame, [from, to, length]) {
  const [x, y] = frame.locate({region: from}),
    [farX, farY] = frame.locate({region: to});
  const degrees = (Math.atan2(farY - y, farX - x) * 180) / Math.PI,
    reach = Math.hypot(farX - x, farY - y) - frame.radius;
  const beside = {x: x + (farX - x) * 0.66, y: y + (farY - y) * 0.66 - 6, 'font-size': 12, class: 'length'};
  return svg(
    'g',
    {},
    length && svg('text', beside, length),
    svg('path', {
      d: 'M0 0L-11 -5.5V5.5Z',
      class: 'one-way',
      transform: `translate(${x} ${y}) rotate(${degrees}) translate(${reach}) scale(${Math.max(frame.radius / 17, 0.5)})`,
    }),
  );
}
