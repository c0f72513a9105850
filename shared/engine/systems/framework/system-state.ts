import type { SharedArrayConstructor, SharedArray } from '../../kernels/heap';
import { defineSerialKernel, type Kernels } from '../../kernels/kernels';
import { Tiles } from '../../kernels/tiles';
import type { HexGrid } from '../../../base/hex/hex-grid';
import { Pair } from './builtin-system';

const copyBytes = defineSerialKernel<[source: SharedArray, target: SharedArray, bytes: number]>('copyBytes');

export const copyArray = (tiles: Tiles, source: SharedArray, target: SharedArray): void =>
  void copyBytes(tiles, source, target, source.byteLength);

export interface StateSnapshot {
  tiles: Tiles;
  arrays: Uint8Array[];
  saved: object[];
}

/** The mutable state of a world's built-in systems, which is copied, restored and freed as a unit. */
export class SystemState {
  readonly zeros: Float32Array;
  readonly #tiles: Tiles;
  readonly #scopes: { free(): void }[] = [];
  readonly #mutableArrays: { now: SharedArray }[] = [];
  readonly #saved: object[] = [];

  constructor(
    private readonly kernels: Kernels,
    private readonly grid: HexGrid,
  ) {
    this.#tiles = this.createTiles();
    this.zeros = this.#tiles.allocate(Float32Array);
  }

  /** The size of one snapshot, in bytes. */
  get bytes(): number {
    return this.#mutableArrays.reduce((sum, { now }) => sum + now.byteLength, 0);
  }

  createTiles(): Tiles {
    return this.registerScope(new Tiles(this.kernels, this.grid));
  }

  registerScope<Scope extends { free(): void }>(scope: Scope): Scope {
    this.#scopes.push(scope);
    return scope;
  }

  scratch<Values extends SharedArray>(kind: SharedArrayConstructor<Values>, length?: number): Values {
    return this.#tiles.allocate(kind, length);
  }

  hidden<Values extends SharedArray>(kind: SharedArrayConstructor<Values>, length?: number): Values {
    const now = this.scratch(kind, length);
    this.#mutableArrays.push({ now });
    return now;
  }

  pair<Values extends SharedArray>(kind: SharedArrayConstructor<Values>, length?: number): Pair<Values> {
    const pair = new Pair(this.scratch(kind, length), this.scratch(kind, length));
    this.#mutableArrays.push(pair);
    return pair;
  }

  registerSavedState(saved: object): void {
    this.#saved.push(saved);
  }

  /**
   * Returns a snapshot of the state. It overwrites `reusable` if given, which avoids allocating and clearing memory.
   */
  copy(reusable?: StateSnapshot): StateSnapshot {
    const tiles = reusable?.tiles ?? new Tiles(this.kernels, this.grid);
    const arrays = reusable?.arrays ?? this.#mutableArrays.map(({ now }) => tiles.allocate(Uint8Array, now.byteLength));
    this.#mutableArrays.forEach(({ now }, index) => copyArray(tiles, now, arrays[index]));
    return { tiles, arrays, saved: structuredClone(this.#saved) };
  }

  restore({ tiles, arrays, saved }: StateSnapshot): void {
    this.#mutableArrays.forEach(({ now }, index) => copyArray(tiles, arrays[index], now));
    structuredClone(saved).forEach((values, index) => Object.assign(this.#saved[index], values));
  }

  free(): void {
    for (const scope of this.#scopes.splice(0)) scope.free();
  }
}
