import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { createProjectOnDisk, SMALL_SIZE_ARGS } from '../support/cli-project';
import { writeTree } from '../support/scratch';

const FILE = 'worlds/earth/systems/mod.js';

const createProject = (stepSource) =>
  writeTree(createProjectOnDisk().project, {
    [FILE]: `export default {\n  init() {},\n  step() { ${stepSource} },\n};`,
  });

/** With a timeout, so that a script that is not stopped fails the test and does not hang it. */
function runCommand(...args) {
  const options = { encoding: 'utf8', timeout: 60_000, killSignal: 'SIGKILL' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args, '--json'], options);
  return { status, json: JSON.parse(stdout), logLines: stderr.split('\n').filter((line) => line.startsWith('[')) };
}

test.each([['validate'], ['sweep', '--seeds', '1', ...SMALL_SIZE_ARGS]])(
  '%s stops a loop over a built-in',
  (command, ...args) => {
    const project = createProject('const q = new Array(1e6).fill(0); while (!q.includes(1)) {}');
    const { status, json } = runCommand(command, project, ...args, ...(command === 'sweep' ? ['--turns', '1'] : []));
    expect([status, json.diagnostics]).toMatchObject([1, [{ code: 'script-timeout', file: FILE, line: 3 }]]);
  },
);

test('console output goes to standard error, and --json stays valid', () => {
  const { status, json, logLines } = runCommand(
    'simulate',
    createProject(`console.log('hello', [1]);`),
    ...SMALL_SIZE_ARGS,
    '--turns',
    '2',
  );
  expect([status, json.turn]).toEqual([0, 2]);
  expect(logLines).toEqual([1, 2].map((turn) => `[${FILE}, turn ${turn}] log: hello [1]`));
});

test('a sweep names the seed of each message, and has one limit for all seeds', () => {
  const project = createProject('for (let index = 0; index < 100; index++) console.log(index);');
  const { logLines } = runCommand('sweep', project, ...SMALL_SIZE_ARGS, '--seeds', '1..4', '--turns', '3');
  expect(logLines).toContain(`[${FILE}, seed 1, turn 3] log: 99`);
  expect([logLines.length, logLines.at(-1)]).toEqual([1001, expect.stringContaining('1000 messages')]);
});

test.skipIf(process.platform === 'win32')('a script survives a suspension longer than its limit (POSIX)', async () => {
  const project = createProject(`console.log('started'); for (let index = 0; index < 2e6; index++);`);
  const child = spawn(process.execPath, [CLI, 'simulate', project, ...SMALL_SIZE_ARGS, '--turns', '1']);
  const exit = once(child, 'exit');
  await once(child.stderr, 'data');
  child.kill('SIGSTOP');
  await setTimeout(2500);
  child.kill('SIGCONT');
  expect(await exit).toEqual([0, null]);
});
