// The comparison itself: it must refuse each kind of break, and allow each change that the API allows.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {breaks} from './compare.js';

const proven = {
  kind: 'known',
  status: 'optimal',
  objective: 100,
  bound: 100,
  arrival_day: 1,
  stopped: null,
  strategy: {
    route: [1, 2],
    plan: [
      {day: 0, region: 1, buy: {water: 1}},
      {day: 1, region: 2},
    ],
  },
  warnings: [{code: 'one_way', message: 'Old words', pointer: '/map'}],
  stats: {nodes: 5},
};
const unproven = {
  kind: 'forecast',
  status: 'feasible',
  objective: 100,
  bound: 120,
  warnings: [{code: 'funds_bind'}],
};
const forecast = {
  kind: 'forecast',
  status: 'optimal',
  objective: 100,
  outcomes: {mean: 100, quantiles: [{funds: 90}]},
};

for (const [name, old, change] of [
  ['a new field', proven, {extra: 1}],
  ['other stats', proven, {stats: {}}],
  ['other wording', proven, {warnings: [{code: 'new'}, {...proven.warnings[0], message: 'New words'}]}],
  [
    'an equal plan',
    proven,
    {
      strategy: {
        route: [1, 3],
        plan: [
          {day: 0, region: 1},
          {day: 1, region: 3},
        ],
      },
    },
  ],
  ['another sample', forecast, {outcomes: {mean: 100, quantiles: [{funds: 91}, {funds: 95}]}}],
  ['a better answer', unproven, {objective: 110}],
  ['a proof', unproven, {status: 'optimal', bound: 100, warnings: []}],
])
  test(`The comparison allows ${name}`, () =>
    assert.deepEqual(breaks('solve', old, {...old, ...change}), []));

for (const [name, old, change] of [
  ['another optimum', proven, {objective: 100.01}],
  ['a later arrival', proven, {arrival_day: 2}],
  ['a lost proof', proven, {status: 'feasible'}],
  ['a lost null', proven, {stopped: undefined}],
  ['a lost warning', proven, {warnings: []}],
  ['a number as text', proven, {bound: '100'}],
  ['a field lost from a plan', proven, {strategy: {route: [1, 2], plan: [{day: 0, region: 1}, {region: 2}]}}],
  ['another exact mean', forecast, {outcomes: {...forecast.outcomes, mean: 101}}],
  ['a worse answer', unproven, {objective: 99}],
  ['an answer past the old bound', unproven, {objective: 121}],
  ['a lost answer', unproven, {status: 'unknown'}],
  ['a field lost from an unproven answer', unproven, {bound: undefined}],
])
  test(`The comparison refuses ${name}`, () =>
    assert.equal(breaks('solve', old, {...old, ...change}).length, 1));
