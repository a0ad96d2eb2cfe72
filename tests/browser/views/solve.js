import assert from 'node:assert/strict';
import {readFile} from 'node:fs/promises';
import {SIZES, openLevel, pick, press, solved} from '../harness.js';
import {count, headline, keyed, label, onPage, runCurl, shown, solve, sunny, texts} from '../page.js';

const road = {
  edges: [
    [1, 2],
    [2, 3],
  ],
  start: 1,
  end: 3,
};
const lastCells = page => texts(page, '#solve-ledger tbody tr:last-child td');

async function saved(page, key) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, keyed(key))]);
  return String(await readFile(await file.path()));
}

async function offered(page, key) {
  await press(page, keyed(key));
  return page.inputValue('#shared');
}

onPage('It opens on level 1, solved, with the map and Play in sight', async page => {
  assert.deepEqual((await texts(page, '#summary dd')).slice(0, 2), ['10,470', 'Optimal']);
  assert.deepEqual(await Promise.all([1, 12, 15, 27].map(region => label(page, `region ${region}`))), [
    'Region 1, Start',
    'Region 12, Mine',
    'Region 15, Village',
    'Region 27, End',
  ]);
  assert.deepEqual(
    await Promise.all(['.region', '.strip > *', '#charts .series'].map(selector => count(page, selector))),
    [27, 30, 4],
  );
  assert.equal(await count(page, '.ledger tbody tr'), (await solve({level: 1})).ledger.length);
  const {y, height} = await page.locator(keyed('run')).boundingBox();
  assert.ok(y + height <= page.viewportSize().height);

  const address = page.url();
  await press(page, keyed('region 23'));
  await press(page, keyed('day 3'));
  assert.deepEqual([page.url(), await page.isDisabled('#undo')], [address, true]);
});

for (const viewport of SIZES)
  onPage(
    `The day and an alternative move the map, the charts and the ledger at ${viewport.width} wide`,
    async page => {
      const {ledger, alternatives} = await solve({level: 1, options: {alternatives: 5}});
      async function expectDay(day) {
        const {funds, stock, load, region} = ledger[day];
        assert.deepEqual(
          await texts(page, '#charts output'),
          [funds, stock.water, stock.food, load].map(shown),
        );
        assert.equal(await page.textContent('.ledger [aria-current] td'), String(day));
        assert.equal(await page.textContent('.strip [aria-current] small'), String(day));
        const circle = page.locator(`${keyed(`region ${region}`)} circle`);
        const [x, y] = await page
          .locator('.traveller')
          .evaluate(pin => pin.style.transform.match(/[-\d.]+/g));
        assert.ok(
          Math.hypot(x - (await circle.getAttribute('cx')), y - (await circle.getAttribute('cy'))) < 1,
        );
      }
      await page.fill(keyed('day'), '8');
      await expectDay(8);
      await page.fill(keyed('day'), String(ledger.length - 3));
      await press(page, keyed('run'));
      await page.locator(keyed('run'), {hasText: 'Play'}).waitFor();
      await expectDay(ledger.length - 1);

      await press(page, keyed('alternatives'));
      await press(page, keyed('plan 5'));
      await page.locator('#solve-ledger h3').waitFor();
      assert.deepEqual(
        await texts(page, '.choices td:nth-child(2)'),
        alternatives.map(({objective}) => shown(objective)),
      );
      assert.equal(await count(page, '.traveller'), 2);
      assert.equal(runCurl(await offered(page, 'curl')).final_funds, alternatives[4].objective);
      assert.equal((await lastCells(page))[0], String(alternatives[4].arrival_day));
      assert.equal(
        (await saved(page, 'ledger.csv')).trim().split('\n').length,
        alternatives[4].plan.length + 1,
      );
      assert.equal(
        await page.evaluate(() => globalThis.document.documentElement.scrollWidth),
        viewport.width,
      );
    },
    {viewport},
  );

