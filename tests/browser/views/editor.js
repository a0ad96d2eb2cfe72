import assert from 'node:assert/strict';
import {
  LINE,
  REFUSED,
  SHORT,
  address,
  change,
  choose,
  levelOf,
  marked,
  onEditor,
  picked,
} from '../editing.js';
import {SIZES, openLevel, pick, press, resolving} from '../harness.js';
import {count, field, fill, headline, keyed, label, shown, solve, sunny, texts} from '../page.js';

for (const viewport of SIZES)
  onEditor(
    `A new grid takes a rule and a day's weather, ${viewport.width} wide`,
    SHORT,
    async page => {
      await press(page, keyed('newLevel'));
      await page.fill(keyed('new rows'), '2');
      await page.fill(keyed('new columns'), '２');
      await change(page, keyed('makeGrid'));
      assert.deepEqual([await picked(page), await headline(page)], ['Grid 2 × 2', '9,620']);
      await press(page, field('/rules/initial_funds'), {clickCount: 3});
      await resolving(page, () => page.keyboard.insertText('2,000'));
      await change(page, keyed('day 1'));
      assert.equal(await label(page, 'day 1'), 'Day 1: Hot');
      assert.deepEqual([await picked(page), await headline(page)], ['Grid 2 × 2, edited', '1,610']);
      assert.equal(
        await page.evaluate(() => globalThis.document.documentElement.scrollWidth),
        viewport.width,
      );
    },
    {viewport},
  );

onEditor(
  'A level starts blank or generated, and a wrong size is marked',
  SHORT,
  async page => {
    await press(page, keyed('newLevel'));
    await change(page, keyed('makeBlank'));
    assert.deepEqual([await picked(page), await headline(page)], ['A new level', '9,810']);
    await fill(page, '/rules/deadline', '8');
    await page.fill(keyed('new regions'), '1');
    await press(page, keyed('makeGenerated'));
    await marked(page, '/regions');
    assert.match(await page.textContent('#new-level .error'), /^Regions: /);
    await page.fill(keyed('new regions'), '9');
    await change(page, keyed('makeGenerated'));
    const {map, rules} = await levelOf(page);
    assert.deepEqual([Object.keys(map.positions).length, rules.deadline], [9, 8]);
    assert.equal(await picked(page), 'Generated, seed 1');
  },
  REFUSED,
);

onEditor('A rule takes commas between thousands and full-width digits', undefined, async page => {
  const expected = shown((await solve({level: 1, rules: {load_limit: 1500}})).objective);
  for (const typed of ['1,500', '１５００']) {
    await pick(page, 1);
    await fill(page, '/rules/load_limit', typed);
    assert.equal(await headline(page), expected);
    assert.equal(await page.inputValue(field('/rules/load_limit')), typed);
  }
});

onEditor(
  'Nothing moves while a wrong value is typed, and its error goes when it is mended',
  SHORT,
  async page => {
    const places = () =>
      page
        .locator('#tabs, #level-forms :is(input, select, summary)')
        .evaluateAll(all => all.map(one => one.getBoundingClientRect().toJSON()));
    for (const [pointer, right] of [
      ['/rules/load_limit', '1200'],
      ['/rules/deadline', '2'],
    ]) {
      await press(page, field(pointer));
      const before = await places();
      await page.keyboard.type('x');
      await marked(page, pointer);
      assert.deepEqual(await places(), before);
      assert.match(await page.textContent('#answer .error'), /: The value must be a number/);
      assert.equal(await page.inputValue(':focus'), `${right}x`);
      await resolving(page, () => page.keyboard.press('Backspace'));
      assert.equal(await count(page, '.error:visible, [aria-invalid]'), 0);
    }
  },
  REFUSED,
);

onEditor(
  'An error in a folded section shows on its heading, after a change of tab too',
  SHORT,
  async page => {
    await press(page, keyed('moreRules'));
    await page.fill(field('/rules/refund_factor'), '7');
    await marked(page, '/rules/refund_factor');
    assert.match(await page.textContent('#answer .error'), /^Refund ×: /);
    for (const selector of [keyed('moreRules'), '#tab-solve', '#tab-editor']) await press(page, selector);
    assert.equal(await count(page, 'summary .error:visible'), 1);
    assert.ok(await page.isVisible(`${keyed('moreRules')} .error`));
  },
  REFUSED,
);

onEditor(
  'A round trip gives the end back, and forfeits and players reach the level',
  {map: {...LINE, mines: [2]}, weather: sunny(3)},
  async page => {
    await change(page, field('/rules/round_trip'));
    assert.deepEqual([(await levelOf(page)).map.end, await headline(page)], [1, '10,335']);
    await change(page, field('/rules/round_trip'));
    assert.equal((await levelOf(page)).map.end, 3);
    await press(page, keyed('moreRules'));
    await change(page, field('/rules/failure_forfeits'));
    assert.equal((await levelOf(page)).rules.failure_forfeits, true);
    await change(page, field('/rules/failure_forfeits'));
    await fill(page, '/players', '2');
    await choose(page, '/options/concept', 'cooperative');
    const {objective} = await solve({
      map: {...LINE, mines: [2]},
      weather: sunny(3),
      players: 2,
      options: {concept: 'cooperative'},
    });
    assert.equal(await headline(page), shown(objective));
  },
);

