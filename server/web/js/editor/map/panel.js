// The map half of the Edit view. The chosen tool says what a click does, and the first one only selects.
/** @import {Point, Region} from '../../core/types.js' */
import './strings.js';
import {solving} from '../../core/answer.js';
import {Problem} from '../../core/api.js';
import {current, edit, isTyping, mapOf} from '../../core/document.js';
import {button, html, keepFocus, replace, rove} from '../../core/dom.js';
import {on} from '../../core/events.js';
import {fitOf, positionsOf} from '../../core/geometry.js';
import {t} from '../../core/language.js';
import {drawMap} from '../../core/map.js';
import {ROLES, rolesOf} from '../../core/regions.js';
import {keysOf, pointerTo, valueAt} from '../../core/rules.js';
import {
  freeNumber,
  placeRegion,
  regionNamed,
  removeRegion,
  swapRoles,
  toggleBorder,
  toggleRole,
} from './changes.js';
import {drawRegionForm} from './region.js';
import {drawTerrains} from './terrains.js';

const TOOLS = ['select', 'move', 'add', 'border', 'remove', ...ROLES],
  STEPS_TO_A_NEIGHBOUR = 4;

/** @type {Record<string, Point>} */
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

const camera = {},
  holder = html('div', {keydown: nudge});

let tool = 'select',
  origin = '',
  redraw = () => {};

/** A name, which outlasts a change between integers and strings. @type {string | undefined} */
let selected;

/** The key of a text on why the last click did nothing, or less than it seemed to. @type {string | undefined} */
let refusal;

const map = () => mapOf(current());
const gap = () => fitOf([...positionsOf(map()).values()], false, false).gap;

/** @param {string} name */
function takeTool(name) {
  tool = name;
  refusal = undefined;
  if (name === 'border') selected = undefined;
  redraw();
}

/** @param {Point} position */
function add(position) {
  const number = freeNumber(map());
  selected = String(number);
  edit(draft => placeRegion(draft, number, position));
}

/** At the first free place to the right of the selected region, or else of the start. */
function addBeside() {
  const positions = positionsOf(map()),
    step = gap();
  const [left, y] = positions.get(selected ?? '') ?? positions.get(String(map().start)) ?? [0, 0];
  const isTaken = (/** @type {number} */ x) =>
    [...positions.values()].some(other => Math.hypot(other[0] - x, other[1] - y) < step * 0.9);
  let x = left;
  while (isTaken(x)) x += step / 2;
  add([x, y]);
}

/** @param {Region} region @param {Point} position */
function move(region, position) {
  selected = String(region);
  edit(draft => placeRegion(draft, region, position));
}

/** A region's roles move onto another. On empty ground the region itself moves, which changes no rule. @param {Region} region @param {Point} position @param {Region} [onto] */
function drop(region, position, onto) {
  if (onto !== undefined && rolesOf(map(), region).length) {
    selected = String(onto);
    edit(draft => swapRoles(draft, region, onto));
    return;
  }
  if (onto === undefined) move(region, position);
  refusal = onto === undefined ? 'onlyRedrawn' : 'nothingToMove';
  redraw();
}

/** The names of the regions that the service's error is about: a site's, a border's two, or one in a list. */
function regionsAtFault() {
  const [part, key, place, ...rest] = keysOf(solving.error instanceof Problem ? solving.error.pointer : '');
  if (part !== 'map') return [];
  if (key === 'sites') return place === undefined ? [] : [place];
  const path = key === 'terrains' ? [key, place, ...rest] : place === undefined ? [key] : [key, place],
    value = valueAt(current().level, pointerTo('map', ...path));
  if (key === 'edges' || key === 'one_way')
    return place === undefined ? [] : (value ?? []).slice(0, 2).map(String);
  const namesRegion =
    key === 'terrains' ? rest[0] === 'regions' : ['start', 'end', 'mines', 'villages'].includes(key);
  return namesRegion && !Array.isArray(value) ? [String(value)] : [];
}

/** @param {KeyboardEvent} event */
function nudge(event) {
  const name = /** @type {HTMLElement} */ (event.target).dataset.key?.match(/^region (.*)/s)?.[1],
    arrow = ARROWS[event.key];
  if (tool !== 'move' || !event.shiftKey || !arrow || name === undefined) return;
  event.preventDefault();
  const [x, y] = positionsOf(map()).get(name) ?? [0, 0],
    step = gap() / STEPS_TO_A_NEIGHBOUR;
  move(name, [x + arrow[0] * step, y + arrow[1] * step]);
}

/** @param {Region} region */
function remove(region) {
  if (region === map().start || region === map().end) {
    refusal = 'keepsStartAndEnd';
    redraw();
    return;
  }
  edit(draft => removeRegion(draft, region));
  /** @type {HTMLElement | null} */ (holder.querySelector('.region'))?.focus({preventScroll: true});
}

/** @param {Region} region */
function useTool(region) {
  const from = tool === 'border' ? regionNamed(map(), selected) : undefined;
  refusal = undefined;
  selected = from === undefined ? String(region) : undefined;
  if (tool === 'remove') remove(region);
  else if (ROLES.includes(tool)) edit(draft => toggleRole(draft, region, tool));
  else if (from !== undefined && from !== region) edit(draft => toggleBorder(draft, from, region));
  else redraw();
}

function drawPicture() {
  const faulty = regionsAtFault();
  const {element} = drawMap(current(), {
    camera,
    isEditable: true,
    classOf: region =>
      `${String(region) === selected ? 'selected' : ''} ${faulty.includes(String(region)) ? 'faulty' : ''}`,
    onRegion: useTool,
    onGround: tool === 'add' ? add : undefined,
    onMove: tool === 'move' ? drop : undefined,
  });
  return replace(holder, element);
}

function drawTools() {
  const buttons = TOOLS.map(name =>
    button(`tool ${name}`, t(ROLES.includes(name) ? name : `tool-${name}`), () => takeTool(name), {
      'aria-pressed': String(name === tool),
    }),
  );
  rove(buttons);
  return html('div', {class: 'row map-tools', role: 'toolbar', 'aria-label': t('mapTools')}, buttons);
}

/** @param {() => void} redrawView */
export function drawMapEditor(redrawView) {
  redraw = redrawView;
  const region = regionNamed(map(), selected);
  return html(
    'section',
    {class: 'card', id: 'map-editor'},
    drawTools(),
    html(
      'p',
      {class: 'map-help', role: 'status'},
      html(
        'span',
        {class: refusal === 'onlyRedrawn' ? 'remark' : refusal ? 'error' : 'quiet'},
        t(refusal ?? `help-${tool}`),
      ),
      tool === 'add' && button('add beside', t('addBeside'), addBeside),
    ),
    drawPicture(),
    region !== undefined &&
      drawRegionForm(map(), region, {select: name => (selected = name), remove: () => remove(region)}),
    drawTerrains(map()),
  );
}

on(['level'], () => {
  refusal = undefined;
  // Another level starts with nothing selected and a harmless tool.
  if (origin !== JSON.stringify(current().origin)) [tool, selected] = ['select', undefined];
  origin = JSON.stringify(current().origin);
  // The forms are left alone while one types, but the picture follows.
  if (isTyping() && holder.isConnected) drawPicture();
});

// The wrong field is in its region's form, so that is opened, unless it would take a field from under the keyboard.
on(['refusal'], () => {
  const faulty = regionsAtFault();
  if (!faulty.length) return;
  if (faulty.includes(selected ?? '') || document.activeElement?.matches('#panel-editor input:not([type])')) {
    keepFocus(drawPicture);
    return;
  }
  selected = faulty[0];
  redraw();
});
