import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { verifyInstallation } from '../support/installed';
import { createScratchDirectory, writeTree } from '../support/scratch';

// Vitest sets `NODE_ENV` and `MODE` for its own run, and a build must not inherit them.
const env = { ...process.env, NODE_ENV: undefined, MODE: undefined };
const runCommand = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

async function installAndUse(source: string) {
  const game = writeTree(createScratchDirectory(), {
    'package.json': '{ "private": true, "type": "module" }',
    'game.ts': `import { loadBundle } from 'hexloom/runtime';\nexport const id: string = loadBundle(new Uint8Array()).environment().biomes[0].id;`,
  });
  await runCommand(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  await verifyInstallation(realpathSync(join(game, 'node_modules/.bin/hexloom')));
  const probe = `import { FIELDS } from 'hexloom/runtime'; console.log(FIELDS.length > 0, import.meta.resolve('hexloom/schemas/biomes.schema.json'))`;
  expect(await runCommand(game, process.execPath, '--input-type=module', '-e', probe)).toMatch(
    /^true .*out\/schemas\/biomes/,
  );
  // `skipLibCheck` is not set, which verifies that the runtime's declarations import only installed packages.
  const compile = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'esnext', 'game.ts'];
  await runCommand(game, process.execPath, join(ROOT, 'node_modules/@typescript/native/bin/tsc'), ...compile).catch(
    ({ stdout }) => expect.fail(stdout),
  );
}

test('the packed tarball works outside the checkout', async () => {
  const directory = createScratchDirectory();
  const [{ filename }] = JSON.parse(
    await runCommand(ROOT, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', directory),
  );
  await installAndUse(join(directory, filename));
});

test('the last commit installs from its git URL', () => installAndUse(`git+${pathToFileURL(ROOT)}`));
