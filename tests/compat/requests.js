// The requests that both programs get: the release's own examples and stored levels, and what those leave out.
import {releasedFile} from './release.js';

export const description = JSON.parse(releasedFile('build/openapi.json'));

const examples = Object.entries(description.paths).flatMap(([path, {post}]) =>
  Object.values(post?.requestBody.content['application/json'].examples ?? {}).map(({value}) => [
    path.slice(1),
    value,
  ]),
);

const stored = (name, every) =>
  releasedFile(`tests/cases/${name}.jsonl`)
    .trim()
    .split('\n')
    .filter((_, i) => i % every === 0)
    .map(line => ['solve', JSON.parse(line).level]);

export const walk = [{buy: {water: 50, food: 40}}, {region: 25}, {region: 26}, {region: 27}];
const chain = {
  probabilities: {sunny: 0.5, hot: 0.5},
  known: ['hot'],
  transitions: {
    sunny: {sunny: 0.8, hot: 0.2},
    hot: {sunny: 0.3, hot: 0.6, sandstorm: 0.1},
    sandstorm: {hot: 1},
  },
};
const onMap = map => [
  'solve',
  {map: {start: 1, end: 3, ...map}, weather: Array(6).fill('hot'), options: {extras: ['level']}},
];
const played = plan => ['simulate', {level: 1, plan}];

const answered = [
  ['solve', {level: 2}],
  ['solve', {level: 1, plan: walk}],
  ['solve', {level: 5, players: 1, options: {method: 'milp', time_limit_ms: 1e9}}],
  ['solve', {level: 1, rules: {deadline: 2}}],
  ['solve', {level: 3, weather: chain, rules: {village_purchase: 'evening', failure_penalty: 20000}}],
  ['solve', {level: 4, rules: {initial_funds: 2500, load_limit: 600, deadline: 18}}],
  ['solve', {level: 5, options: {concept: 'cooperative'}}],
  ['solve', {level: 5, players: 3}],
  onMap({neighbours: {1: [2], 2: [1, 3], 3: []}}),
  onMap({
    matrix: [
      [0, 2, 0],
      [2, 0, 1],
      [0, 1, 0],
    ],
  }),
  onMap({grid: {shape: 'hex', cells: ['111', '010']}, mines: [5]}),
  onMap({
    edges: [
      [1, 2],
      [3, 4],
    ],
  }),
  played([walk[0], {region: 27}]),
  played([walk[0], {action: 'mine'}]),
  played([walk[0], {region: 25, buy: {water: 1}}]),
  played([{buy: {water: 500, food: 1}}]),
  played(walk.slice(0, 2)),
  ['advise', {level: 3, today: 'hot'}],
  ['advise', {level: 5}],
  ['advise', {level: 1, day: 22, state: {region: 9, stock: {water: 1, food: 1}, funds: 7000}}],
  ['routes', {level: 2, via: [30], limit: 3}],
  ['routes', {map: {grid: {rows: 40, columns: 40}}, from: 1, to: 1600, limit: 0, lengths: 'positions'}],
  ['tactics', {level: 2, from: [1], to: [64]}],
  ['games', {games: [{heap: 1}, {heap: 1}, {heap: 3}], misere: true}],
  ['games', {games: [{moves: {a: ['b'], b: ['a']}, position: 'a'}]}],
  ['puzzles', {board: ['AA#.'], target: 'A'}],
];

const refused = [
  ['solve', '{"level": '],
  ['solve', {level: 1, rules: {load_limt: 5}}],
  ['solve', {level: 1, rules: {load_limit: -1}}],
  ['simulate', {level: 1, plan: [{region: 'nowhere'}]}],
  ['advise', {level: 3, today: 'foggy'}],
  ['sweep', {level: 1, vary: 5}],
  ['export', {level: 1, format: 5}],
  ['routes', {level: 1, to: 99}],
  ['tactics', {level: 1, zone: [99]}],
  ['games', {games: [{heap: -1}]}],
  ['puzzles', {board: ['AA.'], target: 'B'}],
];

/** @type {[operation: string, body: any][]} */
export const requests = [
  ...examples,
  ...answered,
  ...refused,
  ...stored('known-weather', 6),
  ...stored('forecast', 5),
];
