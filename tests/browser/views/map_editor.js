import assert from 'node:assert/strict';
import {SIZES, openLevel, pick, press, resolving} from '../harness.js';
import {onPage, field, keyed, headline, count, texts, label, fill, shown, solve, sunny} from '../page.js';

const region = name => `#map-editor ${keyed(`region ${name}`)}`,
  PICTURE = '#map-editor .map > svg';
const LINE = {
  map: {
    start: 1,
    end: 3,
    edges: [
      [1, 2],
      [2, 3],
    ],
  },
  weather: sunny(6),
};

const mapIn = page => page.evaluate(() => globalThis.history.state.level.map);
const change = (page, selector) => resolving(page, () => press(page, selector));
const choose = (page, key, index) => resolving(page, () => page.selectOption(keyed(key), {index}));
const take = (page, tool) => press(page, keyed(`tool ${tool}`));

async function send(page, key, name) {
  await page.fill(keyed(key), name);
  await page.keyboard.press('Enter');
}

async function middleOf(page, selector) {
  const {x, y, width, height} = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, [x, y], [across, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, {steps: 3});
  await page.mouse.up();
}

const assertNear = (found, wanted) =>
  assert.ok(Math.hypot(found[0] - wanted[0], found[1] - wanted[1]) < 3, `${found} is not near ${wanted}`);

const inEditor = (name, level, act, options) =>
  onPage(
    name,
    async page => {
      if (level) await openLevel(page, level);
      await press(page, '#tab-editor');
      await act(page);
    },
    options,
  );

inEditor('A click only selects, until a tool is taken', undefined, async page => {
  const address = page.url();
  await press(page, region(12));
  assert.equal(page.url(), address);
  for (const [tool, roles] of [
    ['mine', ''],
    ['village', ', Village'],
    ['end', ', End, Village'],
  ]) {
    await take(page, tool);
    await change(page, region(12));
    assert.equal(await label(page, 'region 12'), `Region 12${roles}`);
  }
  const map = {mines: [], villages: [15, 12], end: 12};
  assert.equal(await headline(page), shown((await solve({level: 1, map})).objective));
  await take(page, 'remove');
  await press(page, region(12));
  assert.match(await page.textContent('.map-help .error'), /elsewhere/);
  await pick(page, 3);
  assert.equal(await page.getAttribute(keyed('tool select'), 'aria-pressed'), 'true');
});

for (const viewport of SIZES)
  inEditor(
    `A region is added, joined, dragged and removed at ${viewport.width}`,
    LINE,
    async page => {
      await take(page, 'add');
      await press(page, region(2));
      const [x, y] = await middleOf(page, region(2));
      await resolving(page, () => page.mouse.click(x, y - 50));
      assertNear(await middleOf(page, region(4)), [x, y - 50]);
      await resolving(page, () => page.reload());
      await take(page, 'border');
      for (const [from, to] of [
        [1, 4],
        [4, 3],
        [2, 3],
      ]) {
        await press(page, region(from));
        await change(page, region(to));
      }
      assert.deepEqual((await mapIn(page)).edges, [
        [1, 2],
        [1, 4],
        [4, 3],
      ]);
      await take(page, 'move');
      await press(page, region(4));
      const [left, top] = await middleOf(page, region(4));
      await resolving(page, () => drag(page, [left, top], [30, 10]));
      assertNear(await middleOf(page, region(4)), [left + 30, top + 10]);
      await take(page, 'remove');
      await change(page, region(4));
      assert.deepEqual((await mapIn(page)).edges, [
        [1, 2],
        [3, 3],
      ]);
      assert.equal(await count(page, '#map-editor .region'), 3);
      await change(page, '#undo');
      assert.equal(await headline(page), '9,620');
    },
    {viewport},
  );

