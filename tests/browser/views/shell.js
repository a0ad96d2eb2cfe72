import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {request} from 'node:http';
import {test} from 'node:test';
import {listen, openLevel, pick, press, resolving, serve, solved, visit} from '../harness.js';
import {
  browser,
  count,
  downloadNamed,
  drop,
  field,
  fill,
  headline,
  idle,
  keyed,
  onPage,
  playByHints,
  runCurl,
  server,
  solve,
  sunny,
  texts,
} from '../page.js';

const FORMAT_NAMES =
  /CSV|TSV|JSON|SVG|PNG|Markdown|LaTeX|Excel|Python|MATLAB|(Result)?\.xlsx|curl|(edges|neighbours|lines|counted|matrix)：/g;

const picked = page => page.textContent('#level option:checked');
const says = (page, selector, hasText) => page.locator(selector, {hasText}).first().waitFor();

async function curlLine(page) {
  await press(page, keyed('curl'));
  return page.inputValue('#shared');
}

/** Keeps the next request to an address from the service, and gives its route. */
const holdNext = (page, address, act) =>
  new Promise((resolve, reject) =>
    page
      .route(address, route => resolve(route), {times: 1})
      .then(act)
      .catch(reject),
  );

onPage(
  'Messages on show follow the language',
  async page => {
    async function expectBoth(selector, english) {
      await says(page, selector, english);
      await page.click('#language');
      await says(page, selector, /[一-鿿]{2}.*。/);
      await page.click('#language');
      await says(page, selector, english);
    }
    await press(page, '#tab-editor');
    await fill(page, '/rules/load_limit', '10');
    await press(page, '#tab-solve');
    await expectBoth('#solve-reason', /load limit/);
    await press(page, '#tab-editor');
    await page.fill(field('/rules/load_limit'), '-1');
    await expectBoth('#answer .error', /Load limit/);
    await openLevel(page, {
      map: {text: '1: 2, 3\n2: 1, 3\n3: 2, 1, 4\n4: 3, 2', start: 1, end: 3},
      weather: sunny(3),
    });
    await press(page, '#tab-solve');
    await expectBoth('#solve-notes li', /[a-z]+ [a-z]+/);
  },
  {refusals: [422]},
);

onPage(
  'It speaks Chinese, and remembers the choice',
  async page => {
    assert.equal(await page.getAttribute('html', 'lang'), 'zh-CN');
    assert.match(await page.textContent('#summary'), /最终资金10,470状态最优/);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const text = await page.innerText('main');
      assert.doesNotMatch(text.replace(FORMAT_NAMES, ''), /[a-z]{2}/i);
    }
    await press(page, '#tab-solve');
    await press(page, '#language');
    assert.match(await page.textContent('.ledger'), /Weather/);
    await page.reload();
    await solved(page);
    assert.match(await page.textContent('#summary'), /Final funds/);
  },
  {locale: 'zh-CN'},
);

onPage('The keyboard reaches the slider and the tabs', async page => {
  await page.focus(keyed('run'));
  for (const key of ['Tab', 'Home', 'ArrowRight']) await page.keyboard.press(key);
  assert.equal(await page.textContent('.ledger [aria-current] td'), '1');
  await page.focus('#tab-solve');
  for (const key of ['ArrowLeft', 'Enter', 'Tab']) await page.keyboard.press(key);
  assert.equal(await count(page, '#panel-sweep :focus'), 1);
});

onPage('After Cancel, a change of language keeps Try again', async page => {
  await press(page, '#tab-editor');
  await holdNext(page, '**/solve', () => page.fill(field('/rules/load_limit'), '1000'));
  await press(page, '#answer .job button');
  await press(page, '#language');
  assert.equal(await page.textContent('#answer .job'), '已取消。重试');
  assert.equal(await count(page, '#summary.stale'), 1);
  await resolving(page, () => press(page, '#answer .job button'));
  assert.equal(await headline(page), '9,410');
});

onPage(
  "A late or failed load never leaves the wrong level's name",
  async page => {
    const onShow = async () => [await picked(page), await headline(page)];
    const late = await holdNext(page, '**/read', () => page.selectOption('#level', '2'));
    assert.deepEqual(await onShow(), ['Level 1', '10,470']);
    const [dropped] = await Promise.all([page.waitForEvent('requestfailed'), pick(page, 7)]);
    assert.equal(dropped, late.request());
    assert.deepEqual(await onShow(), ['Level 7', '6,050']);

    const failing = await holdNext(page, '**/read', () => page.selectOption('#level', '1'));
    await failing.fulfill({status: 503, json: {detail: 'The queue is full.'}});
    await says(page, '#opening .error', 'The queue is full.');
    assert.deepEqual(await onShow(), ['Level 7', '6,050']);
    await resolving(page, () => press(page, '#opening button'));
    assert.deepEqual(await onShow(), ['Level 1', '10,470']);

    await holdNext(page, '**/solve', () => press(page, '#undo'));
    assert.deepEqual([await picked(page), await count(page, '#summary dd')], ['Level 7', 0]);
  },
  {refusals: [503]},
);

