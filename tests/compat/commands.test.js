// The release's commands, flags, variables and exit statuses, and the files that it wrote.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {serve} from '../support/server.js';
import {breaks} from './compare.js';
import {programs, scratchFolder} from './release.js';

const folder = scratchFolder();
for (const [name, text] of Object.entries({
  'map.csv': 'from,to\n1,2\n2,3\n3,4\n',
  'weather.txt': '1 2 2 1 1 1 2 1\n2 2 1 1 2 1 1 1\n',
  'games.json': '{"games": [{"heap": 5}]}',
  'board.json': '{"board": ["AAB.", "..B.", "...."], "target": "A"}',
  'key.txt': 'open-sesame\n',
}))
  writeFileSync(join(folder, name), text);

/** @param {string} program @param {string} line its arguments, with spaces between */
const run = (program, line, env = {}) =>
  spawnSync(program, line.split(' '), {
    cwd: folder,
    input: '{"level": 2}',
    encoding: 'utf8',
    env: {...process.env, LC_ALL: 'C', ...env},
    timeout: 60000,
  });

/** Both exit with this status, and with --json print the same. */
function expectSame(line, status) {
  const old = run(programs.released, line),
    now = run(programs.current, line);
  assert.equal(old.status, status, `The release: ${old.stderr}`);
  assert.equal(now.status, status, now.stderr);
  assert.equal(Boolean(now.stdout), Boolean(old.stdout));
  if (!line.includes('--json')) return;
  const [before, since] = [old, now].map(({stdout}) =>
    stdout
      .trim()
      .split('\n')
      .map(text => JSON.parse(text)),
  );
  before.forEach((reply, i) => assert.deepEqual(breaks(line.split(' ')[0], reply, since[i]), []));
}

const flagsOf = (program, command) =>
  run(program, `${command} --help`).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];

test('Every command keeps its flags', () => {
  const commands = run(programs.released, '--help').stdout.match(/(?<=^ {2})[a-z]+/gm);
  assert.equal(commands.length, 12);
  for (const command of commands) {
    const kept = flagsOf(programs.current, command);
    assert.deepEqual(
      flagsOf(programs.released, command).filter(flag => !kept.includes(flag)),
      [],
      command,
    );
  }
});

const OWN_LEVEL =
  '--map map.csv --map-format edges --start 1 --end 4 --mines 2 --villages 3 --weather weather.txt --weather-codes 1-3 --weather-line 2';

for (const [status, line] of [
  [0, '--version'],
  [0, 'solve 1'],
  [0, 'solve - --json --workers 1 --job-memory-mb 256 --time-limit-ms 20000 --set /rules/load_limit=1500'],
  [0, `solve --json ${OWN_LEVEL} --method milp --extras level`],
  [0, 'solve 5 --json --players 2 --concept cooperative'],
  [0, 'solve 3 --json --seed 4 --extras policy'],
  [0, 'advise 3 --json --day 1 --past hot --today sunny --region 4 --water 40 --food 40 --funds 9000'],
  [0, 'sweep 1 --json --vary /rules/load_limit=1000:1200:100 --vary /rules/mine_income=500,1000'],
  [0, 'sweep 1 --vary /rules/load_limit=1000,1200 --format csv --output points.csv'],
  [0, 'export 1 --format lp --output level.lp'],
  [0, 'routes 1 --json --from 1 --to 27 --via 12 --limit 2'],
  [0, 'tactics 1 --json --from 1 --to 27 --zone 1,2,25'],
  [0, 'games games.json --json'],
  [0, 'puzzles board.json --json'],
  [1, 'solve 1 --json --set /rules/load_limit=100'],
  [2, 'solve 1 --set /rules/load_limit=-1'],
  [2, 'solve absent.json'],
  [2, 'solve 1 --no-such-flag'],
  [2, 'sweep 1 --vary /rules/load_limit=-1,-2'],
  [3, 'solve 4 --time-limit-ms 1 --set /rules/initial_funds=100 --set /rules/load_limit=3000'],
])
  test(`caravan ${line}`, () => expectSame(line, status));

for (const [writing, ...readings] of [
  [
    'solve 1 --json --output best.json',
    [0, 'simulate 1 --json --plan best.json'],
    [0, 'solve 1 --json --plan best.json'],
    [1, 'simulate 1 --json --plan best.json --set /rules/load_limit=1100'],
  ],
  [
    'solve 2 --format csv --output ledger.csv',
    [0, 'simulate 2 --json --table ledger.csv'],
    [0, 'check 2 ledger.csv --json'],
    [1, 'check 2 ledger.csv --json --set /rules/mine_income=900'],
  ],
  [
    'solve 1 2 --output Result.xlsx',
    [0, 'simulate 1 --json --table Result.xlsx --table-index 1'],
    [0, 'check 2 Result.xlsx --json --table-index 2'],
  ],
  [
    `solve ${OWN_LEVEL} --format xlsx --output own.xlsx`,
    [0, `simulate ${OWN_LEVEL} --json --table own.xlsx`],
  ],
]) {
  for (const [name, writer] of Object.entries(programs)) {
    test(`Both read what the ${name} program writes with ${writing}`, () => {
      assert.equal(run(writer, writing).status, 0);
      for (const [status, line] of readings) expectSame(line, status);
    });
  }
}

const SETTINGS = {
  workers: '1',
  queue: '4',
  'cache-mb': '0',
  'memory-mb': '512',
  'job-memory-mb': '256',
  'time-limit-ms': '5000',
  'max-time-limit-ms': '6000',
  'idle-seconds': '10',
  'upload-seconds': '10',
  'drain-delay-ms': '0',
  'drain-ms': '100',
  'cors-origins': 'http://page.example',
  'api-key-file': join(folder, 'key.txt'),
};
const variableOf = flag => `CARAVAN_${flag.toUpperCase().replaceAll('-', '_')}`;

for (const [way, env, flags] of [
  ['flags', {}, Object.entries(SETTINGS).flatMap(([flag, value]) => [`--${flag}`, value])],
  [
    'variables',
    Object.fromEntries(Object.entries(SETTINGS).map(([flag, value]) => [variableOf(flag), value])),
    [],
  ],
]) {
  test(`The server takes its settings as ${way}`, async context => {
    const {url, close} = await serve(env, programs.current, flags);
    context.after(close);
    const solve = headers =>
      fetch(`${url}/solve`, {
        method: 'POST',
        headers,
        body: '{"level": 1, "options": {"time_limit_ms": 7000}}',
      });
    assert.equal((await solve({})).status, 401);
    assert.equal((await solve({Authorization: 'Bearer open-sesame'})).status, 200);
    const reply = await solve({'X-API-Key': 'open-sesame', Origin: 'http://page.example'});
    assert.equal(reply.headers.get('Access-Control-Allow-Origin'), 'http://page.example');
    assert.deepEqual(
      (await reply.json()).warnings.map(warning => warning.pointer),
      ['/options/time_limit_ms'],
    );
    expectSame(`health --host 127.0.0.1 --port ${new URL(url).port}`, 0);
  });
}

// A variable that is no longer read would let the server start.
test('Each numeric variable of the server is still read', () => {
  for (const flag of Object.keys(SETTINGS).filter(name => /^\d+$/.test(SETTINGS[name]))) {
    assert.equal(
      run(programs.current, 'serve --host 127.0.0.1 --port 0', {[variableOf(flag)]: 'wrong'}).status,
      2,
      flag,
    );
  }
});
