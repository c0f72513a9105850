import type { Edit } from '../../base/text-edits/edit';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import { getJsonChild, formatPath, composeMergePatches, type JsonPath } from '../../base/json/json-value';
import type { Project } from '../../project/project';
import { getAliasKey, resolveAlias } from '../../project/packs/aliases';
import { RenameDetector } from './rename-detection';
import { listEntityDifferences, listPackEntities, type PackEntity } from './pack-entities';
import type { ResolvedPack } from '../../project/resolved-pack';

export interface ReleaseChange {
  change: 'added' | 'changed' | 'renamed' | 'removed';
  /** The `kind` of a `PackEntity`, or `file`. */
  kind: string;
  /** The entity's id in the previous release, or its new id if it was added. For a file, its path in the bundle. */
  id: string;
  /** For a rename, the new id. For a removal, the id of a similar added entity, if there is one. */
  newId?: string;
  /** The fields that differ. */
  paths: JsonPath[];
  /** Whether an id that saves and mods may reference was removed without an entry in `aliases`. */
  unrecorded: boolean;
}

const isPersistedKind = (kind: string): boolean => REFERENCE_KINDS.get(kind)?.storedInSaves ?? false;

/** Lists the changes from `previous` to `next`. A biome in several environments is listed once per type of change. */
export function compareReleases(previous: ResolvedPack, next: ResolvedPack): ReleaseChange[] {
  const { aliases } = next.game;
  const getCurrentId = ({ kind, id }: Pick<PackEntity, 'kind' | 'id'>): string =>
    isPersistedKind(kind) ? resolveAlias(aliases, kind, id) : id;
  const getEntityKey = ({ kind, id, environment = '' }: PackEntity): string =>
    JSON.stringify([
      kind,
      id === environment ? '' : getCurrentId({ kind, id }),
      getCurrentId({ kind: 'environment', id: environment }),
    ]);
  const [before, after] = [listPackEntities(previous), listPackEntities(next)];
  const afterByKey = new Map(after.map((entity) => [getEntityKey(entity), entity]));
  const beforeKeys = new Set(before.map(getEntityKey));
  const added = after.filter((entity) => !beforeKeys.has(getEntityKey(entity)));
  const renameDetector = new RenameDetector(added);
  const remainingKeys = new Set(after.map(({ kind, id }) => `${kind} ${id}`));

  const changes = before.flatMap((entity): ReleaseChange[] => {
    const { kind, id } = entity;
    const successor = afterByKey.get(getEntityKey(entity));
    if (successor) {
      const paths = listEntityDifferences(entity, successor);
      if (successor.id !== id && isPersistedKind(kind))
        return [{ change: 'renamed', kind, id, newId: successor.id, paths, unrecorded: false }];
      return paths.length > 0 ? [{ change: 'changed', kind, id, paths, unrecorded: false }] : [];
    }
    const isRecorded =
      !isPersistedKind(kind) ||
      getJsonChild(getJsonChild(aliases, getAliasKey(kind)) ?? getJsonChild(aliases, kind), id) === '';
    const unrecorded = !isRecorded && !remainingKeys.has(`${kind} ${getCurrentId(entity)}`);
    return [
      {
        change: 'removed',
        kind,
        id,
        newId: unrecorded ? renameDetector.findSuccessor(entity)?.id : undefined,
        paths: [],
        unrecorded,
      },
    ];
  });
  for (const { kind, id } of added) changes.push({ change: 'added', kind, id, paths: [], unrecorded: false });
  return [...new Map(changes.map((change) => [`${change.change} ${change.kind} ${change.id}`, change])).values()];
}

export function describeReleaseChange({ change, kind, id, newId, paths }: ReleaseChange): string {
  const fields = paths.length > 0 ? `: ${paths.map(formatPath).join(', ')}` : '';
  const successor = newId === undefined ? '' : change === 'renamed' ? ` to ${newId}` : ` (renamed to ${newId}?)`;
  return `${change} ${kind} ${id}${successor}${fields}`;
}

/**
 * Returns the edit that records in the pack's `aliases` that each id was renamed to `newId`, or removed if it has none.
 */
export function recordAliases(
  project: Project,
  pack: ResolvedPack,
  changes: Pick<ReleaseChange, 'kind' | 'id' | 'newId'>[],
): Edit {
  const builder = new EditBuilder(project.files);
  const { file } = pack.entry!;
  for (const [kind, kindChanges] of Map.groupBy(changes, (change) => change.kind)) {
    if (!isPersistedKind(kind)) continue;
    const path = ['aliases', getAliasKey(kind)];
    const renames = Object.fromEntries(kindChanges.map(({ id, newId = '' }) => [id, newId]));
    builder.set(file, path, composeMergePatches(builder.get(file, path), renames));
  }
  return builder.build('Record renamed and removed ids');
}
