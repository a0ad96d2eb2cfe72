import assert from 'node:assert/strict';
import {pick} from '../harness.js';
import {onPage, field, keyed, headline, count, texts, label, fill, click, shown, solve} from '../page.js';

onPage('Each kind of edit solves again', async page => {
  await fill(page, '/rules/mine_income', '2000');
  assert.equal(await headline(page), shown((await solve({level: 1, rules: {mine_income: 2000}})).objective));
  assert.equal(await page.inputValue('#level'), '');
  await pick(page, 1);
  await click(page, keyed('day 1'));
  assert.equal(await label(page, 'day 1'), 'Day 1: Sandstorm');
  assert.deepEqual((await texts(page, '#ledger tbody tr:nth-child(2) td')).slice(1, 3), [
    'Sandstorm',
    'Stay',
  ]);
  for (const role of [', Village', '', ', Mine']) {
    await click(page, keyed('region 12'));
    assert.equal(await label(page, 'region 12'), `Region 12${role}`);
    assert.equal((await texts(page, '#ledger td')).includes('Mine'), role === ', Mine');
  }
  await page.selectOption('#tool', 'end');
  await click(page, keyed('region 9'));
  assert.equal(await page.textContent('#ledger tbody tr:last-child td:nth-child(4)'), '9');
});

onPage(
  'An error appears at its field, and goes when it is put right',
  async page => {
    await page.fill(field('/rules/load_limit'), 'heavy');
    await page.waitForSelector(`${field('/rules/load_limit')}[aria-invalid=true] + .error`);
    await fill(page, '/rules/load_limit', '1200');
    assert.equal(await count(page, '.error:visible'), 0);
    await page.click('#tab-import');
    await page.fill('#import-text', '{"level": ');
    await page.click('#panel-import button');
    await page.waitForSelector('#import-text + .error');
    await page.fill('#import-text', '1,2\n2,3\n3,4');
    await page.fill('#import-start', '9');
    await page.fill('#import-end', '4');
    await page.click('#panel-import button');
    await page.waitForSelector('#import-start + .error');
  },
  {refusals: [422]},
);

onPage('A rule takes commas between thousands and full-width digits', async page => {
  for (const typed of ['1,500', '１５００']) {
    await pick(page, 2);
    await fill(page, '/rules/load_limit', typed);
    assert.equal(await headline(page), '14,690');
  }
});
