// Removes from a pack's files the entities that it excludes or does not use, so that a bundle discloses none of them.
import type { Biome } from '../../content/schemas/biome-schema';
import type { EntityKind } from '../../content/entities/entity-kind';
import { findKindByListKey } from '../../content/entities/kind-lookup';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import { getValueAtPath, type JsonObject, type JsonPath, type JsonValue } from '../../base/json/json-value';
import { resolveAlias } from '../../project/packs/aliases';
import type { ResolvedPack } from '../../project/resolved-pack';
import type { ContentFile, FileEntry, EntityReference } from '../../project/files/content-file';
import type { Project } from '../../project/project';
import type { Traced } from '../../project/files/traced';
import type { ReferenceKind } from '../../base/schema/schema-types';

/** Returns the entity kind that `file` lists, if a bundle may omit entities of that kind. */
function findFilteredKind(file: ContentFile): EntityKind | undefined {
  const kind = findKindByListKey(file.kind);
  return kind?.excludable || kind?.omitIfUnreferenced ? kind : undefined;
}

const getEntryKey = (file: ContentFile, path: JsonPath): string => `${file.path} ${path[0]} ${path[1]}`;

const getNameKey = ({ kind, name }: Pick<EntityReference, 'kind' | 'name'>): string => `${kind} ${name}`;

/**
 * Returns whether the reference is an exclusion or a biome's ranges in a climate spec. Both can be removed with their
 * entity.
 */
const isRemovable = (file: ContentFile, { kind, path }: EntityReference): boolean =>
  path[0] === 'excludes' || (file.kind === 'climate_spec' && kind === 'biome');

/** Returns whether an unknown name in `reference` is an error. Pins and placement rules tolerate an unknown biome. */
const needsDefinition = (file: ContentFile, reference: EntityReference): boolean =>
  !reference.declares && !isRemovable(file, reference) && file.kind !== 'map' && file.kind !== 'placement_rules';

/** Returns the biomes of `environments` and every biome that one of them extends. */
function listUsedBiomes(environments: ResolvedEnvironment[]): Set<Traced<Biome>> {
  const biomes = new Set(environments.flatMap(({ biomes }) => biomes));
  for (const { parent } of biomes) if (parent) biomes.add(parent);
  return biomes;
}

export class ContentFilter {
  private readonly removedEntries = new Set<string>();
  /** Removed entries that another file still references. Each is exported as an id-only stub and stays excluded. */
  private readonly stubEntries = new Set<string>();
  private readonly definedNames = new Set<string>();

  /** `files` are the files exported with `pack`, and `environments` are the environments resolved from them. */
  constructor(
    project: Project,
    private readonly pack: ResolvedPack,
    environments: ResolvedEnvironment[],
    private readonly files: ContentFile[],
  ) {
    this.removeUnusedEntities(environments);
    this.stubReferencedEntities(environments);
    if (!pack.entry?.isMod) this.removeUnreferencedEntities();

    const shippedFiles = new Set(files);
    const baseFiles = pack.entry?.isMod ? project.index.all.filter((file) => !shippedFiles.has(file)) : [];
    for (const file of [...files, ...baseFiles]) {
      const isPresent = ({ path }: EntityReference): boolean =>
        !this.removedEntries.has(getEntryKey(file, path)) || this.stubEntries.has(getEntryKey(file, path));
      for (const reference of file.references)
        if (reference.declares && isPresent(reference)) this.definedNames.add(getNameKey(reference));
    }
  }

  /** Returns a copy of `file.value` without the removed entities, and without their exclusions and ranges. */
  apply(file: ContentFile): JsonObject {
    const value = structuredClone(file.value!);
    for (const reference of file.references.toReversed()) {
      if (!isRemovable(file, reference) || this.isDefined(reference)) continue;
      const parent = getValueAtPath(value, reference.path.slice(0, -1)) as JsonObject | JsonValue[];
      if (Array.isArray(parent)) parent.splice(reference.path.at(-1) as number, 1);
      else delete parent[reference.path.at(-1)!];
    }
    if (findFilteredKind(file))
      value[file.definition.listKey!] = file.entries.flatMap((entry) => this.filterEntry(file, entry));
    return value;
  }

