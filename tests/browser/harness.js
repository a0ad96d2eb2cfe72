// A real server and a real Chromium, both on loopback.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {chromium} from 'playwright-core';

const PATIENCE = Number(process.env.BROWSER_TIMEOUT_MS ?? 90000);

export {serve} from '../support/server.js';

/** A second origin, which lasts as long as the test. */
export async function listen(context, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ||
      execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], {
        encoding: 'utf8',
      }).trim(),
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
    viewport: {width: 1320, height: 900},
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

export const solved = page => page.locator('body:not(.stale) #summary dd').first().waitFor();

/** Does something that makes the page solve, and waits until the answer is drawn. */
export async function resolving(page, act) {
  const asked = page.waitForRequest(request => request.headers().accept === 'text/event-stream');
  await Promise.all([asked, act()]);
  await solved(page);
}

export const pick = (page, level) => resolving(page, () => page.selectOption('#level', String(level)));

export async function paste(page, source) {
  await page.click('#tab-import');
  await page.fill('#import-text', typeof source === 'string' ? source : JSON.stringify(source));
  await resolving(page, () => page.click('#panel-import button'));
}
