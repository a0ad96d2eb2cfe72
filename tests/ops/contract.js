// A real server against the description that it serves. A new operation needs only its examples there.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {after, test} from 'node:test';
import {serve} from '../support/server.js';
import {checkerFor} from './schemas.js';

const caravan = process.env.CARAVAN ?? 'build/caravan';
const key = randomUUID();

const {url, close} = await serve({CARAVAN_API_KEY: key, CARAVAN_CACHE_MB: '0'});

const send = (path, {headers, ...options} = {}) =>
  fetch(url + path, {
    headers: {'X-API-Key': key, ...headers},
    signal: AbortSignal.timeout(60000),
    ...options,
  });
const post = (path, body, headers) => send(path, {method: 'POST', body, headers});
const spec = await (await send('/openapi.json')).json();
const expedition = await (await send('/levels/7')).json();
const faults = checkerFor(withOnlyItems(Object.keys(expedition.rules.items)));
after(close);

// Boxes takes any key as an item, which would hide a stray field. So the checker's copy names the items.
function withOnlyItems(items) {
  const copy = structuredClone(spec);
  const {Boxes} = copy.components.schemas;
  for (const item of items) Boxes.properties[item] = Boxes.additionalProperties;
  delete Boxes.additionalProperties;
  return copy;
}

const follow = node =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((at, name) => at[name], spec)
    : node;
const named = name => ({$ref: `#/components/schemas/${name}`});
const eventSchemas = {progress: named('Progress'), best: named('Best')};

function conforms(schema, value) {
  assert.deepEqual(faults(schema, value).slice(0, 20), []);
}

function examplesOf(operation) {
  const {examples = {}} = follow(operation.requestBody).content['application/json'];
  return Object.entries(examples).map(([name, example]) => [name, follow(example).value]);
}