onPage("Another level's alternatives are marked, and stay off the map", async page => {
  await press(page, keyed('alternatives'));
  await press(page, keyed('plan 2'));
  await page.locator('#solve-ledger h3').waitFor();
  await openLevel(page, {map: road, weather: sunny(2)});
  assert.match(await page.textContent('#solve-alternatives .stale-note'), /Level 1/);
  assert.equal(await count(page, '.traveller'), 1);
  await press(page, keyed('alternatives'));
  await page.locator('#solve-alternatives .notes').waitFor();
  assert.equal(await count(page, '.choices tbody tr'), 1);
});

onPage('Unknown weather shows the odds, quantiles and another sample, which is no edit', async page => {
  await pick(page, 3);
  const {outcomes} = await solve({level: 3});
  assert.match(await page.textContent('#summary'), /Expected payoff.*Success probability[\d.]+%/);
  assert.equal(await count(page, '#solve-outcomes .plot .whisker'), outcomes.histogram.length);
  assert.deepEqual(
    (await texts(page, '#solve-outcomes td:last-child')).map(text => text.split(' ')[0]),
    [...outcomes.quantiles.map(({funds}) => funds), outcomes.mean].map(shown),
  );
  const [address, days] = [page.url(), await page.textContent('.strip')];
  await page.evaluate(() => (Math.random = () => 0.5));
  await press(page, keyed('sample'));
  await page.waitForFunction(old => globalThis.document.querySelector('.strip').textContent !== old, days);
  assert.deepEqual([page.url(), await headline(page)], [address, '9,334']);
  const {final_funds: funds} = runCurl(await offered(page, 'curl'));
  assert.ok((await page.textContent('#solve-sample')).startsWith(`In this sample: ${shown(funds)} `));
});

onPage('The playbook comes on request, and follows the language', async page => {
  const level = {level: 3, rules: {mine_income: 1000, load_limit: 600}},
    playbookIn = async language =>
      (await solve({...level, options: {extras: ['playbook'], language}})).playbook;
  await openLevel(page, level);
  await press(page, keyed('playbook'));
  await page.locator('#solve-playbook li').first().waitFor();
  assert.deepEqual(await texts(page, '#solve-playbook li'), (await playbookIn('en')).text);
  await press(page, '#language');
  const {text} = await playbookIn('zh');
  await page.locator('#solve-playbook li', {hasText: text[0]}).first().waitFor();
  assert.ok((await saved(page, 'playbook.md')).includes(text[0]));
});

onPage('A playbook buys and uses an item', async page => {
  await openLevel(page, {
    map: road,
    weather: {probabilities: {sunny: 0.5, sandstorm: 0.5}},
    rules: {deadline: 2, items: {tent: {weight: 1, price: 10, protects: {sandstorm: {halts: false}}}}},
  });
  await press(page, keyed('playbook'));
  await page.locator('#solve-playbook li').first().waitFor();
  assert.match(
    await page.textContent('#solve-playbook'),
    /buy 2 of the item Tent.*choose an item.*use one tent/,
  );
});

onPage('Several players have a route each, and crowding is marked', async page => {
  await openLevel(page, {map: road, weather: sunny(2), players: 2});
  assert.deepEqual(
    await Promise.all(['.traveller', '.ledger', '.routes .crowd'].map(part => count(page, part))),
    [2, 2, 2],
  );
  assert.match(await page.textContent('#solve-rivals'), /Road 1 → 2.*Road 2 → 3/);
  await openLevel(page, {
    map: road,
    weather: {probabilities: {sunny: 0.5, hot: 0.5}},
    rules: {deadline: 3, load_limit: 400},
    players: 2,
  });
  assert.equal(await count(page, '[id^=solve-outcomes] figure'), 2);
  assert.match(await page.textContent('#solve-rivals tbody'), /% \([\d.]+% to 100%\)/);
});

