// This tree against what each release printed and wrote: see compat.mk.
import assert from 'node:assert/strict';
import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {close, COMMAND, copyOfFiles, gamesIn, here, openLink, read, run} from './program.js';

after(close);

/** A value without the fields that were added since the old one. A list keeps all its rows. */
function withoutAdditions(now, old) {
  if (!(now instanceof Object && old instanceof Object)) return now;
  if (Array.isArray(now)) return now.map((row, i) => withoutAdditions(row, old[i]));
  return Object.fromEntries(Object.keys(old).map(key => [key, withoutAdditions(now[key], old[key])]));
}

const assertKept = (now, old) => assert.deepEqual(withoutAdditions(now, old), old);
const parsed = line => (line.startsWith('{') ? JSON.parse(line) : line);
const linkedLevel = ({fragment}) => JSON.parse(Buffer.from(fragment.slice(1), 'base64').toString());

function ask(command, folder) {
  const {lines, stderr} = run(`caravan ${command} --json`, folder);
  assert.equal(lines.length, 1, `${lines.join('\n')}\n${stderr}`);
  return JSON.parse(lines[0]);
}

/** An unproven answer may improve. Rivals may find another play, and may earn less by it. */
function assertNoWorse(now, {status, objective, players}) {
  if (status !== 'feasible') assertKept(now, {status, objective});
  else assert.ok(players ? now.players : now.objective >= objective, `${objective} fell to ${now.objective}`);
}

/** A corrected result: 1.1.0 showed the level's weather in a terrain that has its own. */
function withChargedWeather(row, {terrains = {}}) {
  const terrain = Object.values(terrains).find(({regions}) => regions.includes(row.region) && !row.toward);
  return {...row, weather: terrain?.weather?.[row.day - 1] ?? row.weather};
}

/** What each player did and had on each day. */
const playsOf = (reply, map) =>
  (reply.players ?? [reply]).map(({ledger, final_funds}) => ({
    ledger: ledger.map(row => withChargedWeather(row, map)),
    final_funds,
  }));

/** Each file is held against what the release knew when it wrote it, and not against what the release read back. */
function testGame(version, game, folder) {
  const stored = kind => JSON.parse(read(folder, `${game}.${kind}.json`)),
    level = stored('level'),
    reply = stored('plan');
  const simulate = flags => ask(`simulate ${game}.level.json ${flags}`, folder),
    weather = Array.isArray(level.weather) ? '' : `--set '/options/weather=${JSON.stringify(reply.weather)}'`;
  const check = (file, act) => existsSync(join(folder, file)) && test(`${version}: ${file}`, () => act(file));

  check(`${game}.level.json`, file => {
    const now = ask(`solve ${file} --extras level`, folder);
    assertKept(now.level, level);
    assertNoWorse(now, reply);
  });
  const replay = flag => file =>
    assertKept(playsOf(simulate(`${flag} ${file} ${weather}`), {}), playsOf(reply, level.map));
  check(`${game}.plan.json`, replay('--plan'));
  for (const ending of ['csv', 'xlsx']) check(`${game}.${ending}`, replay('--table'));
  check(`${game}.playbook.json`, file => {
    const {buy, purchases, actions, objective} = stored('playbook');
    assertKept(simulate(`--playbook ${file}`), {objective, playbook: {buy, purchases, actions}});
  });
  check(`${game}.link.json`, async () => {
    const old = stored('link'),
      now = await openLink(old.fragment);
    assertKept(linkedLevel(now), linkedLevel(old));
    if (reply.status !== 'feasible') assert.equal(now.figure, old.figure);
  });
}

for (const version of readdirSync(here).filter(name => /^\d/.test(name))) {
  const folder = copyOfFiles(join(here, version));
  for (const game of gamesIn(folder)) testGame(version, game, folder);
  for (const [, command, output] of read(here, version, 'commands.txt').matchAll(COMMAND))
    test(`${version}: ${command}`, context => {
      const {lines, stderr} = run(command, folder),
        old = output.split('\n').filter(Boolean);
      try {
        assertKept(lines.map(parsed), old.map(parsed));
      } catch (error) {
        context.diagnostic(stderr);
        throw error;
      }
    });
}
