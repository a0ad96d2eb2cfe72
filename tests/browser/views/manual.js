import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import {request} from 'node:http';
import {test} from 'node:test';
import {promisify} from 'node:util';
import {SIZES, listen, press, solved, visit} from '../harness.js';
import {browser, count, server, texts} from '../page.js';

async function run(line) {
  const env = {...process.env, no_proxy: '127.0.0.1', CARAVAN_URL: server.url};
  return (await promisify(execFile)('sh', ['-c', line], {env})).stdout;
}

/** A reply with only the fields that its sample shows. Lists keep their length. */
function cutTo(sample, real) {
  if (!sample || !real || typeof sample !== 'object') return real;
  if (Array.isArray(real)) return real.map((row, index) => cutTo(sample[index], row));
  return Object.fromEntries(Object.keys(sample).map(key => [key, cutTo(sample[key], real[key])]));
}

test('Under a path prefix, each route has a call that gets the reply shown, and there is a way back', async context => {
  const prefix = '/tools/caravan';
  const proxy = await listen(context, (incoming, outgoing) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();
    const {method, headers} = incoming;
    const onward = request(server.url + incoming.url.slice(prefix.length), {method, headers}, reply =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  const {paths} = await (await fetch(`${server.url}/openapi.json`)).json();
  await visit(browser, `${proxy}${prefix}/docs`, async page => {
    assert.deepEqual(
      await page.locator('section:has(.call) h3').evaluateAll(headings => headings.map(({id}) => id)),
      Object.keys(paths),
    );
    const replies = await texts(page, '.reply');
    for (const [index, call] of (await texts(page, '.call')).entries()) {
      assert.ok(call.includes(proxy + prefix), call);
      const real = await run(call),
        shown = replies[index];
      if (shown.startsWith('{'))
        assert.deepEqual(cutTo(JSON.parse(shown), JSON.parse(real)), JSON.parse(shown), call);
      else assert.equal(real.slice(0, shown.length), shown, call);
    }
    await press(page, '#back');
    await solved(page);
    assert.equal(new URL(page.url()).pathname, `${prefix}/`);
  });
});

test('Without scripts, the calls take the address from a variable', () =>
  visit(
    browser,
    `${server.url}/docs`,
    async page => {
      assert.equal(JSON.parse(await run((await texts(page, '.call'))[0])).code, 'bad_value');
    },
    {javaScriptEnabled: false},
  ));

test('It fits each screen, and every link within it leads somewhere', () =>
  visit(browser, `${server.url}/docs`, async page => {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      assert.ok((await page.evaluate(() => globalThis.document.documentElement.scrollWidth)) <= size.width);
    }
    const targets = await page
      .locator('a[href^="#"]')
      .evaluateAll(links => [...new Set(links.map(link => link.getAttribute('href').slice(1)))]);
    for (const id of targets) assert.equal(await count(page, `[id="${id}"]`), 1, id);
  }));

test('It is in Chinese for a Chinese browser, and a link changes the language', () =>
  visit(
    browser,
    `${server.url}/docs`,
    async page => {
      const english = (await texts(page, 'p, h2, h4, td > span, summary')).filter(text =>
        /\b(the|of|and) [a-z]+ [a-z]/.test(text),
      );
      assert.deepEqual(english, []);
      assert.match(await page.textContent('[id="/solve"] + p'), /^[一-鿿]+。$/);
      await press(page, '#language');
      await page.waitForSelector('html[lang=en]');
      assert.equal(await page.textContent('[id="/solve"] + p'), 'Find the best strategy for a level.');
    },
    {locale: 'zh-CN'},
  ));
