import { createFileDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { isJsonEqual } from '../../base/json/json-value';
import type { ProjectFiles } from '../files/file-index';
import { findNewestPack, resolveLoadOrder, getPackVersion } from './load-order';
import type { PackEntry } from './pack-entry';

/**
 * Returns the roots of the mounted bundles that another version of the same pack supersedes. The retained versions are
 * those that a local pack loads with the mods in `modIds` or, if none is loaded, the newest.
 */
export function findSupersededRoots(packs: PackEntry[], modIds: string[]): Set<string> {
  const versionsById = Map.groupBy(packs, ({ id }) => id);
  if (versionsById.size === packs.length) return new Set();
  const localPacks = packs.filter(({ root }) => root === '');
  const loadedPacks = new Set(localPacks.flatMap((pack) => resolveLoadOrder(packs, pack, modIds).chain));
  const supersededPacks = [...versionsById].flatMap(([id, versions]) =>
    versions.some((pack) => loadedPacks.has(pack))
      ? versions.filter((pack) => !loadedPacks.has(pack))
      : versions.filter((pack) => pack !== findNewestPack(versions, id)),
  );
  return new Set(supersededPacks.map(({ root }) => root));
}

/** Returns the files of the bundle mounted at `root`, by their path inside it. */
export const getMountedFiles = (files: ProjectFiles, root: string): Map<string, string> =>
  new Map([...files].flatMap(([path, text]) => (path.startsWith(root) ? [[path.slice(root.length), text]] : [])));

/** Reports mounted bundles that have the same id and version but different content. */
export function checkDuplicateBundles(files: ProjectFiles, packs: PackEntry[]): Diagnostic[] {
  const getContent = ({ root }: PackEntry): object => Object.fromEntries(getMountedFiles(files, root));
  const getZipPath = ({ root }: PackEntry): string => root.slice(0, -1);
  const mountedPacks = packs.filter(({ root }) => root !== '');
  return [...Map.groupBy(mountedPacks, (pack) => `${pack.id} ${getPackVersion(pack)}`).values()].flatMap(
    ([first, ...duplicates]) =>
      duplicates
        .filter((duplicate) => !isJsonEqual(getContent(first), getContent(duplicate)))
        .map((duplicate) => {
          const message = `${getZipPath(first)} and ${getZipPath(duplicate)} both contain ${quoteText(first.id)} ${getPackVersion(first)}, with different content. Delete one of them.`;
          return createFileDiagnostic('error', 'duplicate-bundle', duplicate.file, message);
        }),
  );
}
