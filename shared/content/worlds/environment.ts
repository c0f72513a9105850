import type { Static } from 'typebox';
import type { Biome, RuntimeBiome } from '../schemas/biome-schema';
import type { ClimateParams } from '../schemas/climate-params-schema';
import type { EnvironmentAppearance } from '../schemas/decoration-schema';
import type { Species } from '../schemas/species-schema';
import type { Generator, PlacementRule, Substrate, TerrainFractions } from '../schemas/generation-schemas';
import type { Topology } from '../../base/hex/hex-grid';
import type { CouplingSchema } from '../schemas/manifest-schema';

/**
 * An environment after composition: plain data with all defaults applied, as a `WorldRecipe` passes it to the
 * simulator.
 */
export interface Environment {
  id: string;
  name: string;
  description: string;
  hasClimate: boolean;
  hasWeather: boolean;
  hasEcology: boolean;
  topology: Topology;
  generator: Generator;
  look: EnvironmentAppearance;
  systems: string[];
  couplings: Static<typeof CouplingSchema>[];
  /** The scripted systems, with their project paths. */
  scripts: { path: string; text: string }[];
  /** The biomes in resolved order. A tile's biome index is an index into this list. */
  biomes: Biome[];
  runtimeBiomes: RuntimeBiome[];
  substrates: Substrate[];
  species: Species[];
  climate: ClimateParams;
  terrainFractions: TerrainFractions;
  placementRules: PlacementRule[];
}
