import type { Environment } from '../../../content/worlds/environment';
import type { GeneratedWorld } from '../../generation/generated-world';
import type { SharedArrayConstructor, SharedArray } from '../../kernels/heap';
import type { Tiles } from '../../kernels/tiles';
import type { Clock } from '../../natura/clock';
import type { Domain, Fields, Scale } from '../../natura/contract';
import type { Rng } from '../../natura/random';
import type { HexGrid } from '../../../base/hex/hex-grid';

/**
 * A double buffer. A step reads `now`, writes `next` and swaps them, so it does not modify the array that other systems
 * read as their snapshot of the previous turn. Checkpoints save and restore only `now`.
 */
export class Pair<Values extends SharedArray = Float32Array> {
  constructor(
    public now: Values,
    public next: Values,
  ) {}

  swap(): void {
    [this.now, this.next] = [this.next, this.now];
  }
}

/**
 * The context passed to `BuiltinSystem.start`. The arrays that `pair`, `hidden` and `scratch` allocate are in kernel
 * memory, are zero-initialised, and by default have one entry per tile.
 */
export interface SystemContext {
  environment: Environment;
  grid: HexGrid;
  generated: GeneratedWorld;
  /** The system's kernel slot bindings, which no other system shares. They are freed when the world is disposed. */
  tiles: Tiles;
  clock: Clock;
  /** The system's random stream, for initialisation only. A step uses `TurnContext.random`. */
  random: Rng;
  /** The turn-0 fields of the systems that started earlier. */
  fields: Record<string, Fields>;
  /** Returns a field of the generator or of a system that started earlier, or zeros if there is none. */
  read(field: string): Float32Array;
  pair(): Pair;
  pair<Values extends SharedArray>(type: SharedArrayConstructor<Values>, length?: number): Pair<Values>;
  /** Allocates state that is modified in place. Checkpoints save it, and `fields` must not expose it. */
  hidden(): Float32Array;
  hidden<Values extends SharedArray>(type: SharedArrayConstructor<Values>, length?: number): Values;
  /** Allocates constants or scratch space, which checkpoints do not save. */
  scratch(): Float32Array;
  scratch<Values extends SharedArray>(type: SharedArrayConstructor<Values>, length?: number): Values;
}

/** The context of one step of a built-in system. */
export interface TurnContext {
  /**
   * The number of the turn being computed, from 1. In a context returned by `getSlowTurn`, it counts slow steps
   * instead.
   */
  number: number;
  /** The length of the step, in years. */
  years: number;
  /** The clock, already advanced to the end of the step. */
  clock: Clock;
  /** A seed derived from the system's stream and the turn. Kernels hash it with the tile index. */
  salt: number;
  /** A new random stream seeded with `salt`. */
  random: Rng;
  /** Every system's fields before the step. */
  fields: Record<string, Fields>;
  /** Returns the values of `field` before the step, or zeros if the world lacks it. */
  read(field: string): Float32Array;
  /** Returns the per-tile values that a coupling supplies to the input `name`, or zeros if there is no coupling. */
  input(name: string): Float32Array;
  /** Returns the tiles on which an event of `kind` is forced on this turn. */
  forced(kind: string): number[];
  emit(kind: string, tile: number, strength: number, details?: Record<string, unknown>): void;
}

export interface RunningSystem {
  /**
   * Plain data that persists between steps, such as a list of storms. Checkpoints copy it and restore its keys by
   * assignment.
   */
  saved?: object;
  step(turn: TurnContext): void;
  /**
   * Returns the system's fields, keyed by the names that content files use; the adapter adds the Natura names and `W`,
   * `H` and `N`. A step must replace any list returned here instead of mutating it.
   */
  fields(): Fields;
}

/** A Natura system over WASM kernels, whose state can be checkpointed. */
export interface BuiltinSystem {
  name: string;
  domain: Domain;
  scale: Scale;
  /** The inputs that couplings can drive: a description with the unit, by name. */
  inputs?: Record<string, string>;
  /** Returns whether the system runs in `environment`. If omitted, it runs in every environment. */
  isEnabled?(environment: Environment): boolean;
  start(context: SystemContext): RunningSystem;
}
