import { isCollectionFile } from '../../project/environments/collection-entry';
import { createFileDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import { findEnvironment } from '../../project/environments/environment-entry';
import { isObject } from '../../base/json/json-value';
import { checkPackVersion } from '../../project/packs/load-order';
import type { PackEntry } from '../../project/packs/pack-entry';
import { isAssetPath, isInAssetDirectory } from '../../content/file-kinds/assets';
import { checkMisplacedFiles, checkPortablePaths } from '../../content/file-kinds/path-checks';
import type { Project } from '../../project/project';
import { getMountRoot, getPortabilityError } from '../../content/file-kinds/project-paths';
import { FORMAT_VERSION } from '../../content/schemas/settings-schema';
import type { Traced } from '../../project/files/traced';

/** Warns about files in a directory under `topDirectory` that lacks its manifest.json or game.json. */
function checkOrphanedFiles(
  { index }: Project,
  topDirectory: 'worlds' | 'games',
  requiredKind: 'manifest' | 'game',
): Diagnostic[] {
  if (index.incompleteKinds.has(requiredKind)) return [];
  const definedOwners = new Set(index.listByKind(requiredKind).map(({ owner }) => owner));
  return index.all
    .filter(
      (file) => file.path.startsWith(`${topDirectory}/`) && !isCollectionFile(file) && !definedOwners.has(file.owner),
    )
    .map(({ path, owner }) => {
      const message = `Nothing loads this file, because ${topDirectory}/${owner}/ has no ${requiredKind}.json. Add one.`;
      return createFileDiagnostic('warning', 'orphaned-file', path, message);
    });
}

function checkFormatVersion({ settings }: Project): Diagnostic[] {
  const { format } = settings.value;
  const message = `This project is in format ${format}, which is newer than this Hexloom reads (${FORMAT_VERSION}). Update Hexloom.`;
  return format > FORMAT_VERSION ? [settings.diagnose('error', 'newer-format', ['format'], message)] : [];
}

function checkMissingMods({ settings, packs }: Project): Diagnostic[] {
  const modIds = packs.filter(({ isMod }) => isMod).map(({ id }) => id);
  return settings.value.load_order.flatMap((id, position) => {
    if (packs.some((pack) => pack.id === id)) return [];
    const message = `The mod ${quoteText(id)} is not in the dependencies folder${getNameHint(id, modIds).hint}`;
    return settings.diagnose('error', 'missing-dependency', ['load_order', position], message);
  });
}

/** A pack or an environment, whose id is used as a file or directory name. */
interface IdentifiedEntity {
  id: string;
  file: string;
  traced: Traced<unknown>;
}

function checkIds(entities: IdentifiedEntity[], purpose: string): Diagnostic[] {
  return entities.flatMap(({ id, file, traced }) => {
    const reason = getPortabilityError(id);
    if (reason) {
      const message = `${purpose}, and this one is not portable: ${reason}. Choose another.`;
      return traced.diagnose('error', 'unportable-name', ['id'], message);
    }
    const first = entities.find((other) => other.id.toLowerCase() === id.toLowerCase())!;
    const message = `${first.file} already has the id ${quoteText(first.id)}. Give one another.`;
    return first.file === file ? [] : traced.diagnose('error', 'duplicate-id', ['id'], message);
  });
}

function checkDuplicateWorldIds({ game }: PackEntry): Diagnostic[] {
  const entries = (['worlds', 'planes'] as const).flatMap((list) =>
    game.value[list].map(({ id }, index) => ({ id, path: [list, index, 'id'] })),
  );
  return entries
    .filter((entry) => entries.find(({ id }) => id === entry.id) !== entry)
    .map(({ id, path }) => {
      const message = `Another world or plane already has the id ${quoteText(id)}. Give one another.`;
      return game.diagnose('error', 'duplicate-id', path, message);
    });
}

function checkMisplacedClimateParams({ environments, index }: Project): Diagnostic[] {
  return index.listByKind('pack_climate_params').flatMap((file) =>
    Object.entries(file.value ?? {})
      .filter(([key, value]) => isObject(value) && findEnvironment(environments, key))
      .map(([key]): Diagnostic => ({
        severity: 'error',
        code: 'misplaced-key',
        message: `Parameters for ${quoteText(key)} alone go inside "environments": { … }. Move them there.`,
        ...file.locate([key], 'key'),
      })),
  );
}

/**
 * Checks that `paths` are portable. An asset's path gets only a warning, because assets do not affect worlds; an export
 * that includes the asset is still rejected.
 */
function checkPathPortability(paths: string[]): Diagnostic[] {
  const textPathsFirst = paths.toSorted((a, b) => Number(isAssetPath(a)) - Number(isAssetPath(b)));
  return checkPortablePaths(textPathsFirst).map((diagnostic) =>
    isAssetPath(diagnostic.file) ? { ...diagnostic, severity: 'warning' } : diagnostic,
  );
}

/** Checks the names and the directory layout of the files of `project`. */
export function checkLayout(project: Project): Diagnostic[] {
  const localPaths = [...project.files.keys()].filter((path) => getMountRoot(path) === '').sort();
  const textPaths = localPaths.filter((path) => !isAssetPath(path) && !isInAssetDirectory(path));
  const packs = project.packs.filter(({ root }) => root === '');
  return [
    ...checkMisplacedFiles(textPaths.filter((path) => (project.index.get(path)?.kind ?? 'game_data') === 'game_data')),
    ...checkPathPortability(localPaths),
    ...checkOrphanedFiles(project, 'worlds', 'manifest'),
    ...checkOrphanedFiles(project, 'games', 'game'),
    ...checkFormatVersion(project),
    ...checkMissingMods(project),
    ...packs.flatMap((pack) => [...checkPackVersion(pack), ...checkDuplicateWorldIds(pack)]),
    ...checkIds(
      packs.map(({ id, file, game }) => ({ id, file, traced: game })),
      "A pack's id names its bundle",
    ),
    ...checkIds(
      project.environments.map(({ id, file, manifest }) => ({ id, file, traced: manifest })),
      "An environment's id names its folder in a bundle",
    ),
    ...checkMisplacedClimateParams(project),
  ];
}
