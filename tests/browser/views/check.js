import assert from 'node:assert/strict';
import {SIZES, openLevel, pick, press} from '../harness.js';
import {count, drop, keyed, onPage, reload, server, solve, sunny, texts, written} from '../page.js';

const TINY = {map: {grid: {rows: 1, columns: 3}, start: 1, end: 3}, weather: sunny(3)},
  REFUSED = {refusals: [422]};

const rowsOf = ({ledger}) =>
  ledger.map(({day, region, funds, stock}) => [day, region, funds, stock.water, stock.food]);
const textOf = rows => ['day,region,funds,water,food', ...rows].join('\n');
const verdict = page => page.textContent('#verdict p');

async function check(page, text) {
  await press(page, '#tab-check');
  await page.fill('#check-text', text);
  await press(page, keyed('check'));
}

const best = rowsOf(await solve({level: 1})),
  tiny = textOf(rowsOf(await solve(TINY)));

for (const viewport of SIZES)
  onPage(
    `The wrong cell is marked among the table’s own rows at ${viewport.width} wide`,
    async page => {
      const rows = structuredClone(best),
        water = rows[5][3]++;
      await check(page, rows.map(row => row.join('\t')).join('\n'));
      assert.match(await verdict(page), /Day 5/);
      assert.equal(await page.textContent('#verdict td:nth-child(6).wrong'), `${water + 1} ✗ → ${water}`);
      assert.equal(await count(page, '#verdict tbody tr'), rows.length);
      assert.equal(await count(page, '#verdict .unjudged'), rows.length - 6);
      assert.match(await page.textContent('#verdict .notes'), /No header/);
      assert.match(await page.textContent('#verdict h3'), /Level 1/);
      assert.ok(await page.evaluate(() => globalThis.document.body.scrollWidth <= globalThis.innerWidth));
    },
    {viewport},
  );

onPage(
  'A verdict outlasts a tab and a language, but not a new table, and goes stale with the level',
  async page => {
    await check(page, textOf(best));
    assert.match(await verdict(page), /Valid, with final funds of 10,470/);
    await press(page, '#tab-import');
    await press(page, '#language');
    await press(page, '#tab-check');
    assert.match(await verdict(page), /正确/);
    await press(page, '#language');
    await openLevel(page, TINY);
    assert.match(await page.textContent('#panel-check .stale-note'), /Level 1/);
    await page.fill('#check-text', tiny);
    assert.doesNotMatch(await page.textContent('#panel-check'), /Valid/);
  },
);

onPage(
  'Dropped files get a row each, and a second of one name replaces nothing',
  async page => {
    await openLevel(page, TINY);
    await press(page, '#tab-check');
    await drop(page, {'a.csv': tiny, '<b>.csv': tiny.replace('\n1,2', '\n1,3'), 'c.csv': 'no table'});
    await page.waitForSelector(keyed('ranking.csv'));
    const rows = await texts(page, '#verdicts tbody tr');
    [/^1a.csv✓/, /^<b>.csv✗.*Day 1/, /^c.csv✗ Not read/].forEach((row, i) => assert.match(rows[i], row));
    await press(page, keyed('table 1'));
    assert.match(await verdict(page), /Not valid/);
    await drop(page, {'<b>.csv': tiny});
    await page.waitForSelector('#verdicts h3:text-is("Valid: 2 of 4")');
    assert.deepEqual(await texts(page, '#verdicts td:nth-child(2)'), [
      'a.csv',
      '<b>.csv (2)',
      '<b>.csv',
      'c.csv',
    ]);
    await press(page, keyed('table 2'));
    assert.match(await page.textContent('#verdict .error'), /No result table/);
    await pick(page, 1);
    assert.equal(await count(page, '#verdicts td:has-text("Out of date")'), 4);
  },
  REFUSED,
);

onPage('A workbook of two players is judged together, and lists its sheets', async page => {
  const level = {...TINY, players: 2},
    mimeType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  await openLevel(page, level);
  await press(page, '#tab-check');
  await page.setInputFiles('#check-files', {
    name: 'Result.xlsx',
    mimeType,
    buffer: await written(level, mimeType),
  });
  assert.match(await verdict(page), /Valid, with final funds of [\d,.]+ \/ [\d,.]+/);
  assert.equal(await count(page, '#verdict table'), 2);
  assert.ok((await count(page, `${keyed('sheet')} option`)) > 1);
});

