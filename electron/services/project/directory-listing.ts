import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import type { DirectoryEntry, DirectoryListing } from '@shared/api/rpc/app-calls';
import { getProjectsDirectory } from '../directories';
import { isProjectDirectory } from './read-project';

/** Resolves the user-entered `path` to an absolute path, expanding a leading `~` to the home directory. */
export const resolveUserPath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, homedir));

/**
 * Returns whether `path` is a directory, following symbolic links. `existsSync` is false for an entry that `statSync`
 * would throw on, such as a link cycle.
 */
const isDirectory = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function listShortcutDirectories(): DirectoryListing['places'] {
  return [
    { name: 'Projects', path: getProjectsDirectory() },
    { name: 'Home', path: homedir() },
    ...['Desktop', 'Documents', 'Downloads'].map((name) => ({ name, path: join(homedir(), name) })),
  ].filter(({ path }) => existsSync(path));
}

export function listDirectory(requestedPath: string | undefined, extensions: string[] = []): DirectoryListing {
  const path = resolveUserPath(requestedPath ?? listShortcutDirectories()[0]?.path ?? '.');
  const entries = readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .sort(new Intl.Collator(undefined, { numeric: true }).compare)
    .flatMap((name): DirectoryEntry[] => {
      const entry = { name, path: join(path, name) };
      if (isDirectory(entry.path)) return [{ ...entry, kind: isProjectDirectory(entry.path) ? 'project' : 'folder' }];
      return extensions.includes(extname(name).slice(1).toLowerCase()) ? [{ ...entry, kind: 'file' }] : [];
    })
    .sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file'));
  const parent = dirname(path);
  return {
    path,
    parent: parent === path ? null : parent,
    isProject: isProjectDirectory(path),
    entries,
    places: listShortcutDirectories(),
  };
}
