// The release's page makes a link, and this tree's page opens it.
import {after, test} from 'node:test';
import {launch, visit} from '../browser/harness.js';
import {serveBoth} from './release.js';

const {released, current} = await serveBoth();
const browser = await launch();
after(() => browser.close());

/** The selectors are those of the release's page. @returns {Promise<string>} the link's fragment */
async function linkTo(level) {
  let link;
  await visit(
    browser,
    `${released}/#${Buffer.from(JSON.stringify(level)).toString('base64')}`,
    async page => {
      await page.locator('body:not(.stale) #summary dd').first().waitFor();
      await page.dispatchEvent('#get-link', 'click');
      link = await page.inputValue('#shared');
    },
  );
  return new URL(link).hash;
}

for (const [name, level, answer] of [
  ['changed rules', {level: 2, rules: {load_limit: 1500}}, /14,?690/],
  ['unknown weather', {level: 3}, /9,?334/],
  [
    'names beyond ASCII',
    {map: {start: '起点', end: 'Ω?>', edges: [['起点', 'Ω?>']]}, weather: ['sunny']},
    /9,?810/,
  ],
]) {
  test(`A link with ${name} opens`, async () => {
    await visit(browser, `${current}/${await linkTo(level)}`, page =>
      page.getByText(answer).filter({visible: true}).first().waitFor(),
    );
  });
}
