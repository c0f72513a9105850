import type { Herd } from '../systems/ecology/herds';
import type { Environment } from '../../content/worlds/environment';
import { getFieldRange } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import type { SharedArray } from '../kernels/heap';
import { defineRowKernel, defineSerialKernel } from '../kernels/kernels';
import { Tiles } from '../kernels/tiles';
import type { WorldStatistics } from './reports';
import type { Run } from './run';
import type { MapMarker } from '../../content/worlds/world-frame';

const quantiseField =
  defineRowKernel<[values: Float32Array, bytes: Uint8Array, min: number, steps: number]>('quantiseField');
const digestBytes = defineSerialKernel<[source: SharedArray, bytes: number, digest: Uint32Array]>('digestBytes');
const countTilesByBiome = defineSerialKernel<[biome: Uint16Array, tilesByBiome: Int32Array]>('countTilesByBiome');

const PORTAL_COLOR = '#b58cf0';

export const listHerds = (run: Run): Herd[] => (run.fields.ecosystem?.herds as Herd[] | undefined) ?? [];

/** Derives hashes, statistics and quantised fields from a run's arrays with kernels. */
export class Readout {
  readonly #tiles: Tiles;
  readonly #landFraction: number;

  constructor({ setup: { kernels, generated } }: Run) {
    this.#tiles = new Tiles(kernels, generated.grid);
    let waterTileCount = 0;
    for (let tile = 0; tile < generated.isWater.length; tile++) if (generated.isWater[tile]) waterTileCount++;
    this.#landFraction = 1 - waterTileCount / generated.isWater.length;
  }

  getCover(run: Run): Uint8Array {
    return (run.fields.water?.cover as Uint8Array | undefined) ?? this.#tiles.getUint8Array('noCover');
  }

  /**
   * Returns a hexadecimal hash of the grid size and of each tile's biome index, cover and fields in `run`. Biome ids
   * and names are not hashed.
   */
  computeHash(run: Run): string {
    const digest = this.#tiles.getArray('digest', Uint32Array, 4);
    digest.set([run.setup.generated.grid.width, run.setup.generated.grid.height, 0, 0]);
    for (const values of [run.succession.biome.now, this.getCover(run), ...run.fieldNames.map(run.field)]) {
      if (values) digestBytes(this.#tiles, values, values.byteLength, digest);
    }
    return [...digest].map((word) => word.toString(16).padStart(8, '0')).join('');
  }

  /** Quantises each field in `names` that `run` has to one byte per tile. */
  quantiseFields(run: Run, names: readonly string[]): Record<string, Uint8Array> {
    const bytes = this.#tiles.getUint8Array('quantised');
    const entries = names.flatMap((name) => {
      const values = run.field(name);
      if (!values) return [];
      const field = describeField(name);
      const [min, max] = field.whole ? [0, 255] : getFieldRange(field);
      quantiseField(this.#tiles, values, bytes, min, 255 / (max - min));
      return [[name, bytes.slice()] as const];
    });
    return Object.fromEntries(entries);
  }

  computeStatistics(run: Run): WorldStatistics {
    const { environment, generated } = run.setup;
    const biomeTiles = this.#tiles.getInt32Array('biomeTiles', environment.biomes.length).fill(0);
    countTilesByBiome(this.#tiles, run.succession.biome.now, biomeTiles);
    const populations = (run.fields.ecosystem?.populations ?? {}) as WorldStatistics['populations'];
    return { landFraction: this.#landFraction, biomeTiles: [...biomeTiles], shares: generated.shares, populations };
  }

  free(): void {
    this.#tiles.free();
  }
}

export function listMapMarkers(run: Run, { species }: Environment): MapMarker[] {
  const byId = new Map(species.map((entry) => [entry.id, entry]));
  const herds = listHerds(run).map(({ species: id, state: { tile, animals } }): MapMarker => {
    const { name, color, herd_size } = byId.get(id)!;
    return {
      kind: 'herd',
      tile,
      label: `${name} × ${Math.round(animals)}`,
      color,
      size: Math.min(1, animals / herd_size),
    };
  });
  const portals = run.setup.generated.portals.map(({ tile, to }): MapMarker => ({
    kind: 'portal',
    tile,
    label: `Portal to ${to}`,
    color: PORTAL_COLOR,
    size: 1,
  }));
  return [...herds, ...portals];
}
