import { assertArgument, NON_NEGATIVE_INTEGER } from '../../base/diagnostics/argument-checks';
import { Clock, type Seconds } from './clock';
import type { Coupling, Event, Fields, Member, System, WorldSpec } from './contract';
import { mulberry32, createSystemStream, type Stream } from './random';
import { cloneDeep } from './snapshot';

const registry = new Map<string, System>();

/** Registers `system` globally, so that any world spec can refer to it by name. */
export function register(system: System): void {
  registry.set(system.name, system);
}

function getRegisteredSystem(name: string): System {
  const system = registry.get(name);
  if (!system) throw new Error(`No system is registered as "${name}". Register it first, or pass it inline.`);
  return system;
}

/** Returns an object with no prototype, so that `__proto__` is an ordinary key. */
const createDictionary = <Value>(): Record<string, Value> => Object.create(null);

/** Steps a set of systems together. Each reads a snapshot of the others' fields from before the step. */
export class NaturaWorld {
  readonly clock: Clock;
  readonly seed: number;
  readonly systems: string[] = [];
  /** The shared random stream. */
  readonly rng: Stream;
  readonly #members = createDictionary<Member>();
  readonly #couplings: Coupling[];
  #events: Event[] = [];

  constructor(spec: WorldSpec) {
    this.clock = new Clock(spec.t0);
    this.seed = spec.seed;
    this.rng = mulberry32(spec.seed);
    this.#couplings = spec.couplings ?? [];
    for (const system of spec.systems) {
      const def = typeof system === 'string' ? getRegisteredSystem(system) : system;
      if (this.has(def.name)) throw new Error(`Two systems are named "${def.name}". Rename one.`);
      const params = { ...def.params, ...spec.params?.[def.name] };
      this.#members[def.name] = {
        def,
        params,
        state: def.init(createSystemStream(spec.seed, def.name), params, this.clock),
      };
      this.systems.push(def.name);
    }
    for (const { from, to } of this.#couplings) {
      const missing = [from, to].find((name) => !this.has(name));
      if (missing !== undefined)
        throw new Error(`A coupling refers to the system "${missing}", which is not in this world.`);
    }
  }

  step(dt: Seconds): { t: Seconds; events: Event[] } {
    if (!Number.isFinite(dt) || dt < 0)
      throw new RangeError(`\`dt\` must be a finite number of 0 seconds or more; received ${dt}.`);
    const { clock, rng } = this;
    const fields = this.#createSnapshot();
    const t = clock.advance(dt);
    const events: Event[] = [];
    for (const name of this.systems) {
      const member = this.#members[name];
      const ctx = { clock, rng, fields, inputs: this.#getInputs(name, fields), world: this.#members, dt };
      member.state = member.def.step(member.state, ctx, dt) ?? member.state;
      for (const event of member.def.events?.(member.state) ?? []) events.push({ t, ...event, system: name });
    }
    this.#events = events;
    return { t, events };
  }

  run(steps: number, dt: Seconds): Event[] {
    assertArgument('steps', steps, NON_NEGATIVE_INTEGER);
    return Array.from({ length: steps }, () => this.step(dt).events).flat();
  }

  /** Returns each system's fields as live views, which a later step may mutate. */
  fields(): Record<string, Fields> {
    const fields = createDictionary<Fields>();
    for (const name of this.systems) {
      const { def, state } = this.#members[name];
      if (def.fields) fields[name] = def.fields(state);
    }
    return fields;
  }

  get(name: string): unknown {
    return this.#members[name]?.state;
  }

  has(name: string): boolean {
    return name in this.#members;
  }

  /** Returns the events of the last step. */
  events(): Event[] {
    return this.#events;
  }

  #createSnapshot(): Record<string, Fields> {
    const fields = this.fields();
    for (const name in fields) if (!this.#members[name].def.swapsBuffers) fields[name] = cloneDeep(fields[name]);
    return fields;
  }

  #getInputs(name: string, fields: Record<string, Fields>): Record<string, unknown> {
    const inputs = createDictionary<unknown>();
    for (const { from, field, to, as } of this.#couplings) {
      if (to !== name) continue;
      inputs[as] = fields[from]?.[field];
      if (inputs[as] === undefined) throw new Error(`A coupling reads "${field}", which "${from}" does not expose.`);
    }
    return inputs;
  }
}

export function World(spec: WorldSpec): NaturaWorld {
  return new NaturaWorld(spec);
}
