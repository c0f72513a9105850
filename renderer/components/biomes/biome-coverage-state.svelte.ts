import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../world/world-state.svelte';
import { computeBiomeCoverage, type BiomeCoverage } from './biome-coverage';

/** The coverage of each biome in the displayed world. */
export class BiomeCoverageState {
  private readonly world: WorldState;

  readonly byId: ReadonlyMap<string, BiomeCoverage> = $derived.by(() => {
    const { frame, environment } = this.world;
    return computeBiomeCoverage(frame?.biome ?? new Uint16Array(), environment?.biomes ?? []);
  });

  constructor(workspace: Workspace) {
    this.world = workspace.use(WorldState);
  }

  /** The id of the environment for which `byId` was computed. */
  get environmentId(): string | undefined {
    return this.world.environment?.id;
  }
}
