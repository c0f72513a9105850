import type { Biome } from '@shared/content/schemas/biome-schema';
import type { Goal, Measure } from '@shared/content/schemas/goals-schema';
import { BiomeCoverageState } from '../../components/biomes/biome-coverage-state.svelte';
import { isWaterBiome } from '../../components/biomes/biome-coverage';
import { createUniqueId } from '../../workspace/formatting';
import { getPackFilePath } from '../../workspace/pack-files';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';

type GoalDraft = Partial<Goal> & Pick<Goal, 'id' | 'measure'>;

/**
 * The relative margin on each side of the current coverage fraction in a new goal, which allows for variation between
 * seeds.
 */
const RELATIVE_TOLERANCE = 0.5;
const DEFAULT_SEED_FRACTION = 0.9;

const createBoundsAround = (fraction: number): Pick<Goal, 'min' | 'max' | 'on_seeds'> => ({
  min: Math.floor(fraction * (1 - RELATIVE_TOLERANCE) * 1000) / 1000,
  max: Math.min(1, Math.ceil(fraction * (1 + RELATIVE_TOLERANCE) * 1000) / 1000),
  on_seeds: DEFAULT_SEED_FRACTION,
});

/**
 * Returns a goal draft that bounds the coverage of `biome` to within `RELATIVE_TOLERANCE` of its coverage in the
 * displayed world. If `biome` is absent, the draft requires a minimum of 0.1%.
 */
function createCoverageGoal(workspace: Workspace, biome: Biome): GoalDraft {
  const fraction = workspace.use(BiomeCoverageState).byId.get(biome.id)?.share;
  const bounds = fraction ? createBoundsAround(fraction) : { min: 0.001, on_seeds: DEFAULT_SEED_FRACTION };
  return {
    id: `${biome.id}_share`,
    measure: 'biome_share',
    biome: biome.id,
    of: isWaterBiome(biome) ? 'water' : 'land',
    ...bounds,
  };
}

export const MEASURE_TITLES: Record<Measure, string> = {
  biome_share: "A biome's share",
  tag_share: "A tag's share",
  land_share: 'The share of land',
  field_mean: 'The mean of a field',
  missing_biomes: 'Every biome appears',
  population: 'Animals survive',
  extinct_species: 'No species dies out',
};

/** Returns the default goal of kind `measure` for the displayed environment. */
export function createDefaultGoal(workspace: Workspace, measure: Measure): GoalDraft {
  const { biomes } = workspace.environment!.environment;
  const countLandTiles = (biome: Biome): number =>
    isWaterBiome(biome) ? -1 : (workspace.use(BiomeCoverageState).byId.get(biome.id)?.tiles ?? 0);
  const [mostCommonBiome] = biomes.toSorted((a, b) => countLandTiles(b) - countLandTiles(a));
  const draftFactories: Record<Measure, () => Partial<Goal>> = {
    biome_share: () => createCoverageGoal(workspace, mostCommonBiome),
    tag_share: () => ({ tag: mostCommonBiome.tags[0], min: 0.1 }),
    land_share: () => createBoundsAround(workspace.use(WorldState).statistics?.landFraction ?? 0.36),
    field_mean: () => ({ field: 'mean_temperature', min: 0.55, max: 0.7 }),
    missing_biomes: () => ({ max: 0, on_seeds: DEFAULT_SEED_FRACTION }),
    population: () => ({ min: 1, turn: 60 }),
    extinct_species: () => ({ max: 0, turn: 120 }),
  };
  return { id: measure, measure, ...draftFactories[measure]() };
}

/** Adds a goal for the displayed environment and returns its id. */
export function addGoal(workspace: Workspace, { id: baseId, ...draft }: GoalDraft): string {
  const id = createUniqueId(
    baseId,
    workspace.pack.goals.map(({ value }) => value.id),
  );
  const goal = { id, environment: workspace.environment!.entry.id, ...draft };
  workspace.apply(workspace.edit().addEntry(getPackFilePath(workspace, 'goals')!, goal).build(`Add goal ${id}`));
  return id;
}

export function showGoals(workspace: Workspace): void {
  workspace.select({ kind: 'goals', id: workspace.pack.game.id });
}

export function addCoverageGoal(workspace: Workspace, biome: Biome): void {
  addGoal(workspace, createCoverageGoal(workspace, biome));
  showGoals(workspace);
}
