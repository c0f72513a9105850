import type { Manifest } from '@shared/project/environments/environment-entry';
import { getNewIdError } from '@shared/authoring/refactoring/rename';
import { getCollectionPath } from '@shared/content/file-kinds/project-paths';
import type { Form } from '../../components/forms';
import { convertNameToId } from '../../workspace/formatting';
import { promptText, showDialog } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';
import type { NewBiome } from './new-biome-request';
import NewBiomeDialog from './NewBiomeDialog.svelte';

/** Prompts for a new biome, adds it to the biomes file that the user selects (initially `file`), and selects it. */
export async function promptNewBiome(workspace: Workspace, file?: string): Promise<void> {
  const result: NewBiome | undefined = await showDialog(NewBiomeDialog, { workspace, file });
  if (!result) return;
  const { biome, home } = result;
  workspace.apply(workspace.edit().addEntry(result.file, biome).build(`Add biome ${biome.name}`));
  workspace.select({ kind: 'biome', id: biome.id, ...home });
}

/** Prompts for a collection and adds it. If `subscriber` is given, its manifest subscribes in the same undo step. */
export async function promptNewCollection(workspace: Workspace, subscriber?: Form<Manifest>): Promise<void> {
  workspace.assertUnlocked('worlds/');
  const name = await promptText({
    title: 'New collection',
    description: 'A set of biomes that any number of environments can share.',
    label: 'Name',
    validate: (text) => getNewIdError(workspace.project, 'collection', convertNameToId(text, '-')),
  });
  if (!name) return;
  const id = convertNameToId(name, '-');
  const edit = workspace.edit().write(getCollectionPath(id), { name, biomes: [] });
  subscriber?.stageSet(edit, ['subscribes'], [...subscriber.value.subscribes, id]);
  workspace.apply(edit.build(`Add collection ${name}`));
  workspace.select({ kind: 'collection', id });
}
