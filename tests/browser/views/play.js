import assert from 'node:assert/strict';
import {SIZES, openLevel, pick, press} from '../harness.js';
import {count, keyed, onPage, playByHints, reload, shown, solve, sunny, texts} from '../page.js';

const settled = page => page.waitForSelector('#turn .job[data-state=idle]', {state: 'attached'});
const daysGone = async page => parseInt(await page.locator('#turn dd').first().textContent());
const words = (page, selector) => page.locator(`#panel-play ${selector}`).textContent();
const focused = page => page.evaluate(() => globalThis.document.activeElement.getAttribute('data-key'));
const LINE = {
  start: 1,
  end: 3,
  edges: [
    [1, 2],
    [2, 3],
  ],
};

async function choose(page, key, options) {
  await press(page, `#panel-play ${keyed(key)}`, options);
  await settled(page);
}

async function begin(page, level) {
  if (level) await openLevel(page, level);
  await press(page, '#tab-play');
  await settled(page);
}

async function buy(page, water, food) {
  await page.fill(keyed('buy water'), String(water));
  await page.fill(keyed('buy food'), String(food));
  await choose(page, 'buy');
}

for (const viewport of SIZES)
  onPage(
    `A game is played on the map at ${viewport.width} wide, and the answer waits for its end`,
    async page => {
      await begin(page);
      await choose(page, 'region 25');
      assert.match(await words(page, '.error'), /shop first/);
      await buy(page, 42, 38);
      await choose(page, 'region 27');
      assert.match(await words(page, '.error'), /cannot walk to 27/);
      assert.equal(await count(page, '#summary dd'), 0);
      for (const region of [25, 26, 27]) await choose(page, `region ${region}`);
      assert.match(await words(page, '#ending'), /day 3 with 9,410\. That is 1,060 short/);
      assert.match(await page.textContent('#summary'), /10,470/);
      assert.ok(
        await page.evaluate(() => globalThis.document.documentElement.scrollWidth <= globalThis.innerWidth),
      );
    },
    {viewport},
  );

onPage('Level 1 played by the hints falls short by nothing', async page => {
  assert.match(await playByHints(page), /with 10,470\. That is 0 short/);
});

onPage('Level 7 played by the hints uses its tents, and falls short by nothing', async page => {
  await pick(page, 7);
  assert.match(await playByHints(page), /with 6,050\. That is 0 short/);
  assert.match(await words(page, '.ledger'), /\(Tent\)/);
});

onPage('The hints know of lost days, and of a prize that is taken', async page => {
  await openLevel(page, {
    map: {...LINE, sites: {2: {income: 3000, lasts: 1}}},
    weather: ['sandstorm', ...sunny(6)],
    rules: {weather_kinds: {sandstorm: {halts: false, lost_days: 2}}},
  });
  assert.match(await playByHints(page), /day 5 with 12,035\. That is 0 short/);
});

onPage('Long and one-way borders are walked a day at a time, and never backwards', async page => {
  const level = {
    map: {
      start: 1,
      end: 3,
      edges: [
        [1, 2, 2],
        [2, 3, 2],
      ],
      one_way: [
        [3, 1],
        [2, 3],
      ],
    },
    weather: sunny(8),
  };
  const moves = () => texts(page, '#choices [data-key^=move] b');
  await begin(page, level);
  await buy(page, 100, 100);
  assert.deepEqual(await moves(), ['Move to 2']);
  for (const [goal, next] of [
    [2, [1, 2]],
    [1, [2]],
    [2, [1, 2]],
    [2, [1, 3]],
    [3, [3]],
  ]) {
    await choose(page, `move ${goal}`);
    assert.deepEqual(
      await moves(),
      next.map(region => `Move to ${region}`),
    );
  }
  await choose(page, 'newGame');
  assert.ok((await playByHints(page)).includes(`${shown((await solve(level)).objective)}. That is 0 short`));
});

onPage('Each game draws its own weather, and shows it a day at a time', async page => {
  const days = () => page.locator('#days .strip > *').evaluateAll(cells => cells.map(cell => cell.title));
  const hidden = async () => (await days()).filter(day => day.includes('Not yet seen')).length;
  await begin(page, {
    map: LINE,
    weather: {probabilities: {sunny: 0.5, hot: 0.5}},
    rules: {deadline: 40, load_limit: 200},
  });
  assert.equal(await hidden(), 40);
  await buy(page, 30, 30);
  assert.equal(await hidden(), 39);
  await choose(page, 'giveUp');
  assert.equal(await hidden(), 0);
  const first = await days();
  await choose(page, 'newGame');
  assert.match(await playByHints(page), /your shortfall is 0\./);
  assert.notDeepEqual(await days(), first);
});

