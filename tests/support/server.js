// A real server on loopback, for the tests that run under Node.
import {spawn} from 'node:child_process';

/** Starts Caravan on a free port. */
export async function serve(env = {}, program = process.env.CARAVAN ?? 'build/caravan', flags = []) {
  const server = spawn(program, ['serve', '--host', '127.0.0.1', '--port', '0', ...flags], {
    env: {...process.env, LC_ALL: 'C', CARAVAN_API_KEY: undefined, ...env},
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const close = () => server.kill();
  process.on('exit', close);
  const url = await new Promise((resolve, reject) => {
    let banner = '';
    server.on('error', reject).on('exit', () => reject(new Error(`The server ended: ${banner}`)));
    server.stderr.on('data', text => {
      const found = (banner += text).match(/listening on (\S+)\n/);
      if (found) resolve(found[1]);
    });
  });
  return {url, close};
}
