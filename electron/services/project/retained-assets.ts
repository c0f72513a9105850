// Drafts, undo and history store only references to assets. The data directory retains the bytes behind those
// references.
import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { type AssetReader, isAssetPath } from '@shared/content/file-kinds/assets';
import type { Draft } from '@shared/api/rpc/project-calls';
import { ignoreMissingFile } from '../error-handling';
import { createDirectory, replaceFile } from '../safe-files';
import { getRetainedAssetFile } from './asset-files';
import { getRecordPaths } from './project-records';

export const MAX_RETAINED_BYTES = 1024 ** 3;

/**
 * Returns a `[path, reference]` pair for each non-null `before` and `after` value of the asset changes in `changes`.
 */
export const listAssetReferences = (changes: Draft[]): [path: string, reference: string][] =>
  changes
    .filter(({ path }) => isAssetPath(path))
    .flatMap(({ path, before, after }) =>
      [before, after].flatMap((reference): [string, string][] => (reference === null ? [] : [[path, reference]])),
    );

/**
 * Copies the assets that `changes` add, replace or delete into the data directory. Throws the first error after trying
 * all of them.
 */
export function retainAssets(root: string, changes: Draft[], readAsset: AssetReader): void {
  const errors: unknown[] = [];
  for (const [path, reference] of listAssetReferences(changes)) {
    try {
      const file = getRetainedAssetFile(root, reference);
      createDirectory(getRecordPaths(root).assets, 0o700);
      if (existsSync(file)) utimesSync(file, new Date(), new Date());
      else replaceFile(file, readAsset(reference, path));
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/**
 * Removes the least recently used retained assets of `root` that exceed a total of `maxBytes`, except those that
 * `drafts` reference.
 */
export function pruneRetainedAssets(root: string, drafts: Draft[], maxBytes = MAX_RETAINED_BYTES): void {
  const directory = getRecordPaths(root).assets;
  const requiredFiles = new Set(
    listAssetReferences(drafts).map(([, reference]) => getRetainedAssetFile(root, reference)),
  );
  const newestFirst = (ignoreMissingFile(() => readdirSync(directory)) ?? [])
    .map((name) => ({ file: join(directory, name), stats: statSync(join(directory, name)) }))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let totalBytes = 0;
  for (const { file, stats } of newestFirst) {
    totalBytes += stats.size;
    if (totalBytes > maxBytes && !requiredFiles.has(file)) rmSync(file, { force: true });
  }
}
