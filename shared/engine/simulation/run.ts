import { Classifier } from '../classification/classifier';
import { UserError } from '../../base/diagnostics/diagnostic';
import type { Environment } from '../../content/worlds/environment';
import { FIELDS, BASE_WORLD_PREFIX } from '../../content/fields/field-table';
import type { GeneratedWorld } from '../generation/generated-world';
import type { Kernels } from '../kernels/kernels';
import { Tiles } from '../kernels/tiles';
import type { Fields, System } from '../natura/contract';
import { World, type NaturaWorld } from '../natura/world';
import { type ScriptHost, createScriptSystems } from '../scripts/script-system';
import { assertValidCouplings, listActiveCouplings } from './couplings';
import { findField } from '../systems/framework/field-lookup';
import { RangeValues } from '../systems/framework/range-values';
import { toNaturaSystem, getTurnSeconds, type WorldParams } from '../systems/framework/builtin-adapter';
import { BUILTIN_SYSTEMS } from '../systems/builtin-systems';
import type { Succession } from '../systems/terrain/succession';
import { copyArray, SystemState } from '../systems/framework/system-state';
import { createTerrainSystem } from '../systems/terrain/terrain-system';

export interface RunSetup {
  kernels: Kernels;
  scriptHost?: ScriptHost;
  environment: Environment;
  seed: number;
  generated: GeneratedWorld;
  forced: WorldParams['forced'];
  /** For a plane: the run of its base world, which is stepped and freed with this run. */
  baseRun?: Run;
}

const RESERVED_SYSTEM_NAMES = ['terrain', BASE_WORLD_PREFIX, ...BUILTIN_SYSTEMS.map(({ name }) => name)];

function createBaseWorldSystem(run: Run, params: WorldParams): System<Run> {
  const fields = (): Fields => Object.fromEntries(run.fieldNames.map((name) => [name, run.field(name)]));
  params.started[BASE_WORLD_PREFIX] = fields();
  return {
    name: BASE_WORLD_PREFIX,
    domain: 'physical',
    scale: 'planetary',
    swapsBuffers: true,
    init: () => run,
    step: () => run.step(),
    fields,
  };
}

/** One environment's systems, started on a generated world and stepped forward. */
export class Run {
  readonly state: SystemState;
  readonly natura: NaturaWorld;
  readonly classifier: Classifier;
  succession!: Succession;
  readonly #rangeValues: RangeValues;
  #fields?: { t: number; fields: Record<string, Fields> };

  /**
   * Starts the systems of `setup`. The generator does not compute mana or script fields, so if a biome's range reads
   * one, the systems start twice: once to compute it, and again on the reclassified biomes.
   */
  static start(setup: RunSetup): Run {
    const first = new Run(setup, setup.generated.biome);
    if (first.classifier.fields.every((name) => name in setup.generated.fields)) return first;
    const scratchTiles = new Tiles(setup.kernels, setup.generated.grid).bindArraysFrom(setup.generated.tiles);
    try {
      return new Run(setup, first.#classifyAndDispose(scratchTiles));
    } finally {
      scratchTiles.free();
    }
  }

  private constructor(
    readonly setup: RunSetup,
    startingBiome: Uint16Array,
  ) {
    const { kernels, environment, generated, seed, forced } = setup;
    const state = (this.state = new SystemState(kernels, generated.grid));
    try {
      this.classifier = state.registerScope(new Classifier(kernels, environment));
      this.#rangeValues = new RangeValues(generated, state);
      const params = { environment, generated, state, forced, started: Object.create(null) };
      const systems = this.#createSystems(params, startingBiome);
      const couplings = listActiveCouplings(
        environment,
        systems.map(({ name }) => name),
        setup.baseRun?.fieldNames,
      );
      this.natura = World({ seed, systems, couplings });
      assertValidCouplings(couplings, this.fields, environment);
      this.#rangeValues.initialiseMeans(this.classifier.fields, this.field);
    } catch (error) {
      state.free();
      throw error;
    }
  }

  get fields(): Record<string, Fields> {
    const { t } = this.natura.clock;
    if (this.#fields?.t !== t) this.#fields = { t, fields: this.natura.fields() };
    return this.#fields.fields;
  }

  /** The names of all per-tile fields: the built-in ones in field table order, followed by those of scripts. */
  get fieldNames(): string[] {
    const scripts = this.natura.systems.filter((name) => !RESERVED_SYSTEM_NAMES.includes(name));
    const scripted = scripts.flatMap((script) => Object.keys(this.fields[script]).map((name) => `${script}.${name}`));
    return [...FIELDS.map(({ name }) => name), ...scripted].filter(this.field);
  }

  /** This run followed, for a plane, by the run of its base world. */
  get runChain(): Run[] {
    return [this, ...(this.setup.baseRun?.runChain ?? [])];
  }

  readonly field = (name: string): Float32Array | undefined => findField(this.fields, this.setup.generated, name);

  /** Returns the values that biome ranges read for the field `name`. */
  readonly rangeField = (name: string): Float32Array | undefined => this.#rangeValues.getField(name, this.field);

  step(): this {
    this.natura.step(getTurnSeconds(this.setup.environment));
    return this;
  }

  /** Sets the clock to `t`. Call it after restoring the state of that time. */
  setTime(t: number): void {
    this.natura.clock.t = t;
    this.#fields = undefined;
  }

  #createSystems(params: WorldParams, startingBiome: Uint16Array): System[] {
    const { environment, baseRun, scriptHost } = this.setup;
    const rules = { classifier: this.classifier, rangeValues: this.#rangeValues, startingBiome };
    const terrain = createTerrainSystem(rules, (succession) => (this.succession = succession));
    const builtinSystems = [terrain, ...BUILTIN_SYSTEMS].filter((system) => system.isEnabled?.(environment) ?? true);
    if (environment.scripts.length > 0 && !scriptHost) {
      throw new UserError('no-scripts', 'This environment has scripts, and the simulator was made without a sandbox.');
    }
    return [
      ...(baseRun ? [createBaseWorldSystem(baseRun, params)] : []),
      ...builtinSystems.map((system) => toNaturaSystem(system, params)),
      ...(scriptHost ? createScriptSystems(scriptHost, params, RESERVED_SYSTEM_NAMES) : []),
    ];
  }

  /** Reclassifies every tile and frees this run's state, so that the next run can reuse its memory. */
  #classifyAndDispose(tiles: Tiles): Uint16Array {
    try {
      const biome = tiles.allocate(Uint16Array);
      copyArray(tiles, this.setup.generated.biome, biome);
      this.classifier.classify(tiles, this.rangeField, biome);
      return biome;
    } finally {
      this.state.free();
    }
  }
}
