import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'out/main/cli.js');

export const createTemporaryDirectory = (): string => realpathSync.native(mkdtempSync(join(tmpdir(), 'hexloom-test-')));

export function writeFiles(directory: string, texts: Record<string, string | Uint8Array>): void {
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}

/** Runs the built command line. */
export const runHexloom = (...args: string[]) => runCli(CLI, args);

export function runCli(cli: string, args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return { status, stdout, stderr };
}

/** Runs the built CLI with `args` and `--json`, and returns the parsed output. Throws if the exit code is not 0. */
export function runHexloomJson(...args: string[]) {
  const { status, stdout, stderr } = runHexloom(...args, '--json');
  if (status !== 0) throw new Error(`hexloom ${args.join(' ')} exited with code ${status}:\n${stderr}${stdout}`);
  return JSON.parse(stdout);
}
