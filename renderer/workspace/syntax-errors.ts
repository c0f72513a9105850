import { isErrorDiagnostic, type Diagnostic } from '@shared/base/diagnostics/diagnostic';
import type { Project } from '@shared/project/project';

const cache = new WeakMap<Project, Map<string, Diagnostic>>();

function collectSyntaxErrors({ index, source }: Project): Map<string, Diagnostic> {
  const parseErrors = index.diagnostics.filter(
    ({ file }) => index.stalePaths.has(file) || index.get(file)?.document.parseError,
  );
  return new Map(
    [...(source.unreadable ?? []), ...parseErrors].filter(isErrorDiagnostic).map((error) => [error.file, error]),
  );
}

/** Returns the error of each file of `project` that cannot be decoded or parsed, by path. */
export const getSyntaxErrors = (project: Project): ReadonlyMap<string, Diagnostic> =>
  cache.getOrInsertComputed(project, collectSyntaxErrors);

/** Returns the error of the first of `files` that cannot be decoded or parsed. */
export function findSyntaxError(project: Project, files: readonly string[]): Diagnostic | undefined {
  const errors = getSyntaxErrors(project);
  return files.map((file) => errors.get(file)).find((error) => error !== undefined);
}
