// Zooms and pans the picture of a map. The plain wheel is left to the page.
/** @import {Fit} from './geometry.js' */
/** @import {Point, Snapshot} from './types.js' */
import {html} from './dom.js';
import {fitOf, isInside} from './geometry.js';
import {t} from './language.js';

/** @typedef {{fit: Fit, tightFit: Fit, zoom: number, leastZoom: number, centre: Point, origin: string}} Camera */
/** @typedef {{move: (event: PointerEvent) => void, drop?: (event: PointerEvent) => void, cancel?: () => void}} Drag */

const ZOOM_STEP = 1.6,
  WIDEST_CELL = 160,
  WHEEL_PIXELS_TO_DOUBLE = 200,
  LEAST_DRAG_PIXELS = 5;

/**
 * Keeps the camera as it was for the same map, and for an edit that stays in the picture. Another map is shown whole.
 * @param {Partial<Camera>} camera @param {Snapshot} snapshot @param {Point[]} points @param {boolean} isEditable
 */
export function aim(camera, snapshot, points, isEditable) {
  const tightFit = fitOf(points, Boolean(snapshot.level.map.grid), isEditable),
    origin = JSON.stringify(snapshot.origin),
    {fit} = camera;
  const isSame = JSON.stringify(tightFit) === JSON.stringify(camera.tightFit),
    isHeld = isEditable && snapshot.isEdited && fit && points.every(point => isInside(fit, point));
  if (origin !== camera.origin || !(isSame || isHeld))
    Object.assign(camera, {fit: tightFit, zoom: 1, centre: [0, 0]});
  return /** @type {Camera} */ (
    Object.assign(camera, {tightFit, origin, leastZoom: isEditable ? 1 / ZOOM_STEP : 1})
  );
}

/** @param {SVGSVGElement} picture @param {MouseEvent} event @returns {Point} */
export function pointAt(picture, {clientX, clientY}) {
  const {x, y} = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [x, y];
}

/** A press that hardly moves stays a click, and a drag is never one. @param {SVGSVGElement} picture @param {(press: PointerEvent) => Drag | undefined} start */
export function followDrags(picture, start) {
  /** @type {{press: PointerEvent, drag: Drag} | undefined} */
  let held;
  let hasMoved = false;
  picture.addEventListener('pointerdown', press => {
    const drag = press.isPrimary && press.button === 0 && start(press);
    held = drag ? {press, drag} : undefined;
    hasMoved = false;
  });
  picture.addEventListener('pointermove', event => {
    if (!held || !event.buttons) return;
    hasMoved ||= Math.hypot(event.x - held.press.x, event.y - held.press.y) >= LEAST_DRAG_PIXELS;
    if (!hasMoved) return;
    picture.setPointerCapture(event.pointerId);
    held.drag.move(event);
  });
  picture.addEventListener('pointerup', event => {
    if (hasMoved) held?.drag.drop?.(event);
    held = undefined;
  });
  picture.addEventListener('pointercancel', () => held?.drag.cancel?.());
  picture.addEventListener('click', event => hasMoved && event.stopImmediatePropagation(), true);
}

/** @param {SVGSVGElement} picture @param {Camera} camera @param {() => void} paint draws the map at the camera's zoom */
export function mountCamera(picture, camera, paint) {
  /** @param {number[]} centre */
  function look(centre) {
    const {width, height} = camera.fit,
      spare = Math.max(camera.zoom - 1, 0) / 2;
    const [x, y] = [width, height].map((side, axis) =>
      Math.max(-side * spare, Math.min(centre[axis], side * spare)),
    );
    camera.centre = [x, y];
    picture.setAttribute('viewBox', `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    picture.classList.toggle('zoomed', camera.zoom > 1);
  }

  /** @param {number} factor @param {Point} [fixed] the point that stays where it is */
  function zoomBy(factor, fixed = camera.centre) {
    const most = Math.max(WIDEST_CELL / (camera.fit.gap * camera.fit.down), ZOOM_STEP ** 3),
      zoom = Math.max(camera.leastZoom, Math.min(camera.zoom * factor, most)),
      growth = zoom / camera.zoom - 1;
    camera.zoom = zoom;
    look(camera.centre.map((value, axis) => value + fixed[axis] * growth));
    paint();
  }

  function showAll() {
    camera.fit = camera.tightFit;
    camera.zoom = 1;
    zoomBy(1);
  }

  /** @param {PointerEvent} press @returns {Drag | undefined} */
  function startPan(press) {
    if (camera.zoom <= 1) return undefined;
    const held = pointAt(picture, press);
    return {
      move: event => look(pointAt(picture, event).map((now, axis) => camera.centre[axis] + held[axis] - now)),
    };
  }

  /** @param {Point} point */
  function reveal(point) {
    const isOut = (/** @type {number} */ side, /** @type {number} */ axis) =>
      Math.abs(point[axis] - camera.centre[axis]) > side * 0.45;
    if ([camera.fit.width, camera.fit.height].some(isOut)) look(point);
  }

  // A touchpad's pinch arrives as the wheel with Ctrl.
  picture.addEventListener(
    'wheel',
    event => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointAt(picture, event));
    },
    {passive: false},
  );
  look(camera.centre);
  /** @param {string} key @param {string} text @param {() => void} click */
  const button = (key, text, click) =>
    html('button', {type: 'button', 'data-key': key, 'aria-label': t(key), title: t(key), click}, text);
  const buttons = html(
    'div',
    {class: 'zoom'},
    button('zoomOut', '−', () => zoomBy(1 / ZOOM_STEP)),
    button('zoomIn', '+', () => zoomBy(ZOOM_STEP)),
    button('wholeMap', t('wholeMap'), showAll),
  );
  return {buttons, startPan, reveal};
}
