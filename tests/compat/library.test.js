// The library has only gained since the release.
import assert from 'node:assert/strict';
import {execFileSync, spawnSync} from 'node:child_process';
import {symlinkSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {test} from 'node:test';
import {releaseTree, scratchFolder} from './release.js';

const released = {
  library: join(releaseTree, 'build/libcaravan.so.1.0.0'),
  headers: join(releaseTree, 'include'),
};
const current = {library: resolve(process.env.LIBRARY), headers: resolve('include')};
const output = (program, words, options) => execFileSync(program, words, {encoding: 'utf8', ...options});

// The lines in which abidiff reports a gain. A member put anywhere but last moves others, which is no such line.
// Its own suppression of added members is not used, because that also hides other changes to the same structure.
const GAINS = [
  /^$|^[\w/ ]+ summary: /,
  /^'(struct|enum) (?!Caravan(Pair|Estimate|Entry)\b)\w+( at \S+)?' changed:$/,
  /^type size (hasn't changed|changed from \d+ to \d+ \(in bits\))$/,
  /^\d+ (data member|enumerator) insertions?:$/,
  /^'.*', at offset \d+ \(in bits\)/,
  /^'\w+::\w+' value '\d+'$/,
];

// abidiff knows a public header by its base name alone, and private ones such as budget.h share theirs.
const PRIVATE_TYPE = /^'(struct|union|enum|typedef) (Caravan(Budget|Map)\b|(?!Caravan)[A-Z])/;

test('abidiff finds only new functions, new enumerators, and members at the end of structures', () => {
  const {status, stdout, stderr, error} = spawnSync(
    'abidiff',
    [
      '--leaf-changes-only',
      '--harmless',
      '--no-added-syms',
      '--fail-no-debug-info',
      '--no-default-suppression',
      '--headers-dir1',
      released.headers,
      '--headers-dir2',
      current.headers,
      '--drop-private-types',
      released.library,
      current.library,
    ],
    {encoding: 'utf8'},
  );
  const UNCHANGED = 0,
    CHANGED = 4;
  assert.ok([UNCHANGED, CHANGED].includes(status), `${error ?? stderr}${stdout}`);
  const isGain = entry => entry.split('\n').every(line => GAINS.some(gain => gain.test(line.trim())));
  const losses = stdout.split(/\n(?=\S)/).filter(entry => !PRIVATE_TYPE.test(entry) && !isGain(entry));
  assert.ok(losses.length === 0, losses.join('\n'));
});

test('The constants of the headers are kept', () => {
  const [old, now] = [released, current].map(({headers}) =>
    output('cc', ['-dM', '-E', '-I', headers, join(headers, 'caravan/caravan.h')]).match(
      /^#define CARAVAN_(?!VERSION)\w+ \S.*/gm,
    ),
  );
  assert.deepEqual(
    old.filter(line => !now.includes(line)),
    [],
  );
});

test("The release's example runs on this library, both as it was built and built anew", () => {
  const folder = scratchFolder(),
    program = join(folder, 'solve');
  symlinkSync(current.library, join(folder, 'libcaravan.so.1'));
  for (const {headers, library} of [released, current]) {
    output('cc', [
      '-std=c17',
      '-Werror',
      '-I',
      headers,
      join(releaseTree, 'docs/examples/solve.c'),
      library,
      '-o',
      program,
    ]);
    assert.match(output(program, [], {env: {LD_LIBRARY_PATH: folder}}), /Final funds: 10495\n$/);
  }
});
