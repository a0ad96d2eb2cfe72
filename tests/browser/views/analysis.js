// The Answer view's further questions, and its pictures.
import assert from 'node:assert/strict';
import {openLevel, pick, press} from '../harness.js';
import {count, download, downloadNamed, idle, keyed, onPage, shown, solve, texts} from '../page.js';

const RICH_MINE = {level: 3, rules: {mine_income: 1000, load_limit: 600}};

async function ask(page, name) {
  await press(page, keyed(name));
  await idle(page);
}

onPage('The tornado chart has a bar for each side of the widest swings', async page => {
  const {sensitivity, objective} = await solve({level: 1, options: {extras: ['sensitivity']}});
  await ask(page, 'sensitivity');
  assert.deepEqual(
    await texts(page, '#solve-sensitivity .name'),
    sensitivity.slice(0, 10).map(row => row.name),
  );
  assert.deepEqual(
    await texts(page, '#solve-sensitivity li'),
    sensitivity.map(row => row.text),
  );
  const [lower, higher] = await Promise.all(
      ['lower', 'higher'].map(side => page.locator(`.plot .${side}`).first().boundingBox()),
    ),
    [gain, loss] = [sensitivity[0].lower.objective - objective, objective - sensitivity[0].higher.objective];
  assert.ok(lower.x > higher.x && Math.abs(lower.width / higher.width - gain / loss) < 0.02);
});

onPage('The slider sets the playbook’s length, and a longer one never earns less', async page => {
  await openLevel(page, RICH_MINE);
  await ask(page, 'playbook');
  let last = -Infinity;
  for (const most of [1, 2, 4]) {
    await page.fill(keyed('most rules'), String(most));
    await idle(page);
    const earned = Number((await texts(page, '#solve-playbook dd'))[0].replaceAll(',', '')),
      {playbook} = await solve({...RICH_MINE, options: {max_rules: most}});
    assert.ok((await count(page, '#solve-playbook li')) <= most);
    assert.ok(earned >= Math.max(last, playbook.objective - 0.01));
    last = earned;
  }
  await page.fill(keyed('most rules'), '1');
  await idle(page);
  await openLevel(page, {...RICH_MINE, rules: {...RICH_MINE.rules, load_limit: 700}});
  await ask(page, 'playbook');
  assert.ok((await count(page, '#solve-playbook li')) > 1);
});

onPage(
  'A playbook’s download solves nothing, and one that is cut short saves nothing and says so',
  async page => {
    const saved = [];
    page.on('download', file => saved.push(file.suggestedFilename()));
    await openLevel(page, RICH_MINE);
    await ask(page, 'playbook');
    await page.route('**/solve', () => assert.fail('A download solved the level again'));
    const refusal = {status: 503, json: {status: 503, detail: 'The time ran out in the queue.'}};
    await page.route('**/render', route => route.fulfill(refusal), {times: 1});
    await press(page, keyed('playbook.tex'));
    assert.match(await page.textContent('#solve-playbook .downloads .error'), /time ran out/);
    await page.evaluate(() => {
      const {fetch} = globalThis;
      globalThis.fetch = async () => {
        globalThis.fetch = fetch;
        return new Response(new ReadableStream({start: stream => stream.error(new TypeError('cut'))}));
      };
    });
    await press(page, keyed('playbook.tex'));
    await page.waitForSelector('#solve-playbook .error:text-matches("connection closed")');
    assert.match(String(await download(page, keyed('playbook.tex'))), /\\begin\{tabular\}/);
    assert.deepEqual(saved, ['A level from a link - playbook.tex']);
  },
  {refusals: [503]},
);