onPage(
  'It follows a dark system, until told otherwise',
  async page => {
    const red = () =>
      page
        .locator('html')
        .evaluate(root => Number(globalThis.getComputedStyle(root).backgroundColor.match(/\d+/)));
    assert.ok((await red()) < 60);
    await page.click('#theme');
    assert.ok((await red()) > 200);
  },
  {colorScheme: 'dark'},
);

onPage('A name like markup stays text', async page => {
  const name = '<b id="x">it\'s</b>';
  await openLevel(page, {
    map: {
      edges: [
        ['a', name],
        [name, '终'],
      ],
      start: 'a',
      end: '终',
    },
    weather: sunny(4),
  });
  assert.ok((await texts(page, '.ledger td')).includes(name));
  assert.equal(runCurl(await curlLine(page)).ledger[1].region, name);
  assert.match(await playByHints(page), /That is 0 short/);
  assert.equal(await count(page, '#x'), 0);
  const policy = (await fetch(server.url)).headers.get('Content-Security-Policy');
  assert.match(policy, /default-src '(none|self)'/);
  assert.doesNotMatch(policy, /unsafe/);
});

test('It works under a path prefix', async context => {
  const prefix = '/tools/caravan';
  const proxy = await listen(context, (incoming, outgoing) => {
    if (!incoming.url.startsWith(`${prefix}/`)) return outgoing.writeHead(404).end();
    incoming.pipe(
      request(
        server.url + incoming.url.slice(prefix.length),
        {method: incoming.method, headers: incoming.headers},
        reply => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
      ).on('error', () => outgoing.destroy()),
    );
  });
  await visit(browser, `${proxy}${prefix}/`, async page => {
    await solved(page);
    assert.equal(await headline(page), '10,470');
    assert.ok((await curlLine(page)).endsWith(`${prefix}/solve'`));
  });
});

test('It asks for an API key, and keeps it out of what is shared', async context => {
  const key = randomUUID(),
    guarded = await serve({CARAVAN_API_KEY: key});
  context.after(guarded.close);
  await visit(
    browser,
    guarded.url,
    async page => {
      await page.fill('#key', 'wrong');
      await Promise.all([page.waitForResponse(reply => reply.status() === 401), page.press('#key', 'Enter')]);
      await page.fill('#key', key);
      await resolving(page, () => page.press('#key', 'Enter'));
      assert.ok((await page.isHidden('#key-form')) && (await page.isHidden('#opening .error')));
      const line = await curlLine(page);
      assert.ok(!line.includes(key));
      assert.equal(runCurl(line, {CARAVAN_API_KEY: key}).objective, 10470);
    },
    {refusals: [401]},
  );
});

test('A page from another origin can call the API', async context => {
  const other = await listen(context, (_, reply) =>
    reply.writeHead(200, {'Content-Type': 'text/html'}).end('<!doctype html>'),
  );
  await visit(
    browser,
    other,
    async page => {
      const answer = await page.evaluate(async url => {
        const reply = await fetch(`${url}/solve`, {
          method: 'POST',
          headers: {'Content-Type': 'application/json'},
          body: '{"level": 1}',
        });
        return reply.json();
      }, server.url);
      assert.equal(answer.final_funds, 10470);
    },
    {origins: [server.url]},
  );
});

for (const [how, refuses] of [
  ['too often', () => true],
  ['an address that is too long', address => address.includes('#')],
])
  onPage(`When the browser refuses history for ${how}, the answer still follows the level`, async page => {
    await page.evaluate(`{
      const {replaceState} = history;
      globalThis.refuses = ${refuses};
      history.replaceState = (state, title, address) => {
        if (refuses(address)) throw new DOMException('refused', 'SecurityError');
        replaceState.call(history, state, title, address);
      };
    }`);
    await press(page, '#tab-editor');
    await fill(page, '/rules/load_limit', '1000');
    assert.equal(await headline(page), '9,410');
    await page.evaluate('refuses = () => false');
    await page.waitForFunction(() => globalThis.history.state.level.rules.load_limit === 1000);
    await resolving(page, () => page.reload());
    assert.equal(await headline(page), '9,410');
  });

onPage('A saved level has its name, and opens as it was', async page => {
  await pick(page, 8);
  const {name, bytes} = await downloadNamed(page, '#save');
  assert.equal(name, 'Level 8.json');
  assert.equal((await solve(JSON.parse(bytes))).objective, 31470);
  await pick(page, 1);
  await resolving(page, () => drop(page, {'a/b: c.json': String(bytes)}));
  assert.equal(await headline(page), '31,470');
  await press(page, '#tab-solve');
  assert.equal((await downloadNamed(page, keyed('ledger.csv'))).name, 'a_b_ c - ledger.csv');
});

for (const [locale, raw] of [
  ['en-GB', /hot_storm/],
  ['zh-CN', /hot_storm|tent|compass|gold|green|mountain|ravine/i],
])
  onPage(
    `Built-in names are words in ${locale}`,
    async page => {
      await pick(page, 8);
      for (const tab of ['solve', 'editor', 'play', 'sweep']) {
        await press(page, `#tab-${tab}`);
        await idle(page);
        assert.doesNotMatch(await page.textContent('main'), raw);
      }
    },
    {locale},
  );
