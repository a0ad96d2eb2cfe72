import assert from 'node:assert/strict';
import {onPage, solve} from '../page.js';

onPage('The wrong cell of a result table is marked', async page => {
  const rows = (await solve({level: 1})).ledger.map(({day, region, funds, stock}) => [
    day,
    region,
    funds,
    stock.water,
    stock.food,
  ]);
  async function check() {
    await page.fill('#check-text', rows.map(row => row.join('\t')).join('\n'));
    await page.click('#panel-check button');
    return page.textContent('#verdict p');
  }
  await page.click('#tab-check');
  assert.match(await check(), /Valid, with final funds of 10,470/);
  const water = rows[5][3]++;
  assert.match(await check(), /Day 5/i);
  assert.equal(await page.textContent('#verdict td:nth-child(4).wrong'), `${water + 1} ✗ → ${water}`);
});
