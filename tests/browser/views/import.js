import assert from 'node:assert/strict';
import {paste, resolving} from '../harness.js';
import {onPage, headline, count, sunny, drop} from '../page.js';

onPage('Pasted and dropped files load, and a map without positions is laid out', async page => {
  await paste(page, 'start: 1\nend: 6\nmines: 3\n1,2\n2,3\n3,4\n4,5\n5,6\n2,5\n1,7\n7,6');
  const boxes = await Promise.all((await page.locator('.ground').all()).map(ground => ground.boundingBox()));
  assert.equal(boxes.length, 7);
  boxes.forEach((a, i) =>
    boxes.slice(0, i).forEach(b => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > a.width)),
  );
  await drop(page, 'level.json', '{"level": 2}');
  assert.equal(await headline(page), '12,730');
  await drop(page, 'map.csv', 'start: 1\nend: 4\n1,2\n2,3\n3,4');
  assert.equal(await count(page, '.region'), 4);
  await resolving(page, () =>
    page.setInputFiles('#import-file', {
      name: 'one.json',
      mimeType: 'application/json',
      buffer: Buffer.from('{"level": 1}'),
    }),
  );
  assert.equal(await headline(page), '10,470');
});

onPage('Grids are squares or hexagons', async page => {
  for (const [shape, corners] of [
    ['square', 4],
    ['hex', 6],
  ]) {
    await paste(page, {map: {grid: {shape, rows: 3, columns: 4}, start: 1, end: 12}, weather: sunny(8)});
    assert.equal(await count(page, '.region polygon'), 12);
    assert.equal((await page.getAttribute('.region polygon', 'points')).split(' ').length, corners);
  }
});
