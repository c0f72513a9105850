import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { Edit } from '../../base/text-edits/edit';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { getValueAtPath, type JsonPath } from '../../base/json/json-value';
import type { Project } from '../../project/project';
import { isReadOnlyPath } from '../../content/file-kinds/project-paths';
import { getSchemaAtPath } from '../../base/schema/schema-walk';
import { PREREQUISITE_KEYS } from '../../gameplay/techs/tech-graph';
import { redirectAliases, type Alias } from './aliases';
import { isEntityDefinition } from './definitions';
import type { EntityName, Occurrence } from './entity-references';
import { inlineParents, restoreInheritedOverrides } from './inline-inheritance';
import { listAssociatedFiles, findEntity, getContainingObject } from './occurrences';
import { promoteAlternativeGates } from './promote-gates';
import { describeUsage, type Usage } from './references';
import { assertFilesParsable, replaceOccurrences } from './rewriting';

const ANCESTOR_KEYS = ['extends', ...PREREQUISITE_KEYS];

interface DeletionImpact {
  files: Set<string>;
  /** The definitions of the entity, and of the entities that only `files` define. */
  definitions: Occurrence[];
  /** The overrides and uses of those entities in the remaining files. */
  dependants: Occurrence[];
  /** The aliases of the entity, and of the other entities that are deleted with it. */
  aliases: Record<'direct' | 'cascaded', Alias[]>;
}

function computeDeletionImpact(project: Project, name: EntityName): DeletionImpact {
  const entity = findEntity(project, name);
  const files = new Set(entity.definingFiles.flatMap((file) => listAssociatedFiles(project, name.kind, file)));
  const isInRetainedFile = ({ file }: Occurrence): boolean => !files.has(file.path);
  const contents = [...files]
    .flatMap((path) => project.index.get(path) ?? [])
    .flatMap((file) =>
      file.references
        .filter((reference) => reference.kind !== name.kind && isEntityDefinition(project, { file, reference }))
        .map(({ kind, name: id }) => findEntity(project, { kind, id, file: file.path })),
    );
  const deletedEntities = [entity, ...contents.filter(({ definitions }) => !definitions.some(isInRetainedFile))];
  const definitions = new Set(deletedEntities.flatMap((item) => item.definitions));
  const occurrences = new Set(deletedEntities.flatMap((item) => item.occurrences));
  return {
    files,
    definitions: [...definitions],
    dependants: [...occurrences].filter((item) => isInRetainedFile(item) && !definitions.has(item)),
    aliases: { direct: entity.aliases, cascaded: deletedEntities.slice(1).flatMap((item) => item.aliases) },
  };
}

/** Lists the overrides and uses that deleting the entity `name` would affect. */
export const listDependants = (project: Project, name: EntityName): Usage[] =>
  computeDeletionImpact(project, name).dependants.map((dependant) => describeUsage(project, dependant));

/**
 * Returns whether `use` is the subject of its entry, so that the entry must be removed with it: a goal would otherwise
 * change meaning, and a placement rule would have no effect.
 */
function isEntrySubject(use: Occurrence): boolean {
  const { file, reference } = use;
  if (reference.declares) return reference.part === 'value';
  if (file.kind === 'goals') return true;
  const placementKeys = ['biome', 'portal'].filter((key) => key in getContainingObject(use));
  return file.kind === 'placement_rules' && placementKeys.length === 1 && placementKeys[0] === reference.path.at(-1);
}

/**
 * Returns the path of the smallest value to remove with `use` so that its file stays valid: removing a required key
 * removes its parent object.
 */
function getRemovalPath(use: Occurrence): JsonPath {
  const { file, reference } = use;
  let path = isEntrySubject(use) ? reference.path.slice(0, -1) : reference.path;
  for (;;) {
    const parentPath = path.slice(0, -1);
    const parent = getSchemaAtPath(file.definition.schema, file.value, parentPath);
    const siblings = Object.values(getValueAtPath(file.value, parentPath) ?? {});
    const isLastKey = parent?.minProperties && siblings.filter((sibling) => sibling !== null).length === 1;
    const isRequired = parent?.required?.includes(String(path.at(-1))) || isLastKey || parent?.interval;
    if (!isRequired || parentPath.length === 0) return path;
    path = parentPath;
  }
}

