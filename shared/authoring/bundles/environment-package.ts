import { listEntityKinds } from '../../content/entities/kind-lookup';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import { setOwnProperty, getValueAtPath, type JsonObject } from '../../base/json/json-value';
import type { ProjectFiles } from '../../project/files/file-index';
import { getMountRoot, getFileStem, stripMountRoot } from '../../content/file-kinds/project-paths';
import type { Traced } from '../../project/files/traced';
import { findAssetLinks, resolveAssetLink } from './asset-links';
import { listEnvironmentDirectories, OMISSION_REASONS, type ShippedContents } from './shipped-contents';
import { formatShippedJson, normalizeScript } from './shipped-text';

/** Collects assets from several directories into the single `assets/` directory of a package. */
class AssetCollector {
  readonly sourceByTarget = new Map<string, string>();
  /** The highest-precedence file for each path without its bundle prefix: a mod's asset overrides its base pack's. */
  readonly effectiveSourceByPath = new Map<string, string>();
  private readonly targetBySource = new Map<string, string>();
  private readonly lowerCaseTargets = new Set<string>();

  constructor(files: ProjectFiles, { pack }: ResolvedEnvironment) {
    const paths = [...files.keys()].filter((path) => path.includes('/assets/'));
    const pathsByRoot = Map.groupBy(paths, getMountRoot);
    for (const { root } of pack.stack.packLayers)
      for (const path of pathsByRoot.get(root) ?? [])
        this.effectiveSourceByPath.set(stripMountRoot(path).normalize(), path);
  }

  /**
   * Adds the asset at `path` and returns its path in the package: the part of `path` from `assets/` on, unless that is
   * already in use.
   */
  add(path: string): string | undefined {
    const source = this.effectiveSourceByPath.get(path);
    if (source === undefined) return undefined;
    return this.targetBySource.getOrInsertComputed(source, () => {
      const preferred = path.slice(path.indexOf('/assets/') + 1);
      const target = this.lowerCaseTargets.has(preferred.toLowerCase()) ? `assets/${path}` : preferred;
      this.lowerCaseTargets.add(target.toLowerCase());
      this.sourceByTarget.set(target, source);
      return target;
    });
  }

  /** Returns the value of `entity` with each asset link pointing into the package, and adds those assets. */
  relinkAssets<Value>(entity: Traced<Value>): Value {
    let { value } = entity;
    for (const { path, link } of findAssetLinks(entity.value)) {
      const origin = entity.findOrigin(path);
      const target = origin && this.add(resolveAssetLink(stripMountRoot(origin.file), link));
      if (!target || target === link) continue;
      if (value === entity.value) value = structuredClone(value);
      setOwnProperty(getValueAtPath(value, path.slice(0, -1)) as JsonObject, String(path.at(-1)), target);
    }
    return value;
  }
}

function formatPackageTexts(resolved: ResolvedEnvironment, assets: AssetCollector): Map<string, string> {
  const { environment, entry, spec } = resolved;
  const relinkAll = <Value>(entities: Traced<Value>[]): Value[] =>
    entities.map((entity) => assets.relinkAssets(entity));
  const values: Record<string, unknown> = {
    'manifest.json': {
      ...assets.relinkAssets(entry.manifest),
      runtime_biomes: undefined,
      has_climate: environment.hasClimate,
      subscribes: [],
      excludes: [],
      merged_from: entry.collections,
    },
    'biomes.json': { biomes: relinkAll(resolved.biomes).map((biome) => ({ ...biome, extends: undefined })) },
    'runtime_biomes.json': { runtime_biomes: relinkAll(resolved.runtimeBiomes) },
    'substrates.json': { substrates: relinkAll(resolved.substrates) },
    'species.json': { species: relinkAll(resolved.species) },
    'climate_params.json': environment.climate,
    // Each biome's ranges are already in biomes.json.
    'climate_spec.json': { ...spec.value, biomes: undefined },
    'generation/terrain_fractions.json': environment.terrainFractions,
    'generation/placement_rules.json': { placement_rules: environment.placementRules },
  };
  // Every package has the files above. Any other kind adds its file only if the environment has such entities.
  for (const kind of listEntityKinds('environment')) {
    const path = kind.paths.find((pattern) => pattern.startsWith('worlds/*/'))?.slice('worlds/*/'.length);
    const entities = resolved.getEntities(kind);
    if (path && entities.length > 0) values[path] ??= { [kind.listKey]: relinkAll(entities) };
  }
  return new Map([
    ...Object.entries(values).map(([path, value]) => [path, formatShippedJson(value)] as const),
    ...environment.scripts.map(({ path, text }) => [`systems/${getFileStem(path)}.js`, normalizeScript(text)] as const),
  ]);
}

/** Merges an environment into the files of a self-contained directory, with the assets that its content links to. */
export function createEnvironmentPackage(files: ProjectFiles, resolved: ResolvedEnvironment): ShippedContents {
  const assets = new AssetCollector(files, resolved);
  return { texts: formatPackageTexts(resolved, assets), copies: assets.sourceByTarget, omitted: [] };
}

/** Like `createEnvironmentPackage`, but also includes the unlinked `assets/` of the environment and its collections. */
export function createStandalonePackage(files: ProjectFiles, resolved: ResolvedEnvironment): ShippedContents {
  const assets = new AssetCollector(files, resolved);
  const texts = formatPackageTexts(resolved, assets);
  const excludedAssets = new Set(
    resolved.excluded.flatMap(({ contributions }) =>
      contributions.flatMap(({ file, patch }) =>
        Array.from(findAssetLinks(patch), ({ link }) => resolveAssetLink(stripMountRoot(file.path), link)),
      ),
    ),
  );
  const directories = listEnvironmentDirectories(resolved).toReversed();
  for (const directory of directories)
    for (const path of assets.effectiveSourceByPath.keys())
      if (path.startsWith(`${directory}assets/`) && !excludedAssets.has(path)) assets.add(path);

  const shippedPaths = new Set([...resolved.files, ...assets.sourceByTarget.values()]);
  const omitted = [...files.keys()]
    .filter((path) => !shippedPaths.has(path) && directories.some((directory) => path.startsWith(directory)))
    .map((path) => ({ path, reason: OMISSION_REASONS[excludedAssets.has(path) ? 'excluded' : 'outsideAssets'] }));
  return { texts, copies: assets.sourceByTarget, omitted };
}
