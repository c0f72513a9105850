import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { SizedFile } from '@shared/api/rpc/export-calls';
import { toUserError } from '../error-handling';
import { isSourcePath, resolveRealPath } from '../project/project-paths';
import { getProjectRoot } from '../project/read-project';
import { createDirectory, replaceFile } from '../safe-files';
import { removeStaleEntries } from '../temporary-entries';

function isInProjectSources(file: string, isProject: (directory: string) => boolean): boolean {
  for (let directory = dirname(file); ; directory = dirname(directory)) {
    const path = relative(directory, file).replaceAll(sep, '/').toLowerCase();
    if (isSourcePath(path) && isProject(directory)) return true;
    if (directory === dirname(directory)) return false;
  }
}

/**
 * Throws a `UserError` if `out` exists and is not a regular file, is one of `inputs`, or is among a project's source
 * files.
 */
export function assertSafeOutputPath(out: string, inputs: string[]): void {
  const inputPaths = inputs.map((input) => resolveRealPath(resolve(getProjectRoot(input))));
  const isProject = (directory: string): boolean =>
    inputPaths.includes(directory) || existsSync(join(directory, 'hexloom.json'));
  const file = resolveRealPath(resolve(out));
  const throwOutputError = (cause: string): never => {
    throw new UserError('bad-output', `${out} ${cause}. Choose another place for the output.`);
  };
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throwOutputError('is not a plain file');
  if (inputPaths.includes(file)) throwOutputError('is what is being read');
  if (isInProjectSources(file, isProject)) throwOutputError("lies among a project's source files");
}

/** Replaces `out` atomically, and reads it back to verify the write. */
export function writeOutput(out: string, content: Uint8Array | string): SizedFile {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    createDirectory(dirname(out));
    removeStaleEntries(dirname(resolveRealPath(resolve(out))));
    replaceFile(out, bytes);
  } catch (error) {
    throw toUserError(error, out) ?? error;
  }
  if (!readFileSync(out).equals(bytes))
    throw new UserError('disk', `${out} does not read back as it was written. Check the disk.`);
  return { path: resolve(out), bytes: bytes.length };
}
