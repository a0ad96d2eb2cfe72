import assert from 'node:assert/strict';
import {LINE, REFUSED, change, choose, levelOf, marked, onEditor} from '../editing.js';
import {press, solved} from '../harness.js';
import {count, field, fill, headline, keyed, label, solve, sunny} from '../page.js';

async function add(page, button, name) {
  await page.fill(keyed(button), name);
  await change(page, keyed(`${button} send`));
}

onEditor('Weather to Unknown and back keeps the days, across a reload too', undefined, async page => {
  const {weather} = await levelOf(page);
  await page.selectOption(field('/weather'), 'byChance');
  assert.ok((await levelOf(page)).weather.probabilities);
  await page.reload();
  await choose(page, '/weather', 'known');
  assert.deepEqual((await levelOf(page)).weather, weather);
  assert.equal(await headline(page), '10,470');
});

onEditor(
  'A longer deadline says which days it added, and a shorter one loses none',
  undefined,
  async page => {
    const {weather} = await levelOf(page);
    await press(page, field('/rules/deadline'), {clickCount: 3});
    await page.keyboard.type('350');
    await page.keyboard.press('Backspace');
    assert.deepEqual((await levelOf(page)).weather, [...weather, ...sunny(5)]);
    assert.equal(await page.textContent('#rule-remarks'), 'Days 31 to 35 were added as sunny.');
    assert.equal(await count(page, '#weather-form .strip button'), 35);
    await press(page, keyed('day 32'));
    await fill(page, '/rules/deadline', '3');
    assert.deepEqual((await levelOf(page)).weather, [...weather, 'sunny', 'hot', ...sunny(3)]);
    assert.equal(await page.textContent('#rule-remarks'), '');
  },
);

onEditor(
  "A longer deadline lengthens a terrain's weather too",
  {map: {...LINE, terrains: {dunes: {regions: [2], weather: ['hot', 'hot']}}}, weather: sunny(2)},
  async page => {
    await fill(page, '/rules/deadline', '3');
    assert.match(await page.textContent('#rule-remarks'), /dunes: Day 3 was added as sunny/);
    assert.equal(await headline(page), '9,610');
  },
);

onEditor(
  'Chances, a Markov chain, first days and the worst case',
  {map: LINE, weather: sunny(4)},
  async page => {
    const probabilities = {sunny: 0.5, hot: 0.4, sandstorm: 0.1};
    async function expectWeather(weather) {
      await solved(page);
      assert.deepEqual((await levelOf(page)).weather, weather);
      const {objective} = await solve({map: LINE, rules: {deadline: 4}, weather});
      assert.equal(await headline(page), objective.toLocaleString('en', {maximumFractionDigits: 2}));
    }
    await choose(page, '/weather', 'byChance');
    await change(page, keyed('addKnownDay'));
    await change(page, keyed('day 1'));
    await expectWeather({probabilities, known: ['hot']});
    await choose(page, '/weather', 'markovChain');
    await page.fill(field('/weather/transitions/hot/sandstorm'), '');
    await marked(page, '/weather/transitions/hot');
    assert.match(await page.textContent('#answer .error'), /^After Hot: /);
    await fill(page, '/weather/transitions/hot/hot', '0.5');
    const transitions = {sunny: probabilities, hot: {sunny: 0.5, hot: 0.5}, sandstorm: probabilities};
    await expectWeather({probabilities, known: ['hot'], transitions});
    await choose(page, '/weather', 'worstCaseWeather');
    await change(page, field('/weather/possible/hot'));
    await fill(page, '/weather/max_sandstorms', '1');
    await expectWeather({possible: ['sunny', 'sandstorm'], max_sandstorms: 1});
  },
  REFUSED,
);

