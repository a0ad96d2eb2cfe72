// The page, used as a person would use it. Nothing here depends on how fast the machine is.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {readFile} from 'node:fs/promises';
import {request} from 'node:http';
import {after, test} from 'node:test';
import {launch, listen, paste, pick, resolving, serve, solved, visit} from './harness.js';

const server = await serve(),
  browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

const onPage = (name, act, options) =>
  test(name, () =>
    visit(
      browser,
      server.url,
      async page => {
        await solved(page);
        await act(page);
      },
      options,
    ),
  );

const field = pointer => `[data-pointer="${pointer}"]`,
  keyed = key => `[data-key="${key}"]`;
const headline = page => page.locator('#summary dd').first().textContent();
const count = (page, selector) => page.locator(selector).count();
const texts = (page, selector) => page.locator(selector).allTextContents();
const label = (page, key) => page.getAttribute(keyed(key), 'aria-label');
const fill = (page, pointer, value) => resolving(page, () => page.fill(field(pointer), value));
const click = (page, selector) => resolving(page, () => page.click(selector));
const shown = amount => amount.toLocaleString('en');
const solve = async body =>
  (await fetch(`${server.url}/solve`, {method: 'POST', body: JSON.stringify(body)})).json();
const runCurl = (line, env) =>
  JSON.parse(
    execFileSync('sh', ['-c', line], {env: {...process.env, no_proxy: '127.0.0.1', ...env}, stdio: 'pipe'}),
  );
const sunny = days => Array(days).fill('sunny');

async function offered(page, button) {
  await page.click(button);
  return page.inputValue('#shared');
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await file.path());
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await resolving(page, () => page.dispatchEvent('#map', 'drop', {dataTransfer}));
}

/** Follows every hint to the end, and gives the closing words. */
async function playByHints(page) {
  await page.click('#tab-play');
  const hint = page.locator(keyed('hint')),
    advice = page.locator('#panel-play p.quiet:not(:empty)');
  while (await hint.isEnabled()) {
    await hint.click();
    await advice.waitFor();
    await page.click('#panel-play .hinted, #panel-play form button');
    await advice.waitFor({state: 'detached'});
    assert.deepEqual(await texts(page, '#panel-play .error'), []);
  }
  return page.locator('#panel-play [role=status]').first().textContent();
}

onPage('It opens on level 1, solved', async page => {
  assert.deepEqual((await texts(page, '#summary dd')).slice(0, 2), ['10,470', 'Optimal']);
  assert.deepEqual(await Promise.all([1, 12, 15, 27].map(region => label(page, `region ${region}`))), [
    'Region 1, Start',
    'Region 12, Mine',
    'Region 15, Village',
    'Region 27, End',
  ]);
  assert.deepEqual((await texts(page, '#map .badge')).sort(), ['E', 'M', 'S', 'V']);
  assert.deepEqual(
    await Promise.all(['.region', '.strip button', '#charts .series'].map(selector => count(page, selector))),
    [27, 30, 4],
  );
  assert.equal(await count(page, '#ledger tbody tr'), (await solve({level: 1})).ledger.length);
});

onPage('The slider and the play button move the map, the charts and the ledger together', async page => {
  const {ledger} = await solve({level: 1});
  async function expectDay(day) {
    const {funds, stock, load, region} = ledger[day];
    assert.deepEqual(await texts(page, '#charts output'), [funds, stock.water, stock.food, load].map(shown));
    assert.equal(await page.textContent('#ledger [aria-current] td'), String(day));
    assert.equal(await page.textContent('.strip [aria-current] small'), String(day));
    const circle = page.locator(`${keyed(`region ${region}`)} circle`);
    const pin = await page
      .locator('.traveller')
      .evaluate(element => element.style.transform.match(/[\d.]+/g));
    assert.ok(
      Math.hypot(pin[0] - (await circle.getAttribute('cx')), pin[1] - (await circle.getAttribute('cy'))) < 1,
    );
  }
  await page.fill('#day', '8');
  await expectDay(8);
  await page.fill('#day', String(ledger.length - 3));
  await page.click('#run');
  await page.locator('#run', {hasText: 'Play'}).waitFor();
  await expectDay(ledger.length - 1);
});

