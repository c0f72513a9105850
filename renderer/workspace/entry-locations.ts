import type { Location } from '@shared/base/diagnostics/diagnostic';
import { findKindByListKey } from '@shared/content/entities/kind-lookup';
import { hasPathPrefix, getValueAtPath } from '@shared/base/json/json-value';
import { listLensGroups } from '@shared/gameplay/lenses/lens-rules';
import { getCurrentEntryId } from '@shared/project/edit-builders/mod-edit-builder';
import { getEntryListPath } from '@shared/content/file-kinds/file-kinds';
import type { Project } from '@shared/project/project';
import { stripMountRoot } from '@shared/content/file-kinds/project-paths';
import { findNodeAtOffset, getNodePath } from 'jsonc-parser';
import { ENVIRONMENT_SECTIONS } from './environment-descriptors';
import { createFileSelection, type Selection } from './selection';
import type { EntryReference, Scope } from './descriptor-types';

export function locateEntry(project: Project, { file, entry }: EntryReference): Location | undefined {
  const content = project.index.get(file);
  const found = content?.entries.find(({ value }) => value.id === entry);
  return entry === undefined || !found ? undefined : content?.locate([...found.path, 'id']);
}

/** Returns a reference to `file` and, if `line` and `column` are inside a selectable list entry, to that entry. */
export function findEntryAtPosition(
  project: Project,
  { file, line, column }: Pick<Location, 'file' | 'line' | 'column'>,
): EntryReference {
  const content = project.index.get(file);
  if (!content || !findKindByListKey(content.kind)?.selectable) return { file };
  const { positions, tree, value } = content.document;
  const node = tree && findNodeAtOffset(tree, positions.getOffset(line, column), true);
  const path = node ? getNodePath(node) : [];
  const listPath = getEntryListPath(content.definition, value);
  const id = hasPathPrefix(path, listPath)
    ? getValueAtPath(value, [...path.slice(0, listPath.length + 1), 'id'])
    : undefined;
  return { file, entry: content.entries.some((entry) => entry.value.id === id) ? (id as string) : undefined };
}

/** Returns the entity selection for `entryRef`, or a file selection if its content has no form. */
export function resolveSelection(scope: Scope, entryRef: EntryReference): Selection {
  return findEntitySelection(scope, entryRef) ?? createFileSelection(entryRef.file);
}

/** Returns the id of an environment that subscribes to `collection`, preferring the active one. */
function findSubscriberId({ pack, environmentId }: Scope, collection: string): string | undefined {
  const ids = pack.environments.filter(({ collections }) => collections.includes(collection)).map(({ id }) => id);
  return ids.find((id) => id === environmentId) ?? ids.at(0);
}

function findEntitySelection(scope: Scope, { file, entry: rawId }: EntryReference): Selection | undefined {
  const { project, pack, environmentId } = scope;
  const content = project.index.get(file);
  if (!content) return undefined;
  const entry = rawId && getCurrentEntryId(project, pack, file, rawId);
  const { kind, owner, stem } = content;
  const path = stripMountRoot(file);
  const environment = path.startsWith('worlds/')
    ? pack.environments.find(({ directory }) => directory === owner)?.id
    : environmentId;
  const packId = project.packs.find(({ directory, root }) => directory === owner && root === content.root)?.id;
  const entityKind = findKindByListKey(kind);

  const isInCollection = path.startsWith('worlds/collections/');
  if (isInCollection && kind === 'biomes') {
    return entry ? { kind: 'biome', id: entry, collection: owner } : { kind: 'collection', id: owner };
  }
  if (entityKind?.selectable && entityKind.scope === 'environment') {
    const ownerId = isInCollection ? findSubscriberId(scope, owner) : environment;
    return entry && ownerId ? { kind: entityKind.id, id: entry, environment: ownerId } : undefined;
  }
  if (kind === 'lenses' && !listLensGroups(pack).includes(owner)) return undefined;
  if (entry && entityKind) return { kind: entityKind.id, id: entry };
  if (environment && kind === 'manifest') return { kind: 'environment', id: environment };
  if (environment && kind in ENVIRONMENT_SECTIONS) return { kind: 'environment', id: environment, section: kind };
  if (!packId || !path.startsWith('games/')) return undefined;
  if (kind === 'game') return { kind: 'pack', id: packId };
  if (kind === 'techs' || kind === 'goals') return { kind, id: packId };
  if (['playtest', 'map'].includes(kind)) return { kind, id: stem, file };
  return undefined;
}