onEditor(
  'A tent is added, crosses a sandstorm, and is removed',
  {map: LINE, weather: ['sandstorm', 'sunny', 'sunny']},
  async page => {
    const tent = '/rules/items/tent';
    await press(page, keyed('itemRules'));
    await add(page, 'addItem', 'tent');
    await change(page, field(`${tent}/protects/sandstorm`));
    const values = {
      weight: 20,
      value: 0,
      price: 40,
      pack: 3,
      'protects/sandstorm/water': 1,
      'protects/sandstorm/food': 1,
    };
    for (const [key, value] of Object.entries(values))
      await page.fill(field(`${tent}/${key}`), String(value));
    await choose(page, `${tent}/protects/sandstorm/halts`, 'movingAllowed');
    assert.equal(await headline(page), '9,740');
    await page.fill(keyed('addItem'), 'tent');
    await press(page, keyed('addItem send'));
    assert.equal((await levelOf(page)).rules.items.tent.weight, 20);
    await change(page, keyed(`remove ${tent}`));
    assert.equal(await headline(page), '9,470');
  },
);

onEditor(
  'A kind of weather is added with any name, and halts',
  {map: LINE, weather: ['sandstorm', 'sunny', 'sunny']},
  async page => {
    await press(page, keyed('weather_kinds'));
    await add(page, 'addKind', '<b>ice/snow');
    await change(page, keyed('day 1'));
    assert.equal(await label(page, 'day 1'), 'Day 1: <b>ice/snow');
    assert.equal(await headline(page), '9,620');
    await page.fill(field('/rules/resources/water/consumption/<b>ice~1snow'), '2');
    await change(page, field('/rules/weather_kinds/<b>ice~1snow/halts'));
    assert.equal(await headline(page), '9,540');
  },
);

onEditor(
  'Level 7 stays valid without its gold and its own kind of weather',
  {level: 7, rules: {deadline: 6}},
  async page => {
    await press(page, keyed('itemRules'));
    await press(page, keyed('weather_kinds'));
    await change(page, keyed('remove /rules/items/gold'));
    await change(page, keyed('remove /rules/weather_kinds/hot_storm'));
    assert.doesNotMatch(JSON.stringify(await levelOf(page)), /gold|hot_storm/);
  },
);

onEditor('An item is renamed wherever it is named, and never to a name in use', {level: 7}, async page => {
  await press(page, keyed('itemRules'));
  await page.fill(keyed('rename item gold'), 'water');
  await page.keyboard.press('Enter');
  assert.match(await page.textContent('.name-form .error:visible'), /taken/);
  await add(page, 'rename item gold', 'jade');
  const {map, rules} = await levelOf(page);
  assert.deepEqual([Object.keys(rules.items), map.sites[36].yield], [['tent', 'compass', 'jade'], {jade: 1}]);
  assert.equal(await headline(page), '6,050');
});

onEditor(
  'Teams, values by the order home and lost days reach the level',
  {map: LINE, weather: ['hot', ...sunny(4)], rules: {items: {gem: {weight: 1, value: 9}}}},
  async page => {
    await change(page, field('/rules/crowding'));
    await fill(page, '/players', '2');
    await press(page, keyed('itemRules'));
    await change(page, keyed('addRank /rules/items/gem/value'));
    await fill(page, '/rules/items/gem/value/1', '4');
    await press(page, keyed('weather_kinds'));
    await fill(page, '/rules/weather_kinds/hot/lost_days', '2');
    const {rules} = await levelOf(page);
    assert.deepEqual(
      [rules.crowding, rules.items.gem.value, rules.weather_kinds.hot.lost_days],
      [false, [9, 4], 2],
    );
    await press(page, '#tab-solve');
    assert.match(await page.textContent('.ledger'), /lost: 2 more/);
  },
);

onEditor(
  'Level 8 stays valid without the weather that its terrains replace',
  {level: 8, rules: {deadline: 6}},
  async page => {
    await press(page, keyed('weather_kinds'));
    await change(page, keyed('remove /rules/weather_kinds/hot_storm'));
    assert.doesNotMatch(JSON.stringify(await levelOf(page)), /hot_storm/);
  },
);
