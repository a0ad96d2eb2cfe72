// A picture of a level's map, with any journeys on it. Each view draws its own.
/** @import {Camera} from './camera.js' */
/** @import {Frame} from './geometry.js' */
/** @import {Crowd, LevelMap, Place, Point, Region, Snapshot} from './types.js' */
import {aim, followDrags, mountCamera, pointAt} from './camera.js';
import {mapOf} from './document.js';
import {html, keepFocus, replace, rove, svg} from './dom.js';
import {frameOf, positionsOf} from './geometry.js';
import {drawCrowd, drawTraveller} from './journeys.js';
import {t} from './language.js';
import {drawLegend, letterKey, lineKey, shapeKey} from './legend.js';
import {
  ROLES,
  SITE_MARK,
  drawArrow,
  drawBorder,
  drawDiscs,
  drawNames,
  drawRegions,
  terrainsOf,
} from './regions.js';

/**
 * @typedef {object} MapOptions
 * @property {object} [camera] the view's own object, in which the map keeps its zoom between redraws
 * @property {Place[][]} [journeys] each traveller's place by day
 * @property {string[]} [names] of the journeys, for the legend
 * @property {Crowd[]} [crowding]
 * @property {(region: Region) => void} [onRegion] without it, a click does nothing
 * @property {(region: Region) => string} [classOf] more classes for a region
 * @property {boolean} [isEditable] leaves ground for new regions, and holds still from edit to edit
 * @property {(position: Point) => void} [onGround] for a click beside the regions
 * @property {(region: Region, position: Point, onto?: Region) => void} [onMove] with it, regions can be dragged, and onto others
 */

/** @param {LevelMap} map @param {MapOptions} options */
const keysOf = (map, {names = [], crowding = []}) => [
  ...ROLES.map(role => letterKey(t(role), t(`${role}Badge`), `role-${role}`)),
  ...(Object.keys(map.sites ?? {}).length ? [letterKey(t('ownTerms'), SITE_MARK)] : []),
  ...terrainsOf(map).map(({letter, className, text}) => letterKey(text, letter, className)),
  ...(map.one_way?.length ? [letterKey(t('oneWay'), '►')] : []),
  ...names.map(lineKey),
  ...(crowding.length ? [shapeKey(t('crowded'), 'm-7 0a7 7 0 1 1 0 .01', 'crowd')] : []),
];

/** @param {LevelMap} map @param {Frame} frame @param {MapOptions} options */
function drawScene(map, frame, options) {
  const {journeys = [], crowding = []} = options;
  const group = (/** @type {string} */ name, /** @type {import('./dom.js').Child[]} */ parts) =>
    svg('g', {class: name}, parts);
  const travellers = journeys.map((places, who) => drawTraveller(frame, places, who, journeys.length)),
    regions = drawRegions(map, frame, options),
    routes = group(
      'routes',
      travellers.flatMap(({ahead, walked}) => [ahead, walked]),
    );
  if (options.onRegion) rove(regions);
  // A route passes under circles. Cells would hide it, so there it passes under a disc behind each name.
  const land = map.grid
    ? [...regions, routes, ...drawDiscs(frame, journeys.flat())]
    : [
        group(
          'borders',
          (map.edges ?? []).flatMap(edge => drawBorder(map, frame, edge)),
        ),
        routes,
        ...regions,
      ];
  const layers = [
    ...land,
    group(
      'routes',
      (map.one_way ?? []).map(pair => drawArrow(frame, pair)),
    ),
    group(
      'routes',
      crowding.map(crowd => drawCrowd(frame, crowd)),
    ),
    group('names', drawNames(map, frame)),
    group(
      'travellers',
      travellers.map(({pin}) => pin),
    ),
  ];
  return {frame, layers, regions, travellers};
}

/** @param {ReturnType<typeof drawTraveller>[]} travellers @param {number} day */
function placeTravellers(travellers, day) {
  for (const {walked, pin, points, legs} of travellers) {
    const [x, y] = points[Math.min(day, points.length - 1)];
    walked.setAttribute('d', legs.slice(0, day).join(''));
    pin.style.transform = `translate(${x}px, ${y}px)`;
  }
}

/** The travellers stand at their journeys' ends until `showDay` moves them. @param {Snapshot} snapshot @param {MapOptions} [options] */
export function drawMap(snapshot, options = {}) {
  const {onGround, onMove, isEditable = false} = options;
  const map = mapOf(snapshot),
    positions = positionsOf(map),
    camera = aim(options.camera ?? {}, snapshot, [...positions.values()], isEditable),
    picture = /** @type {SVGSVGElement} */ (
      svg('svg', {role: 'group', 'aria-label': t('journey'), class: onMove && 'movable'})
    );
  /** @type {ReturnType<typeof drawScene>} */
  let scene;
  let shownDay = Infinity;

  const showDay = (/** @type {number} */ day) => placeTravellers(scene.travellers, (shownDay = day));
  const regionAt = (/** @type {Event} */ {target}) =>
    scene.frame.regions[scene.regions.findIndex(region => region.contains(/** @type {Node} */ (target)))];
  const positionAt = (/** @type {MouseEvent} */ event) => scene.frame.positionAt(pointAt(picture, event));

  /** The other region that lies under the pointer. @param {Region} dragged @param {MouseEvent} event */
  function regionUnder(dragged, event) {
    const {regions, locate, cell, radius} = scene.frame,
      [x, y] = pointAt(picture, event);
    const distance = (/** @type {Region} */ region) =>
      Math.hypot(locate({region})[0] - x, locate({region})[1] - y);
    return regions.find(
      region => region !== dragged && distance(region) < (map.grid ? cell * 0.6 : radius * 1.2),
    );
  }

  function paint(shown = positions) {
    scene = drawScene(map, frameOf(map, shown, camera.fit, camera.zoom), options);
    showDay(shownDay);
    replace(picture, scene.layers);
  }

  const {buttons, startPan, reveal} = mountCamera(picture, camera, () => keepFocus(paint));
  followDrags(picture, press => {
    const region = regionAt(press);
    if (!onMove || region === undefined) return startPan(press);
    return {
      move: event => paint(new Map(positions).set(String(region), positionAt(event))),
      drop: event => onMove(region, positionAt(event), regionUnder(region, event)),
      cancel: () => paint(),
    };
  });
  picture.addEventListener('click', event => event.target === picture && onGround?.(positionAt(event)));
  const keys = keysOf(map, options);
  const element = html(
    'div',
    {
      class: 'map',
      keyup: event => regionAt(event) !== undefined && reveal(scene.frame.locate({region: regionAt(event)})),
    },
    picture,
    html('div', {class: 'map-foot'}, drawLegend(keys), buttons),
  );
  paint();
  return {element, picture, keys, showDay};
}
