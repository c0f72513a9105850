import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { engines } from '../../package.json';
import { CLI, ROOT } from '../../tests/support/cli';

const minVersion = Number(engines.node.replace('>=', ''));
const MOCK_OLDER_VERSION = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${minVersion - 1}.9.0'})`;

test.each([
  ['`npm start`', 'build/start.js'],
  ['the command line', CLI],
])('%s on an older Node prints the required version and exits', (_name, entry) => {
  const run = spawnSync(process.execPath, ['--import', MOCK_OLDER_VERSION, entry, '--help'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 1, stdout: '' });
  expect(run.stderr).toMatch(new RegExp(`^Hexloom needs Node ${minVersion} or later.*\n$`));
});
