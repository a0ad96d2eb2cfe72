import assert from 'node:assert/strict';
import {SIZES, openLevel, pick, press} from '../harness.js';
import {keyed, onPage, sunny} from '../page.js';

const WHEEL_PIXELS = 400;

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

async function assertTidy(page, where) {
  const {width, height} = page.viewportSize(),
    [answer, tabs, ...cards] = await boxesOf(page, '#answer, #tabs, main .card:not(.card .card)');
  assert.ok(answer.top >= 0 && tabs.bottom < height / 2, `The answer is out of sight in ${where}`);
  const [wide, isUncovered] = await page
    .locator('#answer')
    .evaluate(
      (card, {x, y}) => [
        globalThis.document.documentElement.scrollWidth,
        card.contains(globalThis.document.elementFromPoint(x + 30, y + 30)),
      ],
      answer,
    );
  assert.ok(isUncovered, `Something lies over the answer in ${where}`);
  assert.equal(wide, width, `The page scrolls sideways in ${where}`);
  cards.forEach((a, i) =>
    assert.ok(!cards.slice(0, i).some(b => overlap(a, b)), `Card ${i} is overlaid in ${where}`),
  );
}

for (const viewport of [...SIZES, {width: 340, height: 700}])
  onPage(
    `At ${viewport.width} wide, the answer stays in sight, no card lies on another and nothing scrolls sideways`,
    async page => {
      const tabs = await page.getByRole('tab').evaluateAll(all => all.map(tab => tab.id));
      for (const level of [7, 5]) {
        await pick(page, level);
        for (const tab of tabs) {
          await page.click(`#${tab}`);
          await page.waitForSelector('main .job[data-state=running]', {state: 'detached'});
          await wheelDown(page, () => assertTidy(page, `${tab} of level ${level}`));
        }
      }
    },
    {viewport},
  );

for (const viewport of [...SIZES.slice(0, 2), {width: 1280, height: 720}])
  onPage(
    `At ${viewport.width} wide, the mouse reaches Play, and a built-in level's map is then in view`,
    async page => {
      async function pressPlay() {
        await page.fill(keyed('day'), '0');
        await press(page, keyed('run'));
        await page.waitForFunction(day => globalThis.document.querySelector(day).value !== '0', keyed('day'));
      }
      for (const level of [5, 2]) {
        await pick(page, level);
        await pressPlay();
        const [bar, map] = await boxesOf(page, '#bar, .map');
        assert.ok(map.top >= bar.bottom, `The map of level ${level} is out of view`);
      }
      await openLevel(page, {map: {grid: {rows: 5, columns: 5}, start: 1, end: 25}, weather: sunny(200)});
      await pressPlay();
    },
    {viewport},
  );

for (const locale of ['en-GB', 'zh-CN'])
  onPage(
    `At 390 wide, no figure of the headline is cut in ${locale}`,
    async page => {
      for (const level of [1, 3, 5]) {
        await pick(page, level);
        const [bar, ...figures] = await boxesOf(page, '#answer, #summary dd, #summary dt');
        for (const box of figures)
          assert.ok(box.right <= bar.right && box.bottom <= bar.bottom, `level ${level}`);
      }
    },
    {viewport: SIZES[2], locale},
  );

onPage(
  'At 1366 by 768, the day’s row of each ledger is in sight with the map',
  async page => {
    for (const level of [1, 5, 8]) {
      await pick(page, level);
      await page.fill(keyed('day'), '3');
      const boxes = await boxesOf(page, '.map > svg, .timeline, .ledger [aria-current]');
      assert.equal(boxes.length, level === 5 ? 4 : 3);
      for (const box of boxes) assert.ok(box.top > 0 && box.bottom <= 768, `level ${level}`);
    }
  },
  {viewport: {width: 1366, height: 768}},
);
