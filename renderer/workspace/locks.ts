import { resolveLoadOrder } from '@shared/project/packs/load-order';
import type { PackEntry } from '@shared/project/packs/pack-entry';
import { getMountRoot } from '@shared/content/file-kinds/project-paths';

/** The reason that a file is read-only in the active pack. */
export interface Lock {
  message: string;
  /** The local pack in which the file is editable, if there is one. */
  owner?: PackEntry;
}

/** Returns the local packs that `pack` depends on, in load order. Returns an empty array if `pack` is not local. */
export const listLocalBasePacks = (packs: PackEntry[], pack: PackEntry | undefined): PackEntry[] =>
  pack?.root === ''
    ? resolveLoadOrder(packs, pack, []).chain.filter((other) => other !== pack && other.root === '')
    : [];

function findOwningPack(bases: PackEntry[], path: string): PackEntry | undefined {
  if (path === 'hexloom.json') return undefined;
  // Files outside games/ load and ship with the first pack of their project.
  return path.startsWith('games/') ? bases.find(({ directory }) => path.startsWith(`games/${directory}/`)) : bases[0];
}

/**
 * Returns a lock on `path` if `activePack` comes from a bundle and the project has a local pack. A bundled pack
 * resolves without the project's files, so editing them would have no visible effect. hexloom.json and the directories
 * of other packs are not locked.
 */
export function findBundleViewLock(
  path: string,
  packs: PackEntry[],
  activePack: PackEntry | undefined,
): Lock | undefined {
  const localPack = packs.find(({ root }) => root === '');
  if (!localPack || !activePack?.root || path === 'hexloom.json') return undefined;
  if (path.startsWith('games/') && !path.startsWith(`games/${activePack.directory}/`)) return undefined;
  return {
    message: `This is ${activePack.name} as it was released. Changes to it are made in ${localPack.name}.`,
    owner: localPack,
  };
}

export function findFileLock(path: string, packName: string, bases: PackEntry[]): Lock | undefined {
  const bundle = getMountRoot(path).slice(0, -1);
  if (bundle) return { message: `This belongs to ${bundle}, which is read-only. Override it in your own pack.` };
  const base = findOwningPack(bases, path);
  if (!base) return undefined;
  const message =
    `This would change ${base.name} itself, and would not ship with ${packName}. ` +
    `To mod it, export ${base.name} and start a Mod project on that bundle.`;
  return { message, owner: base };
}
