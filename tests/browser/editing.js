// What the tests of the editor's forms share.
import {test} from 'node:test';
import {press, resolving, solved, visit} from './harness.js';
import {browser, field, server, sunny} from './page.js';

export const REFUSED = {refusals: [422]};
export const LINE = {
  start: 1,
  end: 3,
  edges: [
    [1, 2],
    [2, 3],
  ],
};

export const SHORT = {map: LINE, weather: sunny(2)};
const linkTo = level => `${server.url}/#${Buffer.from(JSON.stringify(level)).toString('base64')}`;

/** With no level it is the page's first one. */
export const onEditor = (name, level, act, options) =>
  test(name, () =>
    visit(
      browser,
      level ? linkTo(level) : server.url,
      async page => {
        await solved(page);
        await press(page, '#tab-editor');
        await act(page);
      },
      options,
    ),
  );

export const change = (page, selector) => resolving(page, () => press(page, selector));
export const choose = (page, pointer, value) =>
  resolving(page, () => page.selectOption(field(pointer), value));
export const address = page => page.evaluate(() => globalThis.location.href);
export const levelOf = async page =>
  JSON.parse(Buffer.from((await address(page)).split('#')[1], 'base64').toString());
export const picked = page => page.textContent('#level option:checked');
export const marked = (page, pointer) =>
  page.waitForSelector(`${field(pointer)}[aria-invalid=true]`, {state: 'attached'});
