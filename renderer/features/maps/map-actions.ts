import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { addMap, toRelief } from '@shared/authoring/maps/map-edits';
import { getMapPath } from '@shared/content/schemas/map-schema';
import { parseRecipeText, formatRecipeText } from '@shared/authoring/maps/recipe-text';
import type { PackEntry } from '@shared/project/packs/pack-entry';
import { getNewIdError } from '@shared/authoring/refactoring/rename';
import type { Relief } from '@shared/content/worlds/recipe';
import { promptText } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';
import { pickSharedInputs } from '../../components/world/preview-choice';
import { WorldState } from '../../components/world/world-state.svelte';

/** Returns the active pack if it is local to the project, or undefined if it is mounted from a read-only bundle. */
export const findLocalPack = ({ project, packId }: Workspace): PackEntry | undefined =>
  project.packs.find(({ id, root }) => id === packId && root === '');

export function createUniqueMapId({ project }: Workspace): string {
  let number = 1;
  while (getNewIdError(project, 'map', `map-${number}`)) number++;
  return `map-${number}`;
}

/** Creates the map `id` with the displayed seed and size, opens it, and returns its path. */
export function createMap(workspace: Workspace, id: string, relief: Relief, mergeKey?: string): string {
  const world = workspace.use(WorldState);
  const inputs = pickSharedInputs(world.spec);
  const { seed, width, height } = world;
  const path = getMapPath(findLocalPack(workspace)!.directory, id);
  const builder = addMap(workspace.edit(), path, {
    environment: workspace.environmentId!,
    seed,
    width,
    height,
    relief,
  });
  workspace.apply(builder.build(`Add map ${id}`), mergeKey);
  // `inputs` are passed explicitly, so that undoing the creation of the map restores the world that it was created
  // from.
  world.openMap(id, inputs);
  return path;
}

export async function promptNewMap(workspace: Workspace): Promise<void> {
  const id = await promptText({
    title: 'New hand-made map',
    description: 'It starts from the relief on show, and keeps that relief however the rules change.',
    label: 'Id',
    value: createUniqueMapId(workspace),
    confirm: 'Create',
    validate: (input) => getNewIdError(workspace.project, 'map', input),
  });
  const { frame } = workspace.use(WorldState);
  if (id !== undefined && frame)
    workspace.select({ kind: 'map', id, file: createMap(workspace, id, toRelief(frame, frame.landform)) });
}

export async function copyRecipeToClipboard(workspace: Workspace): Promise<void> {
  const { spec, turn } = workspace.use(WorldState);
  await navigator.clipboard.writeText(formatRecipeText(workspace.project, spec, turn));
  workspace.showToast('Copied the recipe. Paste Recipe opens this very world in any copy of the project.');
}

export async function promptOpenRecipe(workspace: Workspace): Promise<void> {
  const validate = (input: string): string | undefined => {
    try {
      parseRecipeText(workspace.project, input);
      return undefined;
    } catch (error) {
      return getErrorMessage(error);
    }
  };
  const description = 'Opens the world that Copy Recipe described: its environment, map, seed, size and turn.';
  const text = await promptText({ title: 'Paste a recipe', description, label: 'Recipe', confirm: 'Open', validate });
  if (text === undefined) return;
  const { spec, turn, caveat } = parseRecipeText(workspace.project, text);
  workspace.use(WorldState).openWorld(spec, turn);
  if (caveat) workspace.showToast(caveat, { severity: 'warning' });
}
