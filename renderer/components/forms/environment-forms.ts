import type { EnvironmentEntry, Manifest } from '@shared/project/environments/environment-entry';
import { ManifestSchema } from '@shared/content/schemas/manifest-schema';
import { stripMountRoot } from '@shared/content/file-kinds/project-paths';
import { Form } from './form';
import type { Workspace } from '../../workspace/workspace.svelte';

/**
 * Creates a form for an environment's manifest. If the environment belongs to a mod's base, edits go to an overriding
 * manifest in the mod.
 */
export const createManifestForm = (workspace: Workspace, { name, manifest, file }: EnvironmentEntry): Form<Manifest> =>
  new Form(workspace, {
    name,
    schema: ManifestSchema,
    traced: manifest,
    file: stripMountRoot(file),
    layer: 'environment',
  });