onPage(
  'The shop adds up what is typed, and a refused purchase stays in it',
  async page => {
    await begin(page);
    assert.deepEqual(await texts(page, '#choices label span'), ['5 each, 3 kg', '10 each, 2 kg']);
    await buy(page, '1,500', '１０');
    assert.deepEqual(await texts(page, '#shop-totals dd'), ['7,600', '2,400', '-3,320']);
    assert.match(await words(page, '.error'), /4,?520/);
    assert.equal(await page.inputValue(keyed('buy water')), '1,500');
    await page.click('#language');
    await page.waitForSelector('#turn .error:text-matches("负重")');
    await page.fill(keyed('buy water'), '1,5');
    await page.press(keyed('buy water'), 'Enter');
    await page.waitForSelector(`${keyed('buy water')}[aria-invalid]`);
    await buy(page, '１００', '');
    assert.deepEqual((await texts(page, '#turn dd')).slice(2), ['9,500', '100', '0']);
  },
  {refusals: [422]},
);

onPage('A sandstorm says why one cannot move, and the deadline ends the game', async page => {
  await begin(page, {map: LINE, weather: ['sunny', 'sandstorm', 'sunny']});
  await buy(page, 50, 50);
  await choose(page, 'stay');
  assert.match(await words(page, '.halted'), /Nobody can move in a sandstorm/);
  assert.ok(await page.isDisabled(keyed('move 2')));
  await choose(page, 'region 2');
  assert.match(await words(page, '.error'), /sandstorm/);
  await choose(page, 'stay');
  await choose(page, 'move 2');
  assert.match(await words(page, '#ending'), /deadline has passed/);
});

for (const level of [1, 3])
  onPage(`After buying nothing on level ${level}, the hint says that the game is lost`, async page => {
    await begin(page, {level});
    await choose(page, 'buy');
    await choose(page, 'hint');
    assert.match(await words(page, '#advice'), /^This game is lost/);
    assert.equal(await count(page, '.hinted, .advised'), 0);
  });

onPage('After a purchase in a village, the hint counts on no more', async page => {
  // The 5 boxes of water left pay for a sunny wait, after which the shop opens again, and not for a walk.
  await begin(page, {map: {...LINE, villages: [2]}, weather: sunny(4)});
  await buy(page, 15, 40);
  await choose(page, 'move 2');
  assert.deepEqual(await texts(page, '#choices label span'), ['10 each, 3 kg', '20 each, 2 kg']);
  await choose(page, 'buy');
  await choose(page, 'hint');
  assert.equal(await words(page, '.hinted b'), '★ Stay');
  assert.match(await playByHints(page), /You arrive on day 3/);
});

onPage('A double click takes one turn, however slow, and a move keeps the focus', async page => {
  await begin(page);
  await buy(page, 150, 150);
  await choose(page, 'stay', {clickCount: 2, delay: 150});
  assert.equal(await daysGone(page), 1);
  await page.press(keyed('move 25'), 'Enter');
  await page.waitForSelector(keyed('move 26'));
  assert.equal(await focused(page), 'stay');
});

onPage('A hint that comes after the next step is dropped', async page => {
  await begin(page);
  const held = new Promise(resolve => page.route('**/advise', resolve));
  await page.click(keyed('hint'));
  const route = await held;
  await buy(page, 100, 100);
  await route.continue();
  await choose(page, 'takeBack');
  assert.equal(await count(page, '#advice'), 0);
  assert.equal(await page.inputValue(keyed('buy water')), '');
});

onPage('A game outlasts a change of tab, language or level, and is then marked stale', async page => {
  await begin(page);
  await buy(page, 100, 100);
  await choose(page, 'move 25');
  for (const control of ['#tab-solve', '#language', '#tab-play', '#language']) await press(page, control);
  assert.equal(await count(page, '#panel-play .stale-note'), 0);
  await pick(page, 3);
  assert.match(await words(page, '.stale-note'), /Level 1/);
  await choose(page, 'move 26');
  assert.equal(await daysGone(page), 2);
  await press(page, '#panel-play .stale-note button');
  await page.waitForSelector('#turn dd:text-is("0 / 10")');
  assert.equal(await count(page, '#panel-play .stale-note'), 0);
});

const ledger = page => page.innerText('#own-ledger');

