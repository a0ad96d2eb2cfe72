// Fills a release's folder by running that release: see compat.mk.
import assert from 'node:assert/strict';
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {close, COMMAND, copyOfFiles, gamesIn, openLink, read, run} from './program.js';

const release = process.argv[2],
  files = join(release, 'files');

mkdirSync(files, {recursive: true});
const written = run('bash ../write.sh', files);
assert.deepEqual(written.lines, [], written.stderr);

for (const game of gamesIn(files)) {
  const level = {...JSON.parse(read(files, `${game}.level.json`)), options: {seed: 3}};
  const link = await openLink(`#${Buffer.from(JSON.stringify(level)).toString('base64')}`);
  writeFileSync(join(files, `${game}.link.json`), `${JSON.stringify(link)}\n`);
}

const folder = copyOfFiles(release);
const rerun = (_, command) => [`$ ${command}`, ...run(command, folder).lines, ''].join('\n');
writeFileSync(join(release, 'commands.txt'), read(release, 'commands.txt').replace(COMMAND, rerun));
await close();
