import { readMap, type HandMadeMap } from '@shared/project/recipes/hand-made-map';
import { untrack } from 'svelte';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';

/** Displays `map` with the environment, seed and size that it specifies. */
export function showMap(workspace: Workspace, { id, environment, seed, width, height }: HandMadeMap): void {
  const entry = environment === undefined ? undefined : workspace.pack.findEnvironment(environment);
  if (entry) workspace.showEnvironment(entry.id);
  workspace.use(WorldState).openMap(id, { seed, width, height });
}

/**
 * Displays a map when it is selected, and again when its environment, seed or size is edited. A selection restored at
 * launch does not change the persisted preview settings. Must be called in an effect root.
 */
export function syncPreviewWithSelectedMap(workspace: Workspace): void {
  const map = $derived.by(() => {
    const { kind, file: path = '' } = workspace.selection ?? {};
    const file = kind === 'map' ? workspace.project.index.get(path) : undefined;
    return file && readMap(file);
  });
  const mapKey = $derived(map && [map.file.path, map.environment, map.seed, map.width, map.height].join());
  let previousKey = untrack(() => mapKey);
  $effect(() => {
    if (mapKey === previousKey) return;
    previousKey = mapKey;
    untrack(() => map && showMap(workspace, map));
  });
}
