import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '@shared/api/rpc/project-calls';
import { readStoredJson } from '../stored-json';
import { isLockedByOtherProcess } from './process-locks';
import { isValidChange } from './project-paths';

/**
 * The name prefix of the staging directory that a save creates in the project root. The save writes its files there,
 * and then its intent record.
 */
export const STAGE_PREFIX = '.hexloom-save-';
export const INTENT_FILE_NAME = 'intent.json';

const listStageDirectories = (root: string): string[] =>
  readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name.startsWith(STAGE_PREFIX))
    .map(({ name }) => join(root, name));

/** Validates an entry of an intent record, which is untrusted because it may be part of a downloaded project. */
function isDraft(value: unknown): value is Draft {
  const { path, after } = (value ?? {}) as Partial<Draft>;
  return typeof path === 'string' && (after === null || typeof after === 'string') && isValidChange(path, after);
}

/** Returns the changes that an interrupted save had not yet applied to `files`. */
export function listInterruptedChanges(root: string, files: ReadonlyMap<string, string>): Draft[] {
  return listStageDirectories(root)
    .map((directory) => join(directory, INTENT_FILE_NAME))
    .filter((intent) => lstatSync(intent, { throwIfNoEntry: false })?.isFile())
    .flatMap((intent) => readStoredJson<unknown[]>(intent))
    .filter(isDraft)
    .filter(({ path, before }) => before === (files.get(path) ?? null));
}

export function removeInterruptedSaves(root: string): void {
  for (const directory of listStageDirectories(root))
    if (!isLockedByOtherProcess(directory)) rmSync(directory, { recursive: true, force: true });
}
