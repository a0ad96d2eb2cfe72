// The two programs that are compared: release 1.0.0, and this tree's.
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {after} from 'node:test';
import {serve} from '../support/server.js';

export const releaseTree = resolve(process.env.RELEASE_TREE ?? 'build/release-1.0.0');

export const programs = {
  released: join(releaseTree, 'build/caravan'),
  current: resolve(process.env.CARAVAN ?? 'build/caravan'),
};

/** @param {string} path within the release's tree */
export const releasedFile = path => readFileSync(join(releaseTree, path), 'utf8');

/** A folder that lasts until the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'caravan-compat-'));
  process.on('exit', () => rmSync(folder, {recursive: true}));
  return folder;
}

/** Starts both, until the tests end. @returns {Promise<{released: string, current: string}>} their addresses */
export async function serveBoth() {
  const servers = await Promise.all([serve({}, programs.released), serve({}, programs.current)]);
  after(() => servers.forEach(server => server.close()));
  return {released: servers[0].url, current: servers[1].url};
}
