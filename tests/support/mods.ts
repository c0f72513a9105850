import { getDependencyPath } from '../../shared/authoring/bundles/bundle-manifest';
import { exportBundle } from '../../shared/authoring/bundles/export-bundle';
import { mountBundleFiles, readBundle } from '../../shared/authoring/bundles/read-bundle';
import type { Project } from '../../shared/project/project';
import { GamePack } from '../../shared/api/runtime/game-pack';
import { createProjectFromFiles } from './builtin-content';
import { readKernelBytes } from './worlds';

export const exportPack = (project: Project, packId?: string) => exportBundle(project, packId);

/** Returns the files of `zip` as a project sees them when it is stored at `zipPath`. */
export function mountZip(zip: Uint8Array, zipPath?: string) {
  const bundle = readBundle(zip);
  return Object.fromEntries(mountBundleFiles(zipPath ?? getDependencyPath(bundle.manifest), bundle));
}

/** Returns a project with the mod `id`, which depends on `sandbox`. `files` must include the mounted base bundle. */
export const createModProject = (id: string, files: Record<string, unknown>, game: object = {}) =>
  createProjectFromFiles({
    [`games/${id}/game.json`]: { version: '1.0.0', dependencies: { sandbox: '^1.0.0' }, ...game },
    ...files,
  });

/** Loads `base` and `mods` like `loadBundle`, but reads the kernels from the build directory. */
export const loadGame = (base: Uint8Array, mods: Uint8Array[] = []) =>
  new GamePack(base, mods, () => WebAssembly.compile(readKernelBytes()));

export const createLens = (id: string, layerBits: number[], rendering: object = {}) => ({
  id,
  name: id,
  unlock: 'innate',
  rendering: {
    layer_bits: layerBits,
    color_ramp: 'thermal',
    data_sources: [{ channel: 'r', field: 'temperature' }],
    ...rendering,
  },
});