/**
 * Returns whether `use` can be redirected to `replacement`. Overrides, exclusions and keyed settings apply only to the
 * deleted entity, and a list must not contain an id twice.
 */
function canReplaceReference(replacement: string, use: Occurrence): boolean {
  const { declares, path, part } = use.reference;
  const container: unknown = getContainingObject(use);
  const isAlreadyListed = Array.isArray(container) && container.includes(replacement);
  return !declares && part === 'value' && !path.includes('excludes') && !isAlreadyListed;
}

/** Returns the ids of an entity and of everything that it transitively extends or requires. */
function collectAncestorIds(project: Project, { kind, id }: EntityName): Set<unknown> {
  const ancestorIds = new Set<unknown>([id]);
  for (const ancestor of ancestorIds) {
    if (typeof ancestor !== 'string') continue;
    const entries = findEntity(project, { kind, id: ancestor }).occurrences.filter(
      ({ reference }) => reference.declares,
    );
    for (const entry of entries.map(getContainingObject))
      for (const parent of ANCESTOR_KEYS.flatMap((key) => entry[key])) ancestorIds.add(parent);
  }
  return ancestorIds;
}

/** Returns whether the occurrence is an `extends` or prerequisite link from an entry whose id is in `ancestorIds`. */
function wouldCreateCycle(ancestorIds: Set<unknown>, { file, reference }: Occurrence): boolean {
  const [list, index, key] = reference.path;
  return ANCESTOR_KEYS.includes(key as string) && ancestorIds.has(getValueAtPath(file.value, [list, index, 'id']));
}

/**
 * Returns the edit that deletes the entity `name`. Its uses are redirected to `replacement` if possible, and otherwise
 * removed.
 */
export function deleteEntity(project: Project, name: EntityName, replacement?: string): Edit {
  assertFilesParsable(project, 'delete');
  const { files, definitions, dependants, aliases } = computeDeletionImpact(project, name);
  if ([...files, ...definitions.map(({ file }) => file.path)].some(isReadOnlyPath))
    throw new UserError(
      'read-only',
      `${quoteText(name.id)} belongs to a bundle, so it cannot be deleted. Exclude it in your pack instead.`,
    );

  const ancestorIds = replacement === undefined ? new Set() : collectAncestorIds(project, { ...name, id: replacement });
  const usesByAction = Map.groupBy(dependants, (use) => {
    const { kind, path } = use.reference;
    // Pins are user-painted data, so they are retained, with a warning, until the biome exists again or they are
    // repainted.
    if (use.file.kind === 'map' && kind === 'biome') return 'kept';
    const isReplaceable = replacement !== undefined && kind === name.kind && canReplaceReference(replacement, use);
    if (isReplaceable && !wouldCreateCycle(ancestorIds, use)) return 'replaced';
    return path.at(-1) === 'extends' ? 'inlined' : 'removed';
  });
  const { replaced = [], inlined = [], removed = [] } = Object.fromEntries(usesByAction);

  const builder = new EditBuilder(project.files);
  if (replacement !== undefined) replaceOccurrences(builder, replaced, replacement);
  redirectAliases(builder, aliases.direct, replacement ?? '');
  redirectAliases(builder, aliases.cascaded, '');
  const biomes = definitions.filter(({ reference }) => reference.kind === 'biome');
  inlineParents(builder, inlined, biomes);
  const removals = [...definitions.filter(({ file }) => !files.has(file.path)), ...removed];
  for (const [file, fileRemovals] of Map.groupBy(removals, (removal) => removal.file)) {
    builder.removeAll(
      file.path,
      fileRemovals.map((removal) => file.toTextPath(getRemovalPath(removal))),
    );
  }
  for (const path of files) builder.delete(path);
  if (inlined.length > 0)
    restoreInheritedOverrides(builder, project, new Set(inlined.map((use) => getContainingObject(use).id as string)));
  if (removed.some(({ file }) => file.kind === 'lenses')) promoteAlternativeGates(builder, project);
  return builder.build(`Delete ${name.kind.replace('-', ' ')} ${name.id}`);
}