onPage('A game outlasts a reload, New game can be undone, and Ctrl-Z takes back a move', async page => {
  await pick(page, 4);
  await begin(page);
  await buy(page, 200, 200);
  for (let day = 0; day < 6; day++) await choose(page, 'stay');
  const [game, address] = [await page.innerText('#panel-play'), page.url()];
  await reload(page);
  assert.equal(await page.innerText('#panel-play'), game);
  await choose(page, 'newGame');
  await choose(page, 'newGame');
  assert.equal(await daysGone(page), 0);
  await reload(page);
  await choose(page, 'takeBack');
  assert.equal(await page.innerText('#panel-play'), game);
  await page.keyboard.press('Control+z');
  await settled(page);
  assert.deepEqual([await daysGone(page), page.url()], [5, address]);
});

onPage('Weather that Give up has shown stays shown after Take back, and the game says so', async page => {
  await begin(page, {level: 3});
  await buy(page, 50, 50);
  await choose(page, 'giveUp');
  const days = await words(page, '#days .strip');
  await choose(page, 'takeBack');
  assert.equal(await words(page, '#days .strip'), days);
  assert.match(await words(page, '#looked-ahead'), /after seeing what came later/);
  await choose(page, 'newGame');
  assert.equal(await count(page, '#looked-ahead'), 0);
});

onPage('On level 7 each choice names the weather that it is then charged', async page => {
  await pick(page, 7);
  await begin(page);
  while ((await daysGone(page)) < 12) {
    await choose(page, 'hint');
    if (await count(page, keyed('buy'))) {
      await choose(page, 'buy');
      continue;
    }
    const [promised, here] = [
      await words(page, '.hinted small'),
      await page.locator('#turn dd').nth(1).textContent(),
    ];
    await press(page, '.hinted');
    await settled(page);
    const [, charged, action] = await texts(page, '#own-ledger tr:last-child td');
    assert.ok(promised.startsWith(charged), `${promised} was charged as ${charged}`);
    if (!action.startsWith('Move')) assert.equal(here, charged);
  }
  assert.match(await ledger(page), /12\sSandstorm\sMine/);
  assert.match(
    await words(page, '#game-rules'),
    /Hot storm8 \/ 10.*Tent20400 for 3.*Sandstorm: with one, a day at rest uses 1 \/ 1.*Gold50–1,000/,
  );
});

onPage('On level 5 a rival is on the map, and a shared road is in the ledger', async page => {
  const {players} = await solve({level: 5});
  await pick(page, 5);
  await begin(page);
  await buy(page, 100, 100);
  await choose(page, `move ${players[1].strategy.route[1]}`);
  assert.equal(await count(page, '#board .traveller'), 2);
  assert.match(await ledger(page), /Road ×2\s+8,500\s88\s84/);
  await page.selectOption(keyed('seat'), {index: 1});
  await settled(page);
  assert.ok(
    (await playByHints(page)).includes(`${shown(players[1].objective)}. That is 0 short of the best reply`),
  );
  assert.match(await words(page, '#seats'), /Player 1.*9,535.*Arrived on day 4/);
});

onPage('On level 6 the rivals choose each day, as they do in the answer', async page => {
  await pick(page, 6);
  await page.evaluate(() => (Math.random = () => 0.25));
  const [, own, caravans] = /with ([\d,.]+)\. .* ends with ([\d,.]+) in/.exec(await playByHints(page));
  assert.equal(own, caravans);
  assert.equal(await count(page, '#board .traveller'), 3);
});

onPage('On level 8 a team is paid by its order home', async page => {
  await pick(page, 8);
  assert.match(await playByHints(page), /with 5,245\. That is 0 short/);
  assert.equal(await count(page, '#seats td:has-text("number 1 in the order")'), 6);
});

onPage('A rival can crowd the player into failing, and taking that back is no fair test', async page => {
  await pick(page, 5);
  await begin(page);
  await buy(page, 30, 34);
  for (const region of [5, 6]) await choose(page, `move ${region}`);
  assert.match(await words(page, '#ending'), /On day 2 another player.*needs 36/);
  await choose(page, 'takeBack');
  assert.deepEqual([await daysGone(page), await count(page, '#looked-ahead')], [1, 1]);
});

onPage('The rules on screen give the odds of a Markov chain, and the cap of a worst case', async page => {
  const probabilities = {sunny: 0.5, hot: 0.5},
    rules = {deadline: 3};
  await begin(page, {
    map: LINE,
    rules,
    weather: {probabilities, transitions: {sunny: probabilities, hot: {hot: 1}}},
  });
  assert.match(await words(page, '#game-rules'), /day 1 is 50%\. The day after: Hot 100%/);
  await openLevel(page, {map: LINE, rules, weather: {possible: ['sunny', 'sandstorm'], max_sandstorms: 1}});
  await page.waitForSelector('#game-rules:has-text("at most 1 days")');
  assert.match(await words(page, '#game-rules'), /Hot[^.]*It never comes/);
});
