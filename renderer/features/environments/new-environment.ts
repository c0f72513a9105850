import { createUniqueId } from '../../workspace/formatting';
import { showDialog } from '../../ui/widgets';
import { getPackFilePath } from '../../workspace/pack-files';
import type { Workspace } from '../../workspace/workspace.svelte';
import { copyEnvironment } from './copy-environment';
import type { NewEnvironment } from './new-environment-request';
import NewEnvironmentDialog from './NewEnvironmentDialog.svelte';

export async function promptNewEnvironment(workspace: Workspace): Promise<void> {
  workspace.assertUnlocked('worlds/');
  const result: NewEnvironment | undefined = await showDialog(NewEnvironmentDialog, { workspace });
  if (!result) return;
  const { id, name, original, asWorld } = result;
  const edit = workspace.edit();
  const manifest = `worlds/${id}/manifest.json`;

  const source = original && workspace.pack.findEnvironment(original);
  if (source) {
    copyEnvironment(edit, workspace.project, workspace.pack, source.directory, id);
    edit.set(manifest, ['id'], id).set(manifest, ['name'], name).remove(manifest, ['description']);
  } else {
    edit.write(manifest, { id, name, subscribes: [] });
  }

  const game = asWorld && getPackFilePath(workspace, 'game');
  const worldIds = [...workspace.pack.game.worlds, ...workspace.pack.game.planes].map((world) => world.id);
  if (game) edit.insert(game, ['worlds'], Infinity, { id: createUniqueId(id, worldIds), environment: id });

  workspace.apply(edit.build(`Add environment ${name}`));
  workspace.showEnvironment(id);
  workspace.select({ kind: 'environment', id });
}
