import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {request} from 'node:http';
import {test} from 'node:test';
import {listen, paste, pick, resolving, serve, solved, visit} from '../harness.js';
import {
  server,
  browser,
  onPage,
  field,
  headline,
  count,
  texts,
  fill,
  runCurl,
  sunny,
  offered,
  playByHints,
} from '../page.js';

onPage(
  'Messages on show follow the language',
  async page => {
    const says = (selector, hasText) => page.locator(selector, {hasText}).first().waitFor();
    async function expectBoth(selector, english) {
      await says(selector, english);
      await page.click('#language');
      await says(selector, /[一-鿿]{2}.*。/);
      await page.click('#language');
      await says(selector, english);
    }
    await page.click('#tab-play');
    await page.fill('#buy-water', '900');
    await page.click('#panel-play form button');
    await expectBoth('#panel-play .error', /purchase/);
    assert.equal(await page.inputValue('#buy-water'), '900');
    await page.click('#tab-check');
    await page.fill('#check-text', '0,1,9410,42,38\n1,25,9410,20,26');
    await page.click('#panel-check button');
    await expectBoth('#verdict .error', /Day 1: \w/);
    await page.click('#tab-rules');
    await fill(page, '/rules/load_limit', '10');
    await expectBoth('#summary p', /load limit/);
    await page.fill(field('/rules/load_limit'), '-1');
    await expectBoth('#rules span.error', /[a-z]+ [a-z]+/);
    await paste(page, {
      map: {text: '1: 2, 3\n2: 1, 3\n3: 2, 1, 4\n4: 3, 2', start: 1, end: 3},
      weather: sunny(3),
    });
    await expectBoth('#warnings li', /[a-z]+ [a-z]+/);
  },
  {refusals: [422]},
);

onPage(
  'It speaks Chinese, and remembers the choice',
  async page => {
    assert.equal(await page.getAttribute('html', 'lang'), 'zh-CN');
    assert.match(await page.textContent('#summary'), /最终资金10,470状态最优/);
    assert.doesNotMatch(
      await page.innerText('main').then(text => text.replace(/CSV|Result\.xlsx|SVG|curl/g, '')),
      /[a-z]{2}/i,
    );
    await page.click('#language');
    assert.match(await page.textContent('#ledger'), /Weather/);
    await page.reload();
    await solved(page);
    assert.match(await page.textContent('#summary'), /Final funds/);
  },
  {locale: 'zh-CN'},
);

onPage('The keyboard reaches the map, the weather, the slider and the tabs', async page => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.focus('#tool');
  await resolving(page, () => press('Tab', 'ArrowRight', 'Enter'));
  assert.equal(await page.getAttribute(':focus', 'aria-label'), 'Region 2, Mine');
  await resolving(page, () => press('Tab', 'ArrowRight', 'Space'));
  assert.equal(await page.getAttribute(':focus', 'aria-label'), 'Day 2: Sandstorm');
  await press('Tab', 'Tab', 'Home', 'ArrowRight');
  assert.equal(await page.textContent('#day-shown'), 'Day 1');
  await press('Tab', 'ArrowRight', 'Enter');
  assert.ok(await page.isVisible('#import-text'));
});

onPage(
  'Nothing scrolls sideways on a phone',
  async page => {
    for (const level of [1, 5]) {
      await pick(page, level);
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        assert.equal(await page.locator('html').evaluate(root => root.scrollWidth), 340);
      }
    }
  },
  {viewport: {width: 340, height: 700}},
);

const WHEEL_PIXELS = 80;

/** Turns the wheel over the margin, where no table takes it, and calls `look` at each stop from the top to the foot. */
async function wheelDown(page, look) {
  const room = await page.locator('html').evaluate(root => {
    root.scrollTop = 0;
    return root.scrollHeight - root.clientHeight;
  });
  await look();
  for (let top = 0; top < room;) {
    top = Math.min(top + WHEEL_PIXELS, room);
    await page.mouse.move(4, 300);
    await page.mouse.wheel(0, WHEEL_PIXELS);
    await page.waitForFunction(top => globalThis.scrollY >= top - 1, top);
    await look();
  }
}

const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll(all => all.map(element => element.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Presses Play as soon as the wheel brings it into view, and gives the map's box at that moment.
 * page.click would scroll by script, and try again until nothing is in the way.
 */
async function pressPlay(page) {
  let seen;
  await page.fill('#day', '0');
  await wheelDown(page, async () => {
    const [map, play] = await boxesOf(page, '#map, #run');
    if (seen || play.bottom > page.viewportSize().height) return;
    await page.mouse.click(play.x + play.width / 2, play.y + play.height / 2);
    if ((await page.textContent('#run')).includes('Pause') || (await page.inputValue('#day')) !== '0')
      seen = map;
  });
  assert.ok(seen, 'The mouse never reached Play');
  return seen;
}

for (const [width, height] of [
  [1366, 650],
  [1280, 720],
  [1920, 1080],
]) {
  onPage(
    `At ${width}x${height}, scrolling lays no card over another`,
    async page => {
      for (const level of [5, 2]) {
        await pick(page, level);
        await wheelDown(page, async () => {
          const cards = await boxesOf(page, 'main .card');
          cards.forEach((a, i) =>
            cards
              .slice(0, i)
              .forEach(b => assert.ok(!overlap(a, b), `Card ${i} is overlaid on level ${level}`)),
          );
        });
      }
    },
    {viewport: {width, height}},
  );

  onPage(
    `At ${width}x${height}, the mouse reaches Play, and a built-in level's map is then in view`,
    async page => {
      assert.ok((await pressPlay(page)).top >= 0);
      await pick(page, 2);
      assert.ok((await pressPlay(page)).top >= 0);
      await paste(page, {map: {grid: {rows: 5, columns: 5}, start: 1, end: 25}, weather: sunny(200)});
      await pressPlay(page);
    },
    {viewport: {width, height}},
  );
}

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
  await paste(page, {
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
  assert.ok((await texts(page, '#ledger td')).includes(name));
  assert.equal(runCurl(await offered(page, '#get-curl')).ledger[1].region, name);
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
    assert.ok((await offered(page, '#get-curl')).endsWith(`${prefix}/solve'`));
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
      assert.ok((await page.isHidden('#key-form')) && (await page.isHidden('#problem')));
      const line = await offered(page, '#get-curl');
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
