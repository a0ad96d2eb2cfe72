// A real server and a real Chromium, both on loopback.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {chromium} from 'playwright-core';

export const PATIENCE = Number(process.env.BROWSER_TIMEOUT_MS ?? 90000);

export {serve} from '../support/server.js';

/** A second origin, which lasts as long as the test. */
export async function listen(context, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The path of the first of these programs that is installed. */
export const onPath = (...names) =>
  execFileSync('sh', ['-c', names.map(name => `command -v ${name}`).join(' || ')], {encoding: 'utf8'}).trim();

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM || onPath('chromium-headless-shell', 'chromium', 'chromium-browser'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

/**
 * Gives a page to `act`, and fails on any exception, console error, CSP violation or request to another origin.
 * Chromium logs every 4xx reply as an error, so `refusals` lists the statuses that the test provokes.
 */
export async function visit(browser, url, act, {refusals = [], origins = [], ...options} = {}) {
  const context = await browser.newContext({
    viewport: SIZES[0],
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage(),
    faults = [],
    allowed = [new URL(url).origin, ...origins];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', error => faults.push(error.stack));
  page.on(
    'request',
    request => allowed.includes(new URL(request.url()).origin) || faults.push(request.url()),
  );
  page.on('console', message => {
    if (
      message.type() === 'error' &&
      !refusals.some(status => message.text().includes(`status of ${status}`))
    )
      faults.push(message.text());
  });
  await page.addInitScript(() =>
    globalThis.addEventListener('securitypolicyviolation', event =>
      console.error(`CSP: ${event.violatedDirective}`),
    ),
  );
  try {
    await page.goto(url);
    await act(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const solved = page => page.locator('#summary:not(.stale) dd').first().waitFor();

/** Does something that makes the page solve, and waits until the answer is drawn. */
export async function resolving(page, act) {
  const asked = page.waitForRequest(
    request => request.url().endsWith('/solve') && request.headers().accept === 'text/event-stream',
  );
  await Promise.all([asked, act()]);
  await page.locator('#answer .job[data-state=idle]').waitFor({state: 'attached'});
}

export const pick = (page, level) => resolving(page, () => page.selectOption('#level', String(level)));

/** Opens a level as a link does. */
export const openLevel = (page, level) =>
  resolving(page, () =>
    page.evaluate(
      hash => (globalThis.location.hash = hash),
      Buffer.from(JSON.stringify(level)).toString('base64'),
    ),
  );

export const SIZES = [
  {width: 1366, height: 650},
  {width: 1920, height: 1080},
  {width: 390, height: 760},
];

/**
 * Turns the wheel until the element is clear of the bar, and clicks its middle with the mouse. It fails if something
 * lies over it, where page.click would scroll by script and try again.
 */
export async function press(page, selector, options) {
  const target = page.locator(selector).first(),
    {height} = page.viewportSize();
  const middle = async () => {
    const box = await target.boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const isUnderMouse = async () =>
    target.evaluate(
      (element, [x, y]) => element.contains(globalThis.document.elementFromPoint(x, y)),
      await middle(),
    );
  await target.waitFor();
  for (let turns = 0; !(await isUnderMouse()); turns++) {
    assert.ok(turns < 20, `The mouse cannot reach ${selector}`);
    await page.mouse.move(2, height / 2);
    await page.mouse.wheel(0, (await middle())[1] - height * 0.6);
    await page.waitForTimeout(60);
  }
  await page.mouse.click(...(await middle()), options);
}
