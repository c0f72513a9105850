import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RecentProject } from '@shared/api/rpc/app-calls';
import { ignoreDiskErrors } from '../error-handling';
import { getDataDirectory } from '../directories';
import { readStoredJson, writeStoredJson } from '../stored-json';

const MAX_RECENT_PROJECTS = 12;

type StoredRecent = Omit<RecentProject, 'missing'>;

const getRecentsFile = (): string => join(getDataDirectory(), 'recents.json');
const readRecents = (): StoredRecent[] => readStoredJson<StoredRecent[]>(getRecentsFile()) ?? [];
const listRecentsExcept = (path: string): StoredRecent[] => readRecents().filter((recent) => recent.path !== path);

export const readRecentProjects = (): RecentProject[] =>
  readRecents().map((recent) => ({ ...recent, missing: !existsSync(recent.path) }));

export function addRecentProject(path: string, name: string): void {
  ignoreDiskErrors(() =>
    writeStoredJson(
      getRecentsFile(),
      [{ path, name, openedAt: Date.now() }, ...listRecentsExcept(path)].slice(0, MAX_RECENT_PROJECTS),
    ),
  );
}

export const deleteRecentProject = (path: string): void => writeStoredJson(getRecentsFile(), listRecentsExcept(path));
