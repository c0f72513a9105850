import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { type AssetReader, isAssetPath } from '@shared/content/file-kinds/assets';
import type { Draft } from '@shared/api/rpc/project-calls';
import { toUserError, ignoreMissingFile } from '../error-handling';
import { createDirectory, flushDirectory, renameWithRetry, writeAndFlushFile } from '../safe-files';
import { removeInterruptedSaves, INTENT_FILE_NAME, STAGE_PREFIX } from './interrupted-saves';
import { resolveDiskPath, resolvePathInsideProject } from './project-paths';

interface SaveStep extends Draft {
  target: string;
  staged: string;
}

/** Returns the file that a change modifies. A write follows a link, whereas a deletion removes the link itself. */
export const resolveChangeTarget = (root: string, { path, after }: Draft): string =>
  after === null
    ? resolveDiskPath(resolvePathInsideProject(root, dirname(path)), basename(path))
    : resolvePathInsideProject(root, path);

function stageFile({ path, target, staged }: SaveStep, text: string | null, readAsset: AssetReader): void {
  const mode = ignoreMissingFile(() => fs.statSync(target).mode);
  // A rename would replace a read-only file, which version control may have locked intentionally.
  if (mode !== undefined && (mode & 0o222) === 0)
    throw new UserError('read-only', `${path} is read-only. Make it writable and save again, or use Save As.`);
  if (text !== null) writeAndFlushFile(staged, isAssetPath(path) ? readAsset(text, path) : text, mode);
}

function commitFile({ target, staged }: SaveStep, text: string | null): void {
  if (text === null) return fs.rmSync(target, { force: true });
  createDirectory(dirname(target));
  renameWithRetry(staged, target);
}

function removeEmptyDirectories(root: string, path: string): void {
  for (let directory = dirname(path); directory.includes('/'); directory = dirname(directory)) {
    if (ignoreMissingFile(() => fs.readdirSync(resolveDiskPath(root, directory)).length) !== 0) return;
    fs.rmSync(resolveDiskPath(root, directory), { recursive: true });
  }
}

/**
 * Returns whether one of `committedSteps` wrote the same file as `step` under a path that differs only in letter case,
 * which can occur on a case-insensitive file system.
 */
function isCaseOnlyRename(step: SaveStep, committedSteps: SaveStep[]): boolean {
  const getInode = (file: string): bigint | undefined =>
    ignoreMissingFile(() => fs.statSync(file, { bigint: true }).ino);
  return committedSteps.some(
    ({ path, target, after }) =>
      after !== null && path.toLowerCase() === step.path.toLowerCase() && getInode(target) === getInode(step.target),
  );
}

/** Throws if a new path resolves to an existing file, as it can on a case-insensitive file system. */
function assertNoCaseConflict({ path, before, target }: SaveStep, steps: SaveStep[]): void {
  if (before !== null || !fs.existsSync(target)) return;
  if (steps.some((other) => other.after === null && other.path.toLowerCase() === path.toLowerCase())) return;
  throw new UserError('file-exists', `${path} would replace a file whose name differs only by case. Rename either.`);
}

/**
 * Writes all of `changes` or none: stages each file, records the intent, renames, and deletes last. After an error the
 * committed files are rolled back; after a crash the intent record lists the remaining changes.
 */
export function saveFiles(root: string, changes: Draft[], readAsset: AssetReader): void {
  const committedSteps: SaveStep[] = [];
  let directory: string | undefined;
  let currentPath = root;
  try {
    const stageDirectory = (directory = fs.mkdtempSync(join(root, `${STAGE_PREFIX}${process.pid}-`)));
    const steps = changes
      .toSorted((a, b) => Number(a.after === null) - Number(b.after === null))
      .map((change, index) => ({
        ...change,
        target: resolveChangeTarget(root, change),
        staged: join(stageDirectory, String(index)),
      }));
    for (const step of steps) {
      currentPath = step.path;
      assertNoCaseConflict(step, steps);
      stageFile(step, step.after, readAsset);
    }
    writeAndFlushFile(join(directory, INTENT_FILE_NAME), JSON.stringify(changes));
    for (const step of steps) {
      currentPath = step.path;
      if (step.after === null && isCaseOnlyRename(step, committedSteps)) continue;
      commitFile(step, step.after);
      committedSteps.push(step);
    }
  } catch (error) {
    // If the rollback fails too, the intent record remains, and the save can still be completed.
    for (const step of committedSteps.reverse()) {
      stageFile(step, step.before, readAsset);
      commitFile(step, step.before);
    }
    if (directory) fs.rmSync(directory, { recursive: true, force: true });
    throw toUserError(error, currentPath) ?? error;
  }
  for (const changed of new Set(committedSteps.map(({ target }) => dirname(target)))) flushDirectory(changed);
  removeInterruptedSaves(root);
  for (const { path, after } of changes) if (after === null) removeEmptyDirectories(root, path);
}
