import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNewProject } from '../../electron/services/project/new-project';
import { runHexloomJson } from './cli';
import { createScratchDirectory } from './scratch';

export const SMALL_SIZE_ARGS = ['--size', '32x20'];

/** Creates a project that is removed after the test. `resolvePath` resolves paths in its parent directory. */
export function createProjectOnDisk(template = 'sandbox') {
  const directory = createScratchDirectory();
  const project = join(directory, 'mön projet');
  writeNewProject(project, { template, name: 'Test' });
  return { project, resolvePath: (...names: string[]) => join(directory, ...names) };
}

export function replaceInFile(file: string, from: string | RegExp, to: string): void {
  const text = readFileSync(file, 'utf8');
  if (text.replace(from, to) === text) throw new Error(`${file} does not contain ${from}.`);
  writeFileSync(file, text.replace(from, to));
}

export const computeCliHash = (...args: string[]): string =>
  runHexloomJson('simulate', ...args, ...SMALL_SIZE_ARGS, '--turns', '2').hash;
