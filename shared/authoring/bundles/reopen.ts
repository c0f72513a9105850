import compare from 'semver/functions/compare';
import validVersion from 'semver/functions/valid';
import { BUNDLE_MANIFEST } from './bundle-manifest';
import { createBundleTexts } from './export-bundle';
import type { Bundle } from './read-bundle';
import { type Diagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { compareFiles } from '../releases/file-changes';
import { getPackVersion } from '../../project/packs/load-order';
import { getMountedFiles } from '../../project/packs/pack-versions';
import { compareReleases, type ReleaseChange } from '../releases/release-changes';
import type { ResolvedPack } from '../../project/resolved-pack';
import { Project, type ProjectFiles } from '../../project/project';
import { loadShippedProject, type PackFiles, mountMods } from './shipped-project';
import { MODEL_VERSION } from '../../content/worlds/recipe';

/**
 * Returns the files that `readBundle` would return for the bundle of the local pack `packId`, without the derived
 * `packages/` directory.
 */
const getShippedFiles = (project: Project, packId: string): ProjectFiles =>
  new Map([...createBundleTexts(project, packId)].filter(([path]) => !path.startsWith('packages/')));

/** Returns the bundles that a player needs before the project's pack `packId`, in load order. */
function listDependencyBundles(project: Project, packId: string | undefined): PackFiles[] {
  const { stack, entry } = project.pack(packId);
  return stack.chain
    .filter((pack) => pack !== entry)
    .map(({ id, root, game }) => ({
      manifest: game.value,
      files: root ? getMountedFiles(project.files, root) : getShippedFiles(project, id),
    }));
}

/** Loads `bundle`, just exported from the project's pack `packId`, as a game does. Throws a `UserError` if that fails. */
export function loadExportedBundle(bundle: PackFiles, project: Project, packId: string | undefined): Project {
  const [base, ...mods] = [...listDependencyBundles(project, packId), bundle];
  try {
    return loadShippedProject(base, mods);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const message = `Nothing was exported, because a game could not load the result. ${error.message}`;
    throw new UserError('export-differs', message, error.diagnostics);
  }
}

/** Lists the changes between the bundle `previous` and the bundle that the project's pack `packId` would export now. */
export function listChangesSinceRelease(
  previous: Bundle,
  project: Project,
  packId: string | undefined,
): ReleaseChange[] {
  const { game } = project.pack(packId);
  if (previous.manifest?.id !== game.id)
    throw new UserError('other-pack', `The previous bundle is not a release of ${quoteText(game.id)}.`);
  const next = { manifest: game, files: getShippedFiles(project, game.id) };
  const dependencies = listDependencyBundles(project, packId);
  // The previous release need not load without errors over the current dependencies.
  const [previousPack, nextPack] = [previous, next].map((bundle) => {
    const [base, ...mods] = [...dependencies, bundle];
    return new Project(mountMods({ files: base.files }, mods)).pack(game.id);
  });
  const entityChanges = compareReleases(previousPack, nextPack);
  const [previousFiles, nextFiles] = [previous, next].map(
    ({ files }) => new Map([...files].filter(([path]) => path !== 'hexloom.json')),
  );
  const changes = [...entityChanges, ...compareFiles(previousFiles, nextFiles, entityChanges)];
  if (previous.manifest.model_version !== MODEL_VERSION)
    changes.push({
      change: 'changed',
      kind: 'file',
      id: BUNDLE_MANIFEST,
      paths: [['model_version']],
      unrecorded: false,
    });
  return changes;
}

/**
 * Returns a warning if the pack's version is lower than that of `previous`, or is equal although `changes` is not
 * empty.
 */
export function checkReleaseVersion(previous: Bundle, { entry }: ResolvedPack, changes: ReleaseChange[]): Diagnostic[] {
  const previousVersion = validVersion(previous.manifest?.version);
  if (!entry || !previousVersion) return [];
  const order = compare(getPackVersion(entry), previousVersion);
  if (order > 0 || (order === 0 && changes.length === 0)) return [];
  const cause =
    order === 0
      ? `The content has changed, but the version is still ${previousVersion}, so mods and players cannot tell the releases apart.`
      : `The version ${getPackVersion(entry)} is lower than the previous release's ${previousVersion}.`;
  return [entry.game.diagnose('warning', 'version-not-raised', ['version'], `${cause} Raise \`version\`.`)];
}
