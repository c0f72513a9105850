// Preserves the values of a biome whose parent is deleted, by inlining what it inherited.
import type { Biome } from '../../content/schemas/biome-schema';
import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import {
  getJsonChild,
  listDifferingPaths,
  nestAtPath,
  setOwnProperty,
  composeMergePatches,
  getValueAtPath,
  type JsonObject,
} from '../../base/json/json-value';
import type { Project } from '../../project/project';
import type { Traced } from '../../project/files/traced';
import type { Occurrence } from './entity-references';
import { getContainingObject } from './occurrences';

/** Returns one entry that is equivalent to `child` extending `parent`. */
function mergeParentIntoChild(parent: JsonObject, child: JsonObject): JsonObject {
  const { id: _id, name: _name, environments: _environments, tags_add, tags_remove, ...inherited } = parent;
  const { extends: _deleted, ...childKeys } = child;
  const merged = { ...childKeys, ...composeMergePatches(inherited, childKeys) };
  if (childKeys.tags) return merged;
  const [added, removed, childAdded, childRemoved] = [
    tags_add,
    tags_remove,
    childKeys.tags_add,
    childKeys.tags_remove,
  ].map((tags) => (tags ?? []) as string[]);
  const edits = {
    tags_add: [...added, ...childAdded],
    tags_remove: [...removed.filter((tag) => !childAdded.includes(tag)), ...childRemoved],
  };
  for (const [key, tags] of Object.entries(edits)) if (tags.length > 0) merged[key] = [...new Set(tags)];
  return merged;
}

/** Inlines the deleted biomes' `definitions` into the entries that extend them, up to the first remaining ancestor. */
export function inlineParents(builder: EditBuilder, uses: Occurrence[], definitions: Occurrence[]): void {
  const deleted = new Map(definitions.toReversed().map((item) => [item.reference.name, getContainingObject(item)]));
  for (const [file, fileItems] of Map.groupBy(uses, (use) => use.file)) {
    const assignments = fileItems.map(({ reference }) => {
      const path = file.toTextPath(reference.path.slice(0, -1));
      let value = builder.get(file.path, path) as JsonObject;
      // `seen` terminates a cycle among the deleted biomes.
      for (const seen = new Set<string>(); typeof value.extends === 'string';) {
        const parentId = value.extends.normalize();
        if (seen.size > 0 && !deleted.has(parentId)) break;
        value = mergeParentIntoChild((!seen.has(parentId) && deleted.get(parentId)) || {}, value);
        seen.add(parentId);
      }
      return { path, value };
    });
    builder.setAll(file.path, assignments);
  }
}

interface Override {
  file: string;
  id: string;
  patch: JsonObject;
}

const listAllBiomes = ({ biomes, excluded }: ResolvedEnvironment): Traced<Biome>[] => [...biomes, ...excluded];

/**
 * For each biome in `childIds`, returns patches that restore the values that differ between `before` and `updated`,
 * targeted at the highest-precedence contributing file.
 */
function findLostValues(before: ResolvedEnvironment, updated: ResolvedEnvironment, childIds: Set<string>): Override[] {
  const remainingById = new Map(listAllBiomes(updated).map((biome) => [biome.value.id, biome]));
  const filesByPrecedence = [...updated.files].reverse();
  return listAllBiomes(before).flatMap((child) => {
    const { id } = child.value;
    const remaining = childIds.has(id) && remainingById.get(id);
    if (!remaining) return [];
    return listDifferingPaths(child.value, remaining.value)
      .filter(([key]) => key !== 'extends')
      .map((path) => {
        const origins = [...child.listOrigins(path), ...remaining.listOrigins(path), remaining.definition!];
        const contributingFiles = origins.map(({ file }) => file);
        const file = filesByPrecedence.find((item) => contributingFiles.includes(item))!;
        return { file, id, patch: nestAtPath(path, getValueAtPath(child.value, path) ?? null) };
      });
  });
}

/**
 * Stages overrides that restore the values that the biomes in `childIds` inherited from overrides of their deleted
 * ancestors. Each is written to the highest-precedence file that contributed the value.
 */
export function restoreInheritedOverrides(builder: EditBuilder, project: Project, childIds: Set<string>): void {
  const after = project.with(builder.build('').changes);
  const overrides = project.localPacks.flatMap((pack) =>
    pack.environments.flatMap(({ id }) => {
      const updatedPack = after.pack(pack.entry?.id);
      return updatedPack.findEnvironment(id)
        ? findLostValues(pack.environment(id), updatedPack.environment(id), childIds)
        : [];
    }),
  );
  for (const [file, fileItems] of Map.groupBy(overrides, (override) => override.file)) {
    if (after.index.get(file)!.kind === 'biomes') {
      builder.patchEntries(
        file,
        fileItems.map(({ id, patch }) => ({ id, ...patch })),
      );
    } else {
      const ranges = { ...(builder.get(file, ['biomes']) as JsonObject) };
      for (const { id, patch } of fileItems)
        setOwnProperty(ranges, id, composeMergePatches(getJsonChild(ranges, id), patch.climate as JsonObject));
      builder.set(file, ['biomes'], ranges);
    }
  }
}
