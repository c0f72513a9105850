import { SvelteSet } from 'svelte/reactivity';
import { untrack } from 'svelte';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../world/world-state.svelte';

type MaskProvider = (world: WorldState) => Uint8Array | undefined;

/** The active highlight requests. The most recently activated one is displayed. */
class HighlightStack {
  readonly maskGetters = new SvelteSet<() => Uint8Array | undefined>();

  constructor(workspace: Workspace) {
    const world = workspace.use(WorldState);
    $effect(() => {
      // The masks index the simulated world, so they are ignored while the Chronicle overrides it with a player's
      // world.
      const activeMask = world.override ? undefined : [...this.maskGetters].at(-1)?.();
      if (!activeMask) return;
      world.highlightMask = activeMask;
      return () => (world.highlightMask = undefined);
    });
  }
}

/** Highlights tiles on the map while `computeMask` returns a mask and the calling component is mounted. */
export function useTileHighlight(workspace: Workspace, computeMask: MaskProvider): void {
  const { maskGetters } = workspace.use(HighlightStack);
  const world = workspace.use(WorldState);
  const currentMask = $derived(computeMask(world));
  const isActive = $derived(currentMask !== undefined);
  const getMask = (): Uint8Array | undefined => currentMask;
  $effect(() => {
    if (!isActive) return;
    untrack(() => maskGetters.add(getMask));
    return () => maskGetters.delete(getMask);
  });
}

export function createBiomeMask({ frame, environment }: WorldState, id: string): Uint8Array | undefined {
  const biomeIndex = environment?.biomes.findIndex((biome) => biome.id === id) ?? -1;
  if (!frame?.biome.includes(biomeIndex)) return undefined;
  const tileMask = new Uint8Array(frame.biome.length);
  for (let tile = 0; tile < tileMask.length; tile++) if (frame.biome[tile] === biomeIndex) tileMask[tile] = 255;
  return tileMask;
}
