// The entity-kind registry. To add a kind, declare it here, append it to `ENTITY_KINDS`, and run `npm run build`
// (which compiles its validator) and `npm run docs`. renderer/app/entity-kinds.test.ts has two examples.
import { BiomeSchema, RuntimeBiomeSchema, type Biome, type RuntimeBiome } from '../schemas/biome-schema';
import { SpeciesSchema, type Species } from '../schemas/species-schema';
import {
  PlacementRuleSchema,
  SubstrateSchema,
  type PlacementRule,
  type Substrate,
} from '../schemas/generation-schemas';
import { GoalSchema, type Goal } from '../schemas/goals-schema';
import { LensSchema, type Lens } from '../schemas/lens-schema';
import { RampSchema, type Ramp } from '../schemas/ramp-schema';
import { SchoolSchema, TechSchema, type School, type Tech } from '../schemas/tech-schema';
import { defineEntityKind, type EntityKind } from './entity-kind';

export const BIOME_KIND = defineEntityKind<Biome>({
  id: 'biome',
  listKey: 'biomes',
  title: 'Biomes',
  schema: BiomeSchema,
  scope: 'environment',
  paths: ['worlds/collections/*/biomes.json', 'worlds/*/biomes.json', 'games/*/data/biomes.json'],
  affectsSimulation: true,
  storedInSaves: true,
});

export const RUNTIME_BIOME_KIND = defineEntityKind<RuntimeBiome>({
  id: 'runtime biome',
  namespace: 'biome',
  listKey: 'runtime_biomes',
  otherListKey: 'biomes',
  title: 'Runtime biomes',
  schema: RuntimeBiomeSchema,
  scope: 'environment',
  paths: ['worlds/*/runtime_biomes.json'],
  embeddedIn: 'manifest',
  affectsSimulation: true,
  storedInSaves: true,
  excludable: false,
  selectable: false,
});

export const SUBSTRATE_KIND = defineEntityKind<Substrate>({
  id: 'substrate',
  listKey: 'substrates',
  title: 'Substrates',
  schema: SubstrateSchema,
  scope: 'environment',
  paths: ['worlds/*/substrates.json'],
  affectsSimulation: true,
  storedInSaves: true,
  excludable: false,
  selectable: false,
});

export const SPECIES_KIND = defineEntityKind<Species>({
  id: 'species',
  listKey: 'species',
  title: 'Species',
  schema: SpeciesSchema,
  scope: 'environment',
  paths: ['worlds/*/species.json'],
  affectsSimulation: true,
  storedInSaves: true,
  excludable: false,
  selectable: false,
});

export const PLACEMENT_RULE_KIND = defineEntityKind<PlacementRule>({
  id: 'placement rule',
  namespace: null,
  listKey: 'placement_rules',
  otherListKey: 'rules',
  title: 'Placement rules',
  schema: PlacementRuleSchema,
  scope: 'environment',
  paths: ['worlds/*/generation/placement_rules.json'],
  affectsSimulation: true,
  storedInSaves: false,
  excludable: false,
  selectable: false,
});

export const LENS_KIND = defineEntityKind<Lens>({
  id: 'lens',
  listKey: 'lenses',
  title: 'Lenses',
  schema: LensSchema,
  scope: 'pack',
  paths: ['resources/lenses/*.json', 'games/*/lenses.json'],
  affectsSimulation: false,
  storedInSaves: true,
});

export const RAMP_KIND = defineEntityKind<Ramp>({
  id: 'ramp',
  listKey: 'ramps',
  label: 'Colour ramp',
  title: 'Colour ramps',
  schema: RampSchema,
  scope: 'pack',
  paths: ['resources/ramps.json', 'games/*/ramps.json'],
  affectsSimulation: false,
  storedInSaves: false,
  excludable: false,
  omitIfUnreferenced: true,
});

export const TECH_KIND = defineEntityKind<Tech>({
  id: 'tech',
  listKey: 'techs',
  title: 'Techs',
  schema: TechSchema,
  scope: 'pack',
  paths: ['games/*/data/techs.json'],
  affectsSimulation: false,
  storedInSaves: true,
});

export const SCHOOL_KIND = defineEntityKind<School>({
  id: 'school',
  listKey: 'schools',
  title: 'Schools of magic',
  schema: SchoolSchema,
  scope: 'pack',
  paths: [],
  embeddedIn: 'techs',
  affectsSimulation: false,
  storedInSaves: true,
  excludable: false,
  selectable: false,
});

export const GOAL_KIND = defineEntityKind<Goal>({
  id: 'goal',
  namespace: null,
  listKey: 'goals',
  title: 'Goals',
  schema: GoalSchema,
  scope: 'pack',
  paths: ['games/*/goals.json'],
  affectsSimulation: false,
  storedInSaves: false,
  excludable: false,
  selectable: false,
  authoringOnly: true,
});

/** All entity kinds, in the order in which release comparisons and the format reference list them. */
export const ENTITY_KINDS: readonly EntityKind[] = [
  BIOME_KIND,
  RUNTIME_BIOME_KIND,
  SUBSTRATE_KIND,
  SPECIES_KIND,
  PLACEMENT_RULE_KIND,
  LENS_KIND,
  RAMP_KIND,
  TECH_KIND,
  SCHOOL_KIND,
  GOAL_KIND,
];
