import assert from 'node:assert/strict';
import {SIZES, openLevel, pick, press} from '../harness.js';
import {count, download, field, keyed, onPage, reload, server, solve, sunny, texts} from '../page.js';

const ROAD = {map: {grid: {rows: 1, columns: 4}, start: 1, end: 4, mines: [2]}, weather: sunny(8)};

async function choose(page, axis, pointer, ...range) {
  await page.selectOption(field(`/vary/${axis}/pointer`), pointer);
  for (const [i, text] of range.entries())
    await page.fill(field(`/vary/${axis}/${['from', 'to', 'step'][i]}`), String(text));
}

async function plot(page, state = 'idle') {
  await Promise.all([page.waitForRequest('**/sweep'), press(page, keyed('sweep-run'))]);
  await page.locator(`#panel-sweep form .job[data-state=${state}]`).waitFor({state: 'attached'});
}

const column = (page, number) => texts(page, `#sweep-details td:nth-child(${number})`);

/** The chart's texts are whole, and none lies on another. */
async function assertLegible(page) {
  const [frame, ...boxes] = await page
    .locator('#sweep-chart .plot, #sweep-chart .plot text')
    .evaluateAll(all =>
      all.map(each => ({...each.getBoundingClientRect().toJSON(), text: each.textContent})),
    );
  boxes.forEach((a, i) => {
    assert.ok(a.left >= frame.left && a.right <= frame.right + 1, `${a.text} is cut`);
    for (const b of boxes.slice(0, i))
      assert.ok(
        a.right <= b.left || b.right <= a.left || a.bottom <= b.top + 3 || b.bottom <= a.top + 3,
        `${a.text} lies on ${b.text}`,
      );
  });
}

for (const viewport of SIZES)
  onPage(
    `At ${viewport.width}, a sweep is a line or a heat map, with whole and distinct labels`,
    async page => {
      await openLevel(page, ROAD);
      await press(page, '#tab-sweep');
      await choose(page, 0, '/rules/initial_funds', '10,000,000', '９００００００００', '89,000,000');
      await plot(page);
      assert.equal((await page.getAttribute('#sweep-chart .series', 'd')).match(/[ML]/g).length, 11);
      await assertLegible(page);
      await choose(page, 0, '/rules/refund_factor', 0.5, 0.504, 0.001);
      await plot(page);
      const across = await texts(page, '#sweep-chart .plot > text[text-anchor=middle]');
      assert.ok(across.includes('0.502') && new Set(across).size === across.length, String(across));
      await assertLegible(page);
      await choose(page, 0, '/rules/mine_income', 0, 2000000, 1000000);
      await choose(page, 1, '/rules/load_limit', 10, 1210, 400);
      await plot(page);
      assert.equal(await count(page, '#sweep-chart .points rect'), 12);
      assert.equal(await count(page, '#sweep-chart .points .missing'), 3);
      assert.ok((await count(page, '#sweep-chart .scale text')) > 2);
      await assertLegible(page);
    },
    {viewport},
  );

