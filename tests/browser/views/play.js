import assert from 'node:assert/strict';
import {pick} from '../harness.js';
import {onPage, keyed, count, playByHints} from '../page.js';

onPage('A whole game played by the hints falls short by nothing', async page => {
  assert.match(await playByHints(page), /with 10,470\. That is 0 short/);
  await page.click('#tab-rules');
  await pick(page, 3);
  assert.match(await playByHints(page), /your shortfall is 0\./);
});

onPage('A step that breaks a rule is explained, and not taken', async page => {
  await page.click('#tab-play');
  await page.fill('#buy-water', '900');
  await page.click('#panel-play form button');
  await page.waitForSelector('#panel-play .error');
  assert.equal(await page.inputValue('#buy-water'), '900');
  assert.equal(await count(page, '#ledger tbody tr'), 1);
});

onPage('A hint that comes after the next step is dropped', async page => {
  await page.click('#tab-play');
  await page.fill('#buy-water', '100');
  await page.fill('#buy-food', '100');
  const held = new Promise(resolve => page.route('**/advise', resolve));
  await page.click(keyed('hint'));
  await page.click('#panel-play form button');
  await page.waitForSelector(keyed('play Move to 25'));
  await (await held).continue();
  await page.waitForSelector('#panel-play:not([aria-busy])');
  assert.equal(await page.textContent('#panel-play [role=status]'), '');
});
