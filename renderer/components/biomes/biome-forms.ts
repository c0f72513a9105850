import type { Biome } from '@shared/content/schemas/biome-schema';
import { composeBiomes } from '@shared/project/environments/compose-biomes';
import { isCollectionFile } from '@shared/project/environments/collection-entry';
import type { Suggestion } from '@shared/engine/classification/reasoning';
import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import { getCollectionPath } from '@shared/content/file-kinds/project-paths';
import { listContributions, groupContributionsById, type Traced } from '@shared/project/files/traced';
import { createEntityForm } from '../forms/file-forms';
import type { Form } from '../forms/form';
import { getEnvironmentFilePath, getPackFilePath, resolveEnvironment } from '../../workspace/pack-files';
import type { Workspace } from '../../workspace/workspace.svelte';
import { stageSuggestion } from './stage-suggestion';

/** The layer that a biome edit is written to. */
export type Scope = 'environment' | 'collection' | 'pack';

/** Returns the narrowest edit scope: `pack` for a standalone mod (non-empty `bases`), otherwise `environment`. */
export const getNarrowestScope = ({ bases }: Workspace): Scope => (bases.length > 0 ? 'pack' : 'environment');

export const listSubscribingEnvironments = (workspace: Workspace, collection: string): EnvironmentEntry[] =>
  workspace.pack.environments.filter(({ collections }) => collections.includes(collection));

/**
 * Returns an environment that subscribes to `collection`, or undefined if none does. Prefers environments that contain
 * biome `biomeId`, and among those the displayed one.
 */
export function findSubscribingEnvironment(
  workspace: Workspace,
  collection: string,
  biomeId?: string,
): ResolvedEnvironment | undefined {
  const getRank = ({ id }: EnvironmentEntry): number => (id === workspace.environmentId ? 0 : 1);
  const entries = listSubscribingEnvironments(workspace, collection).sort((a, b) => getRank(a) - getRank(b));
  const hasBiome = ({ id }: EnvironmentEntry): boolean =>
    biomeId === undefined || workspace.pack.environment(id).biomes.some(({ value }) => value.id === biomeId);
  return resolveEnvironment(workspace, (entries.find(hasBiome) ?? entries.at(0))?.id);
}

/** Returns the id of the collection that defines `biome`, or undefined if no collection contributes to it. */
export const findBiomeCollectionId = (biome: Traced<Biome>): string | undefined =>
  biome.contributions.findLast(({ file }) => isCollectionFile(file))?.file.owner;

/** Returns the biomes that `collection` defines, without environment overrides. */
export function listCollectionBiomes(workspace: Workspace, collection: string): Traced<Biome>[] {
  const sources = workspace.pack.stack.listSharedSources('biomes', 'collection', isCollectionFile);
  const allGroups = groupContributionsById(sources.flatMap(listContributions));
  const groups = groupContributionsById(
    sources.filter(({ file }) => file.owner === collection).flatMap(listContributions),
  );
  const count = groups.size;
  // Entries added during iteration are also visited, so all ancestors are included.
  for (const group of groups.values()) {
    const parent = group.findLast(({ patch }) => patch.extends)?.patch.extends as string;
    const parentGroup = allGroups.get(parent);
    if (parentGroup && !groups.has(parent)) groups.set(parent, parentGroup);
  }
  return composeBiomes(
    groups,
    findSubscribingEnvironment(workspace, collection)?.spec.value.thresholds ?? {},
    [],
  ).slice(0, count);
}

export const createCollectionBiomeForm = (
  workspace: Workspace,
  biome: Traced<Biome>,
  collection: string,
  environment = findSubscribingEnvironment(workspace, collection, biome.value.id),
): Form<Biome> => createEntityForm(workspace, biome, getCollectionPath(collection), 'collection', environment);

/**
 * Returns the biomes that a biome of `collection` can extend: those defined in every subscribing environment, or the
 * biomes of `collection` if it has no subscriber.
 */
export function listSharedParentBiomes(workspace: Workspace, collection: string): Traced<Biome>[] {
  const biomeLists = listSubscribingEnvironments(workspace, collection)
    .map(({ id }) => workspace.pack.environment(id))
    .map(({ biomes, excluded }) => [...biomes, ...excluded]);
  const idSets = biomeLists.map((biomes) => new Set(biomes.map(({ value }) => value.id)));
  const biomes = biomeLists.at(0) ?? listCollectionBiomes(workspace, collection);
  return biomes.filter(({ value }) => idSets.every((ids) => ids.has(value.id)));
}

/**
 * Creates a form that edits `biome` of the environment `resolved` in `scope`. Falls back to the environment scope if
 * `scope` does not apply to `biome`.
 */
export function createBiomeForm(
  workspace: Workspace,
  resolved: ResolvedEnvironment,
  biome: Traced<Biome>,
  scope: Scope,
): Form<Biome> {
  const collection = scope === 'collection' && findBiomeCollectionId(biome);
  if (collection) return createCollectionBiomeForm(workspace, biome, collection, resolved);
  const packFilePath = scope === 'pack' && getPackFilePath(workspace, 'data/biomes');
  if (packFilePath) return createEntityForm(workspace, biome, packFilePath, 'pack', resolved);
  return createEntityForm(workspace, biome, getEnvironmentFilePath(resolved.entry, 'biomes'), 'environment');
}

export function applySuggestion(form: Form<Biome>, suggestion: Suggestion): void {
  form.applyChange('Widen', ['climate'], (builder) => stageSuggestion(builder, form, suggestion));
}

/**
 * Adds `tag` to the biome of `form` if `isEnabled`, otherwise removes it. An override that has no `tags` list stores
 * `tags_add` and `tags_remove`, so it still inherits tags that are later added to the base.
 */
export function setTag(form: Form<Biome>, tag: string, isEnabled: boolean): void {
  const { id } = form.value;
  const file = form.findEditableOrigin(['tags'])?.file ?? form.target.file;
  const isOverride = form.traced.contributions[0].file.path !== file;
  form.applyChange('Set', ['tags'], (edit) => {
    for (const key of ['tags', 'tags_add', 'tags_remove']) form.assertWritable([key], []);
    const entry = edit.findEntryPath(file, id);
    const readTags = (key: string): string[] | undefined =>
      entry && (edit.get(file, [...entry, key]) as string[] | undefined);
    const addKey = readTags('tags') || !(isOverride || form.traced.parent) ? 'tags' : 'tags_add';
    const [appendKey, opposingKeys] = isEnabled ? [addKey, ['tags_remove']] : ['tags_remove', ['tags', 'tags_add']];
    const opposingKey = opposingKeys.find((key) => readTags(key)?.includes(tag));
    if (!opposingKey) return edit.setField(file, id, [appendKey], [...(readTags(appendKey) ?? []), tag]);
    const remainingTags = readTags(opposingKey)!.filter((other) => other !== tag);
    return remainingTags.length > 0 || opposingKey === 'tags'
      ? edit.setField(file, id, [opposingKey], remainingTags)
      : edit.resetField(file, id, [opposingKey], isOverride);
  });
}
