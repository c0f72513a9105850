import { type BundleManifest, getDependencyPath } from './bundle-manifest';
import { mountBundleFiles } from './read-bundle';
import { isErrorDiagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { isAuthoringFile } from '../../content/file-kinds/authoring-files';
import { Project, type ProjectFiles, type ProjectSource } from '../../project/project';
import { getDiagnostics } from '../checks/project-checks';

/** The part of a bundle that loading reads. */
export interface PackFiles {
  manifest?: Pick<BundleManifest, 'id' | 'version' | 'dependencies'>;
  files: ProjectFiles;
}

/**
 * Returns `source` with `mods` mounted in order, so that later mods take precedence. `mods` may include a game that a
 * mod depends on.
 */
export function mountMods(source: ProjectSource, mods: PackFiles[]): ProjectSource {
  const files = new Map(source.files);
  const installedPacks = mods.length > 0 ? new Project(source).allVersions.packs : [];
  const requiredIds = new Set(mods.flatMap(({ manifest }) => Object.keys(manifest?.dependencies ?? {})));
  const distinctMods = mods.filter(
    (mod, index) => mods.findLastIndex(({ manifest }) => manifest?.id === mod.manifest?.id) === index,
  );
  const ids = distinctMods.map((mod) => {
    const { manifest } = mod;
    const isRequiredGame = (id: string): boolean =>
      requiredIds.has(id) && !installedPacks.some((pack) => pack.root === '' && pack.id === id);
    if (!manifest || (Object.keys(manifest.dependencies).length === 0 && !isRequiredGame(manifest.id)))
      throw new UserError(
        'not-a-mod',
        `${quoteText(manifest?.id ?? 'An environment')} is not a mod: it depends on no pack.`,
      );
    // Otherwise a newer version in dependencies/ would load instead.
    for (const { id, root } of installedPacks) {
      if (root && id === manifest.id) for (const path of files.keys()) if (path.startsWith(root)) files.delete(path);
    }
    for (const [path, text] of mountBundleFiles(getDependencyPath(manifest), { files: mod.files }))
      files.set(path, text);
    return manifest.id;
  });
  return { ...source, files, mods: ids };
}

/**
 * Throws a `UserError` if `project` has errors, or if a requested mod does not apply to `pack`, since results without
 * it would be misleading.
 */
export function assertProjectUsable(project: Project, pack?: string): void {
  const errors = getDiagnostics(project).filter(isErrorDiagnostic);
  const count = errors.length === 1 ? 'an error' : `${errors.length} errors`;
  if (errors.length > 0) throw new UserError('invalid-project', `The project has ${count}.`, errors);
  const { stack, game } = project.pack(pack);
  const unloadedModId = project.source.mods?.find((id) => !stack.chain.some((entry) => entry.id === id));
  if (unloadedModId)
    throw new UserError(
      'mod-not-loaded',
      `The mod ${quoteText(unloadedModId)} does not build on ${quoteText(game.id)}.`,
    );
}

/**
 * Loads `base` with `mods` over it, without their goals and playtests. Both `loadBundle` and the check before an
 * export call this. Throws a `UserError` if a game cannot use the result.
 */
export function loadShippedProject(base: PackFiles, mods: PackFiles[]): Project {
  const source = mountMods({ files: base.files }, mods);
  const project = new Project({
    ...source,
    files: new Map([...source.files].filter(([path]) => !isAuthoringFile(path))),
  });
  assertProjectUsable(project);
  return project;
}
