import type { Biome, RuntimeBiome } from '../../content/schemas/biome-schema';
import { composeBiomes, substituteThresholds } from './compose-biomes';
import { BiomeGatherer } from './gather-biomes';
import type { ClimateParams } from '../../content/schemas/climate-params-schema';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import type { EnvironmentAppearance } from '../../content/schemas/decoration-schema';
import type { Species } from '../../content/schemas/species-schema';
import type { EntityKind } from '../../content/entities/entity-kind';
import {
  BIOME_KIND,
  PLACEMENT_RULE_KIND,
  RUNTIME_BIOME_KIND,
  SPECIES_KIND,
  SUBSTRATE_KIND,
} from '../../content/entities/entity-kinds';
import { listEntityKinds } from '../../content/entities/kind-lookup';
import type { Generator, PlacementRule, Substrate, TerrainFractions } from '../../content/schemas/generation-schemas';

import { LIMITS } from '../../base/limits';
import { composeEntities } from '../packs/compose-entities';
import { FILE_KINDS, type FileKindId } from '../../content/file-kinds/file-kinds';
import { getCollectionPath } from '../../content/file-kinds/project-paths';
import { composeEntity, listContributions, getTracedValues, type Source, type Traced } from '../files/traced';
import { collectClimateLayers } from './climate-layers';
import type { ComposedPack } from './composed-pack';
import type { Environment } from '../../content/worlds/environment';
import type { EnvironmentEntry } from './environment-entry';
import { gatherEntities } from './gather-entities';

export interface ClimateSpec {
  thresholds?: Record<string, number>;
}

interface ResolvingPack extends ComposedPack {
  environment(name?: string): ResolvedEnvironment;
}

const toCamelCase = (key: string): string => key.replaceAll(/_(.)/g, (_match, letter: string) => letter.toUpperCase());

/** An environment composed for one pack, with the origin of every value. */
export class ResolvedEnvironment {
  readonly environment: Environment;
  readonly biomes: Traced<Biome>[];
  /** Biomes that a manifest or a mod excludes. Other biomes may still extend them. */
  readonly excluded: Traced<Biome>[];
  readonly runtimeBiomes: Traced<RuntimeBiome>[];
  readonly substrates: Traced<Substrate>[];
  readonly species: Traced<Species>[];
  readonly placementRules: Traced<PlacementRule>[];
  readonly climate: Traced<ClimateParams>;
  readonly spec: Traced<ClimateSpec>;
  readonly terrainFractions: Traced<TerrainFractions>;
  /** The paths of all source files of the environment. */
  readonly files = new Set<string>();
  /** The diagnostics from composition. `getEnvironmentErrors` adds those of the source files. */
  readonly diagnostics: Diagnostic[];
  private readonly entitiesByKind = new Map<EntityKind, Traced<{ id: string }>[]>();

  constructor(
    readonly pack: ResolvingPack,
    readonly entry: EnvironmentEntry,
  ) {
    const gathered = new BiomeGatherer(pack, entry);
    this.diagnostics = gathered.diagnostics;
    this.trackSources([...entry.sources, ...gathered.sources]);
    this.spec = composeEntity(
      FILE_KINDS.climate_spec.schema,
      gathered.sources.filter(({ file }) => file.kind === 'climate_spec').flatMap(listContributions),
    );

    const excludes = new Set([
      ...entry.sources.flatMap(({ file }) => (file.value?.excludes ?? []) as string[]),
      ...pack.game.excludes.biomes,
    ]);
    const all = this.checkBiomeLimit(gathered.groups, excludes)
      ? composeBiomes(gathered.groups, this.thresholds, this.diagnostics)
      : [];
    this.biomes = all.filter(({ value }) => !excludes.has(value.id));
    this.excluded = all.filter(({ value }) => excludes.has(value.id));

    for (const kind of listEntityKinds('environment'))
      this.entitiesByKind.set(kind, kind === BIOME_KIND ? this.biomes : this.resolveEntities(kind));
    this.runtimeBiomes = this.getEntities(RUNTIME_BIOME_KIND);
    this.substrates = this.getEntities(SUBSTRATE_KIND);
    this.species = this.getEntities(SPECIES_KIND);
    this.placementRules = this.getEntities(PLACEMENT_RULE_KIND);
    this.terrainFractions = composeEntity(
      FILE_KINDS.terrain_fractions.schema,
      this.listLocalSources('terrain_fractions').flatMap(listContributions),
    );
    const climate = collectClimateLayers(pack, entry);
    this.climate = composeEntity(FILE_KINDS.climate_params.schema, this.trackSources(climate.contributions));
    this.environment = this.buildEnvironment(climate.isDisabled);
  }

