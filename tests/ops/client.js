// Generates TypeScript from a real server's /openapi.json with openapi-typescript's default settings, compiles
// against it strictly, and runs calls.ts against that server.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {serve} from '../support/server.js';
import {typeChecksFor} from './type-checks.js';

const modules = fileURLToPath(new URL('../node_modules', import.meta.url));
const project = mkdtempSync(join(tmpdir(), 'caravan-client-'));
const {url, close} = await serve();
after(() => {
  close();
  rmSync(project, {recursive: true});
});
const description = await (await fetch(`${url}/openapi.json`)).text(),
  spec = JSON.parse(description);

/** @param {string} tool @param {string[]} args */
function run(tool, ...args) {
  const {status, stdout, stderr} = spawnSync(join(modules, '.bin', tool), args, {
    cwd: project,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
}

test('The generated types have every field, accept every example, and compile strictly', () => {
  symlinkSync(modules, join(project, 'node_modules'));
  copyFileSync(new URL('calls.ts', import.meta.url), join(project, 'calls.ts'));
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  writeFileSync(join(project, 'openapi.json'), description);
  writeFileSync(join(project, 'checks.ts'), typeChecksFor(spec));
  run('openapi-typescript', 'openapi.json', '--output', 'caravan.ts');
  run(
    'tsc',
    '--strict',
    '--pretty',
    '--skipDefaultLibCheck',
    '--target',
    'es2023',
    '--module',
    'nodenext',
    'calls.ts',
    'checks.ts',
  );
});

test('Every operation answers through the client', async () => {
  const {callEveryOperation} = await import(pathToFileURL(join(project, 'calls.js')).href);
  const described = Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(method => `${method} ${path}`),
  );
  assert.deepEqual(await callEveryOperation(url, assert.deepEqual), new Set(described));
});
