// A teacher's work: a set of levels, its handouts, and a class's marks.
import assert from 'node:assert/strict';
import {change, levelOf, onEditor, picked} from '../editing.js';
import {pick, press} from '../harness.js';
import {
  browser,
  count,
  download,
  downloadNamed,
  drop,
  fill,
  headline,
  keyed,
  onPage,
  reload,
  shown,
  solve,
  texts,
  written,
} from '../page.js';

const REFUSED = {refusals: [422]};

const column = (page, number) => texts(page, `#verdicts td:nth-child(${number})`);
const tableOf = async level => String(await written(level, 'text/csv'));

/** Opens a saved document as a browser would, and gives what `look` finds in it. */
async function inDocument(bytes, look) {
  const page = await browser.newPage();
  await page.setContent(String(bytes));
  return look(page).finally(() => page.close());
}

onEditor('One seed gives one level, however often it is generated', undefined, async page => {
  await press(page, keyed('newLevel'));
  await change(page, keyed('makeGenerated'));
  const first = await levelOf(page);
  for (const before of [
    () => {},
    () => reload(page).then(() => press(page, keyed('newLevel'))),
    () => fill(page, '/rules/load_limit', '1300').then(() => fill(page, '/rules/load_limit', '1200')),
  ]) {
    await before();
    await change(page, keyed('makeGenerated'));
    assert.deepEqual(await levelOf(page), first);
  }
  await page.fill(keyed('new seed'), '2');
  await change(page, keyed('makeGenerated'));
  assert.notDeepEqual((await levelOf(page)).weather, first.weather);
});

for (const level of [1, 8])
  onEditor(
    `A numbered set from level ${level} has handouts without solutions, and a key`,
    {level},
    async page => {
      await press(page, keyed('newLevel'));
      await page.fill(keyed('new count'), '3');
      await change(page, keyed('makeGenerated'));
      await change(page, keyed('open 3'));
      assert.equal(await picked(page), 'Seed 1, number 3');
      const answers = await texts(page, '#level-set td:nth-child(2)'),
        third = JSON.parse(await download(page, keyed('save 3'))),
        {objective} = await solve({...third, players: 1});
      assert.deepEqual(
        [answers[2], await headline(page)],
        [shown(objective), shown(objective * third.players)],
      );
      assert.equal(Object.keys(third.map.sites ?? {}).length, level === 8 ? 3 : 0);

      const handouts = await downloadNamed(page, keyed('handouts'));
      assert.equal(handouts.name, 'Generated, seed 1 - Handouts.html');
      await inDocument(handouts.bytes, async sheet => {
        assert.deepEqual(
          await texts(sheet, 'h1'),
          [1, 2, 3].map(number => `Seed 1, number ${number}`),
        );
        assert.equal(await count(sheet, '.days td'), 3 * third.weather.length);
        assert.match(
          await sheet.textContent('p'),
          level === 8 ? /Food, Tent, Compass, Gold\.$/ : /Water, Food\.$/,
        );
        assert.doesNotMatch(await sheet.textContent('body'), new RegExp(['Best plan', ...answers].join('|')));
      });
      await inDocument(await download(page, keyed('answerKey')), async key => {
        assert.deepEqual(await texts(key, 'section:first-child td:nth-child(2)'), answers);
        assert.equal(await count(key, '.ledger'), 3);
        await page.goto(await key.getAttribute('a', 'href'));
      });
      await page.waitForSelector('#level option:checked:text-is("Seed 1, number 1")', {state: 'attached'});
    },
  );

