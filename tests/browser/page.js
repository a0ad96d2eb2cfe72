// What the views' tests share. Nothing here depends on how fast the machine is.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFile} from 'node:fs/promises';
import {after, test} from 'node:test';
import {launch, resolving, serve, solved, visit} from './harness.js';

export const server = await serve(),
  browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

export const onPage = (name, act, options) =>
  test(name, () =>
    visit(
      browser,
      server.url,
      async page => {
        await solved(page);
        await act(page);
      },
      options,
    ),
  );

export const field = pointer => `[data-pointer="${pointer}"]`,
  keyed = key => `[data-key="${key}"]`;
export const headline = page => page.locator('#summary dd').first().textContent();
export const count = (page, selector) => page.locator(selector).count();
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const label = (page, key) => page.getAttribute(keyed(key), 'aria-label');
export const fill = (page, pointer, value) => resolving(page, () => page.fill(field(pointer), value));
export const shown = amount => amount.toLocaleString('en');
export const solve = async body =>
  (await fetch(`${server.url}/solve`, {method: 'POST', body: JSON.stringify(body)})).json();
export const runCurl = (line, env) =>
  JSON.parse(
    execFileSync('sh', ['-c', line], {env: {...process.env, no_proxy: '127.0.0.1', ...env}, stdio: 'pipe'}),
  );
export const sunny = days => Array(days).fill('sunny');

export async function downloadNamed(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return {name: file.suggestedFilename(), bytes: await readFile(await file.path())};
}

export const download = async (page, button) => (await downloadNamed(page, button)).bytes;

/** Waits until nothing on the page is asking the service. */
export const idle = page =>
  page.waitForFunction(() => !globalThis.document.querySelector('.job[data-state=running]'));

export async function reload(page) {
  await page.reload();
  await page.waitForSelector('main [role=tabpanel]:not([hidden]) .card');
  await idle(page);
}

/** A level's answer in a format, as the service writes it. */
export const written = async (level, Accept) =>
  Buffer.from(
    await (
      await fetch(`${server.url}/solve`, {method: 'POST', headers: {Accept}, body: JSON.stringify(level)})
    ).arrayBuffer(),
  );

/** Drops files, given as texts by name, and fails if the browser would have left the page for them. */
export async function drop(page, files) {
  const isKept = await page.evaluate(files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    const event = new globalThis.DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
    return !globalThis.document.querySelector('h1').dispatchEvent(event);
  }, files);
  assert.ok(isKept);
}

/** Follows every hint to the end, and gives the closing words. */
export async function playByHints(page) {
  await page.click('#tab-play');
  await page.waitForSelector('#turn .job[data-state=idle]', {state: 'attached'});
  const hint = page.locator(keyed('hint')),
    advice = page.locator('#advice');
  while (await hint.isEnabled()) {
    await hint.press('Enter');
    await advice.waitFor();
    await page.press(`#choices .hinted, ${keyed('buy')}`, 'Enter');
    await advice.waitFor({state: 'detached'});
    assert.deepEqual(await texts(page, '#panel-play .error'), []);
  }
  await page.waitForSelector('#turn .job[data-state=idle]', {state: 'attached'});
  return page.textContent('#ending');
}
