// Plots the best result against one rule.
import {byId, html, inputById, replace, svg} from '../core/dom.js';
import {amount, t} from '../core/language.js';
import {axes, figure} from '../core/plot.js';
import {clearProblems, hasProblem, showProblem} from '../core/problems.js';
import {furtherFields, mainFields, valueAt} from '../editor/rules.js';
import {solve} from '../core/session.js';
import {on, store} from '../core/store.js';
import {tabListeners} from '../core/tabs.js';
import {work} from '../core/work.js';

/** @typedef {{values: number[], objective: number | null, route_changed: boolean}} SweepPoint */

const panel = byId('panel-sweep'),
  choice = /** @type {HTMLSelectElement} */ (byId('sweep-pointer'));

function suggestRange() {
  const value = Number(valueAt(choice.value) ?? 0),
    points = Array.isArray(store.level.weather) ? 40 : 8;
  const step = value > 1 ? Math.max(1, Math.round(value / points)) : 0.05,
    from = value > 1 ? Math.ceil(value / 2) : 0;
  const range = {
    from,
    to: choice.value.endsWith('deadline') ? value : from + step * (value > 1 ? Math.min(points, value) : 10),
    step,
  };
  for (const [key, number] of Object.entries(range)) inputById(`sweep-${key}`).value = String(number);
}

function offerParameters() {
  replace(
    choice,
    [...mainFields(), ...furtherFields()]
      .filter(field => !field.choices)
      .map(({pointer, label}) => html('option', {value: pointer}, label)),
  );
  suggestRange();
}

/** The line breaks where there is no answer. @param {SweepPoint[]} points @param {string} label */
function plot(points, label) {
  const answered = points.filter(point => point.objective !== null);
  if (!answered.length) return html('p', {}, t('noPoints'));
  const {frame, x, y} = axes(
    points.map(point => point.values[0]),
    answered.map(point => Number(point.objective)),
    560,
    230,
  );
  const at = (/** @type {SweepPoint} */ point) => `${x(point.values[0])} ${y(Number(point.objective))}`;
  const path = points.map((point, i) =>
    point.objective === null
      ? ''
      : `${typeof points[i - 1]?.objective === 'number' ? 'L' : 'M'}${at(point)} h0`,
  );
  frame.append(
    svg('path', {d: path.join(' '), class: 'series player-0'}),
    ...answered
      .filter(point => point.route_changed)
      .map(point =>
        svg(
          'path',
          {d: `M${at(point)} m0 -5 l5 5 l-5 5 l-5 -5 z`, class: 'change'},
          svg('title', {}, `${point.values[0]}: ${amount(point.objective)}`),
        ),
      ),
  );
  return figure(
    frame,
    `${t(Array.isArray(store.level.weather) ? 'finalFunds' : 'expected')} ~ ${label}`,
    t('routeChanges'),
  );
}

async function sweep() {
  const [from, to, step] = ['from', 'to', 'step'].map(key => inputById(`sweep-${key}`).value),
    label = choice.selectedOptions[0].text;
  clearProblems(panel);
  try {
    const reply = await work('sweep', {
      ...store.level,
      options: {},
      vary: [{pointer: choice.value, from, to, step}],
    });
    replace(
      byId('sweep-plot'),
      plot(reply.points, label),
      reply.stopped && html('p', {class: 'quiet'}, `${t('stopped')}: ${t(reply.stopped)}`),
    );
  } catch (error) {
    showProblem(error, [panel]);
    if (/** @type {Error} */ (error).name === 'AbortError') return;
  }
  // The sweep may have cancelled a solve.
  if (document.body.classList.contains('stale')) solve();
}

panel.addEventListener('submit', sweep);
choice.addEventListener('input', suggestRange);
tabListeners.push(name => name === 'sweep' && store.level && offerParameters());
on(['loaded'], offerParameters);
on(['loaded', 'edited'], () => replace(byId('sweep-plot')));
on(['language'], () => hasProblem(panel) && sweep());
