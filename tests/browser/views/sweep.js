import assert from 'node:assert/strict';
import {onPage, count} from '../page.js';

onPage(
  'A sweep is plotted',
  async page => {
    await page.click('#tab-sweep');
    await page.selectOption('#sweep-pointer', '/rules/mine_income');
    await page.fill('#sweep-step', '250');
    await page.click('#panel-sweep button');
    assert.equal((await page.getAttribute('#sweep-plot .series', 'd')).match(/[ML]/g).length, 5);
    assert.ok(await count(page, '#sweep-plot .change'));
    await page.fill('#sweep-step', '0');
    await page.click('#panel-sweep button');
    await page.waitForSelector('#sweep-step + .error');
  },
  {refusals: [422]},
);
