import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import { getJsonChild } from '@shared/base/json/json-value';
import { getEntrySchema, FILE_KINDS, type FileKind } from '@shared/content/file-kinds/file-kinds';
import { classifyPath } from '@shared/content/file-kinds/project-paths';
import { composeEntity, type Layer, type Traced } from '@shared/project/files/traced';
import type { Workspace } from '../../workspace/workspace.svelte';
import { Form } from './form';

const getFileKind = (file: string): FileKind => FILE_KINDS[classifyPath(file)!.kind];

/** Creates a form for the contents of the file at `path`, without other layers. The file need not exist yet. */
export function createFileForm<Value>(
  workspace: Workspace,
  path: string,
  layer: Layer,
  name: string,
  schema: object = getFileKind(path).schema,
): Form<Value> {
  const file = workspace.project.index.get(path);
  const contributions = file?.value ? [{ file, layer, owner: file.owner, path: [], patch: file.value }] : [];
  return new Form(workspace, { name, schema, layer, file: path, traced: composeEntity<Value>(schema, contributions) });
}

/** Creates a form for the composed list entity `traced`. Edits are written to the list file `file`. */
export function createEntityForm<Value extends { id: string }>(
  workspace: Workspace,
  traced: Traced<Value>,
  file: string,
  layer: Layer,
  environment?: ResolvedEnvironment,
): Form<Value> {
  const { id } = traced.value;
  const name = String(getJsonChild(traced.value, 'name') ?? id);
  return new Form(workspace, { name, schema: getEntrySchema(getFileKind(file)), traced, file, layer, id, environment });
}
