import {
  type ArgumentRule,
  assertArgument,
  assertOptions,
  BOOLEAN,
  FUNCTION,
  createObjectRule,
  createOptionalRule,
} from '../../base/diagnostics/argument-checks';
import type { GeneratedWorld } from '../generation/generated-world';
import { WorldGenerator, type GenerateOptions } from '../generation/world-generator';
import { Kernels } from '../kernels/kernels';
import type { ThreadPool } from '../kernels/thread-pool';
import { Sandbox } from '../scripts/sandbox';
import { printLogEntry, ScriptLog, type ScriptLogEntry, type ScriptLogListener } from '../scripts/script-log';
import type { ScriptHost } from '../scripts/script-system';
import { listForcedTiles, LivingWorld } from './living-world';
import type { WorldRecipe } from '../../content/worlds/recipe';
import { Run } from './run';
import { isSameWorld } from '../../content/worlds/recipe-comparison';
import type { WorldParams } from '../systems/framework/builtin-adapter';

export interface SimulatorSetup {
  wasm: BufferSource | WebAssembly.Module;
  pool?: ThreadPool;
  /** Set to false to skip loading the script sandbox if no environment has scripts. */
  scripts?: boolean;
}

export interface OpenOptions extends GenerateOptions {
  /** Saves checkpoints from turn 0. By default they start after the first backward seek. */
  scrubs?: boolean;
  /** Receives the scripts' console output. By default it goes to `console.error`. */
  onScriptLog?: ScriptLogListener;
  /** Called repeatedly once a call into the script at `path` has run for a second. Throw to cancel that call. */
  onSlowScript?(path: string): void;
}

const SETUP_RULES = {
  wasm: {
    expected: 'the result of kernels()',
    test: (value) => typeof value === 'object' && !(value instanceof Promise),
  },
  pool: createOptionalRule(createObjectRule('an object with helpers and startHelper', 'helpers', 'startHelper')),
  scripts: createOptionalRule(BOOLEAN),
} satisfies Record<keyof SimulatorSetup, ArgumentRule>;

const OPEN_OPTION_RULES = {
  draft: createOptionalRule(BOOLEAN),
  once: createOptionalRule(BOOLEAN),
  scrubs: createOptionalRule(BOOLEAN),
  onPreview: createOptionalRule(FUNCTION),
  onStage: createOptionalRule(FUNCTION),
  onScriptLog: createOptionalRule(FUNCTION),
  onSlowScript: createOptionalRule(FUNCTION),
} satisfies Record<keyof OpenOptions, ArgumentRule>;

const RECIPE = createObjectRule('the result of pack.recipe()', 'environment', 'seed', 'width', 'height');

/** Creates `LivingWorld` instances, one at a time, and caches the generation results that the next one can reuse. */
export class Simulator {
  readonly #generator: WorldGenerator;
  /** The generator for a plane's base world. */
  #baseWorldGenerator?: WorldGenerator;
  #open?: { world: LivingWorld; recipe: WorldRecipe; draft: boolean };
  #scriptHost?: ScriptHost;

  private constructor(
    readonly kernels: Kernels,
    private readonly sandbox?: Sandbox,
  ) {
    this.#generator = new WorldGenerator(kernels);
  }

  static async create(setup: SimulatorSetup): Promise<Simulator> {
    assertOptions('setup', setup, SETUP_RULES);
    const { wasm, pool, scripts = true } = setup;
    return new Simulator(...(await Promise.all([Kernels.create(wasm, pool), scripts ? Sandbox.create() : undefined])));
  }

  /** The currently open world, or undefined if there is none. */
  get world(): LivingWorld | undefined {
    return this.#open?.world;
  }

  /** The console output of the last `open` and its world, even if that failed. Each `open` starts a new array. */
  get scriptLog(): readonly ScriptLogEntry[] | undefined {
    return this.#scriptHost?.log.entries;
  }

  /** Creates another simulator that shares this one's memory and threads, for a second concurrent world. */
  async createSibling(): Promise<Simulator> {
    return new Simulator(this.kernels, this.sandbox && (await Sandbox.create()));
  }

  /**
   * Generates the world of `recipe` at turn 0. The previously open world is disposed, even if this call fails or is
   * cancelled.
   */
  open(recipe: WorldRecipe, options: OpenOptions = {}): LivingWorld {
    assertArgument('recipe', recipe, RECIPE);
    assertOptions('options', options, OPEN_OPTION_RULES);
    this.#disposeWorld();
    const { onScriptLog = printLogEntry, onSlowScript } = options;
    this.#scriptHost = this.sandbox && { sandbox: this.sandbox, log: new ScriptLog(onScriptLog), onSlowScript };
    const { overlays } = recipe;
    const generated = this.#generator.generate(recipe, options);
    const baseWorld = overlays && {
      recipe: overlays,
      generated: (this.#baseWorldGenerator ??= new WorldGenerator(this.kernels)).generate(
        {
          ...overlays,
          width: recipe.width,
          height: recipe.height,
        },
        { once: options.once, onStage: options.onStage },
      ),
    };
    options.onStage?.('systems');
    const startRun = (forced: WorldParams['forced']): Run => {
      this.sandbox?.reset();
      const baseRun =
        baseWorld &&
        this.#startRun(baseWorld.recipe, baseWorld.generated, (turn, kind) =>
          listForcedTiles(baseWorld.recipe, baseWorld.generated, turn, kind),
        );
      try {
        return this.#startRun(recipe, generated, forced, baseRun);
      } catch (error) {
        baseRun?.state.free();
        throw error;
      }
    };
    const world = new LivingWorld(recipe, startRun, options.scrubs ?? false);
    this.#open = { world, recipe, draft: options.draft ?? false };
    return world;
  }

  /**
   * Like `open`, but reuses the open world and its turn if `recipe` differs only in names, appearance and forced
   * events.
   */
  openOrUpdate(recipe: WorldRecipe, options: OpenOptions = {}): LivingWorld {
    const open = this.#open;
    if (!open || (open.draft && !options.draft) || !isSameWorld(open.recipe, recipe)) return this.open(recipe, options);
    open.world.updateRecipe(recipe);
    return open.world;
  }

  /**
   * Frees this simulator's world and generation caches. The helper threads, which other simulators can share, keep
   * running.
   */
  release(): void {
    this.#disposeWorld();
    this.#generator.dispose();
    this.#baseWorldGenerator?.dispose();
  }

  /** Frees this simulator's worlds and terminates the helper threads. */
  close(): void {
    this.release();
    this.kernels.close();
  }

  #startRun(
    { environment, seed }: WorldRecipe,
    generated: GeneratedWorld,
    forced: WorldParams['forced'],
    baseRun?: Run,
  ): Run {
    return Run.start({
      kernels: this.kernels,
      scriptHost: this.#scriptHost,
      environment,
      seed,
      generated,
      forced,
      baseRun,
    });
  }

  #disposeWorld(): void {
    this.#open?.world.dispose();
    this.#open = undefined;
  }
}