onPage('In unknown weather nothing is judged until the days are given', async page => {
  const level = {...TINY, weather: {probabilities: {sunny: 0.5, hot: 0.5}}, rules: {deadline: 3}};
  await openLevel(page, level);
  await check(page, tiny);
  assert.match(await page.textContent('#verdicts .error'), /^The game’s weather/);
  await page.fill('#check-weather', '晴朗 晴朗 晴朗');
  await press(page, keyed('check'));
  assert.match(await verdict(page), /✓ Valid/);
  await page.fill('#check-weather', 'hot hot hot');
  assert.match(await page.textContent('#verdicts tbody tr'), /Out of date/);
  await press(page, keyed('checkAgain'));
  assert.match(await verdict(page), /Not valid/);
  await press(page, keyed('useSample'));
  await check(page, textOf(rowsOf(await solve(level))));
  assert.match(await verdict(page), /✓ Valid/);
});

onPage('A late verdict names the level that it is for', async page => {
  let hold;
  const held = new Promise(resolve => (hold = resolve));
  await page.route('**/simulate', route => hold(route));
  await check(page, textOf(best));
  const route = await held;
  await pick(page, 3);
  await route.continue();
  assert.match(await page.textContent('#panel-check .stale-note'), /Level 1/);
  assert.match(await page.textContent('#verdicts tbody tr'), /Out of date/);
});

onPage('Checked tables outlast a reload, with their verdicts', async page => {
  await check(page, textOf(best));
  await verdict(page);
  await drop(page, {'short.csv': textOf(best.slice(0, 3))});
  await page.waitForSelector('#verdicts h3:text-is("Valid: 1 of 2")');
  await page.waitForSelector(keyed('ranking.csv'));
  const before = await page.innerText('#panel-check');
  await reload(page);
  assert.equal(await page.innerText('#panel-check'), before);
  assert.equal(await page.inputValue('#check-text'), textOf(best));
  await press(page, '#language');
  await page.waitForSelector('#verdict .error:text-matches("[一-鿿]{4}")');
});

onPage('The contest’s workbook is judged by the table of the level that is open', async page => {
  const replies = await Promise.all([1, 2].map(level => solve({level}))),
    body = JSON.stringify({reply: replies, format: 'xlsx'}),
    buffer = Buffer.from(await (await fetch(`${server.url}/render`, {method: 'POST', body})).arrayBuffer());
  await press(page, '#tab-check');
  await page.setInputFiles('#check-files', {name: 'Result.xlsx', mimeType: '', buffer});
  assert.match(await verdict(page), /Valid, with final funds of 10,470/);
  await openLevel(page, await (await fetch(`${server.url}/levels/2`)).json());
  await press(page, keyed('checkAgain'));
  await page.waitForSelector('#verdict p:text-matches("Valid, with final funds of 12,730")');
});

onPage('Work that is too large to keep says so', async page => {
  await page.evaluate(() => {
    const {prototype} = globalThis.Storage,
      {setItem} = prototype;
    prototype.setItem = function (key, value) {
      if (value.length > 2000) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await check(page, textOf(best));
  assert.match(await verdict(page), /Valid/);
  await page.waitForSelector('#unkept');
  await page.fill('#check-text', '');
  await page.waitForSelector('#unkept', {state: 'hidden'});
});

onPage(
  'The choice of a table goes to each file that lacked it, and removed files can be put back',
  async page => {
    await openLevel(page, TINY);
    await press(page, '#tab-check');
    await drop(page, {'a.csv': `${tiny}\n${tiny}`, 'b.csv': `${tiny}\n${tiny}`});
    await page.waitForSelector(keyed('ranking.csv'));
    await page.selectOption(keyed('table_index'), '2');
    await page.waitForSelector('#verdicts h3:text-is("Valid: 2 of 2")');
    const address = page.url();
    await press(page, keyed('removeAll'));
    assert.equal(await count(page, '#verdicts tr'), 0);
    await page.keyboard.press('Control+z');
    assert.deepEqual([await page.textContent('#verdicts h3'), page.url()], ['Valid: 2 of 2', address]);
  },
  REFUSED,
);
