import { BiomeRegistry } from '../../content/worlds/biome-registry';
import { readBundle } from '../../authoring/bundles/read-bundle';
import {
  type ArgumentRule,
  assertArgument,
  assertOptions,
  NUMBER,
  createOptionalRule,
  STRING,
} from '../../base/diagnostics/argument-checks';
import { type Diagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText } from '../../base/diagnostics/suggest';
import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import type { Environment } from '../../content/worlds/environment';
import { assertValidRecipe } from '../../content/worlds/recipe-checks';
import { isObject, applyMergePatch, type JsonValue } from '../../base/json/json-value';
import type { Lens } from '../../content/schemas/lens-schema';
import type { Ramp } from '../../content/schemas/ramp-schema';
import type { ObservationStore } from '../../gameplay/observation/observation-store';
import { readHistory } from '../../gameplay/observation/serialization/read-history';
import { remapStoreIds } from '../../gameplay/observation/serialization/renumber';
import { getAliasKey, resolveAlias } from '../../project/packs/aliases';
import type { Game } from '../../content/schemas/game-schema';
import type { LayerBitReassignment } from '../../project/packs/layer-bit-reassignment';
import type { ResolvedPack } from '../../project/resolved-pack';
import type { Project } from '../../project/project';
import { getDiagnostics } from '../../authoring/checks/project-checks';
import { stripMountRoot } from '../../content/file-kinds/project-paths';
import { getTracedValues } from '../../project/files/traced';
import type { ReferenceKind } from '../../base/schema/schema-types';
import type { LivingWorld } from '../../engine/simulation/living-world';
import { MODEL_VERSION, type WorldRecipe } from '../../content/worlds/recipe';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';
import { Simulator } from '../../engine/simulation/simulator';
import { SEED } from '../../content/worlds/world-arguments';
import type { School, Tech } from '../../content/schemas/tech-schema';
import { PackFileTable } from './pack-file-table';
import { loadShippedProject } from '../../authoring/bundles/shipped-project';

export type Bytes = Uint8Array | ArrayBuffer;

/** Omitted options default to the pack's values. */
export interface WorldOptions {
  /** The id of a world, a plane or an environment. */
  environment?: string;
  seed?: number;
  width?: number;
  height?: number;
  /** The id of a hand-made map, or '' for a generated world. */
  map?: string;
}

/** The rules check only the types of `width` and `height`; `assertValidRecipe` validates their range. */
const WORLD_OPTION_RULES = {
  environment: createOptionalRule(STRING),
  seed: createOptionalRule(SEED),
  width: createOptionalRule({ ...NUMBER, code: 'map-size' }),
  height: createOptionalRule({ ...NUMBER, code: 'map-size' }),
  map: createOptionalRule(STRING),
} satisfies Record<keyof WorldOptions, ArgumentRule>;

/** A validated bundle merged with its mods: a game's interface to its content. */
export class GamePack {
  /** The pack's game.json: its id, name, version, worlds, planes and aliases. */
  readonly game: Game;
  readonly lenses: Lens[];
  /**
   * The layer bits that a mod requested but an earlier pack already uses, with their replacements. `lenses` has the
   * assigned bits.
   */
  readonly reassignedLayerBits: LayerBitReassignment[];
  readonly ramps: Ramp[];
  readonly techs: Tech[];
  readonly schools: School[];
  /** Warnings from loading, such as conflicts between mods. */
  readonly warnings: Diagnostic[];
  /**
   * True if the bundle's model version equals `MODEL_VERSION` or is absent. If false, a seed may generate a different
   * world than at export.
   */
  readonly hasSameModel: boolean;
  readonly #project: Project;
  readonly #pack: ResolvedPack;
  readonly #files: PackFileTable;
  readonly #kernels: () => Promise<WebAssembly.Module>;

