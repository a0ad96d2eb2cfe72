// A user's program, with no casts. client.js generates caravan.ts beside a copy of it.
import createClient, {type Client} from 'openapi-fetch';
import type {components, paths} from './caravan.js';

type Json = 'application/json' | 'application/problem+json';
type Caravan = Client<paths, Json>;
type Equal = <T>(found: T, expected: NoInfer<T>) => void;

function dataOf<T>({data, error}: {data?: T; error?: unknown}): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

async function playLevels(caravan: Caravan, equal: Equal) {
  const solved = dataOf(await caravan.POST('/solve', {body: {level: 1}}));
  if (solved.kind !== 'known' || !solved.strategy) throw new Error('Level 1 has a strategy in known weather');
  equal(
    [solved.status, solved.final_funds, solved.ledger[0].day, solved.ledger[0].region],
    ['optimal', 10470, 0, 1],
  );

  const verdict = dataOf(await caravan.POST('/simulate', {body: {level: 1, plan: solved.strategy.plan}}));
  equal([verdict.valid, verdict.final_funds], [true, 10470]);

  const state = {region: 26, stock: {water: 16, food: 12}, funds: 9000};
  const advice = dataOf(await caravan.POST('/advise', {body: {level: 1, day: 29, state}}));
  equal([advice.status, advice.action, advice.region], ['optimal', 'move', 27]);

  const {steps} = dataOf(await caravan.POST('/choices', {body: {level: 1, day: 29, state}}));
  equal(steps.filter(step => !step.violation).length, 5);
  equal(dataOf(await caravan.POST('/read', {body: {level: 3}})).weather?.length, 10);

  const vary = [{pointer: '/rules/load_limit', values: [100, 1200]}];
  const {points} = dataOf(await caravan.POST('/sweep', {body: {level: 1, vary}}));
  equal(
    points.map(point => point.objective),
    [null, 10470],
  );

  const rivals = dataOf(await caravan.POST('/solve', {body: {level: 5, options: {concept: 'nash'}}}));
  equal(rivals.kind === 'rivals' && rivals.players?.map(player => player.arrived), [true, true]);

  const reply = dataOf(await caravan.POST('/solve', {body: {level: 1}}));
  const table = dataOf(await caravan.POST('/render', {body: {reply, format: 'markdown'}, parseAs: 'text'}));
  equal(String(table).split('\n')[0], '**Ledger**');
  const model = dataOf(await caravan.POST('/export', {body: {level: 1}, parseAs: 'text'}));
  equal(/^Maximize/m.test(model), true);

  const {error} = await caravan.POST('/solve', {body: {level: 1, rules: {load_limit: -1}}});
  equal([error?.status, error?.pointer], [422, '/rules/load_limit']);
}

async function askOtherQuestions(caravan: Caravan, equal: Equal) {
  const map = {
    edges: [
      [1, 2],
      [2, 3],
    ],
    start: 1,
    end: 3,
  };
  equal(dataOf(await caravan.POST('/routes', {body: {map}})).routes, [[1, 2, 3]]);
  equal(dataOf(await caravan.POST('/tactics', {body: {map}})).cut, [2]);
  equal(dataOf(await caravan.POST('/games', {body: {games: [{heap: 3}, {heap: 3}]}})).winner, 'second');
  equal(dataOf(await caravan.POST('/generate', {body: {level: 3, regions: 9}})).levels.length, 1);
  const escape = dataOf(await caravan.POST('/puzzles', {body: {board: ['AA..'], target: 'A'}}));
  equal([escape.status, escape.moves], ['optimal', [{block: 'A', direction: 'right', distance: 2}]]);
}

async function getResources(caravan: Caravan, equal: Equal) {
  equal(
    dataOf(await caravan.GET('/levels')).levels.map(({level}) => level),
    [1, 2, 3, 4, 5, 6, 7, 8],
  );
  const level = dataOf(await caravan.GET('/levels/{n}', {params: {path: {n: 2}}}));
  equal(dataOf(await caravan.POST('/solve', {body: level})).objective, 12730);
  equal(dataOf(await caravan.GET('/healthz')).status, 'ok');
  equal(dataOf(await caravan.GET('/readyz')).status, 'ok');
  equal(dataOf(await caravan.GET('/openapi.json')).openapi, '3.1.0');
  for (const [path, words] of [
    ['/', '<title>Caravan<'],
    ['/docs', 'Caravan API'],
    ['/metrics', 'caravan_requests_total'],
  ] as const) {
    equal(dataOf(await caravan.GET(path, {parseAs: 'text'})).includes(words), true);
  }
}

/** Never run: each of these must fail to compile. */
export async function mistakes(caravan: Caravan, reply: components['schemas']['Sweep']) {
  // @ts-expect-error A level is a number.
  await caravan.POST('/solve', {body: {level: 'one'}});
  // @ts-expect-error A sweep needs vary.
  await caravan.POST('/sweep', {body: {level: 1}});
  // @ts-expect-error There is no such method.
  await caravan.POST('/solve', {body: {level: 3, options: {method: 'guess'}}});
  // @ts-expect-error A sweep has no ledger.
  return reply.ledger;
}

/** Gives the operations that were called, such as "post /solve". */
export async function callEveryOperation(baseUrl: string, equal: Equal): Promise<Set<string>> {
  const caravan = createClient<paths, Json>({baseUrl}),
    called = new Set<string>();
  caravan.use({
    onRequest: ({request, schemaPath}) => void called.add(`${request.method.toLowerCase()} ${schemaPath}`),
  });
  for (const calls of [playLevels, askOtherQuestions, getResources]) await calls(caravan, equal);
  return called;
}
