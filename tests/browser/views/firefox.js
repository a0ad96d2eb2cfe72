// Puppeteer drives an ordinary Firefox through WebDriver BiDi, where Playwright needs a build of its own.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import puppeteer from 'puppeteer-core';
import {PATIENCE, SIZES, onPath, serve} from '../harness.js';

test('In Firefox, a level opens, takes a new rule, and is solved, played and swept', async context => {
  const server = await serve();
  context.after(server.close);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX || onPath('firefox-esr'),
    defaultViewport: SIZES[0],
    timeout: PATIENCE,
    extraPrefsFirefox: {'intl.accept_languages': 'en'},
  });
  context.after(() => browser.close());
  const page = await browser.newPage(),
    faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', error => faults.push(error.message));

  const click = selector => page.locator(selector).click();
  const says = (selector, start) =>
    page.waitForFunction(
      (selector, start) =>
        [...globalThis.document.querySelectorAll(selector)].some(each => each.textContent.startsWith(start)),
      {},
      selector,
      start,
    );
  async function type(selector, text) {
    await page.locator(selector).click({count: 3});
    await page.keyboard.type(text);
  }

  await page.goto(server.url);
  await says('#summary dd', '10,470');

  await click('#tab-editor');
  await type('[data-pointer="/rules/load_limit"]', '1,000');
  await says('#summary:not(.stale) dd', '9,410');

  await click('#tab-play');
  await page.waitForSelector('#turn .job[data-state=idle]');
  await type('[data-key="buy water"]', '42');
  await type('[data-key="buy food"]', '38');
  await click('[data-key=buy]');
  await says('#turn dd', '9,410');
  await page.waitForSelector('#turn .job[data-state=idle]');
  await click('[data-key="region 25"]');
  await says('#panel-play .ledger td:first-child', '1');

  await click('#tab-sweep');
  for (const [bound, text] of Object.entries({from: '1000', to: '1200', step: '200'}))
    await type(`[data-pointer="/vary/0/${bound}"]`, text);
  await click('[data-key=sweep-run]');
  await says('#sweep-chart p', 'Level 1, edited: 2 of 2');
  assert.deepEqual(await page.$$eval('#sweep-chart title', all => all.map(each => each.textContent)), [
    '1,000: 9,410',
    '1,200: 10,470',
  ]);
  assert.deepEqual(faults, []);
});
