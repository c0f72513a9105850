import { findEnvironment } from '../../project/environments/environment-entry';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import { isObject, getValueAtPath, type JsonPath, type JsonValue } from '../../base/json/json-value';
import type { ResolvedPack } from '../../project/resolved-pack';
import { getReleaseFileKind } from '../../content/file-kinds/assets';
import type { ContentFile } from '../../project/files/content-file';
import type { Project } from '../../project/project';
import { isInPackDirectory, isReadOnlyPath, isScriptPath } from '../../content/file-kinds/project-paths';
import { findAssetLinks, resolveAssetLink } from './asset-links';
import { ContentFilter } from './content-filter';
import { listEnvironmentDirectories, OMISSION_REASONS, type ShippedContents } from './shipped-contents';
import { formatShippedJson, normalizeScript } from './shipped-text';

/** Matches the directories of a pack in which every file is exported. */
const SHIPPED_DIRECTORY = /^(data|assets|locales|maps)\//;

/** Returns the environments that the pack's worlds and planes use, or that one of `packFiles` names. */
function listShippedEnvironments(pack: ResolvedPack, packFiles: ContentFile[]): ResolvedEnvironment[] {
  const isInExcludedBiome = (file: ContentFile, path: JsonPath): boolean =>
    file.kind === 'biomes' &&
    pack.game.excludes.biomes.includes(getValueAtPath(file.value, [path[0], path[1], 'id']) as string);
  const referenced = packFiles.flatMap((file) =>
    file.references
      .filter(({ kind, declares, path }) => kind === 'environment' && !declares && !isInExcludedBiome(file, path))
      .flatMap(({ name }) => findEnvironment(pack.environments, name) ?? []),
  );
  return [...new Set([...pack.usedEnvironments, ...referenced])].map(({ id }) => pack.environment(id));
}

function toShippedValue(file: ContentFile, filter: ContentFilter): JsonValue {
  if (file.kind === 'game_data' || !isObject(file.value)) return file.document.value!;
  const value = filter.apply(file);
  // `$schema` is removed because it is a path that is valid only in the author's project.
  delete value.$schema;
  if (file.definition.otherListKey) delete value[file.definition.otherListKey];
  return value;
}

const listLinkedAssets = (valuesByPath: [path: string, value: unknown][]): Set<string> =>
  new Set(
    valuesByPath.flatMap(([path, value]) =>
      Array.from(findAssetLinks(value), ({ link }) => resolveAssetLink(path, link)),
    ),
  );

/**
 * Selects the files of `project` that are exported with `pack`. Content files become strict JSON, scripts get LF line
 * endings and no byte order mark, and other files are copied unchanged.
 */
export function selectPackContents(project: Project, pack: ResolvedPack): ShippedContents {
  const { entry, stack } = pack;
  const packDirectory = entry!.file.replace(/game\.json$/, '');
  const packFiles = project.index.all.filter(({ path }) => path.startsWith(packDirectory));
  const environments = listShippedEnvironments(pack, packFiles);

  // Files outside games/ belong to the first pack that loads them, so a mod in the same project as its base pack
  // exports none of them.
  const ownsSharedFiles = stack.packLayers.some(
    (stage) => stage.root === '' && stage.loadsSharedFiles && stage.pack === entry,
  );
  const sharedPaths = new Set(
    [...environments.flatMap(({ files }) => [...files]), ...pack.files].filter(
      (path) => ownsSharedFiles && !isReadOnlyPath(path) && !isInPackDirectory(path),
    ),
  );
  const sharedDirectories = ownsSharedFiles ? environments.flatMap(listEnvironmentDirectories) : [];

  const contentFiles = [...packFiles, ...[...sharedPaths].flatMap((path) => project.index.get(path) ?? [])];
  const filter = new ContentFilter(project, pack, environments, contentFiles);
  const shippedValues = new Map(contentFiles.map((file) => [file.path, toShippedValue(file, filter)]));
  const engineFiles = contentFiles.filter(({ kind }) => kind !== 'game_data');
  const excludedAssets = listLinkedAssets(engineFiles.map(({ path, value }) => [path, value])).difference(
    listLinkedAssets(engineFiles.map(({ path }) => [path, shippedValues.get(path)])),
  );
  const localPaths = [...project.files.keys()].filter((path) => !isReadOnlyPath(path) && path !== 'hexloom.json');
  const packReleaseKinds = localPaths
    .filter((path) => path.startsWith(packDirectory))
    .flatMap((path) => getReleaseFileKind(path.slice(packDirectory.length)) ?? []);

  function getOmissionReason(path: string): string | undefined {
    if (shippedValues.has(path) || sharedPaths.has(path)) return undefined;
    if (path.startsWith(packDirectory)) {
      const innerPath = path.slice(packDirectory.length);
      return SHIPPED_DIRECTORY.test(innerPath) || getReleaseFileKind(innerPath)
        ? undefined
        : OMISSION_REASONS.outsidePackDirectories;
    }
    const releaseKind = getReleaseFileKind(path);
    if (releaseKind) return packReleaseKinds.includes(releaseKind) ? OMISSION_REASONS.overridden : undefined;
    const directory = sharedDirectories.find((candidate) => path.normalize().startsWith(candidate));
    if (!directory) return OMISSION_REASONS.unused;
    if (!path.normalize().startsWith(`${directory}assets/`)) return OMISSION_REASONS.outsideAssets;
    return excludedAssets.has(path) ? OMISSION_REASONS.excluded : undefined;
  }

  const contents: ShippedContents = { texts: new Map(), copies: new Map(), omitted: [] };
  for (const path of localPaths) {
    const reason = getOmissionReason(path);
    if (reason) contents.omitted.push({ path, reason });
    else if (shippedValues.has(path)) contents.texts.set(path.normalize(), formatShippedJson(shippedValues.get(path)));
    else if (isScriptPath(path)) contents.texts.set(path.normalize(), normalizeScript(project.files.get(path)!));
    else contents.copies.set(path.normalize(), path);
  }
  return contents;
}
