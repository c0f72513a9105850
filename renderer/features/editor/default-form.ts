import { findSelectableKind } from '@shared/content/entities/kind-lookup';
import { stripMountRoot } from '@shared/content/file-kinds/project-paths';
import { createEntityForm } from '../../components/forms/file-forms';
import type { Form } from '../../components/forms/form';
import { findSelectedEntity } from '../../workspace/entity-descriptors';
import type { Selection } from '../../workspace/selection';
import type { Workspace } from '../../workspace/workspace.svelte';

/** Returns a form on the selected entity. In a mod, an edit to an entity of another pack becomes an override. */
export function createDefaultForm(workspace: Workspace, selection: Selection): Form | undefined {
  const kind = findSelectableKind(selection.kind);
  const selected = kind && findSelectedEntity(workspace, kind, selection);
  if (!selected) return undefined;
  const { entity, environment } = selected;
  const { entry } = workspace.pack;
  const { file, layer, owner } = entity.contributions.at(-1)!;
  if (!entry?.isMod || (layer === 'mod' && owner === entry.id))
    return createEntityForm(workspace, entity, file.path, layer, environment);
  const packPath = kind.paths.find((path) => path.startsWith('games/*/'))?.replace('*', () => entry.directory);
  return createEntityForm(workspace, entity, packPath ?? stripMountRoot(file.path), 'mod', environment);
}