onPage('Each kind of edit solves again', async page => {
  await fill(page, '/rules/mine_income', '2000');
  assert.equal(await headline(page), shown((await solve({level: 1, rules: {mine_income: 2000}})).objective));
  assert.equal(await page.inputValue('#level'), '');
  await pick(page, 1);
  await click(page, keyed('day 1'));
  assert.equal(await label(page, 'day 1'), 'Day 1: Sandstorm');
  assert.deepEqual((await texts(page, '#ledger tbody tr:nth-child(2) td')).slice(1, 3), [
    'Sandstorm',
    'Stay',
  ]);
  for (const role of [', Village', '', ', Mine']) {
    await click(page, keyed('region 12'));
    assert.equal(await label(page, 'region 12'), `Region 12${role}`);
    assert.equal((await texts(page, '#ledger td')).includes('Mine'), role === ', Mine');
  }
  await page.selectOption('#tool', 'end');
  await click(page, keyed('region 9'));
  assert.equal(await page.textContent('#ledger tbody tr:last-child td:nth-child(4)'), '9');
});

onPage(
  'An error appears at its field, and goes when it is put right',
  async page => {
    await page.fill(field('/rules/load_limit'), 'heavy');
    await page.waitForSelector(`${field('/rules/load_limit')}[aria-invalid=true] + .error`);
    await fill(page, '/rules/load_limit', '1200');
    assert.equal(await count(page, '.error:visible'), 0);
    await page.click('#tab-import');
    await page.fill('#import-text', '{"level": ');
    await page.click('#panel-import button');
    await page.waitForSelector('#import-text + .error');
    await page.fill('#import-text', '1,2\n2,3\n3,4');
    await page.fill('#import-start', '9');
    await page.fill('#import-end', '4');
    await page.click('#panel-import button');
    await page.waitForSelector('#import-start + .error');
  },
  {refusals: [422]},
);

onPage('Pasted and dropped files load, and a map without positions is laid out', async page => {
  await paste(page, 'start: 1\nend: 6\nmines: 3\n1,2\n2,3\n3,4\n4,5\n5,6\n2,5\n1,7\n7,6');
  const boxes = await Promise.all((await page.locator('.ground').all()).map(ground => ground.boundingBox()));
  assert.equal(boxes.length, 7);
  boxes.forEach((a, i) =>
    boxes.slice(0, i).forEach(b => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > a.width)),
  );
  await drop(page, 'level.json', '{"level": 2}');
  assert.equal(await headline(page), '12,730');
  await drop(page, 'map.csv', 'start: 1\nend: 4\n1,2\n2,3\n3,4');
  assert.equal(await count(page, '.region'), 4);
  await resolving(page, () =>
    page.setInputFiles('#import-file', {
      name: 'one.json',
      mimeType: 'application/json',
      buffer: Buffer.from('{"level": 1}'),
    }),
  );
  assert.equal(await headline(page), '10,470');
});

onPage('Grids are squares or hexagons', async page => {
  for (const [shape, corners] of [
    ['square', 4],
    ['hex', 6],
  ]) {
    await paste(page, {map: {grid: {shape, rows: 3, columns: 4}, start: 1, end: 12}, weather: sunny(8)});
    assert.equal(await count(page, '.region polygon'), 12);
    assert.equal((await page.getAttribute('.region polygon', 'points')).split(' ').length, corners);
  }
});

onPage('Unknown weather shows the odds, the outcomes and another sample', async page => {
  await pick(page, 4);
  assert.match(await page.textContent('#summary'), /Expected payoff.*Success probability[\d.]+%/);
  assert.ok((await count(page, '#analysis .bar')) > 1);
  assert.deepEqual(await texts(page, '#warnings li'), []);
  const [expected, days] = [await headline(page), await page.textContent('.strip')];
  await click(page, keyed('sample'));
  assert.notEqual(await page.textContent('.strip'), days);
  assert.equal(await headline(page), expected);
});

onPage('Several players have a route each, and crowding is marked', async page => {
  await pick(page, 5);
  assert.deepEqual([await count(page, '.traveller'), await count(page, '#ledger table')], [2, 2]);
  await resolving(page, () => page.selectOption(field('/options/concept'), 'symmetric'));
  assert.match(await page.textContent('#analysis'), /Mixed strategy.*%/);
  assert.ok(Number(await page.inputValue('#day')) >= 3);
  await paste(page, {
    map: {
      edges: [
        [1, 2],
        [2, 3],
      ],
      start: 1,
      end: 3,
    },
    weather: sunny(2),
    players: 2,
  });
  assert.equal(await count(page, '#map .crowd'), 2);
  assert.match(await page.textContent('#analysis'), /Road 1 → 2.*Road 2 → 3/);
  await paste(page, {level: 3, players: 2});
  assert.equal(await count(page, '#analysis figure'), 2);
  await click(page, keyed('sample'));
  assert.equal(await count(page, '.traveller'), 2);
});