onEditor('Undo and redo take a typed value whole, by button and by key', SHORT, async page => {
  const funds = field('/rules/initial_funds'),
    state = async () => [await page.inputValue(funds), await picked(page), await headline(page)];
  await press(page, funds, {clickCount: 3});
  await resolving(page, () => page.keyboard.type('500'));
  for (const [undo, redo] of [
    [() => page.keyboard.press('Control+z'), () => page.keyboard.press('Control+Shift+z')],
    [() => press(page, '#undo'), () => press(page, '#redo')],
  ]) {
    await resolving(page, undo);
    assert.deepEqual(await state(), ['10000', 'A level from a link', '9,620']);
    await resolving(page, redo);
    assert.deepEqual(await state(), ['500', 'A level from a link, edited', '120']);
  }
});

onEditor('An edit and its label outlast a reload, another level and Back', undefined, async page => {
  await fill(page, '/rules/mine_income', '0');
  const expected = ['0', 'Level 1, edited', await headline(page)];
  for (const leaveAndReturn of [
    () => resolving(page, () => page.reload()),
    () => pick(page, 3).then(() => resolving(page, () => page.goBack())),
  ]) {
    await leaveAndReturn();
    assert.deepEqual(
      [await page.inputValue(field('/rules/mine_income')), await picked(page), await headline(page)],
      expected,
    );
  }
});

onEditor(
  'A link made while a rule is wrong opens on that level, with its error',
  SHORT,
  async page => {
    const grid = {grid: {shape: 'square', rows: 2, columns: 2}, start: 1, end: 4};
    for (const [map, pointer, wrong, right] of [
      [LINE, '/rules/load_limit', 'heavy', '1200'],
      [grid, '/rules/load_limit', '-1', '1200'],
      [grid, '/rules/deadline', '', '2'],
      [LINE, '/players', '0', '1'],
    ]) {
      await openLevel(page, {map, weather: sunny(2)});
      await page.fill(field(pointer), wrong);
      const link = await address(page);
      await page.goto('about:blank');
      await page.goto(link);
      await marked(page, pointer);
      assert.equal(await page.inputValue(field(pointer)), wrong);
      assert.equal(await count(page, keyed('region 3')), 1);
      await fill(page, pointer, right);
      assert.equal(await headline(page), '9,620');
    }
  },
  REFUSED,
);

onEditor(
  'Every one-way warning stays after an edit, in both languages',
  {
    map: {
      start: 1,
      end: 2,
      neighbours: {1: [2, 3, 4, 5, 6, 7, 8, 9], 2: [1], 3: [], 4: [], 5: [], 6: [], 7: [], 8: [], 9: []},
    },
    weather: sunny(2),
  },
  async page => {
    const notes = await texts(page, '#level-notes li');
    assert.equal(notes.length, 7);
    await change(page, keyed('day 1'));
    assert.deepEqual(await texts(page, '#level-notes li'), notes);
    await press(page, '#language');
    assert.match(await page.textContent('#level-notes li'), /[一-鿿]/);
  },
);

onEditor('Typing in a field that was left is another step to undo', undefined, async page => {
  const load = field('/rules/load_limit');
  await fill(page, '/rules/load_limit', '1500');
  await page.keyboard.press('Tab');
  await fill(page, '/rules/load_limit', '15');
  await change(page, '#undo');
  assert.equal(await page.inputValue(load), '1500');
});

onEditor('In a text box, Ctrl-Z undoes its typing and leaves the level', SHORT, async page => {
  await fill(page, '/rules/load_limit', '900');
  await press(page, keyed('itemRules'));
  await press(page, keyed('addItem'));
  await page.keyboard.insertText('rope');
  await page.keyboard.press('Control+z');
  assert.equal(await page.inputValue(keyed('addItem')), '');
  await page.press(field('/rules/mine_income'), 'Control+z');
  assert.equal((await levelOf(page)).rules.load_limit, 900);
});

onEditor('Why the level is infeasible stands beside the edit that made it so', SHORT, async page => {
  const gapFrom = async selector => {
    const [control, reason] = await Promise.all(
      [selector, '#edit-reason'].map(each => page.locator(each).boundingBox()),
    );
    return reason.y - control.y;
  };
  await change(page, keyed('day 1'));
  await change(page, keyed('day 1'));
  assert.equal(
    await page.textContent('#edit-reason'),
    (await solve({map: LINE, weather: ['sandstorm', 'sunny']})).reason.message,
  );
  await fill(page, '/rules/mine_income', '5');
  assert.equal(await count(page, '#weather-form #edit-reason'), 1);
  assert.ok((await gapFrom(keyed('day 1'))) < 70);
  await change(page, keyed('day 1'));
  assert.equal(await count(page, '#edit-reason'), 0);
  await fill(page, '/rules/load_limit', '5');
  assert.match(await page.textContent('#rules #edit-reason'), /load limit/);
});
