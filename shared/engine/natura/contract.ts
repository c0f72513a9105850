import type { Clock, Seconds } from './clock';
import type { Rng } from './random';

export const DOMAINS = ['physical', 'life', 'mind', 'society'] as const;
export const SCALES = ['cosmic', 'planetary', 'regional', 'weather', 'ecological', 'local', 'micro'] as const;

export type Domain = (typeof DOMAINS)[number];
export type Scale = (typeof SCALES)[number];

/**
 * Named quantities: numbers, row-major grids or entities. A system that exposes grids also exposes their width `W` and
 * height `H`, and `N` if the two are equal.
 */
export interface Fields {
  [quantity: string]: unknown;
  W?: number;
  H?: number;
  N?: number;
}

export interface Entity {
  id: number;
  kind: 'organism' | 'matter' | 'aggregate';
  species?: string;
  /** Each coordinate is from -1 to 1. */
  pos: [number, number] | [number, number, number];
  vel?: [number, number, number];
  state: {
    energy?: number;
    water?: number;
    mass?: number;
    age?: Seconds;
    health?: number;
    stage?: 'egg' | 'seed' | 'juvenile' | 'adult' | 'senescent' | 'dead';
    sex?: 'm' | 'f';
    [extra: string]: unknown;
  };
  layers?: Domain[];
}

/** An event as a system emits it. `NaturaWorld.step` adds `system` and `t`. */
export interface Happening {
  kind: string;
  [payload: string]: unknown;
}

export interface Event extends Happening {
  system: string;
  t: Seconds;
}

export interface Member {
  def: System;
  state: unknown;
  params: object;
}

/** The context passed to `System.step`, through which a system reads the clock and the other systems. */
export interface Ctx {
  clock: Clock;
  /** The shared random stream. The values that a system draws depend on the order of systems. */
  rng: Rng;
  /** Every system's fields as they were before this step. */
  fields: Record<string, Fields>;
  /** The values of the couplings into this system, from the same snapshot as `fields`. */
  inputs: Record<string, unknown>;
  /** The live state of every system, for data that `fields` does not expose. */
  world: Record<string, Member>;
  dt: Seconds;
}

export interface System<State = unknown, Params extends object = object> {
  name: string;
  domain: Domain;
  scale: Scale;
  params?: Params;
  /**
   * If true, the per-step snapshot references the result of `fields` instead of deep-copying it, so `step` must never
   * mutate the last result of `fields`.
   */
  swapsBuffers?: boolean;
  init(rng: Rng, params: Params, clock: Clock): State;
  step(state: State, ctx: Ctx, dt: Seconds): State;
  fields?(state: State): Fields;
  events?(state: State): Happening[];
}

/** Passes the field `field` of the system `from` to the system `to`, as `ctx.inputs[as]`. */
export interface Coupling {
  from: string;
  field: string;
  to: string;
  as: string;
}

export interface WorldSpec {
  seed: number;
  t0?: Seconds;
  /** Names of registered systems, or inline system definitions. */
  systems: (string | System)[];
  /** Overrides of each system's default `params`, keyed by system name. */
  params?: Record<string, object>;
  couplings?: Coupling[];
}