onPage('Level 7 keeps its own rules', async page => {
  await pick(page, 7);
  assert.equal(await headline(page), '6,050');
  assert.match(await page.getAttribute(keyed('day 4'), 'title'), /hot_storm/);
});

onPage('A long solve shows progress, and can be cancelled', async page => {
  await page.selectOption('#level', '6');
  await page.waitForSelector('#progress[value]');
  await Promise.all([page.waitForEvent('requestfailed'), page.click('#cancel')]);
  assert.match(await page.textContent('#summary'), /Cancelled/);
  await page.waitForSelector('#working', {state: 'hidden'});
  await pick(page, 1);
  assert.equal(await headline(page), '10,470');
});

onPage('A whole game played by the hints falls short by nothing', async page => {
  assert.match(await playByHints(page), /with 10,470\. That is 0 short/);
  await page.click('#tab-rules');
  await pick(page, 3);
  assert.match(await playByHints(page), /your shortfall is 0\./);
});

onPage('A step that breaks a rule is explained, and not taken', async page => {
  await page.click('#tab-play');
  await page.fill('#buy-water', '900');
  await page.click('#panel-play form button');
  await page.waitForSelector('#panel-play .error');
  assert.equal(await page.inputValue('#buy-water'), '900');
  assert.equal(await count(page, '#ledger tbody tr'), 1);
});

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

onPage('A hint that comes after the next step is dropped', async page => {
  await page.click('#tab-play');
  await page.fill('#buy-water', '100');
  await page.fill('#buy-food', '100');
  const held = new Promise(resolve => page.route('**/advise', resolve));
  await page.click(keyed('hint'));
  await page.click('#panel-play form button');
  await page.waitForSelector(keyed('play Move to 25'));
  await (await held).continue();
  await page.waitForSelector('#panel-play:not([aria-busy])');
  assert.equal(await page.textContent('#panel-play [role=status]'), '');
});

onPage('The wrong cell of a result table is marked', async page => {
  const rows = (await solve({level: 1})).ledger.map(({day, region, funds, stock}) => [
    day,
    region,
    funds,
    stock.water,
    stock.food,
  ]);
  async function check() {
    await page.fill('#check-text', rows.map(row => row.join('\t')).join('\n'));
    await page.click('#panel-check button');
    return page.textContent('#verdict p');
  }
  await page.click('#tab-check');
  assert.match(await check(), /Valid, with final funds of 10,470/);
  const water = rows[5][3]++;
  assert.match(await check(), /Day 5/i);
  assert.equal(await page.textContent('#verdict td:nth-child(4).wrong'), `${water + 1} ✗ → ${water}`);
});

onPage(
  'A sweep is plotted',
  async page => {
    await page.click('#tab-sweep');
    await page.selectOption('#sweep-pointer', '/rules/mine_income');
    await page.fill('#sweep-step', '250');
    await page.click('#panel-sweep button');
    assert.equal((await page.getAttribute('#sweep-plot .series', 'd')).match(/[ML]/g).length, 5);
    assert.ok(await count(page, '#sweep-plot .change'));
    await page.fill('#sweep-step', '0');
    await page.click('#panel-sweep button');
    await page.waitForSelector('#sweep-step + .error');
  },
  {refusals: [422]},
);

onPage('The downloads, the curl line and the link carry the edited level', async page => {
  await fill(page, '/rules/initial_funds', '12345');
  await click(page, keyed('region 23'));
  const funds = await headline(page),
    {objective, ledger} = runCurl(await offered(page, '#get-curl'));
  assert.equal(shown(objective), funds);
  assert.ok(String(await download(page, '#get-csv')).includes(String(ledger[0].funds)));
  assert.match(String(await download(page, '#get-xlsx')), /^PK.*xl\/workbook\.xml/s);
  const picture = String(await download(page, '#get-svg'));
  assert.match(picture, /^<svg[^>]* xmlns=.*<path[^>]* stroke="rgb/s);
  const link = await offered(page, '#get-link');
  await page.goto('about:blank');
  await page.goto(link);
  await solved(page);
  assert.deepEqual([await headline(page), await label(page, 'region 23')], [funds, 'Region 23, Mine']);
  await page.goto(`${server.url}/#cut`);
  await page.locator('#problem', {hasText: 'damaged'}).waitFor();
});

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
