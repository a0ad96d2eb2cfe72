// Runs the program that CARAVAN names: a release's when recording, and this tree's when testing.
import {spawnSync} from 'node:child_process';
import {cpSync, mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {launch, serve, solved, visit} from '../browser/harness.js';

export const here = fileURLToPath(new URL('.', import.meta.url));
const [server, browser] = await Promise.all([serve(), launch()]);
const env = {
  ...process.env,
  PATH: `${dirname(resolve(process.env.CARAVAN ?? 'build/caravan'))}:${process.env.PATH}`,
  LC_ALL: 'C',
  URL: server.url,
  BASH_ENV: join(here, 'filters.sh'),
};

export const close = () => browser.close().finally(server.close);

export const read = (...path) => readFileSync(join(...path), 'utf8');

/** The lines that a command prints, and then its exit status in brackets unless that is 0. */
export function run(command, cwd) {
  const {stdout, stderr, status} = spawnSync('bash', ['-c', command], {cwd, env, encoding: 'utf8'});
  return {
    lines: [...stdout.split(/\r?\n/).filter(Boolean), ...(status === 0 ? [] : [`[${status}]`])],
    stderr,
  };
}

/** Commands write files, so they run in a copy of the release's. */
export function copyOfFiles(release) {
  const folder = mkdtempSync(join(tmpdir(), 'caravan-compat-'));
  process.on('exit', () => rmSync(folder, {recursive: true}));
  cpSync(join(release, 'files'), folder, {recursive: true});
  return folder;
}

/** In commands.txt, a command follows "$ ", and its output runs to the next command, comment or blank line. */
export const COMMAND = /^\$ (.*)\n((?:[^$#\n].*\n)*)/gm;

export const gamesIn = folder =>
  readdirSync(folder).flatMap(file => file.match(/.*(?=\.level\.json$)/) ?? []);

/** The link that the page makes of the level that it has opened, and the first figure of its answer. */
export async function openLink(fragment) {
  const shown = {};
  await visit(browser, `${server.url}/${fragment}`, async page => {
    await solved(page);
    shown.figure = await page.locator('#summary dd').first().innerText();
    shown.fragment = await page.evaluate(() => globalThis.location.hash);
  });
  return shown;
}
