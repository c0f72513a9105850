import { createArrayRule, assertArgument, STRING } from '../../base/diagnostics/argument-checks';
import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import type { Environment } from './environment';

/** Resolves environments by name for a registry. A project's pack implements it. */
export interface EnvironmentSource {
  environment(name?: string): { environment: Environment };
}

const registries = new WeakMap<Environment, BiomeRegistry>();

/** Looks up the tags of one environment's biomes, so that game code does not compare biome ids. */
export class BiomeRegistry {
  readonly environmentId: string;
  private readonly tagsById = new Map<string, ReadonlySet<string>>();

  /** Creates an independent registry with the biomes of `environment`, followed by its runtime biomes. */
  constructor(
    environment: Environment,
    private readonly source?: EnvironmentSource,
  ) {
    this.environmentId = environment.id;
    for (const { id, tags } of environment.biomes) this.tagsById.set(id, new Set(tags));
    for (const { id, tags } of environment.runtimeBiomes)
      if (!this.tagsById.has(id)) this.tagsById.set(id, new Set(tags));
  }

  /**
   * Returns the cached registry of an environment. `name` is an environment id, an environment directory or a world id,
   * and defaults to the first world's environment.
   */
  static forEnvironment(source: EnvironmentSource, name?: string): BiomeRegistry {
    const { environment } = source.environment(name);
    return registries.getOrInsertComputed(environment, () => new BiomeRegistry(environment, source));
  }

  /** Returns the registry of the environment `name` in the same pack. Throws a `UserError` if it is unknown. */
  forEnvironment(name: string): BiomeRegistry {
    assertArgument('name', name, STRING);
    if (this.source) return BiomeRegistry.forEnvironment(this.source, name);
    if (name === this.environmentId) return this;
    throw new UserError(
      'unknown-environment',
      `There is no environment ${quoteText(name)}${getNameHint(name, [this.environmentId]).hint}`,
    );
  }

  /** Returns whether biome `biomeId` has `tag`. Returns false for an unknown biome. */
  hasTag(biomeId: string, tag: string): boolean {
    assertArgument('biomeId', biomeId, STRING);
    assertArgument('tag', tag, STRING);
    return this.tagsById.get(biomeId)?.has(tag) ?? false;
  }

  /** Returns the tags of biome `biomeId`, or an empty array for an unknown biome. */
  getTags(biomeId: string): string[] {
    assertArgument('biomeId', biomeId, STRING);
    return [...(this.tagsById.get(biomeId) ?? [])];
  }

  /** Returns the ids of the biomes that have `tag`, in resolved order, with runtime biomes last. */
  getBiomesWithTag(tag: string): string[] {
    assertArgument('tag', tag, STRING);
    return [...this.tagsById].filter(([, tags]) => tags.has(tag)).map(([id]) => id);
  }

  /** Adds a biome that the game creates at run time, or replaces its tags. Other environments are not affected. */
  registerRuntimeBiome(biomeId: string, tags: readonly string[]): void {
    assertArgument('biomeId', biomeId, STRING);
    assertArgument('tags', tags, createArrayRule(STRING));
    this.tagsById.set(biomeId, new Set(tags));
  }
}