// Checks the status, the type and the body. Gives the body, parsed if it is JSON.
async function expectReply(operation, reply, status) {
  const text = await reply.text();
  assert.equal(reply.status, status, text.slice(0, 500));
  assert.ok(reply.headers.has('X-Request-Id'));
  const described = follow(operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`]);
  const type = reply.headers.get('Content-Type').split(';')[0];
  assert.ok(described?.content[type], `${status} as ${type} is not described`);
  const body = type.endsWith('json') ? JSON.parse(text) : text;
  if (described.content[type].schema) conforms(described.content[type].schema, body);
  return body;
}

async function expectStream(operation, reply) {
  const events = [...(await expectReply(operation, reply, 200)).matchAll(/^event: (.*)\ndata: (.*)$/gm)];
  const {content} = follow(operation.responses[200]);
  const [, last, result] = events.pop();
  assert.equal(last, 'result');
  const value = JSON.parse(result);
  // A reply in another format arrives as a string.
  if (typeof value === 'string')
    assert.ok(Object.keys(content).some(type => !/json|event-stream/.test(type)));
  else conforms(content['application/json'].schema, value);
  for (const [, name, data] of events) {
    conforms(eventSchemas[name] ?? content['text/event-stream'].schema, JSON.parse(data));
  }
}

function testPost(path, operation) {
  const examples = examplesOf(operation);
  for (const [name, example] of examples) {
    test(`POST ${path}: ${name}`, async () => {
      conforms(follow(operation.requestBody).content['application/json'].schema, example);
      await expectReply(operation, await post(path, JSON.stringify(example)), 200);
      if (follow(operation.responses[200]).content['text/event-stream']) {
        await expectStream(
          operation,
          await post(path, JSON.stringify(example), {Accept: 'text/event-stream'}),
        );
      }
    });
  }
  test(`POST ${path}: errors`, async () => {
    assert.ok(examples.length, 'It has no example');
    const good = examples[0][1];
    for (const [status, code, ask] of [
      [400, 'bad_json', () => post(path, '{"level": ')],
      [401, 'unauthorized', () => post(path, JSON.stringify(good), {'X-API-Key': 'wrong'})],
      [405, 'method_not_allowed', () => send(path)],
      [413, 'limit', () => post(path, ' '.repeat(3 << 20))],
      [422, 'unknown_key', () => post(path, JSON.stringify({...good, no_such_key: 1}))],
    ]) {
      assert.equal((await expectReply(operation, await ask(), status)).code, code);
    }
  });
}

// Every value of a small range, and otherwise the example.
function valuesOf({schema, example}) {
  const count = schema.maximum - schema.minimum + 1;
  return count <= 20 ? Array.from({length: count}, (_, i) => schema.minimum + i) : [example];
}

function testGet(template, operation) {
  const parameters = (operation.parameters ?? []).map(follow).filter(parameter => parameter.in === 'path');
  const paths = parameters.reduce(
    (paths, parameter) =>
      paths.flatMap(path => valuesOf(parameter).map(value => path.replace(`{${parameter.name}}`, value))),
    [template],
  );
  test(`GET ${template}`, async () => {
    for (const path of paths) await expectReply(operation, await send(path), 200);
    await expectReply(operation, await post(paths[0], '{}'), 405);
    if (parameters.length) await expectReply(operation, await send(template.replace(/{.*?}/g, 'none')), 404);
  });
}

for (const [path, methods] of Object.entries(spec.paths)) {
  if (methods.post) testPost(path, methods.post);
  if (methods.get) testGet(path, methods.get);
}

test('Every operation in caravan --help is described, with an example', async () => {
  const commands = execFileSync(caravan, ['--help'], {encoding: 'utf8'}).match(
    /^Commands:\n((?: .*\n)+)/m,
  )[1];
  let operations = 0;
  for (const [, name] of commands.matchAll(/^ {2}(\S+)/gm)) {
    // Some commands, such as serve, have no route.
    if ((await send(`/${name}`, {method: 'OPTIONS'})).status === 404) continue;
    const operation = spec.paths[`/${name}`]?.post;
    assert.ok(operation && examplesOf(operation).length, name);
    operations++;
  }
  assert.equal(operations, Object.values(spec.paths).filter(methods => methods.post).length);
});

test('A level with its own rules is answered as described', async () => {
  const ask = async (path, request) =>
    expectReply(spec.paths[path].post, await post(path, JSON.stringify(request)), 200);
  const {level, strategy} = await ask('/solve', {level: 7, options: {extras: ['level']}});
  await ask('/simulate', {...level, plan: strategy.plan});
});

test('The check finds a stray field at any depth', async () => {
  const {schema} = spec.paths['/solve'].post.responses[200].content['application/json'];
  const text = await (await post('/solve', '{"level": 1}')).text();
  for (const pick of [reply => reply, reply => reply.stats, reply => reply.strategy.plan[0].buy]) {
    const reply = JSON.parse(text);
    pick(reply).stray = 1;
    assert.match(faults(schema, reply).join(), /stray/);
  }
});

/** @returns {string[]} The name of every field under a part of the description, in order. */
function fieldsUnder(node) {
  if (typeof node !== 'object' || !node) return [];
  return Object.entries(node).flatMap(([keyword, value]) =>
    keyword === 'properties'
      ? Object.entries(value).flatMap(([name, schema]) => [name, ...fieldsUnder(schema)])
      : fieldsUnder(value),
  );
}

test('/docs shows every field, and links to every schema that one names', async () => {
  const sections = (await (await send('/docs')).text()).split('<section>');
  const routes = Object.entries(spec.paths).map(([path, {get, post = get}]) => [
    path,
    [post.requestBody, post.responses[200]],
  ]);
  for (const [id, described] of [...routes, ...Object.entries(spec.components.schemas)]) {
    const section = sections.find(html => html.startsWith(`<h3 id="${id}">`));
    assert.deepEqual(
      [...section.matchAll(/<th><code>(.*?)</g)].map(([, name]) => name),
      fieldsUnder(described),
      id,
    );
    for (const [, name] of JSON.stringify(described).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      assert.ok(section.includes(`href="#${name}"`), `${id} lacks ${name}`);
    }
  }
});

// Last, so that every route and status above has its series.
test('promtool accepts /metrics', async () => {
  const input = await (await send('/metrics')).text();
  assert.match(input, /^caravan_requests_total{route="solve",status="200"}/m);
  execFileSync(process.env.PROMTOOL ?? 'promtool', ['check', 'metrics'], {input});
});
