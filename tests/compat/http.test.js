// Each request goes to both servers, and the replies are compared.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {breaks, fieldsOf} from './compare.js';
import {scratchFolder, serveBoth} from './release.js';
import {description, requests, walk} from './requests.js';

const {released, current} = await serveBoth();
const FRAMING = ['content-length', 'transfer-encoding', 'connection'];
const missing = (old, now) => [...new Set(old)].filter(item => !now.includes(item));

/** Without a body it is a GET. */
async function send(url, operation, body, headers) {
  const reply = await fetch(`${url}/${operation}`, {
    headers,
    signal: AbortSignal.timeout(90000),
    ...(body && {method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body)}),
  });
  const type = reply.headers.get('Content-Type').split(';')[0],
    text = await reply.text();
  return {
    status: reply.status,
    type,
    headers: [...reply.headers.keys()],
    body: type.endsWith('json') ? JSON.parse(text) : text,
  };
}

/** Gives the two bodies, once the status, the type and the headers are seen to be kept. */
async function sendBoth(...request) {
  const [old, now] = await Promise.all([send(released, ...request), send(current, ...request)]);
  assert.deepEqual([now.status, now.type], [old.status, old.type]);
  assert.deepEqual(missing(old.headers, [...now.headers, ...FRAMING]), []);
  return [old.body, now.body];
}

/** The plans may differ, so the release judges the new ones, and this tree plays the release's. */
async function crossCheckPlans({map, weather, rules, level, players}, old, now) {
  const playsOf = reply => reply.players ?? [reply];
  const replayOf = reply => ({
    map,
    weather,
    rules,
    level,
    players,
    options: {weather: reply.weather},
    ...(reply.players ? {plans: reply.players.map(play => play.strategy.plan)} : {plan: reply.strategy.plan}),
  });
  assert.deepEqual(breaks('simulate', ...(await sendBoth('simulate', replayOf(old)))), []);
  const verdict = await send(released, 'simulate', replayOf(now));
  assert.equal(verdict.status, 200, verdict.body.detail);
  playsOf(verdict.body).forEach(({ledger, final_funds}, i) =>
    assert.deepEqual(breaks('simulate', {ledger, final_funds}, playsOf(now)[i]), []),
  );
}

const fields = {old: [], now: []};

for (const [operation, request] of requests) {
  test(`POST /${operation} ${JSON.stringify(request).slice(0, 100)}`, async () => {
    const [old, now] = await sendBoth(operation, request);
    if (typeof old === 'string') return;
    fields.old.push(...fieldsOf(old, operation));
    fields.now.push(...fieldsOf(now, operation));
    assert.deepEqual(breaks(operation, old, now), []);
    if (operation === 'solve' && (old.players?.[0] ?? old).arrived) await crossCheckPlans(request, old, now);
  });
}

test('Fields that only some rows have are still given', () => {
  const operations = Object.keys(description.paths).filter(path => description.paths[path].post);
  assert.deepEqual(
    missing(
      operations,
      fields.old.map(field => `/${field.split('/')[0]}`),
    ),
    [],
  );
  assert.deepEqual(missing(fields.old, fields.now), []);
});

for (const path of [
  'healthz',
  'readyz',
  ...[1, 2, 3, 4, 5, 6].map(n => `levels/${n}`),
  'levels/none',
  'solve',
]) {
  test(`GET /${path}`, async () => assert.deepEqual(breaks('get', ...(await sendBoth(path))), []));
}

test('GET /levels begins with the same levels', async () => {
  const [old, now] = await sendBoth('levels');
  assert.deepEqual(breaks('get', old, {...now, levels: now.levels.slice(0, old.levels.length)}), []);
});

test('The page and the description are still served', async () => {
  for (const path of ['', 'docs']) await sendBoth(path, undefined, {Accept: 'text/html'});
  const operationsOf = ({paths}) =>
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, {operationId}]) => `${method} ${path} ${operationId}`),
    );
  assert.deepEqual(missing(...(await sendBoth('openapi.json')).map(operationsOf)), []);
});

test('CSV keeps its columns in place', async () => {
  for (const [operation, request, kept] of [
    ['simulate', {level: 1, plan: walk}, Infinity],
    ['solve', {level: 1}, 1],
    ['sweep', {level: 1, vary: [{pointer: '/rules/load_limit', values: [1200]}]}, 1],
  ]) {
    const [old, now] = (await sendBoth(operation, request, {Accept: 'text/csv'})).map(text =>
      text
        .split('\r\n')
        .slice(0, kept)
        .map(line => line.split(',')),
    );
    assert.deepEqual(
      now.map((cells, i) => cells.slice(0, old[i]?.length)),
      old,
    );
  }
});

test('An exported program has the same optimum', async () => {
  const file = join(scratchFolder(), 'level.lp');
  const [old, now] = (await sendBoth('export', {level: 5, players: 1})).map(text => {
    writeFileSync(file, text);
    return execFileSync('glpsol', ['--lp', file, '-o', '/dev/stdout'], {encoding: 'utf8'}).match(
      /INTEGER OPTIMAL\nObjective: .* = (\S+)/,
    )[1];
  });
  assert.equal(now, old);
});

test('A stream ends with the same event', async () => {
  for (const request of [
    {level: 2, rules: {load_limit: 1300}},
    {level: 2, rules: {load_limit: -1}},
  ]) {
    const [old, now] = (await sendBoth('solve', request, {Accept: 'text/event-stream'})).map(body =>
      typeof body === 'string'
        ? [...body.matchAll(/^event: (.*)\ndata: (.*)$/gm)].at(-1).slice(1)
        : ['refusal', JSON.stringify(body)],
    );
    assert.equal(now[0], old[0]);
    assert.deepEqual(breaks('solve', JSON.parse(old[1]), JSON.parse(now[1])), []);
  }
});

// Last, so that the requests above have made their series.
test('Metrics keep their names, types and labels', async () => {
  const namesOf = text => [
    ...text.match(/^# TYPE .*/gm),
    ...[...text.matchAll(/^(\w+){(.*)}/gm)].flatMap(([, name, labels]) =>
      labels.match(/\w+(?==")/g).map(label => `${name} ${label}`),
    ),
  ];
  assert.deepEqual(missing(...(await sendBoth('metrics')).map(namesOf)), []);
});
