import type { Environment } from '../../../content/worlds/environment';
import { FIELDS } from '../../../content/fields/field-table';
import type { GeneratedWorld } from '../../generation/generated-world';
import type { SharedArrayConstructor, SharedArray } from '../../kernels/heap';
import { UNITS, type Clock } from '../../natura/clock';
import type { Ctx, Fields, Happening, System } from '../../natura/contract';
import { mixSeed, mulberry32, type Rng } from '../../natura/random';
import { findField } from './field-lookup';
import { toNaturaPosition, getSizeFields } from './natura-space';
import type { RunningSystem, SystemContext, BuiltinSystem, TurnContext } from './builtin-system';
import type { SystemState } from './system-state';

/** The `params` that every built-in system of a `LivingWorld` receives. */
export interface WorldParams {
  environment: Environment;
  generated: GeneratedWorld;
  state: SystemState;
  /** The turn-0 fields of the systems that have started so far. */
  started: Record<string, Fields>;
  forced(turn: number, kind: string): number[];
}

export const getTurnSeconds = (environment: Environment): number => UNITS.YEAR / environment.climate.turns_per_year;

export const getTurnNumber = (clock: Clock, environment: Environment): number =>
  Math.round(clock.t / getTurnSeconds(environment));

/** The Natura state of a built-in system. */
class BuiltinSystemInstance {
  emittedEvents: Happening[] = [];
  readonly #stream: number;
  readonly #size: Fields;
  readonly #running: RunningSystem;
  readonly #naturaNames: [natura: string, name: string][];
  /** Per-tile buffers for the inputs that arrive as a scalar. */
  readonly #broadcastInputs = new Map<string, Float32Array>();

  constructor(
    system: BuiltinSystem,
    private readonly params: WorldParams,
    random: Rng,
    clock: Clock,
  ) {
    this.#stream = random() * 2 ** 32;
    this.#size = getSizeFields(params.generated.grid);
    this.#naturaNames = FIELDS.flatMap(({ system: owner, natura, name }) =>
      owner === system.name && natura ? [[natura, name]] : [],
    );
    this.#running = system.start(this.#createSystemContext(random, clock));
    if (this.#running.saved) params.state.registerSavedState(this.#running.saved);
    params.started[system.name] = this.getFields();
  }

  getFields(): Fields {
    const fields = Object.assign(this.#running.fields(), this.#size);
    for (const [natura, name] of this.#naturaNames) if (name in fields) fields[natura] = fields[name];
    return fields;
  }

  step(ctx: Ctx): this {
    this.emittedEvents = [];
    this.#running.step(this.#createTurnContext(ctx));
    return this;
  }

  #readField(fields: Record<string, Fields>, name: string): Float32Array {
    return findField(fields, this.params.generated, name) ?? this.params.state.zeros;
  }

  #createSystemContext(random: Rng, clock: Clock): SystemContext {
    const { environment, generated, state, started } = this.params;
    const createAllocator = <Method extends 'pair' | 'hidden' | 'scratch'>(method: Method): SystemContext[Method] =>
      ((kind: SharedArrayConstructor<SharedArray> = Float32Array, length?: number) =>
        state[method](kind, length)) as SystemContext[Method];
    return {
      environment,
      generated,
      grid: generated.grid,
      tiles: state.createTiles(),
      clock,
      random,
      fields: started,
      read: (name) => this.#readField(started, name),
      pair: createAllocator('pair'),
      hidden: createAllocator('hidden'),
      scratch: createAllocator('scratch'),
    };
  }

  #createTurnContext({ clock, fields, inputs, dt }: Ctx): TurnContext {
    const number = getTurnNumber(clock, this.params.environment);
    const salt = mixSeed(this.#stream, number);
    return {
      number,
      years: dt / UNITS.YEAR,
      clock,
      salt,
      random: mulberry32(salt),
      fields,
      read: this.#readField.bind(this, fields),
      input: this.#readInput.bind(this, inputs),
      forced: this.params.forced.bind(undefined, number),
      emit: this.#emit,
    };
  }

  readonly #emit: TurnContext['emit'] = (kind, tile, strength, details) => {
    const [x, y] = toNaturaPosition(this.params.generated.grid, tile);
    this.emittedEvents.push({ kind, tile, x, y, strength, ...details });
  };

  #readInput(inputs: Ctx['inputs'], name: string): Float32Array {
    const input = inputs[name];
    const { state } = this.params;
    if (typeof input !== 'number') return input instanceof Float32Array ? input : state.zeros;
    const values = this.#broadcastInputs.getOrInsertComputed(name, () => state.scratch(Float32Array));
    return values.fill(input);
  }
}

export const toNaturaSystem = (
  system: BuiltinSystem,
  params: WorldParams,
): System<BuiltinSystemInstance, WorldParams> => ({
  name: system.name,
  domain: system.domain,
  scale: system.scale,
  params,
  swapsBuffers: true,
  init: (random, worldParams, clock) => new BuiltinSystemInstance(system, worldParams, random, clock),
  step: (started, ctx) => started.step(ctx),
  fields: (started) => started.getFields(),
  events: (started) => started.emittedEvents,
});
