import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { Biome } from '../../content/schemas/biome-schema';
import type { LivingWorld } from '../../engine/simulation/living-world';
import type { WorldStatistics } from '../../engine/simulation/reports';
import type { Goal } from '../../content/schemas/goals-schema';

export interface Measurement {
  value: number;
  /** The ids of the biomes or species that `value` counts. */
  culprits?: string[];
}

/** The state of a world on one turn, as input to goal measures. */
export interface MeasurementContext {
  world: LivingWorld;
  statistics: WorldStatistics;
  /** The species that have had a positive population on any turn so far. */
  seenSpeciesIds: ReadonlySet<string>;
}

const isTileSelected = (of: Goal['of'], isWater: boolean): boolean => of === 'all' || isWater === (of === 'water');

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function computeTileFraction(
  { world, statistics }: MeasurementContext,
  { of }: Goal,
  matchesBiome: (biome: Biome) => boolean,
): number {
  const { biomes } = world.environment;
  const tileCounts = biomes.map((biome, index) =>
    isTileSelected(of, biome.tags.includes('is_water')) ? statistics.biomeTiles[index] : 0,
  );
  return sum(tileCounts.filter((_, index) => matchesBiome(biomes[index]))) / (sum(tileCounts) || 1);
}

function computeFieldMean({ world }: MeasurementContext, { id, field = '', of }: Goal): number {
  const values = world.field(field);
  if (!values)
    throw new UserError(
      'unknown-field',
      `The goal ${quoteText(id)} averages ${quoteText(field)}, which ${quoteText(world.environment.id)} does not simulate.`,
    );
  const { isWater } = world.generated;
  let [total, tileCount] = [0, 0];
  for (let tile = 0; tile < isWater.length; tile++) {
    if (!isTileSelected(of, isWater[tile] !== 0)) continue;
    total += values[tile];
    tileCount++;
  }
  return total / (tileCount || 1);
}

const countIds = (culprits: string[]): Measurement => ({ value: culprits.length, culprits });

export function measureGoal(context: MeasurementContext, goal: Goal): Measurement {
  const { world, statistics, seenSpeciesIds } = context;
  const populations = Object.entries(statistics.populations);
  switch (goal.measure) {
    case 'biome_share':
      return { value: computeTileFraction(context, goal, ({ id }) => id === goal.biome) };
    case 'tag_share':
      return { value: computeTileFraction(context, goal, ({ tags }) => tags.includes(goal.tag ?? '')) };
    case 'land_share':
      return { value: statistics.landFraction };
    case 'field_mean':
      return { value: computeFieldMean(context, goal) };
    case 'missing_biomes':
      return countIds(
        world.environment.biomes.filter((_, index) => statistics.biomeTiles[index] === 0).map(({ id }) => id),
      );
    case 'population':
      return { value: sum(populations.filter(([id]) => (goal.species ?? id) === id).map(([, animals]) => animals)) };
    case 'extinct_species':
      return countIds([...seenSpeciesIds].filter((id) => !statistics.populations[id]));
  }
}