  /** Returns whether `name` is defined. A mod's file may use an id that its base pack has since renamed. */
  private isDefined({ kind, name }: EntityReference): boolean {
    return [name, resolveAlias(this.pack.game.aliases, kind, name)].some((id) =>
      this.definedNames.has(getNameKey({ kind, name: id })),
    );
  }

  private filterEntry(file: ContentFile, { path, value }: FileEntry): JsonObject[] {
    const key = getEntryKey(file, path);
    if (!this.removedEntries.has(key)) return [value];
    if (!this.stubEntries.has(key)) return [];
    // Without `tags`, a biome's stub would be reported as an override that has no base definition.
    const { id, environments } = value;
    return [file.kind === 'biomes' ? { id, tags: [], ...(environments && { environments }) } : { id }];
  }

  private *listEntities(): Generator<{ key: string; kind: ReferenceKind; name: string; omitIfUnreferenced: boolean }> {
    for (const file of this.files) {
      const kind = findFilteredKind(file);
      if (!kind) continue;
      const { id, namespace, omitIfUnreferenced } = kind;
      for (const { path, value } of file.entries)
        yield { key: getEntryKey(file, path), kind: namespace ?? id, name: value.id as string, omitIfUnreferenced };
    }
  }

  /** Returns the name keys of the references that match `predicate`, outside the removed entries. */
  private findNames(predicate: (file: ContentFile, reference: EntityReference) => boolean): Set<string> {
    return new Set(
      this.files.flatMap((file) =>
        file.references
          .filter(
            (reference) => predicate(file, reference) && !this.removedEntries.has(getEntryKey(file, reference.path)),
          )
          .map(getNameKey),
      ),
    );
  }

  private removeUnusedEntities(environments: ResolvedEnvironment[]): void {
    const usedBiomes = [...listUsedBiomes(environments)];
    const usedBiomeIds = new Set(usedBiomes.map(({ value }) => value.id));
    const usedEntries = new Set(
      usedBiomes.flatMap(({ contributions }) => contributions.map(({ file, path }) => getEntryKey(file, path))),
    );
    const excludedNames = this.findNames((_file, { path }) => path[0] === 'excludes');
    for (const entity of this.listEntities()) {
      const isExcluded = excludedNames.has(getNameKey(entity));
      // A mod retains its override of a biome that the current base pack lacks, because another base pack may define
      // that biome.
      const isUnusedBiome = this.pack.entry?.isMod
        ? isExcluded && !usedBiomeIds.has(entity.name)
        : !usedEntries.has(entity.key);
      if (entity.kind === 'biome' ? isUnusedBiome : isExcluded) this.removedEntries.add(entity.key);
    }
  }

  private stubReferencedEntities(environments: ResolvedEnvironment[]): void {
    const referencedNames = this.findNames(needsDefinition);
    const biomeDefinitions = new Set(
      environments
        .flatMap(({ excluded }) => excluded)
        .map(({ contributions: [{ file, path }] }) => getEntryKey(file, path)),
    );
    for (const entity of this.listEntities()) {
      const canBeStub = entity.kind !== 'biome' || biomeDefinitions.has(entity.key);
      if (canBeStub && referencedNames.has(getNameKey(entity))) this.stubEntries.add(entity.key);
    }
  }

  private removeUnreferencedEntities(): void {
    const referencedNames = this.findNames(needsDefinition);
    for (const entity of this.listEntities())
      if (entity.omitIfUnreferenced && !referencedNames.has(getNameKey(entity))) this.removedEntries.add(entity.key);
  }
}
