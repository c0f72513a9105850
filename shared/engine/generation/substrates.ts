import { toBounds, type FieldLookup } from '../classification/bounds';
import { RuleTables } from '../classification/rule-tables';
import { toTagBits } from '../classification/tag-bits';
import { defineRowKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import type { Substrate } from '../../content/schemas/generation-schemas';

const matchTilesToRules =
  defineRowKernel<[rules: Int32Array, fields: Int32Array, tags: Uint16Array, target: Uint16Array]>('matchTilesToRules');
const lookUpFloats =
  defineRowKernel<[indices: Uint16Array, table: Float32Array, last: number, target: Float32Array]>('lookUpFloats');

/** The `permeability` and `fertility` of tiles that match no substrate. */
const DEFAULT_SUBSTRATE = { permeability: 0.4, fertility: 0.5 };

/**
 * Writes the `substrate`, `permeability` and `fertility` arrays of `tiles`, from the first of `substrates` that matches
 * each tile.
 */
export function assignSubstrates(tiles: Tiles, substrates: readonly Substrate[], getField: FieldLookup): void {
  const { heap } = tiles.kernels;
  const rules = substrates.map(({ where, on_tags }, index) => ({
    index,
    bounds: toBounds(where),
    tags: toTagBits(on_tags),
  }));
  const tables = new RuleTables(heap, [rules]);
  const substrate = tiles.getUint16Array('substrate');
  matchTilesToRules(
    tiles,
    tables.lists[0],
    tables.bindFieldPointers(tiles, getField),
    tiles.getUint16Array('tags'),
    substrate,
  );
  tables.free();
  for (const name of ['permeability', 'fertility'] as const) {
    const table = heap.copy(
      Float32Array,
      [...substrates, DEFAULT_SUBSTRATE].map((ground) => ground[name]),
    );
    lookUpFloats(tiles, substrate, table, substrates.length, tiles.getFloat32Array(name));
    heap.free(table);
  }
}
