import { readdirSync } from 'node:fs';
import { createFileDiagnostic, type Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { quoteText } from '@shared/base/diagnostics/suggest';
import { classifyPath } from '@shared/content/file-kinds/project-paths';
import { isDependencyZip, isSourcePath } from './project-paths';
import { walkDirectory } from './read-directory';

const createCaseError = (path: string, expectedPath: string): Diagnostic =>
  createFileDiagnostic(
    'error',
    'unread-file',
    path,
    `Hexloom does not read this, because names are case-sensitive. Name it ${quoteText(expectedPath)}.`,
  );

/**
 * Returns an error for each top-level entry of `root` that differs from a source entry only in letter case. Entries
 * without project files are skipped, because a game may have an unrelated `Resources` directory.
 */
export function diagnoseSourceCaseMismatches(root: string): Diagnostic[] {
  return readdirSync(root)
    .filter((name) => !isSourcePath(name) && isSourcePath(name.toLowerCase()))
    .sort()
    .flatMap((name) => {
      const expectedPath = name.toLowerCase();
      const paths: string[] = [];
      walkDirectory(
        root,
        (path) => path.split('/')[0] === name,
        (path) => void paths.push(expectedPath + path.slice(name.length)),
      );
      return paths.some((path) => classifyPath(path) ?? isDependencyZip(path))
        ? [createCaseError(name, expectedPath)]
        : [];
    });
}

/**
 * Returns a diagnostic if the unread file `path` in `dependencies/` is a zip whose extension is not lowercase, or the
 * manifest of an unpacked bundle.
 */
export function diagnoseUnreadDependency(path: string): Diagnostic | undefined {
  const expectedPath = path.replace(/\.zip$/i, '.zip');
  if (isDependencyZip(expectedPath)) return createCaseError(path, expectedPath);
  if (!/^dependencies\/[^/]+\/bundle\.json$/.test(path)) return undefined;
  const message = 'This bundle has been unpacked, and only zips are read here. Zip its folder again.';
  return createFileDiagnostic('warning', 'unread-file', path, message);
}