inEditor('A new name replaces the old one everywhere, and a grid becomes edges', {level: 7}, async page => {
  const before = await headline(page);
  for (const [old, name] of [
    [1, '<b>home'],
    [36, '__proto__'],
    [4, 'constructor'],
  ]) {
    await press(page, region(old));
    await resolving(page, () => send(page, 'region name', name));
    assert.equal(await headline(page), before);
  }
  assert.equal(await label(page, 'region __proto__'), 'Region __proto__, Mine');
  assert.equal((await mapIn(page)).grid, undefined);
  await send(page, 'region name', '5');
  assert.match(await page.textContent('.name-form .error:visible'), /taken/);
});

inEditor(
  'Sites, terrains, lengths and directions reach the answer and the legend',
  LINE,
  async page => {
    await press(page, region(2));
    await change(page, keyed('is mine'));
    await fill(page, '/map/sites/2/income', '1,500');
    await change(page, keyed('is village'));
    await fill(page, '/map/sites/2/prices/water', '0');
    await page.fill(field('/map/edges/0/2'), 'far');
    await page.waitForSelector(`${field('/map/edges/0/2')}[aria-invalid]`);
    await fill(page, '/map/edges/0/2', '2');
    await choose(page, 'direction 3', 1);
    await resolving(page, () => send(page, 'new terrain', 'dunes'));
    await choose(page, 'terrain here', 1);
    await fill(page, '/map/terrains/dunes/factor', '3');
    await change(page, keyed('weather in dunes'));
    await change(page, keyed('day 3 in dunes'));
    const map = {
      ...LINE.map,
      edges: [
        [1, 2, 2],
        [2, 3],
      ],
      sites: {2: {income: 1500, prices: {water: 0}}},
      terrains: {dunes: {regions: [2], factor: 3, weather: sunny(6).with(2, 'hot')}},
    };
    assert.equal(await headline(page), shown((await solve({...LINE, map})).objective));
    assert.deepEqual((await texts(page, '.map-foot .legend span')).slice(4), [
      '*Its own income or prices',
      'adunes ×3 (own weather)',
      '►One way',
    ]);
    await choose(page, 'direction 3', 2);
    assert.deepEqual((await mapIn(page)).one_way, [[3, 2]]);
    await change(page, keyed('remove region'));
    const left = await mapIn(page);
    assert.deepEqual(
      [left.sites, left.one_way, left.mines, left.terrains.dunes.regions],
      [undefined, [], [], []],
    );
  },
  {refusals: [422]},
);

inEditor('The keyboard edits the map', LINE, async page => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.focus(keyed('tool mine'));
  await resolving(page, () => keys('Enter', 'Tab', 'ArrowRight', 'Enter'));
  assert.equal(await page.getAttribute(':focus', 'aria-label'), 'Region 2, Mine');
  const [x, y] = (await mapIn(page)).positions[2];
  await page.focus(keyed('tool move'));
  await resolving(page, () => keys('Enter', 'Tab', 'ArrowRight', 'Shift+ArrowDown'));
  const moved = (await mapIn(page)).positions[2];
  assert.ok(moved[0] === x && moved[1] > y);
  await page.focus(keyed('tool add'));
  await resolving(page, () => keys('Enter', 'Tab', 'Enter'));
  await resolving(page, () => send(page, 'join', '3'));
  assert.deepEqual((await mapIn(page)).edges.at(-1), [4, 3]);
});

const LARGE = {map: {start: 1, end: 2, grid: {shape: 'square', rows: 25, columns: 25}}, weather: sunny(2)};

inEditor('A large map zooms and pans, and leaves the wheel to the page', LARGE, async page => {
  const viewBox = () => page.getAttribute(PICTURE, 'viewBox');
  for (let i = 0; i < 2; i++) await press(page, keyed('zoomIn'));
  assert.ok((await page.locator('.names text', {hasText: /^313$/}).boundingBox()).height > 9);
  const [x, y] = await middleOf(page, region(313));
  await drag(page, [x, y], [60, 20]);
  assertNear(await middleOf(page, region(313)), [x + 60, y + 20]);
  assert.equal(await count(page, '.selected'), 0);
  const panned = await viewBox();
  await press(page, region(313));
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => globalThis.scrollY > 0);
  assert.equal(await viewBox(), panned);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 2000);
  await page.waitForSelector(`${PICTURE}:not(.zoomed)`);
});

