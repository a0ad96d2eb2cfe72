import assert from 'node:assert/strict';
import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {SIZES, pick, press, resolving} from '../harness.js';
import {count, drop, headline, keyed, onPage, sunny, texts} from '../page.js';

const REFUSED = {refusals: [422]},
  LINE = 'start: 1\nend: 4\n1,2\n2,3\n3,4';

const level = page => page.evaluate(() => globalThis.history.state.level);
const name = page => page.textContent('#level option:checked');
const error = page => page.textContent('#panel-import .error');
const load = page => resolving(page, () => press(page, keyed('load')));
const dropped = (page, files) => resolving(page, () => drop(page, files));

async function type(page, text) {
  await press(page, '#tab-import');
  await page.fill('#import-text', typeof text === 'string' ? text : JSON.stringify(text));
}

async function paste(page, text) {
  await type(page, text);
  await load(page);
}

/** Changes the document as the editor does. */
const setMines = (page, mines) =>
  resolving(page, () =>
    page.evaluate(async mines => {
      const {edit} = await import('/web/js/core/document.js');
      edit(draft => (draft.level.map.mines = mines));
    }, mines),
  );

for (const viewport of SIZES)
  onPage(
    `Each example loads at ${viewport.width} wide`,
    async page => {
      await press(page, '#tab-import');
      const loaded = {};
      for (const kind of ['level', 'map', 'weather']) {
        await press(page, keyed(`example ${kind}`));
        await load(page);
        loaded[kind] = await level(page);
      }
      assert.equal(loaded.level.rules.initial_funds, 5000);
      assert.deepEqual([loaded.map.map.villages, loaded.map.rules.deadline], [[4], 6]);
      assert.deepEqual([loaded.weather.map.end, loaded.weather.rules.deadline], [6, 10]);
      assert.ok(await page.evaluate(() => globalThis.document.body.scrollWidth <= globalThis.innerWidth));
    },
    {viewport},
  );

onPage('Pasted and dropped files load, and a map without positions is laid out', async page => {
  await paste(page, 'start: 1\nend: 6\nmines: 3\n1,2\n2,3\n3,4\n4,5\n5,6\n2,5\n1,7\n7,6');
  const boxes = await Promise.all((await page.locator('.ground').all()).map(ground => ground.boundingBox()));
  assert.equal(boxes.length, 7);
  boxes.forEach((a, i) =>
    boxes.slice(0, i).forEach(b => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > a.width)),
  );
  await press(page, '#tab-solve');
  await dropped(page, {'level.json': '{"level": 1, "route": [1, 25, 26, 27]}'});
  assert.deepEqual([await headline(page), await name(page)], ['10,470', 'level.json']);
  await drop(page, {'map.csv': LINE, 'days.txt': '晴朗 高温 沙暴 晴朗 晴朗'});
  await page.getByText('the deadline is day 5').waitFor();
  assert.equal(await count(page, '.region'), 4);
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

onPage(
  'Load keeps the roles, and so does a paste of the same map, but another map does not get them',
  async page => {
    await paste(page, LINE);
    await setMines(page, [2, 3]);
    await page.fill(keyed('villages'), '３');
    await load(page);
    const {mines, villages} = (await level(page)).map;
    assert.deepEqual([mines, villages], [[2, 3], [3]]);
    await setMines(page, []);
    await load(page);
    assert.deepEqual((await level(page)).map.mines, []);
    await paste(page, `mines: 2\n${LINE}`);
    const {map} = await level(page);
    assert.deepEqual([map.mines, map.villages], [[2], [3]]);
    await paste(page, 'start: 1\nend: 5\n1,3\n3,5');
    assert.deepEqual((await level(page)).map.villages, []);
  },
);

onPage(
  'The start and end that were typed for one file do not override the next file’s own',
  async page => {
    await drop(page, {'bare.csv': '1,2\n2,3\n3,4'});
    assert.match(await error(page), /^Start: /);
    await page.fill(keyed('start'), '2');
    await page.fill(keyed('end'), '3');
    await load(page);
    assert.equal((await level(page)).map.start, 2);
    await dropped(page, {'own.csv': LINE});
    const {start, end} = (await level(page)).map;
    assert.deepEqual([start, end], [1, 4]);
  },
  REFUSED,
);

onPage('A file that was mended on disk is read again', async page => {
  const folder = await mkdtemp(join(tmpdir(), 'caravan-')),
    path = join(folder, 'map.csv');
  async function choose() {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, keyed('choose'))]);
    await resolving(page, () => chooser.setFiles(path));
  }
  try {
    await press(page, '#tab-import');
    await writeFile(path, LINE);
    await choose();
    await writeFile(path, `${LINE}\n4,5`);
    await press(page, keyed('load'));
    assert.match(await error(page), /map.csv has changed on disk/);
    await choose();
    assert.equal(await count(page, '.region'), 5);
  } finally {
    await rm(folder, {recursive: true});
  }
});

