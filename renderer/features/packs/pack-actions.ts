import type { PackEntry } from '@shared/project/packs/pack-entry';
import { getPortabilityError } from '@shared/content/file-kinds/project-paths';
import { ID_PATTERN } from '@shared/base/schema/schema-types';
import { convertNameToId } from '../../workspace/formatting';
import { promptText } from '../../ui/widgets';
import type { Workspace } from '../../workspace/workspace.svelte';

function validatePackId(workspace: Workspace, id: string, renamed?: PackEntry): string | undefined {
  if (!new RegExp(ID_PATTERN, 'u').test(id)) return 'Use letters or digits, with no spaces or slashes.';
  const reason = getPortabilityError(id);
  if (reason) return `That name is not portable: ${reason}.`;
  const others = workspace.project.packs.filter(({ file }) => file !== renamed?.file);
  const isTaken = others.some((pack) => pack.id === id || pack.directory.toLowerCase() === id);
  return isTaken ? 'There is already a pack of that name.' : undefined;
}

async function addPack(workspace: Workspace, title: string, description: string, contents: object): Promise<void> {
  const name = await promptText({
    title,
    description,
    label: 'Name',
    validate: (text) => validatePackId(workspace, convertNameToId(text, '-')),
  });
  if (!name) return;
  const id = convertNameToId(name, '-');
  const game = { id, name, version: '0.1.0', ...contents };
  workspace.apply(workspace.edit().write(`games/${id}/game.json`, game).build(`Add pack ${name}`));
  workspace.select({ kind: 'pack', id });
}

export function promptNewPack(workspace: Workspace): Promise<void> {
  const environment = workspace.environment?.entry.id;
  return addPack(workspace, 'New game pack', 'A pack lists the worlds and lenses that a game ships with.', {
    worlds: environment ? [{ id: 'surface', environment }] : [],
    // A new pack has no techs, so it could not unlock a gated lens.
    resources: { lenses: [] },
  });
}

export function promptNewMod(workspace: Workspace, { id, name, game }: PackEntry): Promise<void> {
  const description =
    `It is kept in this project and holds only your changes to biomes, climate, lenses and techs. ` +
    `To change more, export ${name} and start a Mod project on that bundle.`;
  return addPack(workspace, `New mod of ${name}`, description, { dependencies: { [id]: `^${game.value.version}` } });
}

export async function promptRenamePack(workspace: Workspace, pack: PackEntry): Promise<void> {
  const id = await promptText({
    title: `Rename the pack ${pack.id}`,
    description:
      'The id names its bundle, and mods depend on it. Those in this project follow; any others must be told.',
    label: 'New id',
    value: pack.id,
    confirm: 'Rename',
    validate: (text) => validatePackId(workspace, text, pack),
  });
  if (id === undefined || id === pack.id) return;
  const { packs, settings } = workspace.project;
  const edit = workspace.edit().set(pack.file, ['id'], id);
  for (const { root, file, game } of packs) {
    if (root === '' && Object.hasOwn(game.value.dependencies, pack.id))
      edit.renameKey(file, ['dependencies', pack.id], id);
  }
  const loadOrderIndex = settings.value.load_order.indexOf(pack.id);
  if (loadOrderIndex >= 0) edit.set('hexloom.json', ['load_order', loadOrderIndex], id);
  workspace.apply(edit.build(`Rename pack ${pack.id} to ${id}`));
  workspace.select({ kind: 'pack', id });
}