const NAMES = ['North', 'South'].flatMap(side =>
  [1, 2, 11].map(n => `${side}ern caravanserai number ${n} of the road`),
);

inEditor(
  'Long names stay distinct',
  {
    map: {start: NAMES[0], end: NAMES[5], edges: NAMES.slice(1).map((name, i) => [NAMES[i], name])},
    weather: sunny(6),
  },
  async page => {
    const labels = await texts(page, '#map-editor .names .below');
    assert.equal(new Set(labels).size, NAMES.length);
    assert.ok(
      labels.every(text => text.length < 24),
      String(labels),
    );
  },
);

for (const [level, mine, onto] of [
  [1, 12, 24],
  [2, 30, 20],
])
  inEditor(`On level ${level}, a mine that is dragged onto a region moves there`, {level}, async page => {
    await take(page, 'move');
    const before = await mapIn(page),
      [from, to] = await Promise.all([mine, onto].map(name => middleOf(page, region(name))));
    await resolving(page, () => drag(page, from, [to[0] - from[0], to[1] - from[1]]));
    const mines = before.mines.map(other => (other === mine ? onto : other));
    assert.deepEqual(await mapIn(page), {...before, mines});
    assert.equal(await headline(page), shown((await solve({level, map: {mines}})).objective));
  });

inEditor('A region that is dragged to empty ground says that only its drawing moved', LINE, async page => {
  await take(page, 'move');
  await resolving(page, async () => drag(page, await middleOf(page, region(2)), [0, 60]));
  assert.match(await page.textContent('.map-help'), /Only the drawing/);
});

inEditor(
  'An error in the map marks its region and its field, wherever the selection was',
  {...LINE, map: {...LINE.map, sites: {2: {prices: {water: 1}}}}},
  async page => {
    const faulty = () => page.locator('.faulty').evaluateAll(all => all.map(each => each.ariaLabel));
    await press(page, region(2));
    await page.fill(field('/map/sites/2/prices/water'), '-4');
    await page.waitForSelector(`${field('/map/sites/2/prices/water')}[aria-invalid]`);
    assert.match(await page.textContent('#answer .error'), /^Region 2: Water: price: /);
    assert.deepEqual(await faulty(), ['Region 2, Village']);
    await take(page, 'start');
    await press(page, region(3));
    await page.waitForSelector(`${field('/map/sites/2/prices/water')}[aria-invalid]`);
    await fill(page, '/map/sites/2/prices/water', '4');
    assert.deepEqual(await faulty(), []);
  },
  {refusals: [422]},
);

inEditor(
  'A mine gives out and opens late, a border has two lengths, and a terrain is renamed and changes the weather',
  LINE,
  async page => {
    await press(page, region(2));
    await change(page, keyed('is mine'));
    await fill(page, '/map/sites/2/lasts', '2');
    await fill(page, '/map/sites/2/open/min', '4');
    await choose(page, 'direction 1', 3);
    await fill(page, '/map/one_way/1/2', '2');
    await resolving(page, () => send(page, 'new terrain', 'dunes'));
    await choose(page, 'terrain here', 1);
    await choose(page, 'sunny in dunes', 1);
    await resolving(page, () => send(page, 'rename terrain dunes', 'erg'));
    const map = {
      ...LINE.map,
      mines: [2],
      sites: {2: {lasts: 2, open: {min: 4}}},
      one_way: [
        [2, 1, 1],
        [1, 2, 2],
      ],
      terrains: {erg: {regions: [2], factor: 2, instead: {sunny: 'hot'}}},
    };
    const found = await mapIn(page);
    for (const key in map) assert.deepEqual(found[key], map[key]);
    assert.equal(await headline(page), shown((await solve({...LINE, map})).objective));
  },
);