onPage(
  'A matrix keeps its leading blanks, and a Python dictionary is a map',
  async page => {
    for (const text of [
      '\t1\t\n1\t\t1\n\t1\t',
      '{1: [2], 2: [1, 3], 3: [2]}',
      '{"1": [2], "2": [1, 3], "3": [2]}',
    ]) {
      await type(page, text);
      await page.fill(keyed('start'), '1');
      await page.fill(keyed('end'), '3');
      await load(page);
      assert.equal((await level(page)).map.edges.join(' '), '1,2 2,3');
    }
  },
  REFUSED,
);

onPage('Every one-way warning shows, and outlasts an edit and a change of language', async page => {
  const lines = Array.from({length: 9}, (_, i) => `${i + 1}: ${i + 2}, ${i + 3}`);
  await type(page, `start: 1\nend: 11\n${lines.join('\n')}`);
  await page.selectOption(keyed('map.format'), 'neighbours');
  await load(page);
  const warnings = async words => (await texts(page, '#import-notes li')).filter(text => words.test(text));
  assert.equal((await warnings(/does not list/)).length, 18);
  await setMines(page, [2]);
  await press(page, '#language');
  assert.equal((await warnings(/^区域/)).length, 18);
});

onPage(
  'An ambiguous file names the list that settles it',
  async page => {
    await type(page, '1 2 1 1 2');
    await press(page, keyed('load'));
    assert.doesNotMatch(await error(page), /--/);
    await page.selectOption(keyed('weather.codes'), '1-3');
    await load(page);
    assert.equal((await level(page)).weather.join(' '), 'sunny hot sunny sunny hot');
  },
  REFUSED,
);

onPage(
  'A failed load leaves the level, its name and its answer',
  async page => {
    await drop(page, {'broken.json': '{"level": 2,'});
    assert.match(await error(page), /not valid JSON/);
    await drop(page, {'wrong.json': '{"level": 99}'});
    await page.locator('#panel-import .error', {hasNotText: 'JSON'}).waitFor();
    assert.deepEqual([await name(page), await headline(page)], ['Level 1', '10,470']);
  },
  {refusals: [404, 422]},
);

onPage('A late reply does not land on another level', async page => {
  let hold;
  const held = new Promise(resolve => (hold = resolve));
  await page.route('**/read', route =>
    route.request().postDataJSON().map?.text ? hold(route) : route.continue(),
  );
  await type(page, LINE);
  await press(page, keyed('load'));
  const route = await held,
    dropped = page.waitForEvent('requestfailed', request => request === route.request());
  await pick(page, 3);
  await route.continue();
  await dropped;
  assert.deepEqual([await name(page), await count(page, '.region')], ['Level 3', 13]);
});

onPage(
  'Pasting a mended map keeps the roles that were typed for it',
  async page => {
    await type(page, '1,2\n2,3\n3,4');
    for (const [role, text] of Object.entries({start: '1', end: '4', mines: '2'}))
      await page.fill(keyed(role), text);
    await load(page);
    await paste(page, '1,2\n2,3\n3,4\n2,4');
    const {start, end, mines, edges} = (await level(page)).map;
    assert.deepEqual([start, end, mines, edges.length], [1, 4, [2], 4]);
  },
  REFUSED,
);

onPage('Weather in codes, in other words or in GBK is not taken for a map', async page => {
  const gbk = Buffer.from('c7e7c0ca0ab8dfcec20ac9b3b1a90ac7e7c0ca0a', 'hex');
  await press(page, '#tab-import');
  for (const text of [
    '0 1 2 0',
    'day,weather\n1,1\n2,2\n3,3\n4,1',
    'Clear\nHigh temperature\nStorm\nClear',
    gbk,
  ]) {
    await pick(page, 1);
    await resolving(page, () =>
      page.setInputFiles('#import-file', {name: 'data.txt', mimeType: '', buffer: Buffer.from(text)}),
    );
    const {weather, map} = await level(page);
    assert.deepEqual([weather.slice(0, 4), map.end], [['sunny', 'hot', 'sandstorm', 'sunny'], 27]);
  }
});

onPage('Numbers that could be borders or codes are a map only if it has roles', async page => {
  await type(page, '1,2\n2,3\n3,1\n4,3\n5,2');
  await press(page, keyed('load'));
  assert.match(await error(page), /^Read as: .*borders or codes/);
  await page.fill(keyed('start'), '1');
  await page.fill(keyed('end'), '4');
  await load(page);
  assert.equal((await level(page)).map.edges.length, 5);
});