onPage("A mixture's plans have their waits, chances of crowding and ledgers", async page => {
  const level = {level: 5, options: {concept: 'symmetric'}},
    {mixture} = await solve(level),
    waiting = mixture.findIndex(plan => plan.waiting_days.length);
  await openLevel(page, level);
  assert.equal(await page.textContent('#summary dt'), 'Each player expects');
  await page.locator('.ledger').waitFor();
  const cells = await texts(page, `.choices tbody tr:nth-child(${waiting + 1}) td`);
  assert.equal(cells[3], mixture[waiting].waiting_days.join(', '));
  assert.ok(Math.abs(parseFloat(cells[5]) - 100 * mixture[waiting].crowding_probability) < 0.01);
  await press(page, keyed(`plan ${waiting + 1}`));
  await page.locator('.ledger td', {hasText: 'Stay'}).first().waitFor();
  assert.equal(await count(page, '.ledger tbody tr'), mixture[waiting].plan.length);
  assert.equal((await saved(page, 'mixture.csv')).trim().split('\n').length, mixture.length + 1);
});

onPage('Level 7 keeps its own rules', async page => {
  await pick(page, 7);
  assert.equal(await headline(page), '6,050');
  assert.match(await page.getAttribute(keyed('day 4'), 'title'), /Hot storm/);
});

onPage('A level with no answer gives the reason, and every warning', async page => {
  const neighbours = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map(region => [region, [region + 1]]));
  const level = {map: {neighbours: {...neighbours, 9: []}, start: 1, end: 9}, weather: sunny(2)},
    {reason, warnings} = await solve(level);
  await openLevel(page, level);
  assert.equal(await page.textContent('#solve-reason'), reason.message);
  assert.ok(warnings.length > 0);
  assert.equal(await count(page, '#solve-notes li'), warnings.length);
  assert.deepEqual([await count(page, '.region'), await count(page, '.ledger')], [9, 0]);
});

onPage('A cancelled solve can be tried again, in either language', async page => {
  const isSolve = request => request.headers().accept === 'text/event-stream';
  await page.route('**/solve', route => isSolve(route.request()) || route.continue());
  await page.selectOption('#level', '3');
  await page.waitForSelector('#answer progress');
  await Promise.all([page.waitForEvent('requestfailed'), press(page, '#answer .job button')]);
  assert.match(await page.textContent('#answer'), /^Cancelled/);
  assert.deepEqual([await count(page, '.region'), await count(page, '.traveller')], [13, 0]);
  await page.unroute('**/solve');
  await press(page, '#language');
  await press(page, '#answer .job button:text("重试")');
  await solved(page);
  assert.equal(await headline(page), '9,334');
});

onPage('The downloads, the curl line and the link carry the level', async page => {
  await openLevel(page, {level: 1, rules: {initial_funds: 12345}});
  const funds = await headline(page),
    {objective, ledger} = runCurl(await offered(page, 'curl'));
  assert.equal(shown(objective), funds);
  await page.route('**/solve', () => assert.fail('A download solved the level again'));
  assert.ok((await saved(page, 'ledger.csv')).includes(String(ledger[0].funds)));
  assert.match(await saved(page, 'ledger.md'), /^\| day \| weather/m);
  assert.match(await saved(page, 'ledger.tex'), /\\begin\{tabular\}/);
  assert.match(await saved(page, 'Result.xlsx'), /^PK.*xl\/workbook\.xml/s);
  assert.match(await saved(page, 'journey.svg'), /^<svg[^>]* xmlns=.*<path[^>]* stroke="rgb/s);
  await page.unroute('**/solve');
  const link = await offered(page, 'link');
  await page.goto('about:blank');
  await page.goto(link);
  await solved(page);
  assert.equal(await headline(page), funds);
});

onPage('A chance that is not certain does not read as 100%', async page => {
  const shownAs = await page.evaluate(async () => {
    const {percent} = await import('/web/js/core/language.js');
    return [0.9999999, 1 - 2 ** -53, 0.123456, 1].map(percent);
  });
  assert.deepEqual(shownAs, ['99.99999%', '99.99999999999999%', '12.346%', '100%']);
});
