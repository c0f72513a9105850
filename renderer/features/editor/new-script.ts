import { getNewIdError } from '@shared/authoring/refactoring/rename';
import { createStarterScript } from '@shared/engine/scripts/starter-script';
import { promptText } from '../../ui/widgets';
import { createFileSelection } from '../../workspace/selection';
import type { Workspace } from '../../workspace/workspace.svelte';

export async function promptNewScript(workspace: Workspace): Promise<void> {
  const { name: environmentName, directory } = workspace.environment!.entry;
  workspace.assertUnlocked('worlds/');
  const name = await promptText({
    title: 'New system script',
    description: `It runs every turn in ${environmentName}, and adds fields that lenses and biomes can read.`,
    label: 'Name',
    placeholder: 'fog',
    validate: (text) =>
      text.includes('.') ? 'Use a name with no dots.' : getNewIdError(workspace.project, 'system', text),
  });
  if (name === undefined) return;
  const file = `worlds/${directory}/systems/${name}.js`;
  workspace.apply(workspace.edit().write(file, createStarterScript(name)).build(`Add the system ${name}`));
  workspace.select(createFileSelection(file));
}
