import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createTemporaryDirectory, writeFiles } from './cli';

/** Creates a directory that is removed after the test, and points HEXLOOM_DATA and HEXLOOM_PROJECTS into it. */
export function createScratchDirectory(): string {
  const directory = createTemporaryDirectory();
  vi.stubEnv('HEXLOOM_DATA', join(directory, 'data'));
  vi.stubEnv('HEXLOOM_PROJECTS', join(directory, 'projects'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export function writeTree(root: string, files: Record<string, string | Uint8Array>): string {
  writeFiles(root, files);
  return root;
}

/** Returns the text of every file under `root`, including hidden ones, by relative path. */
export const readTree = (root: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(root, file).replaceAll('\\', '/'), readFileSync(file, 'utf8')]),
  );
