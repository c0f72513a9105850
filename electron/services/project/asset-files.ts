import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import {
  type AssetReader,
  formatAssetReference,
  isAssetPath,
  parseAssetReference,
} from '@shared/content/file-kinds/assets';
import { getMountRoot } from '@shared/content/file-kinds/project-paths';
import { toUserError } from '../error-handling';
import { readDependency } from './bundle-files';
import { resolvePathInsideProject } from './project-paths';
import { getRecordPaths } from './project-records';

/**
 * The coarsest assumed timestamp resolution. A file system may assign the same timestamp to two writes within this
 * interval.
 */
const TIMESTAMP_RESOLUTION_MS = 2000;

const cachedReferences = new Map<string, { signature: string; reference: string }>();

export const computeAssetReference = (bytes: Uint8Array): string =>
  formatAssetReference(hash('sha256', bytes), bytes.length);

/** Returns the reference of the asset in `file`. An open project is reread at every change, so results are cached. */
export function readAssetReference(file: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(file);
  const signature = `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  const cached = cachedReferences.get(file);
  if (cached?.signature === signature) return cached.reference;
  const isStable = Date.now() - ctimeMs > TIMESTAMP_RESOLUTION_MS;
  const reference = computeAssetReference(readFileSync(file));
  if (isStable) cachedReferences.set(file, { signature, reference });
  return reference;
}

/**
 * Returns the path in the data directory at which the asset `reference` is retained for the drafts and history of the
 * project at `root`.
 */
export const getRetainedAssetFile = (root: string, reference: string): string =>
  join(getRecordPaths(root).assets, parseAssetReference(reference).sha256);

/** Returns what `read` returns, or undefined if its file is missing or unreadable. */
function tryReadBytes(read: () => Uint8Array | undefined): Uint8Array | undefined {
  try {
    return read();
  } catch (error) {
    if (!toUserError(error)) throw error;
    return undefined;
  }
}

/**
 * Returns an asset reader for the project or bundle at `root`. The reader tries each path that `files` maps to the
 * requested reference, and then the retained copy. It throws a `UserError` if none has the reference's hash.
 */
export function createAssetReader(root: string, files: Iterable<readonly [path: string, value: string]>): AssetReader {
  const assets = [...files].filter(([path]) => isAssetPath(path));
  const assetsByReference = Map.groupBy(assets, ([, reference]) => reference);
  const isBundle = statSync(root, { throwIfNoEntry: false })?.isFile();

  function readFromProject(path: string, reference: string): Uint8Array | undefined {
    const zipPath = getMountRoot(path).slice(0, -1);
    if (!isBundle && !zipPath) return readFileSync(resolvePathInsideProject(root, path));
    return readDependency(isBundle ? root : resolvePathInsideProject(root, zipPath)).assets.get(reference);
  }

  return (reference, requestedPath) => {
    const sources = [
      ...(assetsByReference.get(reference) ?? []).map(
        ([path]) =>
          () =>
            readFromProject(path, reference),
      ),
      () => readFileSync(getRetainedAssetFile(root, reference)),
    ];
    for (const read of sources) {
      const bytes = tryReadBytes(read);
      if (bytes && computeAssetReference(bytes) === reference) return bytes;
    }
    throw new UserError(
      'missing-asset',
      `The required version of ${requestedPath} is no longer on disk: another program changed or removed it. Put it back, or undo the change that needs it.`,
    );
  };
}