onPage(
  'A sweep says why points are missing, outlasts tabs, languages and levels, and gives its own files',
  async page => {
    await press(page, '#tab-sweep');
    await choose(page, 0, '/rules/load_limit', -600, 1200, 300);
    await plot(page);
    const objectives = await column(page, 3);
    assert.deepEqual([objectives[0], objectives[2], objectives[6]], ['', '', '10,470']);
    assert.ok(await count(page, '#sweep-chart .points .change'));
    assert.match(
      (await texts(page, '#sweep-details li')).join('\n'),
      /^-600: “Load limit[^]*\n0: .*load limit/,
    );
    await page.fill(field('/vary/0/step'), '0');
    await plot(page, 'failed');
    assert.match(await page.textContent('#panel-sweep .error'), /^Step: /);
    await press(page, '#tab-solve');
    await press(page, '#language');
    await pick(page, 3);
    await press(page, '#tab-sweep');
    await page.locator('#sweep-details li', {hasText: /负重/}).first().waitFor();
    assert.equal(await page.inputValue(field('/vary/0/from')), '-600');
    assert.match(await page.textContent('#panel-sweep .stale-note'), /第 1 关/);
    assert.deepEqual(await column(page, 3), objectives);
    const lines = String(await download(page, keyed('sweep-csv')))
      .trim()
      .split('\r\n');
    assert.equal(lines.length, 8);
    assert.match(lines[7], /^1200,"最优",10470,1,10470,\d+,\d+,"1 → /);
    assert.match(
      String(await download(page, keyed('points.md'))),
      /^\| 负重上限 \|[^]*^\| 1200 \| 最优 \| 10470 /m,
    );
    assert.match(String(await download(page, keyed('points.xlsx'))), /^PK/);
    assert.match(String(await download(page, keyed('sweep.svg'))), /^<svg[^]*最终资金/);
  },
  {refusals: [422]},
);

onPage("A sweep varies the day-0 purchase and a level's own numbers, and shows each figure", async page => {
  await pick(page, 3);
  await press(page, '#tab-sweep');
  await choose(page, 0, '/buy/water', 30, 54, 12);
  await page.fill(field('/buy/food'), '54');
  await plot(page);
  assert.deepEqual(await column(page, 6), ['30 / 54', '42 / 54', '54 / 54']);
  await page.selectOption(keyed('sweep-figure'), 'success_probability');
  assert.equal((await texts(page, '#sweep-chart .points title')).at(-1), '54: 100%');
  const map = {...ROAD.map, mines: [], sites: {2: {income: 700}}};
  await openLevel(page, {...ROAD, map});
  await choose(page, 0, '/map/sites/2/income');
  await plot(page);
  const own = (await column(page, 1)).indexOf('700');
  assert.equal((await column(page, 3))[own], (await solve({...ROAD, map})).objective.toLocaleString('en'));
});

onPage('Points are drawn as they come, and stay after Cancel', async page => {
  const vary = [{pointer: '/rules/load_limit', values: [1000, 1200]}];
  const reply = await fetch(`${server.url}/sweep`, {
    method: 'POST',
    headers: {Accept: 'text/event-stream'},
    body: JSON.stringify({level: 1, vary}),
  });
  const first = (await reply.text()).match(/event: point\n.*\n\n/)[0];
  // The service's own first point, on a stream that then stays open.
  await page.evaluate(text => {
    const start = stream => stream.enqueue(new TextEncoder().encode(text));
    globalThis.fetch = async () => new Response(new ReadableStream({start}));
  }, first);
  await press(page, '#tab-sweep');
  await choose(page, 0, '/rules/load_limit', 1000, 1200, 200);
  await press(page, keyed('sweep-run'));
  await page.locator('#sweep-chart .plot .dot').waitFor();
  await press(page, '#panel-sweep form .job button');
  assert.match(await page.textContent('#panel-sweep form .job'), /Cancelled/);
  assert.match(await page.textContent('#sweep-chart p'), /1 of 2 points/);
});

onPage('A sweep counts only its answers, shows its points’ warnings and outlasts a reload', async page => {
  await pick(page, 3);
  await press(page, '#tab-sweep');
  await choose(page, 0, '/rules/load_limit', -50, 350, 100);
  await plot(page);
  assert.match(await page.textContent('#sweep-chart p'), /4 of 5 points/);
  assert.match(await page.textContent('#sweep-details'), /Warnings50.*arrives in no weather/);
  assert.match(String(await download(page, keyed('sweep-csv'))), /^50,.*arrives in no weather/m);
  const before = await page.innerText('#panel-sweep');
  await reload(page);
  assert.equal(await page.innerText('#panel-sweep'), before);
  assert.equal(await page.inputValue(field('/vary/0/from')), '-50');
});

onPage(
  'Try again sends the range as it has been mended',
  async page => {
    await press(page, '#tab-sweep');
    await choose(page, 0, '/rules/load_limit', 1000, 1200, 0);
    await plot(page, 'failed');
    await page.fill(field('/vary/0/step'), '100');
    await press(page, '#panel-sweep form .job button');
    await page.waitForSelector('#sweep-chart p:text-matches("3 of 3")');
  },
  {refusals: [422]},
);

onPage('A sweep has each player’s figures', async page => {
  const {players} = await solve({level: 5});
  await pick(page, 5);
  await press(page, '#tab-sweep');
  await choose(page, 0, '/rules/initial_funds', 9000, 10000, 1000);
  await plot(page);
  assert.deepEqual(
    (await texts(page, '#sweep-details tr:last-child td')).slice(-2),
    players.map(({objective}) => objective.toLocaleString('en')),
  );
  await page.selectOption(keyed('sweep-whose'), 'each');
  assert.equal(await count(page, '#sweep-chart .series'), 2);
  assert.match(
    await page.textContent('#sweep-chart .legend'),
    /Player 1: Final funds.*Player 2: Final funds/,
  );
  assert.match(
    String(await download(page, keyed('sweep-csv'))),
    new RegExp(`,${players[1].objective},1,${players[1].objective}\r\n$`),
  );
});