onPage(
  'Thirty files get one table of places and faults, with each blank cell marked',
  async page => {
    const best = await tableOf({level: 1}),
      straight = await tableOf({level: 1, route: [1, 25, 26, 27]}),
      blanks = 'day,region,funds,water,food\n0,1,9410,42,38\n1,25,,26,26\n2,,,,\n3,27,9410,none,0';
    const files = [blanks, blanks.replace(/\n1.*/s, '\n1,25,9410,25,26'), straight, ...Array(27).fill(best)];
    await press(page, '#tab-check');
    await page.setInputFiles(
      '#check-files',
      files.map(text => ({name: 'Result.csv', mimeType: '', buffer: Buffer.from(text)})),
    );
    await page.waitForSelector('#verdicts h3:text-is("Valid: 28 of 30")');
    assert.deepEqual((await column(page, 1)).slice(26), ['1', '28', '', '']);
    assert.deepEqual((await column(page, 3)).slice(27), ['✓ Valid', '✗ Line 3, Funds', '✗ Day 1, Water']);
    assert.deepEqual(await texts(page, '#verdict .wrong'), [...Array(5).fill('(blank) ✗'), 'none ✗']);
    await page.fill(keyed('name'), '=Ada');
    await page.click(keyed('table 1'), {delay: 90});
    assert.equal(await page.inputValue(keyed('name')), 'Result.csv (2)');
    const {name, bytes} = await downloadNamed(page, keyed('ranking.csv')),
      lines = String(bytes).trim().split('\r\n');
    assert.deepEqual([name, lines.length], ['Level 1 - ranking.csv', 31]);
    assert.match(lines[28], /^28,Result.csv \(3\),3,,9410,10470,1060/);
    assert.match(lines[29], /^,'=Ada,.*,3,funds$/);
    assert.match(lines[30], /^,Result.csv \(2\),,,,,,1,.*should be 26.*,3,water$/);
    assert.match(String(await download(page, keyed('ranking.xlsx'))), /^PK/);
  },
  REFUSED,
);

onPage(
  'Teams on level 8 are paid by their order home, and ranked again when one is removed',
  async page => {
    const [late, middle, early] = await Promise.all(
      [25, 21, 17].map(deadline => tableOf({level: 8, players: 1, rules: {deadline}})),
    );
    await pick(page, 8);
    await press(page, '#tab-check');
    await drop(page, {'early.csv': early, 'junk.csv': 'hello', 'late.csv': late, 'middle.csv': middle});
    await page.waitForSelector('#verdicts td:text-is("3,495")');
    assert.deepEqual(await Promise.all([2, 7, 4, 5].map(number => column(page, number))), [
      ['late.csv', 'middle.csv', 'early.csv', 'junk.csv'],
      ['3', '2', '1', ''],
      ['3,495', '2,730', '1,355', ''],
      ['0', '1,515', '2,890', ''],
    ]);
    assert.match(String(await download(page, keyed('ranking.md'))), /\| 2 \| middle.csv \| 21 \| 2 \| 2730 /);
    await press(page, '[aria-label="Remove early.csv"]');
    await page.waitForSelector('#verdicts td:text-is("4,245")');
    await reload(page);
    await page.waitForSelector(keyed('ranking.csv'));
    assert.deepEqual(await column(page, 7), ['2', '1', '']);
  },
  REFUSED,
);

onEditor(
  'With a numbered set, each file is marked by its own level, and placed by its shortfall',
  undefined,
  async page => {
    await press(page, keyed('newLevel'));
    await page.fill(keyed('new count'), '3');
    await change(page, keyed('makeGenerated'));
    const [second, third] = [
        JSON.parse(await download(page, keyed('save 2'))),
        JSON.parse(await download(page, keyed('save 3'))),
      ],
      lines = (await tableOf(third)).split('\n');
    await press(page, '#tab-check');
    await drop(page, {
      'poorer.csv': await tableOf({...second, rules: {...second.rules, load_limit: 900}}),
      'best.csv': lines.join('\n'),
      'unfinished.csv': lines.slice(0, 9).join('\n'),
    });
    await page.waitForSelector(keyed('ranking.csv'));
    assert.deepEqual(await column(page, 2), ['best.csv', 'poorer.csv', 'unfinished.csv']);
    assert.deepEqual(await column(page, 3), [
      '✓ ValidSeed 1, number 3',
      '✓ ValidSeed 1, number 2',
      '✗ Day 7, RegionSeed 1, number 3',
    ]);
    assert.match(String(await download(page, keyed('ranking.csv'))), /^2,"poorer.csv \(Seed 1, number 2\)"/m);
  },
  REFUSED,
);