  /** Internal: games create a `GamePack` with `loadBundle`. */
  constructor(bundle: Bytes, mods: Bytes[], kernels: () => Promise<WebAssembly.Module>) {
    const [base, ...modBundles] = [bundle, ...mods].map((bytes) => readBundle(new Uint8Array(bytes)));
    const project = loadShippedProject(base, modBundles);
    const pack = project.pack();
    [this.#project, this.#pack, this.#kernels] = [project, pack, kernels];
    this.#files = new PackFileTable(project.files, pack, [base, ...modBundles]);
    this.game = pack.game;
    this.lenses = getTracedValues(pack.lenses);
    this.reassignedLayerBits = pack.reassignedLayerBits;
    this.ramps = getTracedValues(pack.ramps);
    this.techs = getTracedValues(pack.techs);
    this.schools = getTracedValues(pack.schools);
    this.warnings = [...getDiagnostics(project), ...[base, ...modBundles].flatMap(({ warnings }) => warnings)];
    this.hasSameModel = (base.manifest?.model_version ?? MODEL_VERSION) === MODEL_VERSION;
  }

  /**
   * Returns the environment for `name`, an environment, world or plane id; by default the first world's. Biomes retain
   * game-defined keys.
   */
  environment(name?: string): Environment {
    assertArgument('name', name, createOptionalRule(STRING));
    return this.#pack.environment(name).environment;
  }

  /** Returns the biome tag registry of `environment`. */
  biomeRegistry(environment?: string): BiomeRegistry {
    assertArgument('environment', environment, createOptionalRule(STRING));
    return BiomeRegistry.forEnvironment(this.#pack, environment);
  }

  /**
   * Returns the game's `data/<name>.json`, with each mod's version merged over it. `name` may include directories, as
   * in `units/naval`.
   */
  data(name: string): JsonValue | undefined {
    assertArgument('name', name, STRING);
    const files = this.#pack.stack
      .listPackSources('game_data')
      .filter(({ file }) => stripMountRoot(file.path).replace(/^games\/[^/]+\/data\//, '') === `${name}.json`);
    if (files.length === 0 && name.endsWith('.json'))
      throw new UserError(
        'bad-argument',
        `\`name\` must be a file's name without ".json"; received ${quoteText(name)}.`,
      );
    const [first, ...patches] = files.map(({ file }) => file.document.value as JsonValue);
    return patches.reduce((merged, patch) => (isObject(patch) ? applyMergePatch(merged, patch) : patch), first);
  }

  /**
   * Returns the bytes of the file at `path`, from the last pack that has one. A pack's own files are relative to its
   * directory (`assets/iron.png`), and shared files to the bundle root (`worlds/earth/assets/ash.png`).
   */
  readFile(path: string): Uint8Array | undefined {
    assertArgument('path', path, STRING);
    return this.#files.read(path);
  }

  /** Lists the paths that `readFile` accepts at any depth under `directory`, in code-unit order. */
  listFiles(directory = ''): string[] {
    assertArgument('directory', directory, STRING);
    return this.#files.list(directory);
  }

  /** Returns the current id for `id` from an older save, following the aliases of `kind`. */
  currentId(kind: ReferenceKind, id: string): string {
    assertArgument('kind', kind, STRING);
    assertArgument('id', id, STRING);
    // A game may record aliases for kinds of its own, so only a misspelling of a known kind is rejected.
    const kinds = [...REFERENCE_KINDS.keys()];
    const knownKinds = [...kinds, ...kinds.map(getAliasKey), ...Object.keys(this.game.aliases ?? {})];
    const suggestion = knownKinds.includes(kind) ? undefined : findNearMatch(kind, kinds);
    if (suggestion)
      throw new UserError(
        'bad-argument',
        `Unknown \`kind\` ${quoteText(kind)}; did you mean ${quoteText(suggestion)}?`,
      );
    return resolveAlias(this.game.aliases, kind, id);
  }

  /** Loads a history saved in the compact or JSON format, with its biomes reindexed to match this pack and its mods. */
  loadHistory(saved: Bytes | string, environment?: string): ObservationStore {
    return remapStoreIds(readHistory(saved), this.environment(environment), this.game.aliases);
  }

  /** Returns the validated recipe for `options`, for use with a caller-created `Simulator`. */
  recipe(options: WorldOptions = {}): WorldRecipe {
    assertOptions('options', options, WORLD_OPTION_RULES);
    const recipe = resolveRecipe(this.#project, options);
    assertValidRecipe(recipe);
    return recipe;
  }

  /** Generates a world at turn 0, on the calling thread and in its own WASM memory. */
  async openWorld(options: WorldOptions = {}): Promise<LivingWorld> {
    const recipe = this.recipe(options);
    const simulator = await Simulator.create({ wasm: await this.#kernels(), scripts: hasScripts(recipe) });
    return simulator.open(recipe, { once: true });
  }
}

export const hasScripts = ({ environment, overlays }: WorldRecipe): boolean =>
  environment.scripts.length > 0 || (overlays !== undefined && hasScripts(overlays));