onPage(
  'A playbook for which the time ran out says so, and can be asked for again',
  async page => {
    await pick(page, 4);
    await page.route('**/solve', route => {
      const request = route.request().postDataJSON();
      route.continue({postData: {...request, options: {...request.options, time_limit_ms: 40}}});
    });
    await ask(page, 'playbook');
    assert.match(await page.textContent('#solve-playbook .error'), /time ran out/);
    assert.deepEqual(
      [await count(page, keyed('playbook.tex')), await count(page, keyed('playbook'))],
      [0, 1],
    );
  },
  {refusals: [503]},
);

onPage('Level 5 has its payoff matrix, and the three concepts side by side', async page => {
  const {payoffs} = await solve({level: 5, options: {extras: ['payoffs']}}),
    mixed = await solve({level: 5, options: {concept: 'symmetric'}});
  await pick(page, 5);
  await ask(page, 'payoffs');
  assert.deepEqual(
    await texts(page, '#solve-payoffs td:not(:first-child)'),
    payoffs.matrix.flat().map(shown),
  );
  assert.deepEqual(await texts(page, '#solve-payoffs tr:first-child mark'), ['9,535', '9,535']);
  await ask(page, 'concepts');
  assert.deepEqual(await texts(page, '#solve-concepts tr:nth-child(3) td'), [
    'Each player',
    '9,535 / 9,510',
    '9,535 / 9,510',
    shown(Number(mixed.objective.toFixed(2))),
  ]);
});

onPage('Level 6’s progress never runs backwards, and its strategies come in words', async page => {
  await page.evaluate(() => {
    globalThis.seen = [];
    new globalThis.MutationObserver(changes =>
      changes.forEach(({target}) => globalThis.seen.push(target.getAttribute('value'))),
    ).observe(globalThis.document.querySelector('#answer'), {subtree: true, attributeFilter: ['value']});
  });
  await pick(page, 6);
  const seen = (await page.evaluate(() => globalThis.seen)).map(Number);
  assert.ok(new Set(seen).size > 1);
  assert.deepEqual(
    seen,
    seen.toSorted((a, b) => a - b),
  );
  await ask(page, 'strategies');
  const {players} = await solve({level: 6, options: {extras: ['policy']}});
  assert.deepEqual(
    await texts(page, '#solve-strategies li'),
    players.flatMap(({text}) => text),
  );
});

onPage('Level 8’s teams share one ledger', async page => {
  await pick(page, 8);
  assert.deepEqual(
    [await texts(page, '#solve-ledger h3'), await count(page, '.ledger')],
    [['Every team'], 1],
  );
});

onPage(
  'In the dark theme too, every chart saves as SVG and PNG, on white and with its legend',
  async page => {
    await pick(page, 3);
    await ask(page, 'sensitivity');
    const legends = {
      journey: 'Village',
      funds: 'The player',
      water: 'The player',
      food: 'The player',
      weight: 'The player',
      outcomes: '95% interval',
      sensitivity: 'At the higher value',
    };
    assert.equal(await count(page, '#panel-solve :is(.plot, .map)'), Object.keys(legends).length);
    for (const [name, legend] of Object.entries(legends)) {
      const drawing = await downloadNamed(page, keyed(`${name}.svg`));
      assert.equal(drawing.name, `Level 3 - ${name}.svg`);
      assert.match(
        String(drawing.bytes),
        new RegExp(`fill="rgb\\(39, 34, 27\\)"[^>]*>Level 3: .*>${legend}<`, 's'),
      );
      const [darkest, corner] = await page.evaluate(
        async bytes => {
          const image = await globalThis.createImageBitmap(new Blob([new Uint8Array(bytes)])),
            canvas = new globalThis.OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.drawImage(image, 0, 0);
          const {data} = canvas.getImageData(0, 0, image.width, image.height);
          return [data.reduce((a, b) => Math.min(a, b)), [...data.slice(0, 4)]];
        },
        [...(await download(page, keyed(`${name}.png`)))],
      );
      assert.deepEqual([darkest < 60, corner], [true, [255, 255, 255, 255]]);
    }
  },
  {colorScheme: 'dark'},
);