  /** Returns the entities of `kind`, which must have the `environment` scope, without the excluded ones. */
  getEntities<Value extends { id: string }>(kind: EntityKind<Value>): Traced<Value>[] {
    return this.entitiesByKind.get(kind) as Traced<Value>[];
  }

  /** Returns whether the file at `path` affects this environment, or would if it were readable. */
  dependsOn(path: string): boolean {
    const { directory, collections } = this.entry;
    return (
      this.files.has(path) ||
      path === 'hexloom.json' ||
      this.pack.stack.chain.some(({ file }) => file === path) ||
      path.startsWith(`worlds/${directory}/`) ||
      collections.some((id) => path === getCollectionPath(id))
    );
  }

  private get thresholds(): Record<string, number> {
    return this.spec.value.thresholds ?? {};
  }

  private trackSources<Item extends Source>(sources: Item[]): Item[] {
    for (const { file } of sources) this.files.add(file.path);
    return sources;
  }

  private listLocalSources(kind: FileKindId): Source[] {
    return this.trackSources(
      this.pack.stack.listSharedSources(kind, 'environment', ({ owner }) => owner === this.entry.directory),
    );
  }

  private resolveEntities(kind: EntityKind): Traced<{ id: string }>[] {
    const { sources, contributions, diagnostics } = gatherEntities(this.pack, this.entry, kind);
    this.trackSources(sources);
    this.diagnostics.push(...diagnostics);
    const entities = composeEntities(kind, contributions, this.pack.game);
    for (const [key, { keysRefer }] of Object.entries(kind.schema.properties ?? {})) {
      if (keysRefer === 'field')
        this.diagnostics.push(...entities.flatMap((entity) => substituteThresholds(entity, key, this.thresholds)));
    }
    return entities;
  }

  private checkBiomeLimit(groups: Map<string, unknown>, excludes: Set<string>): boolean {
    const count = [...groups.keys()].filter((id) => !excludes.has(id)).length;
    if (count <= LIMITS.biomesPerEnvironment) return true;
    const message = `${quoteText(this.entry.id)} has ${count} biomes, over the limit of ${LIMITS.biomesPerEnvironment.toLocaleString('en-US')} an environment. Subscribe to fewer collections, or exclude some.`;
    this.diagnostics.push(this.entry.manifest.diagnose('error', 'too-many-biomes', ['subscribes'], message));
    return false;
  }

  private buildEnvironment(isClimateDisabled: boolean): Environment {
    const manifest = this.entry.manifest.value;
    const scripts = this.pack.stack.listScripts(this.entry.directory);
    for (const { path } of scripts) this.files.add(path);
    const environment: Environment = {
      id: manifest.id,
      name: manifest.name,
      description: manifest.description ?? '',
      hasClimate: manifest.has_climate && !isClimateDisabled,
      hasWeather: manifest.has_weather,
      hasEcology: manifest.has_ecology,
      topology: manifest.topology,
      generator: manifest.generator as Generator,
      look: manifest.look as EnvironmentAppearance,
      systems: manifest.systems,
      couplings: manifest.couplings,
      scripts,
      biomes: getTracedValues(this.biomes),
      runtimeBiomes: getTracedValues(this.runtimeBiomes),
      substrates: getTracedValues(this.substrates),
      species: getTracedValues(this.species),
      climate: this.climate.value,
      terrainFractions: this.terrainFractions.value,
      placementRules: getTracedValues(this.placementRules),
    };
    // The keys above are always in `hexloom resolve --json`. Any other kind adds its key only if it has entities.
    for (const [{ affectsSimulation, listKey }, entities] of this.entitiesByKind)
      if (affectsSimulation && entities.length > 0)
        Object.assign(environment, { [toCamelCase(listKey)]: getTracedValues(entities) });
    return environment;
  }
}
