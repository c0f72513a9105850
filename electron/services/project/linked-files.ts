import { UserError } from '@shared/base/diagnostics/diagnostic';
import { isReadOnlyPath } from '@shared/content/file-kinds/project-paths';
import type { Draft } from '@shared/api/rpc/project-calls';
import { resolveDiskPath, resolveRealPath } from './project-paths';
import { resolveChangeTarget } from './safe-save';

/**
 * Throws a `UserError` if a symbolic link makes two of `paths` resolve to one file, and applying `changes` to one path
 * would overwrite or delete the other.
 */
export function assertConsistentLinks(root: string, paths: Iterable<string>, changes: Draft[]): void {
  const editablePaths = [...paths].filter((path) => !isReadOnlyPath(path));
  const pathsByRealPath = Map.groupBy(editablePaths, (path) => resolveRealPath(resolveDiskPath(root, path)));
  const contentByPath = new Map(changes.map(({ path, after }) => [path, after]));
  for (const change of changes) {
    const isConflicting = (path: string): boolean =>
      contentByPath.has(path) ? ![null, change.after].includes(contentByPath.get(path)!) : change.after === null;
    const other = pathsByRealPath.get(resolveChangeTarget(root, change))?.find(isConflicting);
    if (!other) continue;
    throw new UserError(
      'linked-files',
      `${other} and ${change.path} are one file, through a link, and this save would part them. Replace the link with a copy, or remove it.`,
    );
  }
}
