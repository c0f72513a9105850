import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { OMISSION_REASONS, type OmittedFile } from '@shared/authoring/bundles/shipped-contents';
import { getReleaseFileKind, isIgnoredPath } from '@shared/content/file-kinds/assets';
import type { ProjectFiles } from '@shared/project/project';
import { ignoreDiskErrors } from '../error-handling';

/** Directories that are each listed as one omitted entry, because they may contain many thousands of files. */
const TOOL_DIRECTORIES = ['.git', 'node_modules'];

/**
 * Lists the files on disk under `root` that are not in `files`, and therefore cannot be exported. It searches
 * `directories`, each with a trailing slash, and, if `includeReleaseFiles` is set, the release files directly in
 * `root`.
 */
export function listUnloadedFiles(
  root: string,
  files: ProjectFiles,
  { directories, includeReleaseFiles }: { directories: string[]; includeReleaseFiles: boolean },
): OmittedFile[] {
  const omitted: OmittedFile[] = [];

  function visitDirectory(prefix: string, filter: (name: string) => boolean = () => true): void {
    ignoreDiskErrors(() => {
      for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
        const path = prefix + entry.name;
        if (!filter(entry.name) || files.has(path) || files.has(path.normalize())) continue;
        const file = join(root, path);
        const isDirectory = existsSync(file) && statSync(file).isDirectory();
        if (isDirectory && TOOL_DIRECTORIES.includes(entry.name))
          omitted.push({ path: `${path}/`, reason: OMISSION_REASONS.ignored });
        else if (!isDirectory)
          omitted.push({ path, reason: OMISSION_REASONS[isIgnoredPath(path) ? 'ignored' : 'unreadable'] });
        else if (entry.isDirectory() && prefix !== '') visitDirectory(`${path}/`);
      }
    });
  }

  for (const directory of directories) visitDirectory(directory);
  if (includeReleaseFiles) visitDirectory('', (name) => getReleaseFileKind(name) !== undefined);
  return omitted;
}
