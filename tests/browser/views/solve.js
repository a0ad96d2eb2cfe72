import assert from 'node:assert/strict';
import {paste, pick, resolving, solved} from '../harness.js';
import {
  server,
  onPage,
  field,
  keyed,
  headline,
  count,
  texts,
  label,
  fill,
  click,
  shown,
  solve,
  runCurl,
  sunny,
  offered,
  download,
} from '../page.js';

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
